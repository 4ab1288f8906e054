connectn_test(common_tests SOURCES board_test.cpp)
add_subdirectory(engine)
