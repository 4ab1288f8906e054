add_library(connectn_server_fakes STATIC fakes/fake_disk.cpp fakes/fake_server.cpp)
target_link_libraries(connectn_server_fakes PUBLIC connectn_server_net)

connectn_test(server_tests
  SOURCES backlog_test.cpp bot_test.cpp config_test.cpp limits_test.cpp rig.cpp seats_test.cpp
          sqlite_store_test.cpp storage_test.cpp time_test.cpp
  LIBRARIES connectn_server_app connectn_server_fakes connectn_process_support)
