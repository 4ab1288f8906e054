add_library(connectn_server_fakes STATIC fakes/fake_disk.cpp fakes/fake_server.cpp)
target_link_libraries(connectn_server_fakes PUBLIC connectn_server_io)

connectn_test(server_tests
  FOLDERS players rooms store study tournaments
  SOURCES support/rig.cpp
  LIBRARIES connectn_server_io connectn_server_fakes connectn_process_support)
