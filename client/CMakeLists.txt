pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)

add_subdirectory(analysis)

# All that can run on a fake clock, network and screen.
add_library(connectn_client STATIC
  commands/arguments.cpp
  io/network.cpp
  io/random.cpp
  menu/menu.cpp
  menu/over_under.cpp
  net/invitation.cpp
  net/link.cpp
  net/server.cpp
  pages/aim.cpp
  pages/form_page.cpp
  pages/game_keys.cpp
  pages/game_page.cpp
  pages/lobby_page.cpp
  pages/menu_page.cpp
  pages/review_page.cpp
  pages/stage.cpp
  picture/big_letters.cpp
  picture/board_picture.cpp
  picture/canvas.cpp
  picture/disc.cpp
  picture/game_picture.cpp
  picture/layout.cpp
  picture/line_editor.cpp
  picture/menu_pictures.cpp
  picture/review_picture.cpp
  picture/sidebar.cpp
  picture/theme.cpp
  picture/widgets.cpp
  plain/commentary.cpp
  plain/plain_front_end.cpp
  plain/plain_game.cpp
  plain/plain_replay.cpp
  plain/printouts.cpp
  review/adviser.cpp
  review/game_review.cpp
  review/positions.cpp
  saved/formats.cpp
  saved/private_file.cpp
  saved/profile.cpp
  saved/seats.cpp
  table/local_table.cpp
  table/remote_table.cpp
  table/table.cpp
  table/usher.cpp
  text/glyphs.cpp
  text/numbers.cpp
  text/wording.cpp)
target_link_libraries(connectn_client
  PUBLIC connectn_proto Threads::Threads
  PRIVATE connectn_options fmt::fmt nlohmann_json::nlohmann_json PkgConfig::utf8proc)

# The real ones: Asio, OpenSSL, the terminal and the command line.
add_library(connectn_client_system STATIC
  commands/command_line.cpp
  io/dialer.cpp
  io/event_loop.cpp
  io/socket_network.cpp
  plain/standard_console.cpp
  plain/typed_line.cpp
  terminal/curses_screen.cpp
  terminal/full_screen.cpp
  terminal/terminal_type.cpp)
target_link_libraries(connectn_client_system
  PUBLIC connectn_client
  PRIVATE connectn_options fmt::fmt Boost::headers OpenSSL::SSL CLI11::CLI11 PkgConfig::ncursesw)
# The macros of ncurses would leak into the files after these.
set_source_files_properties(terminal/curses_screen.cpp terminal/terminal_type.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(connectn main.cpp)
target_link_libraries(connectn PRIVATE connectn_options connectn_client_system connectn_client_analysis)
