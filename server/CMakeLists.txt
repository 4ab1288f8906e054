find_package(spdlog REQUIRED)
find_package(SQLite3 3.38 REQUIRED)

add_library(connectn_server STATIC
  core/context.cpp
  core/core.cpp
  core/effects.cpp
  core/guards.cpp
  core/lobby.cpp
  core/playing.cpp
  core/presence.cpp
  core/queries.cpp
  core/room.cpp
  core/seating.cpp
  core/sessions.cpp
  core/stored.cpp
  core/token_hash.cpp
  core/upkeep.cpp
  core/world.cpp
  store/archive.cpp
  store/columns.cpp
  store/database_file.cpp
  store/journal.cpp
  store/room_table.cpp
  store/schema.cpp
  store/sqlite.cpp
  store/sqlite_store.cpp
  banner.cpp
  bot_pool.cpp
  dice.cpp
  log.cpp
  metrics.cpp
  real_machine.cpp
  service.cpp
  config/command_line.cpp
  config/config_file.cpp
  config/settings.cpp
  net/connection.cpp
  net/event_loop.cpp
  net/listener.cpp
  net/metrics_endpoint.cpp
  net/outbox.cpp
  net/plain_connection.cpp
  net/switchboard.cpp
  net/tls.cpp)
target_link_libraries(connectn_server
  PUBLIC connectn_proto fmt::fmt
  PRIVATE connectn_options Boost::headers CLI11::CLI11 nlohmann_json::nlohmann_json OpenSSL::SSL
          spdlog::spdlog SQLite::SQLite3 Threads::Threads)

add_executable(connectn-server main.cpp)
target_link_libraries(connectn-server PRIVATE connectn_server connectn_options)
