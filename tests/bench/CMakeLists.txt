connectn_tool(connectn-bench-relay relay.cpp)
target_link_libraries(connectn-bench-relay PRIVATE Boost::headers Threads::Threads)

connectn_tool(connectn-bench
  archive_scenario.cpp
  comparison.cpp
  duel_scenario.cpp
  filled_database.cpp
  load.cpp
  main.cpp
  move_scenarios.cpp
  reconnect_scenario.cpp
  repeated_requests.cpp
  rooms_scenario.cpp
  soak_scenario.cpp
  subject.cpp
  table.cpp
  tournament_scenarios.cpp)
target_link_libraries(connectn-bench PRIVATE
  connectn_posix_support connectn_server_logic CLI11::CLI11 fmt::fmt
  nlohmann_json::nlohmann_json)
add_dependencies(connectn-bench
  connectn connectn-bench-expiry connectn-bench-relay connectn-server random_player)

find_package(benchmark REQUIRED)
connectn_tool(connectn-bench-expiry expiry_benchmark.cpp)
target_link_libraries(connectn-bench-expiry PRIVATE
  connectn_server_fakes benchmark::benchmark_main)

# Each scenario in miniature. These check every state that the server sends, and no speed.
function(connectn_bench_test scenario)
  add_test(NAME Bench.${scenario}
           COMMAND connectn-bench --games 4 --seconds 0.2 --folder . ${scenario} ${ARGN})
endfunction()

connectn_bench_test(moves --spectators 2 --rows 3 --cols 4 --n 3 --think 1)
connectn_bench_test(memory --up-to 8)
connectn_bench_test(websocket --up-to 8)
connectn_bench_test(scale --up-to 8)
connectn_bench_test(spectators --up-to 20)
connectn_bench_test(archive --up-to 100)
connectn_bench_test(rooms --up-to 150)
connectn_bench_test(duel)
connectn_bench_test(tls --up-to 8)
connectn_bench_test(reconnect --players 20)
connectn_bench_test(empty-rooms)
connectn_bench_test(alerts)
connectn_bench_test(arena)
connectn_bench_test(round-robin --engines 3)
connectn_bench_test(soak --new-rooms 20)

# Google Benchmark prints an error, but exits with 0.
add_test(NAME Bench.expiry
         COMMAND connectn-bench-expiry --benchmark_filter=/100$ --benchmark_min_time=0.01)
set_tests_properties(Bench.expiry PROPERTIES
  PASS_REGULAR_EXPRESSION "a_room_expires_among/100 " FAIL_REGULAR_EXPRESSION "ERROR")
