pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)

add_subdirectory(analysis)

# On a fake clock, network and screen.
connectn_test(client_tests
  SOURCES address_test.cpp background_test.cpp game_page_test.cpp menu_test.cpp picture_test.cpp
          plain_test.cpp remote_session_test.cpp seats_test.cpp text_test.cpp
  LIBRARIES connectn_client_app connectn_posix_support)

# The real program, against the real server.
connectn_test(client_program_tests
  SOURCES commands_test.cpp connection_test.cpp terminal_test.cpp support/terminal.cpp
  LIBRARIES connectn_client_app connectn_process_support PkgConfig::vterm)
add_dependencies(client_program_tests connectn connectn-server)
