connectn_test(simulation_tests
  SOURCES announcement_ledger.cpp oracle.cpp person.cpp person_ladder.cpp person_requests.cpp
          person_tournaments.cpp rating_ledger.cpp simulation.cpp tournament_ledger.cpp
  LIBRARIES connectn_server_fakes connectn_server_logic connectn_process_support)
