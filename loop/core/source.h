/* The program's files, and the names under which the engine knows them. */
#pragma once

#include "loop/core/run.h"
#include "loop/engine/engine.h"

/* The program lives in this folder, by default as main.js or main.mjs, with its `files` beside it. Code is
 * compiled under SOURCE_FOLDER and its name, and scripts inside `html` under SOURCE_HTML. */
#define SOURCE_FOLDER "/app/"
#define SOURCE_SCRIPT SOURCE_FOLDER "main.js"
#define SOURCE_MODULE SOURCE_FOLDER "main.mjs"
#define SOURCE_HTML SOURCE_FOLDER "index.html"

/* The path of the main source, which lasts as long as the run. */
const char *source_main_path(Run *run, bool is_module);

/* The file of `files` with that name ("lib/a.js"), or NULL. */
const ProgramFile *source_find(Run *run, Text name);

/* The innermost place in the program's own code that is running now. */
Position source_position(Run *run);

/* Where an error object was made, or where a syntax error is. */
Position source_position_of_error(Run *run, JSValueConst error);

Position source_position_of_place(Run *run, EnginePlace place);
