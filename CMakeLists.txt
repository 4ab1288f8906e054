cmake_minimum_required(VERSION 3.25)
project(connectn VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "Connect Four on any board, with any N, over the network")

option(CONNECTN_SERVER "Build connectn-server" ON)
option(CONNECTN_WEB "Build the page into connectn-server; needs Node.js and npm" ON)
option(CONNECTN_CLIENT "Build connectn" ON)
option(CONNECTN_TESTS "Build the tests and benchmarks; needs both programs" ON)
option(CONNECTN_WERROR "Treat warnings in the source as errors" OFF)
option(CONNECTN_FUZZ "Link the fuzz targets with libFuzzer; needs Clang" OFF)
set(CONNECTN_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
option(CMAKE_UNITY_BUILD "Compile each library as one unit, which shortens a full build" ON)

if(PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  message(FATAL_ERROR "Building here would overwrite the Makefile. Use: cmake -B build")
endif()
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(CONNECTN_SANITIZE)
  add_compile_options(-fsanitize=${CONNECTN_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${CONNECTN_SANITIZE})
endif()
# g++ warns that TSan ignores Asio's fences, which can add a report but never hide one.
if(CONNECTN_SANITIZE MATCHES "thread" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-tsan)
endif()
if(CONNECTN_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# When it optimises, g++ sees a read of an uninitialised value in many copies of an empty optional,
# and version 12 also sees an overlapping copy in every "literal" + std::string.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options($<$<NOT:$<CONFIG:Debug>>:-Wno-maybe-uninitialized>)
  if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options($<$<NOT:$<CONFIG:Debug>>:-Wno-restrict>)
  endif()
endif()

# What every program and library of the product is compiled with.
add_library(connectn_options INTERFACE)
target_compile_options(connectn_options INTERFACE
  -Wall -Wextra -Wconversion $<$<BOOL:${CONNECTN_WERROR}>:-Werror>
  # Designated initializers leave fields out on purpose.
  -Wno-missing-field-initializers)
target_compile_definitions(connectn_options INTERFACE CONNECTN_VERSION="${PROJECT_VERSION}")

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

include(.cmake/folders.cmake)
add_subdirectory(common)
add_subdirectory(proto)
if(CONNECTN_SERVER)
  add_subdirectory(client/web)
  add_subdirectory(server)
endif()
add_subdirectory(client)
add_subdirectory(docker/packages)
if(CONNECTN_TESTS AND CONNECTN_SERVER AND CONNECTN_CLIENT)
  enable_testing()
  add_subdirectory(tests)
endif()
