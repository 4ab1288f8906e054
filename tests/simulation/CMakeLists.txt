connectn_test(simulation_tests
  SOURCES oracle.cpp person.cpp person_requests.cpp rating_ledger.cpp simulation.cpp
  LIBRARIES connectn_server_fakes connectn_server_store connectn_process_support)
