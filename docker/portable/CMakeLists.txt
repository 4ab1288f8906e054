# The target `portable`: an archive of two statically linked programs that run on any Linux.

# Every tree has this target, so that its source is checked with the rest.
add_library(connectn_portable_start OBJECT EXCLUDE_FROM_ALL start.cpp)
target_link_libraries(connectn_portable_start PRIVATE connectn_options)
set(terminals "")
if(CONNECTN_PORTABLE)
  foreach(terminal xterm-256color screen-256color linux)
    execute_process(COMMAND infocmp -0 -q -x -Q2 ${terminal} COMMAND_ERROR_IS_FATAL ANY
                    OUTPUT_VARIABLE entry)
    string(REGEX MATCH "b64:[^ \t\n,]+" entry "${entry}")
    string(APPEND terminals ":${entry}")
  endforeach()
endif()
target_compile_definitions(connectn_portable_start PRIVATE CONNECTN_TERMINALS="${terminals}")
if(NOT CONNECTN_PORTABLE)
  return()
endif()

# The server uses three small files of ICU's 31 MB of data. Linked first, they take its place.
set(icu_data ${CMAKE_CURRENT_BINARY_DIR}/icu_data.cpp)
find_library(icu_data_archive icudata REQUIRED)
add_custom_command(OUTPUT ${icu_data} DEPENDS ${icu_data_archive} trim-icu-data VERBATIM
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/trim-icu-data ${CMAKE_OBJCOPY} ${icu_data_archive} ${icu_data})
add_library(connectn_icu_data OBJECT ${icu_data})
set_target_properties(connectn_icu_data PROPERTIES UNITY_BUILD OFF)

target_link_libraries(connectn PRIVATE connectn_portable_start)
target_link_libraries(connectn-server PRIVATE connectn_portable_start connectn_icu_data
  ${icu_data_archive})

set(archive connectn-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
add_custom_target(portable DEPENDS connectn connectn-server VERBATIM
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/make-archive ${CMAKE_STRIP} ${PROJECT_BINARY_DIR} ${archive})
