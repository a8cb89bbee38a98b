# sixfold-server, and what is installed with it.

add_executable(sixfold-server app/server_main.c)
target_compile_options(sixfold-server PRIVATE ${SIXFOLD_WARNINGS})
target_link_libraries(sixfold-server PRIVATE sixfold_dedicated)
add_dependencies(sixfold-server link_dedicated)

include(GNUInstallDirs)
install(TARGETS sixfold-server)
install(FILES packaging/sixfold-server.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES packaging/server-completion.bash
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" RENAME sixfold-server)
install(FILES packaging/sixfold-server.service packaging/sixfold-server.socket
        DESTINATION lib/systemd/system)
