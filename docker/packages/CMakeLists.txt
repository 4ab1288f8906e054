# What `cmake --install` installs, and the Debian packages that CPack makes of it.
# The components `client` and `server` are one package each. The image installs both.
include(GNUInstallDirs)

# Installs a program with its manual pages, which are made from its --help while installing.
function(connectn_install program component summary)
  install(TARGETS ${program} COMPONENT ${component})
  set(pages ${CMAKE_CURRENT_BINARY_DIR}/manuals/${program})
  install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
                  [[${CMAKE_CURRENT_SOURCE_DIR}/make-manuals]] [[$<TARGET_FILE:${program}>]]
                  [[${summary}]] [[${pages}]])"
          COMPONENT ${component})
  file(MAKE_DIRECTORY ${pages})
  install(DIRECTORY ${pages}/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT ${component})
endfunction()

if(TARGET connectn)
  connectn_install(connectn client "play Connect Four on any board, with any N")
  set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME connectn)
  set(CPACK_DEBIAN_CLIENT_DESCRIPTION "The client: plays in a terminal, over the network or alone.")
  set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS "ca-certificates, ncurses-base")
endif()

if(TARGET connectn-server)
  set(files ${CMAKE_CURRENT_SOURCE_DIR})
  connectn_install(connectn-server server "host games of Connect-N")
  install(FILES ${files}/connectn-server.service DESTINATION lib/systemd/system COMPONENT server)
  install(FILES ${files}/server.conf DESTINATION ${CMAKE_INSTALL_DATADIR}/connectn COMPONENT server)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/
          DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/connectn-server COMPONENT server)
  set(CPACK_DEBIAN_SERVER_PACKAGE_NAME connectn-server)
  set(CPACK_DEBIAN_SERVER_DESCRIPTION "The server, with a systemd unit.")
  set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "ca-certificates, passwd")
  set(CPACK_DEBIAN_SERVER_PACKAGE_RECOMMENDS sqlite3)
  set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${files}/postinst ${files}/prerm ${files}/postrm)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Connect-N project")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# The libraries that each package depends on are read from its programs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
