# What `cmake --install` installs, and the Debian package that CPack makes of it.

include(GNUInstallDirs)

add_custom_command(
    OUTPUT tickd.1
    COMMAND ${PROJECT_SOURCE_DIR}/packaging/write-manual $<TARGET_FILE:tickd> tickd.1
    DEPENDS tickd packaging/write-manual packaging/tickd.1.in
    VERBATIM)
add_custom_target(manual ALL DEPENDS tickd.1)

# The executable holds other people's code, so their notices travel with it.
file(READ LICENSE notices)
file(READ ${quickjs}/LICENSE notice)
string(APPEND notices "\n\n==== QuickJS-ng ====\n\n${notice}")
foreach(package libjs-codemirror libsodium-dev zlib1g-dev)
    find_file(${package}_NOTICE ${package}/copyright
              PATHS /usr/share/doc ${PROJECT_SOURCE_DIR}/build/sysroot/usr/share/doc NO_DEFAULT_PATH)
    if(${package}_NOTICE)
        file(READ ${${package}_NOTICE} notice)
        string(APPEND notices "\n\n==== ${package} ====\n\n${notice}")
    endif()
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${notices}")

install(TARGETS tickd)
install(FILES ${PROJECT_BINARY_DIR}/tickd.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/tickd.service DESTINATION lib/systemd/system)
install(FILES ${PROJECT_BINARY_DIR}/copyright README.md CHANGELOG.md SECURITY.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "tickd maintainers" CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shows in what order JavaScript runs, and why")
set(CPACK_PACKAGE_DESCRIPTION "An HTTP daemon and a command that run a program under a model of the event
loop of Node.js, Chrome or Firefox.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/compress.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${PROJECT_SOURCE_DIR}/packaging/)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
