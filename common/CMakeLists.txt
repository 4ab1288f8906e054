add_library(connectn_common STATIC board.cpp game.cpp game_clock.cpp)
target_include_directories(connectn_common PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(connectn_common PRIVATE connectn_options)
add_subdirectory(engine)
