# Finds or fetches QuickJS-ng's source and builds all of it but quickjs.c, which the loop compiles itself.

set(QUICKJS_SOURCE_DIR "$ENV{QUICKJS_SOURCE_DIR}" CACHE PATH "QuickJS-ng's source; fetched if left empty")
set(QUICKJS_OLDEST 0.18.0)

if(QUICKJS_SOURCE_DIR)
    set(quickjs ${QUICKJS_SOURCE_DIR})
else()
    set(quickjs ${PROJECT_BINARY_DIR}/quickjs)
    if(NOT EXISTS ${quickjs}/quickjs.c)
        execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/lib/fetch-quickjs ${quickjs} ${QUICKJS_OLDEST}
                        COMMAND_ERROR_IS_FATAL ANY)
    endif()
endif()

file(STRINGS ${quickjs}/quickjs.h version_lines REGEX "^#define QJS_VERSION_(MAJOR|MINOR|PATCH) ")
string(REGEX MATCHALL "[0-9]+" quickjs_version "${version_lines}")
list(JOIN quickjs_version . quickjs_version)
if(quickjs_version VERSION_LESS QUICKJS_OLDEST)
    message(FATAL_ERROR "${quickjs} holds QuickJS '${quickjs_version}'; tickd needs QuickJS-ng ${QUICKJS_OLDEST} or later")
endif()

# How QuickJS-ng's own code must be compiled. It relies on behaviour that UBSan reports, and full debug
# information for it would double the time of a build.
add_library(quickjs_flags INTERFACE)
target_compile_options(quickjs_flags INTERFACE -funsigned-char -g1 -fno-sanitize=undefined)
target_compile_definitions(quickjs_flags INTERFACE $<$<NOT:$<BOOL:${TICKD_SANITIZE}>>:NDEBUG>)

file(GLOB support ${quickjs}/libregexp.c ${quickjs}/libunicode.c ${quickjs}/dtoa.c ${quickjs}/cutils.c)
add_library(quickjs_support STATIC ${support})
target_compile_options(quickjs_support PRIVATE -w)
target_include_directories(quickjs_support SYSTEM PUBLIC ${quickjs})
find_package(Threads REQUIRED)
target_link_libraries(quickjs_support PRIVATE quickjs_flags PUBLIC m Threads::Threads)
