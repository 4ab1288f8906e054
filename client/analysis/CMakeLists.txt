add_library(connectn_client_analysis STATIC
  analyze.cpp
  reporting.cpp
  solve.cpp
  watch.cpp
  worth_tables.cpp)
target_link_libraries(connectn_client_analysis
  PUBLIC connectn_common
  PRIVATE connectn_options fmt::fmt)
