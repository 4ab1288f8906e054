connectn_library(game -O2)
connectn_folder(common/game)
connectn_folder(common/competition USES common/game)

connectn_library(engine -O2)
connectn_folder(common/engine/search)
connectn_folder(common/engine/solver USES common/game common/engine/search
  LIBRARIES Threads::Threads)
connectn_folder(common/engine/network USES common/game)
connectn_folder(common/engine/lookahead USES common/engine/network common/engine/search)
connectn_folder(common/engine/playout USES common/engine/lookahead)
connectn_folder(common/engine/book USES common/engine/solver)
set(searches common/engine/book common/engine/lookahead common/engine/solver)
connectn_folder(common/engine/analysis USES ${searches})
connectn_folder(common/engine/opponent USES common/engine/analysis common/engine/playout
  ${searches})
connectn_folder(common/puzzle USES common/engine/analysis)

# An unoptimised search is too slow to test or to play against.
target_compile_options(connectn_engine PRIVATE $<$<CONFIG:Debug>:-O2>)
