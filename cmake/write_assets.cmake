# A script: writes OUTPUT, the C that defines ASSET_ROUTES, with each of FILES at its place in PATHS.
cmake_minimum_required(VERSION 3.24)

set(type.css "text/css; charset=utf-8")
set(type.html "text/html; charset=utf-8")
set(type.js "text/javascript; charset=utf-8")
set(type.json "application/json")
set(type.svg "image/svg+xml")

foreach(path file IN ZIP_LISTS PATHS FILES)
    cmake_path(GET file EXTENSION LAST_ONLY extension)
    file(SIZE ${file} size)
    file(SHA1 ${file} hash)
    string(MAKE_C_IDENTIFIER "asset${path}" symbol)
    string(CONFIGURE [[
__asm__(".pushsection .rodata\n@symbol@: .incbin \"@file@\"\n.popsection");
extern const char @symbol@[] __attribute__((visibility("hidden")));
]] definition @ONLY)
    string(APPEND definitions "${definition}")
    string(APPEND rows "    {\"${path}\", \"GET\", .answer_here = asset_accept,\n"
           "     .asset = &(const Asset){\"${type${extension}}\", \"\\\"${hash}\\\"\", {${symbol}, ${size}}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"server/asset.h\"\n\n${definitions}\nconst Route ASSET_ROUTES[] = {\n${rows}    {0},\n};\n")
