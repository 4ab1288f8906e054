connectn_test(common_tests LIBRARIES connectn_game)
# Counting two million positions is too slow without it.
target_compile_options(common_tests PRIVATE -O1)
add_subdirectory(engine)
