# The first python3 on the PATH may be one that lacks the distribution's jsonschema.
function(has_jsonschema result python)
  execute_process(COMMAND ${python} -c "import jsonschema" RESULT_VARIABLE failed ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(CONNECTN_PYTHON python3 HINTS /usr/bin VALIDATOR has_jsonschema REQUIRED)

connectn_test(process_tests LIBRARIES connectn_process_support)
target_compile_definitions(process_tests PRIVATE CONNECTN_PYTHON="${CONNECTN_PYTHON}")
add_dependencies(process_tests connectn-server)
