# The page, as a library that defines web_assets().
if(CONNECTN_WEB)
  include(npm.cmake)
  connectn_npm_packages(packages)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/* tools/*)
  set(embedded ${CMAKE_CURRENT_BINARY_DIR}/web_assets.cpp)
  add_custom_command(OUTPUT ${embedded} DEPENDS ${packages} ${sources} tsconfig.json VERBATIM
    COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/tools/build.js
    COMMENT "Building the page")
else()
  set(embedded ${CMAKE_CURRENT_BINARY_DIR}/no_web_assets.cpp)
  file(CONFIGURE OUTPUT ${embedded} CONTENT [[
#include "server/http/web_assets.hpp"
std::span<const connectn::server::WebAsset> connectn::server::web_assets() { return {}; }
]])
endif()

add_library(connectn_web_assets STATIC ${embedded})
target_include_directories(connectn_web_assets PRIVATE ${PROJECT_SOURCE_DIR})
set_target_properties(connectn_web_assets PROPERTIES UNITY_BUILD OFF)
