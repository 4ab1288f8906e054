# With real child processes, and no server.
add_executable(random_player ${PROJECT_SOURCE_DIR}/docs/examples/random_player.cpp)
target_link_libraries(random_player PRIVATE connectn_options)

connectn_test(client_engines_tests LIBRARIES connectn_client_ui connectn_posix_support)
add_dependencies(client_engines_tests random_player)
