/* Compiling and running the page's scripts, classic and module. */
#pragma once

#include "loop/browser/page.h"

void script_init(Page *page);

/* Compiles the program's source, or ends the run with its syntax error. */
JSValue script_compile_main(Page *page);

/* Takes the compiled script, reports what it throws, and ends with a checkpoint. */
void script_run(Page *page, JSValue compiled);
