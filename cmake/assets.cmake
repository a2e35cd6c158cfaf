# Embeds what the daemon serves as it is: the playground, its editor, the examples and the OpenAPI document.

find_path(CODEMIRROR lib/codemirror.js REQUIRED
          PATHS ENV CODEMIRROR /usr/share/javascript/codemirror
                ${PROJECT_SOURCE_DIR}/build/sysroot/usr/share/javascript/codemirror)
file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/server server/playground/*)
list(FILTER pages INCLUDE REGEX "/[^./][^/]*\\.(html|css|js|svg)$")
file(GLOB examples CONFIGURE_DEPENDS examples/*)

set(asset_paths "")
set(asset_files "")
macro(add_asset path file)
    list(APPEND asset_paths ${path})
    list(APPEND asset_files ${file})
endmacro()

foreach(page IN LISTS pages)
    if(page STREQUAL playground/index.html)
        add_asset(/ ${PROJECT_SOURCE_DIR}/server/${page})
    else()
        add_asset(/${page} ${PROJECT_SOURCE_DIR}/server/${page})
    endif()
endforeach()
foreach(file codemirror.js codemirror.css)
    add_asset(/playground/vendor/${file} ${CODEMIRROR}/lib/${file})
endforeach()
foreach(mode javascript xml css htmlmixed)
    add_asset(/playground/vendor/${mode}.js ${CODEMIRROR}/mode/${mode}/${mode}.js)
endforeach()
add_asset(/openapi.json ${PROJECT_SOURCE_DIR}/api/openapi.json)
add_asset(/playground/examples.json ${PROJECT_BINARY_DIR}/examples.json)

add_custom_command(
    OUTPUT examples.json
    COMMAND ${CMAKE_COMMAND} "-DFILES=${examples}" -DOUTPUT=examples.json
            -P ${PROJECT_SOURCE_DIR}/cmake/write_examples.cmake
    DEPENDS ${examples} cmake/write_examples.cmake
    VERBATIM)
add_custom_command(
    OUTPUT asset_routes.c
    COMMAND ${CMAKE_COMMAND} "-DPATHS=${asset_paths}" "-DFILES=${asset_files}" -DOUTPUT=asset_routes.c
            -P ${PROJECT_SOURCE_DIR}/cmake/write_assets.cmake
    DEPENDS ${asset_files} cmake/write_assets.cmake
    VERBATIM)
target_sources(server PRIVATE ${PROJECT_BINARY_DIR}/asset_routes.c)
