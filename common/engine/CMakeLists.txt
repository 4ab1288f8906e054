set(engine_sources
  analysis.cpp
  beginner.cpp
  expert.cpp
  lookahead/deepening.cpp
  lookahead/estimator.cpp
  lookahead/lookahead.cpp
  lookahead/tally.cpp
  notation.cpp
  opening_book.cpp
  opponent.cpp
  review.cpp
  solver/prover.cpp
  solver/solver.cpp
  solver/table_memory.cpp)
target_sources(connectn_common PRIVATE ${engine_sources})

# An unoptimised search is too slow to test or to play against.
set_source_files_properties(${engine_sources} TARGET_DIRECTORY connectn_common
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Debug>:-O2>)
