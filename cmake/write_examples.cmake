# A script: writes OUTPUT, a JSON object from the name of each of FILES to its text.
cmake_minimum_required(VERSION 3.24)

set(json "{}")
foreach(file IN LISTS FILES)
    cmake_path(GET file FILENAME name)
    file(READ ${file} text)
    # CMake's parser takes raw line breaks in a string, and its writer escapes them.
    string(REGEX REPLACE "[\\\"]" "\\\\\\0" text "${text}")
    string(JSON json SET "${json}" "${name}" "\"${text}\"")
endforeach()
file(WRITE ${OUTPUT} "${json}\n")
