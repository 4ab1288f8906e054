# Command lines are read for real, and a fake runner notes what they ask for.
connectn_test(command_line_tests LIBRARIES connectn_client_ui)
