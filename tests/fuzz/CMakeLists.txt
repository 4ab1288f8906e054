add_library(connectn_fuzz_replay OBJECT replay_main.cpp)
target_link_libraries(connectn_fuzz_replay PRIVATE connectn_options connectn_posix_support)

# connectn_fuzzer(NAME LIBRARY...) builds NAME_fuzzer.cpp. Under the fuzz preset libFuzzer drives
# it. In any other build it is a test, which replays the seeds and findings in corpus/NAME/.
function(connectn_fuzzer name)
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
  target_link_libraries(${name}_fuzzer PRIVATE connectn_options ${ARGN})
  set_target_properties(${name}_fuzzer PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  if(CONNECTN_FUZZ)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  else()
    target_link_libraries(${name}_fuzzer PRIVATE connectn_fuzz_replay connectn_posix_support)
    add_test(NAME FuzzCorpus.${name}
             COMMAND ${name}_fuzzer ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name})
  endif()
endfunction()

connectn_fuzzer(request connectn_proto nlohmann_json::nlohmann_json)
connectn_fuzzer(client connectn_client_ui)
connectn_fuzzer(text connectn_server_fakes)
