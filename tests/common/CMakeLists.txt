connectn_test(common_tests)
# Counting two million positions is too slow without it.
target_compile_options(common_tests PRIVATE -O1)
add_subdirectory(engine)
