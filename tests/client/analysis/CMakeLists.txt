connectn_test(analysis_command_tests
  SOURCES analyze_test.cpp solve_test.cpp progress_test.cpp
  LIBRARIES connectn_client_analysis)
