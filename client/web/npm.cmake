find_program(NODE NAMES node nodejs)
find_program(NPM npm)
if(NOT NODE OR NOT NPM)
  message(FATAL_ERROR "The page needs Node.js and npm. -DCONNECTN_WEB=OFF builds without it.")
endif()

# Installs what the present folder's lock file lists, less its devDependencies, in the build tree.
# A command that needs the packages depends on the file that `variable` names.
function(connectn_npm_packages variable)
  set(manifests package.json package-lock.json .npmrc)
  list(TRANSFORM manifests PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  set(installed ${CMAKE_CURRENT_BINARY_DIR}/packages-installed)
  add_custom_command(OUTPUT ${installed} DEPENDS ${manifests} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy ${manifests} .
    COMMAND ${NPM} ci --omit=dev --prefer-offline --loglevel=error
    COMMAND ${CMAKE_COMMAND} -E touch ${installed}
    COMMENT "Installing npm packages in ${CMAKE_CURRENT_BINARY_DIR}")
  set(${variable} ${installed} PARENT_SCOPE)
endfunction()
