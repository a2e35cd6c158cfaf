/* The program's modules: CommonJS, ES modules, and the built-in ones. */
#pragma once

#include "loop/node/node.h"

/* Call it once the timer functions and `console` are globals. */
void modules_install(Node *node);

/* Runs the main module and the drain after it, or starts to load it where that takes turns of the loop. */
void modules_run_main(Node *node);

/* Whether the main module still waits on a top-level await. */
bool modules_main_is_unsettled(const Node *node);

/* 'native:modules' and 'native:esm' */
void modules_fill_module(Run *run, JSValueConst exports);
void modules_fill_esm_module(Run *run, JSValueConst exports);
