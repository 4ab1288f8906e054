#pragma once

#include <expected>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/address/server_identity.hpp"
#include "client/saved/contact.hpp"
#include "client/saved/saved_formats.hpp"

namespace connectn::client {

/// Those of the `unknown_to_server` seats that a command may ask their server about again, at
/// `now`.
///
/// A server counts each code that it does not know as a wrong guess against the whole address,
/// except a repeated one. So each server is asked about the latest such seat, and about a few of
/// the others in turn, each at most once in ten minutes.
std::vector<SavedSeat> unknown_seats_to_ask_about(std::vector<SavedSeat> seats, std::int64_t now);

/// A saved seat that this client sits in. Its file is locked, so no other client takes it.
class HeldSeat {
 public:
  HeldSeat(SavedSeat seat, std::filesystem::path path, FileLock lock = {})
      : seat_(std::move(seat)), path_(std::move(path)), lock_(std::move(lock)) {}

  SavedSeat& seat() { return seat_; }
  const SavedSeat& seat() const { return seat_; }
  const std::filesystem::path& path() const { return path_; }

  /// Writes the file, and makes this the latest seat.
  std::expected<void, std::string> save();
  /// Writes the file without changing `saved_at`.
  std::expected<void, std::string> rewrite();
  void forget();

 private:
  SavedSeat seat_;
  std::filesystem::path path_;
  FileLock lock_;
};

/// What a look through the saved seats found.
struct SeatSearch {
  std::optional<HeldSeat> seat;
  /// A seat matched, but another running client holds it.
  bool in_use = false;
  /// A seat that matched, but belongs to another server than the one now at its address.
  std::optional<SavedSeat> hidden;
  /// The files that could not be read, any of which may hold the wanted seat.
  std::vector<FileFault> faults;
};

/// Whether this is the address that the seat was taken at, or the link that its server gave.
bool is_saved_for(const SavedSeat& seat, const proto::Server& address);
inline bool is_saved_for(const SavedSeat& seat, const Contact& contact) {
  return is_saved_for(seat, contact.asked) || is_saved_for(seat, contact.address);
}

/// Where to send a seat's token when the player names the address `asked`. The result is the
/// address that the seat was taken at, or the link that its server gave. Nothing if `asked` may be
/// another server. The route of an `encrypted` seat is encrypted, whatever was asked for.
std::optional<proto::Server> route_to(const SavedSeat& seat, const proto::Server& asked);

/// `route` with the certificates to trust there. A `--ca` of this run comes first, then the file
/// that was saved with `route`, and then `$CONNECTN_CA`.
proto::Server with_certificates(proto::Server route, const std::string& given_ca_file);

/// A folder with one file for each seat, so that clients never write to the same file. No seat ever
/// expires: the finished ones make a guest's list of games.
class SeatStore {
 public:
  /// Opens the folder of seats, and moves in any that an earlier release kept in other folders.
  explicit SeatStore(const std::filesystem::path& folder);

  using Wanted = std::function<bool(const SavedSeat&)>;

  /// A store in a folder beside this one, for other saved tokens, such as entries in
  /// tournaments.
  SeatStore beside(std::string_view folder_name) const;
  const std::filesystem::path& folder() const { return folder_; }

  /// Notes which server answers at an address. Searches then pass over the seats of any other.
  void hide_other_servers(const Contact& contact) { contacts_.push_back(contact); }

  /// Gives a new seat a file name. Nothing is written until the seat's `save`.
  HeldSeat add(SavedSeat seat) const;

  /// Locks and returns a wanted seat whose code begins with `room`. It prefers a seat that was
  /// taken under `name`, and then the latest. An `unknown_to_server` seat comes after all others.
  SeatSearch take(std::string_view room, std::string_view name, const Wanted& wanted) const;
  /// Takes a seat in that room. If both seats are saved and free, `name` decides, as in `take`.
  SeatSearch take_in_room(const proto::Invite& invite, std::string_view name) const;
  /// Takes a seat in a room with that code, on any server.
  SeatSearch take_by_code(const std::string& room) const;
  /// Takes the token that an earlier run saved for the same request, if that got no reply.
  SeatSearch take_pending(const proto::Server& server, const proto::Request& request) const;

  /// Every seat that is not finished. No file is locked.
  std::vector<SavedSeat> unfinished_seats() const;
  /// Every seat that a guest has had in a room, the latest first. No file is locked.
  std::vector<SavedSeat> guest_seats() const;
  /// Rewrites the file that holds `seat`, unless a running client has it.
  void update(const SavedSeat& seat, const SavedSeat& changed) const;

  /// Deletes a registered player's seats on a server, which their key can take again.
  void forget_registered(const SavedKey& player) const;
  /// Gives a registered player's seats the name that the host has given the player.
  void rename_registered(const SavedKey& player, const std::string& new_name) const;

 private:
  struct Listing {
    std::vector<std::pair<SavedSeat, std::filesystem::path>> seats;
    std::vector<FileFault> faults;
  };

  SeatStore() = default;

  bool is_hidden(const SavedSeat& seat) const;
  /// The files whose name begins with `room`.
  Listing read_all(std::string_view room) const;

  std::filesystem::path folder_;
  /// The files that could not be moved in. Every search reports them.
  std::vector<FileFault> unmoved_files_;
  /// The servers that have answered.
  std::vector<Contact> contacts_;
};

}  // namespace connectn::client
