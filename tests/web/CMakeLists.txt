# Real Chromium against the real server and terminal client. Each *.test.ts is one test of ctest's.
include(${PROJECT_SOURCE_DIR}/client/web/npm.cmake)
connectn_npm_packages(packages)

file(GLOB programs CONFIGURE_DEPENDS *.ts)
file(GLOB support CONFIGURE_DEPENDS support/*.ts ${PROJECT_SOURCE_DIR}/client/web/src/*/*.ts)
add_custom_command(OUTPUT bundled DEPENDS ${packages} ${programs} ${support} VERBATIM
  COMMAND node_modules/.bin/esbuild ${programs} --bundle --packages=external --platform=node
          --format=esm --sourcemap --outdir=. --log-level=warning
  COMMAND ${CMAKE_COMMAND} -E touch bundled
  COMMENT "Building the browser tests")
add_custom_target(web_tests ALL DEPENDS bundled)
add_dependencies(web_tests connectn connectn-server)

set(run ${CMAKE_COMMAND} -E env TEST_PROGRAMS=${PROJECT_BINARY_DIR}/bin ${NODE} --enable-source-maps)
foreach(program IN LISTS programs)
  if(program MATCHES "([a-z_]+)\\.test\\.ts$")
    add_test(NAME Web.${CMAKE_MATCH_1} COMMAND ${run} ${CMAKE_MATCH_1}.test.js)
    set_tests_properties(Web.${CMAKE_MATCH_1} PROPERTIES TIMEOUT 900)
  endif()
endforeach()

add_custom_target(page_check COMMAND ${run} page_check.js USES_TERMINAL VERBATIM)
add_dependencies(page_check web_tests)
