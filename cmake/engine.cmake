# Adds to the loop the engine itself, and the loop's JavaScript library as bytecode.

# internals.c includes quickjs.c. It is compiled once, for the loop and for the bytecode compiler.
add_library(engine OBJECT loop/engine/internals.c)
target_include_directories(engine PUBLIC ${PROJECT_BINARY_DIR}/layers/loop)
target_link_libraries(engine PUBLIC quickjs_support PRIVATE quickjs_flags)
target_sources(loop PRIVATE $<TARGET_OBJECTS:engine>)

add_executable(embed loop/tools/embed.c)
target_link_libraries(embed PRIVATE engine)

file(GLOB_RECURSE library CONFIGURE_DEPENDS loop/*.js)
add_custom_command(
    OUTPUT library_bytecode.c
    COMMAND embed library_bytecode.c ${PROJECT_SOURCE_DIR}/loop ${library}
    DEPENDS embed ${library}
    COMMENT "Compiling the JavaScript library to bytecode"
    VERBATIM)
target_sources(loop PRIVATE library_bytecode.c)
