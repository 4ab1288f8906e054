find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_subdirectory(support)

# connectn_test(NAME [FOLDERS ...] [SOURCES ...] LIBRARIES ...) adds a GoogleTest program, made of
# every *_test.cpp in the present folder and in FOLDERS, and of any other SOURCES.
function(connectn_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;SOURCES;LIBRARIES")
  list(TRANSFORM arg_FOLDERS APPEND /*_test.cpp OUTPUT_VARIABLE patterns)
  file(GLOB tests CONFIGURE_DEPENDS *_test.cpp ${patterns})
  add_executable(${name} ${tests} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE connectn_test_support GTest::gmock_main ${arg_LIBRARIES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES TIMEOUT 900)
endfunction()

# connectn_tool(NAME SOURCE...) adds a program that measures the product or makes data for it. Its
# own code is checked by the compiler and clang-tidy, but gets no sanitizers, which are slow to build.
function(connectn_tool name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE connectn_options)
  target_compile_options(${name} PRIVATE -fno-sanitize=all)
endfunction()

add_subdirectory(common)
add_subdirectory(proto)
add_subdirectory(server)
add_subdirectory(simulation)
add_subdirectory(process)
add_subdirectory(client)
add_subdirectory(fuzz)
add_subdirectory(bench)
add_subdirectory(hosts)
if(CONNECTN_WEB)
  add_subdirectory(web)
endif()
