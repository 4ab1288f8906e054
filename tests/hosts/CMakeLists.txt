connectn_test(hosts_tests SOURCES hosting_test.cpp namespaces_test.cpp
  LIBRARIES connectn_process_support)
add_dependencies(hosts_tests connectn connectn-server)
