add_library(connectn_test_support STATIC drawn_board.cpp property.cpp)
target_link_libraries(connectn_test_support PUBLIC connectn_common GTest::gmock rapidcheck)
target_compile_definitions(connectn_test_support PUBLIC
  CONNECTN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  CONNECTN_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
