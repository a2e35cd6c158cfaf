# Run by CPack on the staged files: Debian wants manual pages compressed.

execute_process(COMMAND gzip --best --no-name ${CPACK_TEMPORARY_DIRECTORY}/usr/share/man/man1/tickd.1
                COMMAND_ERROR_IS_FATAL ANY)
