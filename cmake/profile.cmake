# Compiles the engine twice: first as a trainee that counts its branches, and then as those counts suggest.
# It is trained on the examples, for what is common, and on the recorded cases, for breadth.

# Both compilations must agree on these. GCC names the counts, and their static functions, after the dump base.
set(shared_options -O3 -fno-plt "SHELL:-dumpdir ./ -dumpbase engine")
set(counts ${PROJECT_BINARY_DIR}/engine.gcda)

add_engine(trainee)
target_compile_options(trainee PRIVATE ${shared_options} -fprofile-generate)
target_link_options(trainee INTERFACE -fprofile-generate)

add_executable(train loop/tools/train.c)
target_link_libraries(train PRIVATE loop)
set_target_properties(train PROPERTIES USES_TRAINEE ON)

# Only a change of the engine is worth a new training, so the command names no program.
add_custom_command(
    OUTPUT trained
    COMMAND ${CMAKE_COMMAND} -E rm -f ${counts}
    COMMAND find ${PROJECT_SOURCE_DIR}/examples -name *js -exec $<TARGET_FILE:train> 400 {} +
    COMMAND find ${PROJECT_SOURCE_DIR}/tests/cases -name *js -exec $<TARGET_FILE:train> 1 {} +
    COMMAND ${CMAKE_COMMAND} -E touch trained
    DEPENDS trainee
    COMMENT "Training the engine"
    VERBATIM)
target_sources(engine PRIVATE trained)
add_dependencies(engine train)

# A run that a limit ends leaves its functions by a jump, so their counts do not add up.
target_compile_options(engine PRIVATE ${shared_options} -fprofile-use -fprofile-partial-training -fprofile-correction)

# Neither clang-tidy nor ccache knows these options.
set_target_properties(engine trainee PROPERTIES EXPORT_COMPILE_COMMANDS OFF C_COMPILER_LAUNCHER "")
add_engine(engine_to_lint)
set_target_properties(engine_to_lint PROPERTIES EXCLUDE_FROM_ALL ON)
