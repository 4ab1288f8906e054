# The top-level Makefile builds the same program without CMake.
connectn_library(offline -O2)
connectn_folder(client/offline USES common/game)
add_executable(connectn.out offline/main.cpp)
target_link_libraries(connectn.out PRIVATE connectn_offline connectn_options)

if(NOT CONNECTN_CLIENT)
  return()
endif()
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)

connectn_library(client_platform -O1)
connectn_folder(client/platform/system USES proto/address
  LIBRARIES Boost::headers fmt::fmt OpenSSL::SSL Threads::Threads)
connectn_folder(client/platform/console USES client/platform/system LIBRARIES fmt::fmt)
connectn_folder(client/platform/network USES client/platform/system
  LIBRARIES Boost::headers fmt::fmt OpenSSL::SSL Threads::Threads)

connectn_library(client_logic -O1)
connectn_folder(client/address USES client/platform/network)
connectn_folder(client/saved USES client/address proto/json
  LIBRARIES fmt::fmt nlohmann_json::nlohmann_json)
connectn_folder(client/link USES client/saved LIBRARIES fmt::fmt)
connectn_folder(client/review USES client/platform/system common/engine/analysis
  LIBRARIES fmt::fmt)
connectn_folder(client/game USES client/review client/saved common/engine/opponent
  LIBRARIES fmt::fmt)
connectn_folder(client/room USES client/game client/link LIBRARIES fmt::fmt)
connectn_folder(client/players USES client/link LIBRARIES fmt::fmt nlohmann_json::nlohmann_json)
connectn_folder(client/tournament USES client/players client/room LIBRARIES fmt::fmt)
connectn_folder(client/handover USES client/tournament LIBRARIES fmt::fmt)
connectn_folder(client/ladder USES client/players LIBRARIES fmt::fmt)
connectn_folder(client/training USES client/game client/players common/puzzle LIBRARIES fmt::fmt)
connectn_folder(client/menu USES client/handover client/ladder client/training LIBRARIES fmt::fmt)

connectn_library(client_ui -O1)
connectn_folder(client/analysis USES client/platform/console client/review
  LIBRARIES fmt::fmt)
connectn_folder(client/plain/tasks USES client/menu client/platform/console LIBRARIES fmt::fmt)
connectn_folder(client/plain/pages USES client/plain/tasks LIBRARIES fmt::fmt)
connectn_folder(client/plain USES client/plain/pages LIBRARIES fmt::fmt)
connectn_folder(client/engines USES client/analysis client/plain common/competition
  LIBRARIES fmt::fmt nlohmann_json::nlohmann_json)
connectn_folder(client/tui/drawing USES client/platform/console
  LIBRARIES fmt::fmt PkgConfig::qrcodegen)
connectn_folder(client/tui/pictures USES client/menu client/tui/drawing LIBRARIES fmt::fmt)
connectn_folder(client/tui/input USES client/tui/pictures)
connectn_folder(client/tui/pages USES client/tui/input LIBRARIES fmt::fmt)
connectn_folder(client/tui/terminal USES client/tui/pages
  LIBRARIES OpenSSL::Crypto PkgConfig::ncursesw)
# The macros of ncurses would leak into the files that follow.
set_source_files_properties(tui/terminal/curses_screen.cpp tui/terminal/terminal_type.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

connectn_folder(client/commands/shared USES client/engines LIBRARIES CLI11::CLI11 fmt::fmt)
connectn_folder(client/commands/tournament USES client/commands/shared)
connectn_folder(client/commands/playing USES client/commands/shared)
connectn_folder(client/commands/players USES client/commands/shared client/tui/drawing)
connectn_folder(client/commands/study USES client/commands/shared)
connectn_folder(client/commands USES client/commands/players client/commands/playing
  client/commands/study client/commands/tournament)

connectn_folder(client/app USES client/commands client/tui/terminal)
add_executable(connectn app/main.cpp)
target_link_libraries(connectn PRIVATE connectn_client_ui connectn_options)
