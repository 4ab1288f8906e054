# The source is divided in two ways. Folders are the layers, and decide who may include whom.
# Libraries are what is compiled: each holds several folders, and is one unit of a unity build.
# Most of a unit's time goes into the templates of its headers, so a few large units build about
# twice as fast as one for each folder.

# connectn_library(NAME LEVEL)
#
# Begins the library connectn_NAME. The folders that are declared next become part of it. LEVEL is
# how hard a release build optimises it. Only the searches gain much from more than -O1, as most
# of a move's cost is in the kernel and OpenSSL.
function(connectn_library name level)
  set(target connectn_${name})
  add_library(${target} STATIC)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${target} PRIVATE connectn_options)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
  set(connectn_current_library ${target} PARENT_SCOPE)
endfunction()

# connectn_folder(FOLDER [USES folder...] [LIBRARIES library...])
#
# Adds the sources in FOLDER, which is named from the top of the project, to the current library. A
# main.cpp is left for an executable. The folder may include the headers of the folders that it USES,
# and of those that they use; any other include fails the build. A folder must be declared after
# those that it uses, so there can be no cycle.
function(connectn_folder folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES")
  set(library ${connectn_current_library})
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.[ch]pp)
  set(sources ${files})
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  target_sources(${library} PRIVATE ${sources})
  target_link_libraries(${library} PRIVATE ${arg_LIBRARIES})

  set(visible ${folder})
  foreach(used IN LISTS arg_USES)
    get_property(their_library GLOBAL PROPERTY "library of ${used}")
    get_property(they_see GLOBAL PROPERTY "folders visible from ${used}")
    if(NOT their_library)
      message(FATAL_ERROR "${folder} uses ${used}, which must be declared before it.")
    elseif(NOT their_library STREQUAL library)
      target_link_libraries(${library} PUBLIC ${their_library})
    endif()
    list(APPEND visible ${they_see})
  endforeach()
  list(REMOVE_DUPLICATES visible)
  set_property(GLOBAL PROPERTY "library of ${folder}" ${library})
  set_property(GLOBAL PROPERTY "folders visible from ${folder}" ${visible})

  string(REPLACE "/" "_" name ${folder})
  set(check ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
  set(checked ${CMAKE_CURRENT_BINARY_DIR}/${name}.includes-checked)
  list(JOIN visible "," visible)
  add_custom_command(OUTPUT ${checked} DEPENDS ${files} ${check} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${folder} -DVISIBLE=${visible} -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${checked}
    COMMENT "Checking the includes of ${folder}")
  # As a source of the library, the check would keep the library from compiling until all that it
  # uses were linked.
  add_custom_target(${name}_includes DEPENDS ${checked})
  add_dependencies(${library} ${name}_includes)
endfunction()
