connectn_test(engine_tests LIBRARIES connectn_engine SOURCES
  reference.cpp)
set_source_files_properties(reference.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Debug>:-O2>)

# The programs behind the figures, the weights and the opening book; see docs/engine.md.
foreach(tool first_seat_trial make_empty_board make_opening_book make_opening_scores
    monte_carlo_engine solver_bench strength_trial train_network tune_weights)
  connectn_tool(${tool} tools/${tool}.cpp)
  target_link_libraries(${tool} PRIVATE connectn_engine fmt::fmt)
  set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
endforeach()
target_link_libraries(monte_carlo_engine PRIVATE nlohmann_json::nlohmann_json)
