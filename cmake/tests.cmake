# One Criterion executable for each folder of tests/unit: tests/unit/api/*.c becomes unit/api, and links the
# layer of that name.

pkg_check_modules(criterion REQUIRED IMPORTED_TARGET criterion)

foreach(layer loop api server)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS tests/unit/${layer}/*.c)
    add_executable(unit_${layer} ${sources})
    set_target_properties(unit_${layer} PROPERTIES OUTPUT_NAME ${layer} RUNTIME_OUTPUT_DIRECTORY unit)
    target_include_directories(unit_${layer} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(unit_${layer} PRIVATE ${layer} quickjs_support PkgConfig::criterion)
endforeach()

# tests/fuzz/run builds these. The target only gives clang-tidy their compile commands.
file(GLOB fuzz_sources CONFIGURE_DEPENDS tests/fuzz/*.c)
add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL ${fuzz_sources})
target_include_directories(fuzz_targets PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(fuzz_targets PRIVATE server quickjs_support)
