# Adds to the loop the engine itself, and the loop's JavaScript library as bytecode.

# internals.c includes quickjs.c.
function(add_engine name)
    add_library(${name} STATIC loop/engine/internals.c)
    target_include_directories(${name} PUBLIC ${PROJECT_BINARY_DIR}/layers/loop)
    target_link_libraries(${name} PUBLIC quickjs_support PRIVATE quickjs_flags)
endfunction()

add_engine(engine)
target_link_libraries(loop INTERFACE $<IF:$<BOOL:$<TARGET_PROPERTY:USES_TRAINEE>>,trainee,engine>)
set(first_engine engine)
if(TICKD_PROFILE AND NOT TICKD_SANITIZE AND CMAKE_C_COMPILER_ID STREQUAL GNU)
    include(cmake/profile.cmake)
    set(first_engine trainee)
endif()

add_executable(embed loop/tools/embed.c)
target_link_libraries(embed PRIVATE ${first_engine})

file(GLOB_RECURSE library CONFIGURE_DEPENDS loop/*.js)
# What the trainee counts here is no part of its training.
add_custom_command(
    OUTPUT library_bytecode.c
    COMMAND ${CMAKE_COMMAND} -E env GCOV_PREFIX=untrained GCOV_ERROR_FILE=/dev/null
            $<TARGET_FILE:embed> library_bytecode.c ${PROJECT_SOURCE_DIR}/loop ${library}
    DEPENDS embed ${library}
    COMMENT "Compiling the JavaScript library to bytecode"
    VERBATIM)
target_sources(loop PRIVATE library_bytecode.c)
