# On a fake clock, network and screen.
connectn_test(client_tests LIBRARIES connectn_client_ui connectn_posix_support)

add_subdirectory(analysis)
add_subdirectory(commands)
add_subdirectory(engines)
add_subdirectory(offline)
add_subdirectory(program)
