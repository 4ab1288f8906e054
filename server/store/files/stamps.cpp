#include "server/store/files/stamps.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <optional>
#include <set>
#include <vector>

#include "server/store/files/files.hpp"

namespace connectn::server {
namespace {

constexpr auto stamp_tables = std::to_array<std::string_view>({"stamp_a", "stamp_b"});

/// The marker is not valid UTF-8, so nothing that a user writes can pass for a stamp.
constexpr std::string_view stamp_marker = "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFFstamp";

/// Zero stands for no stamp. The bytes are in this machine's order, as they are only compared.
struct Stamp {
  std::uint64_t previous = 0;
  std::uint64_t current = 0;
  /// The stamp that the other table had, whose page may be nowhere in the log.
  std::uint64_t other = 0;
  /// Where the file had the two tables. After a VACUUM, the log has them on other pages.
  std::array<std::int64_t, 2> pages{};
};
constexpr std::size_t stamp_size = stamp_marker.size() + sizeof(Stamp);

std::array<unsigned char, stamp_size> bytes_of(Stamp stamp) {
  std::array<unsigned char, stamp_size> bytes{};
  std::ranges::copy(stamp_marker, bytes.begin());
  std::memcpy(&bytes[stamp_marker.size()], &stamp, sizeof stamp);
  return bytes;
}

std::optional<Stamp> stamp_in(std::string_view bytes) {
  if (bytes.size() != stamp_size || !bytes.starts_with(stamp_marker)) return std::nullopt;
  std::array<char, sizeof(Stamp)> fields{};
  bytes.copy(fields.data(), fields.size(), stamp_marker.size());
  return std::bit_cast<Stamp>(fields);
}

std::optional<Stamp> stamp_before(int descriptor, std::int64_t end_of_page) {
  return stamp_in(bytes_at(descriptor, end_of_page - std::int64_t{stamp_size}, stamp_size));
}

/// Pages count from 1.
std::uint64_t stamp_in_file(int file, std::int64_t page, std::int64_t page_size) {
  return stamp_before(file, page * page_size).value_or(Stamp{}).current;
}

/// Whether the file's header says that it has a write-ahead log. A copy made by `VACUUM INTO` says
/// no, and has the rows of the original on other pages.
bool expects_a_log(int file) { return bytes_at(file, 18, 2) == "\x02\x02"; }

struct LoggedStamp {
  std::int64_t page = 0;
  std::int64_t page_size = 0;
  Stamp stamp;
};

/// The stamps come oldest first. Frames that are left over from before the log last restarted have
/// another salt, and end the scan.
std::vector<LoggedStamp> stamps_in_log(int log) {
  std::vector<LoggedStamp> stamps;
  const std::string header = bytes_at(log, 0, log_header_size);
  if (header.size() < log_header_size) return stamps;
  const std::int64_t page_size = big_endian_at(header, 8);
  const std::string salt = header.substr(16, 8);
  for (std::int64_t index = 0;; ++index) {
    const std::string frame = bytes_at(log, frame_offset(index, page_size), frame_header_size);
    if (frame.size() < frame_header_size || frame.substr(8, 8) != salt) return stamps;
    if (const auto stamp = stamp_before(log, frame_offset(index + 1, page_size))) {
      stamps.push_back({big_endian_at(frame, 0), page_size, *stamp});
    }
  }
}

/// The stamp that a page had when the log began, and all that it has had since.
std::deque<std::uint64_t> history_of(std::int64_t page, const std::vector<LoggedStamp>& log) {
  std::deque<std::uint64_t> history;
  for (const LoggedStamp& logged : log) {
    if (logged.page != page) continue;
    if (history.empty()) history.push_back(logged.stamp.previous);
    history.push_back(logged.stamp.current);
  }
  return history;
}

std::int64_t page_of(sqlite::Database& database, std::string_view table) {
  return database.number(
      fmt::format("SELECT rootpage FROM sqlite_schema WHERE name = '{}'", table));
}

std::string stamp_statement(std::string_view table) {
  return fmt::format("REPLACE INTO {} (rowid, stamp) VALUES (1, ?)", table);
}

void write_fresh_stamp(sqlite::Database& database, std::string_view table) {
  const auto fresh = static_cast<std::uint64_t>(database.number("SELECT random()"));
  const Stamp stamp{.current = fresh, .pages = {page_of(database, table)}};
  sqlite::Statement(database, stamp_statement(table)).run(sqlite::Blob(bytes_of(stamp)));
}

/// The log's first stamp says what the file had when the log began. Every stamp that the file has
/// must be one of those two, or one that a checkpoint has brought from the log since.
bool file_matches(int file, const std::vector<LoggedStamp>& log) {
  const LoggedStamp& first = log.front();
  std::set<std::uint64_t> known{first.stamp.previous, first.stamp.other};
  std::set<std::int64_t> pages;
  for (const LoggedStamp& logged : log) {
    known.insert(logged.stamp.current);
    pages.insert({logged.page, logged.stamp.pages[0], logged.stamp.pages[1]});
  }
  std::set<std::uint64_t> in_file;
  for (const std::int64_t page : pages) in_file.insert(stamp_in_file(file, page, first.page_size));
  in_file.erase(0);
  // The file has no stamp until the first checkpoint after its migration.
  return in_file.empty() ? first.stamp.previous == 0 : std::ranges::includes(known, in_file);
}

}  // namespace

bool log_continues(const std::filesystem::path& database) {
  const std::filesystem::path log_path = companion_of(database, "-wal");
  const Descriptor file(open(database.c_str(), O_RDONLY | O_CLOEXEC));
  const Descriptor log(open(log_path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.number < 0 || !has_content(log_path)) return true;
  if (!expects_a_log(file.number)) return false;
  // A running server can make a checkpoint between the two reads, but not time after time.
  for (int attempt = 0; attempt < 5; ++attempt) {
    const std::vector<LoggedStamp> stamps = stamps_in_log(log.number);
    if (stamps.empty() || file_matches(file.number, stamps)) return true;
  }
  return false;
}

void restamp(sqlite::Database& copy) {
  for (const std::string_view table : stamp_tables) {
    if (copy.has_table(table)) write_fresh_stamp(copy, table);
  }
}

void stamp_if_new(sqlite::Database& database) {
  for (const std::string_view table : stamp_tables) {
    const bool is_empty = database.number(fmt::format("SELECT count(*) FROM {}", table)) == 0;
    if (is_empty) write_fresh_stamp(database, table);
  }
}

Stamps::Stamps(sqlite::Database& database, int file, int log)
    : database_(database),
      file_(file),
      page_size_(database.number("PRAGMA page_size")),
      read_(database, fmt::format("SELECT * FROM {}, {}", stamp_tables[0], stamp_tables[1])),
      tables_{open_table(std::string(stamp_tables[0])), open_table(std::string(stamp_tables[1]))} {
  // What `log_continues` read is out of date by now if the database has just been migrated.
  const std::vector<LoggedStamp> logged = stamps_in_log(log);
  for (Table& table : tables_) {
    table.possible = history_of(table.page, logged);
    if (table.possible.empty()) table.possible.push_back(table.latest);
  }
}

Stamps::Table Stamps::open_table(const std::string& name) {
  Table table{name, sqlite::Statement(database_, stamp_statement(name)), page_of(database_, name)};
  table.latest = stamp_in(database_.text("SELECT stamp FROM " + name)).value_or(Stamp{}).current;
  return table;
}

void Stamps::write() {
  written_ = random_();
  const Stamp stamp{active_->latest, written_, resting_->latest, {active_->page, resting_->page}};
  active_->update.run(sqlite::Blob(bytes_of(stamp)));
}

void Stamps::committed() {
  active_->latest = written_;
  active_->possible.push_back(written_);
}

bool Stamps::file_is_ours() {
  if (!expects_a_log(file_)) return false;
  return std::ranges::all_of(tables_, [this](Table& table) {
    if (follow(table)) return true;
    // The host may have run VACUUM, which moves the tables to other pages.
    try {
      table.page = page_of(database_, table.name);
    } catch (const StoreError&) {
      return false;
    }
    return follow(table);
  });
}

bool Stamps::sqlite_sees_latest() {
  auto row = read_.query();
  return row.next() && std::ranges::all_of(tables_, [&](const Table& table) {
           return stamp_in(row.text()).value_or(Stamp{}).current == table.latest;
         });
}

bool Stamps::file_has_latest() const {
  return std::ranges::all_of(
      tables_, [](const Table& table) { return table.possible.front() == table.latest; });
}

/// Says whether the file has one of the table's possible stamps, and forgets the earlier ones.
bool Stamps::follow(Table& table) {
  const auto found =
      std::ranges::find(table.possible, stamp_in_file(file_, table.page, page_size_));
  if (found == table.possible.end()) return false;
  if (found != table.possible.begin() && &table == active_) std::swap(active_, resting_);
  table.possible.erase(table.possible.begin(), found);
  return true;
}

}  // namespace connectn::server
