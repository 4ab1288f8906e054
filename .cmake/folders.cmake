# connectn_folder(FOLDER [USES folder...] [LIBRARIES library...])
#
# Makes one library of the sources in FOLDER, which is named from the top of the project:
# server/core becomes connectn_server_core. It may include the headers of the folders that it USES,
# and of those that they use. Any other include fails the build. A folder must be declared after
# those that it uses, so there can be no circle. A main.cpp is left for an executable.
function(connectn_folder folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES")
  string(REPLACE "/" "_" target connectn_${folder})
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.[ch]pp)
  set(sources ${files})
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

  if(sources)
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PRIVATE connectn_options ${arg_LIBRARIES})
    set(scope PUBLIC)
  else()
    add_library(${target} INTERFACE)
    set(scope INTERFACE)
  endif()
  target_include_directories(${target} ${scope} ${PROJECT_SOURCE_DIR})

  set(visible ${folder})
  foreach(used IN LISTS arg_USES)
    string(REPLACE "/" "_" used_target connectn_${used})
    if(NOT TARGET ${used_target})
      message(FATAL_ERROR "${folder} uses ${used}, which must be declared before it.")
    endif()
    target_link_libraries(${target} ${scope} ${used_target})
    get_target_property(theirs ${used_target} CONNECTN_VISIBLE_FOLDERS)
    list(APPEND visible ${theirs})
  endforeach()
  list(REMOVE_DUPLICATES visible)
  set_target_properties(${target} PROPERTIES CONNECTN_VISIBLE_FOLDERS "${visible}")

  set(check ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
  set(checked ${CMAKE_CURRENT_BINARY_DIR}/${target}.includes-checked)
  list(JOIN visible "," visible)
  add_custom_command(OUTPUT ${checked} DEPENDS ${files} ${check} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${folder} -DVISIBLE=${visible} -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${checked}
    COMMENT "Checking the includes of ${folder}")
  # As a source of the library, it would keep that from compiling until all it uses were linked.
  add_custom_target(${target}_includes DEPENDS ${checked})
  add_dependencies(${target} ${target}_includes)
endfunction()
