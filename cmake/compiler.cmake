# The language, the warnings and the optimisation of every target.

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

# No NDEBUG: our own assertions are cheap, and a stopped worker is better than a wrong answer.
set(CMAKE_C_FLAGS_RELEASE "-O2 -g")

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wshadow -Werror -Wno-unused-parameter)

if(TICKD_SANITIZE)
    set(CMAKE_C_FLAGS_RELEASE "-O1 -g")
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()

# Not for the loop, whose search jumps into stacks that it has copied back: a fortified longjmp refuses that.
function(harden layer)
    if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT TICKD_SANITIZE)
        target_compile_options(${layer} PRIVATE -fstack-protector-strong -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2)
        target_link_options(${layer} INTERFACE LINKER:-z,relro,-z,now)
    endif()
endfunction()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
endif()
