# add_layer(NAME [EXCLUDE regex])
#
# Makes the static library NAME from every C file under the folder NAME/.
#
# Includes are written from the project's root ("loop/loop.h"), yet the root is on no include path. Each
# layer publishes a folder that holds only a link to itself, so it sees the headers of the layers that it
# links and no others.
function(add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" EXCLUDE "")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${name}/*.c)
    if(arg_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX ${arg_EXCLUDE})
    endif()
    add_library(${name} STATIC ${sources})

    set(view ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${view})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${name} ${view}/${name} SYMBOLIC)
    target_include_directories(${name} PUBLIC ${view})
endfunction()
