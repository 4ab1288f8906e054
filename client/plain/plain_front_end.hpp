#pragma once

#include <optional>

#include "client/commands/command.hpp"
#include "client/menu/menu.hpp"
#include "client/net/query.hpp"
#include "client/plain/console.hpp"
#include "client/table/services.hpp"

namespace connectn::client {

/// Every activity in lines of text, for screen readers, scripts and terminals that can do no more.
class PlainFrontEnd {
 public:
  PlainFrontEnd(const Services& services, Console& console, Switches switches)
      : services_(services), console_(console), switches_(std::move(switches)) {}

  /// Returns the exit status.
  int run(const Activity& activity);

  /// Nothing, once it has said why, if the record is not to be had.
  std::optional<proto::Record> fetch_record(const Replay& source);

 private:
  int carry_out(const OpenMenu& menu);
  int carry_out(const Entry& entry);
  int carry_out(const LocalGame& game);
  int carry_out(const ListRooms& list);
  int carry_out(const Replay& replay);
  int carry_out(const PlayOverUnder& over_under);

  int play_at(Table& table);
  bool ask_for(Field& field);
  template <typename Submit>
  auto fill_in(Form form, Submit submit);
  template <typename Reply>
  std::optional<Reply> query(const Server& server, const proto::Request& request);

  Services services_;
  Console& console_;
  Switches switches_;
};

}  // namespace connectn::client
