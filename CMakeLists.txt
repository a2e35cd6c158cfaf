cmake_minimum_required(VERSION 3.24)
project(tickd VERSION 0.1.0 LANGUAGES C)

option(TICKD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TICKD_PROFILE "Let a profile guide the compilation of the engine, if the compiler is GCC" ON)
option(TICKD_TESTS "Build the Criterion tests" OFF)

include(cmake/compiler.cmake)
include(cmake/layers.cmake)
include(cmake/quickjs.cmake)

find_package(PkgConfig REQUIRED)
pkg_check_modules(event_core REQUIRED IMPORTED_TARGET libevent_core)
pkg_check_modules(event REQUIRED IMPORTED_TARGET libevent)
pkg_check_modules(gumbo REQUIRED IMPORTED_TARGET gumbo)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd)
pkg_check_modules(nettle REQUIRED IMPORTED_TARGET nettle)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
# Static, because each shared library slows the start of `tickd run`.
find_library(SODIUM_ARCHIVE libsodium.a REQUIRED)
find_library(ZLIB_ARCHIVE libz.a REQUIRED)

add_layer(loop EXCLUDE "^loop/(tools/|engine/internals\\.c$)")
target_link_libraries(loop PUBLIC PkgConfig::event_core PkgConfig::gumbo PkgConfig::nettle m PRIVATE quickjs_support)
target_link_libraries(loop PUBLIC ${SODIUM_ARCHIVE} ${ZLIB_ARCHIVE})
include(cmake/engine.cmake)

add_layer(api)
target_link_libraries(api PUBLIC loop PkgConfig::jansson)

add_layer(server EXCLUDE "/main\\.c$")
target_link_libraries(server PUBLIC api PkgConfig::microhttpd PkgConfig::event PkgConfig::seccomp)
include(cmake/assets.cmake)

harden(api)
harden(server)

# Above the loop only, so that a new version number does not rebuild the engine.
target_compile_definitions(api PUBLIC TICKD_VERSION="${PROJECT_VERSION}")

add_executable(tickd server/main.c)
target_link_libraries(tickd PRIVATE server)
if(NOT TICKD_SANITIZE)
    include(cmake/install.cmake)
endif()

if(TICKD_TESTS)
    include(cmake/tests.cmake)
endif()
