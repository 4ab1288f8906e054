# The top-level Makefile builds the same program without CMake.
add_executable(connectn.out main.cpp offline_game.cpp whole_number.cpp)
target_link_libraries(connectn.out PRIVATE connectn_common connectn_options)
