/* Compiling and running the page's scripts, classic and module. A Script lives as long as the run. */
#pragma once

#include "loop/browser/dom/node.h"
#include "loop/browser/module_fetch.h"

typedef enum {
    SCRIPT_AT_ONCE,  /* the parser, or whoever inserts it, goes on only when it has run */
    SCRIPT_DEFERRED, /* when parsing has ended */
    SCRIPT_ASYNC,    /* when it arrives */
    SCRIPT_IN_ORDER, /* when it has arrived, and each earlier one of this kind has run */
} ScriptTiming;

typedef struct Script {
    Node *element; /* NULL for the program's own, until there is a document */
    ScriptTiming timing;
    bool is_external;
    Resource resource; /* if it is external */
    Module *module;    /* NULL for a classic script */
    JSValue code;      /* of an inline classic script, or its syntax error */

    /* For whoever holds it until its turn. */
    Link link;
    Task reply;
    ModuleWait wait;
    bool has_arrived;
} Script;

/* Compiles the program's source, or ends the run with its syntax error. */
Script *script_new_main(Page *page);

/* `source` is followed by a NUL, and begins at `start` in `html`, or nowhere if that is zeroed. */
JSValue script_compile_inline(Run *run, Text source, Position start, bool is_module);

/* Takes the compiled code, or the exception in the context. */
Script *script_new_inline(Page *page, JSValue compiled, bool is_module);

bool script_needs_network(Page *page, const Script *script);

/* Ends its fetching. Returns false if it, or a module that it imports, could not be had. */
bool script_receive(Page *page, const Script *script);

/* Runs it, reports what it throws, does a checkpoint and fires `load` on its element. Fires `error` instead
 * if it could not be fetched. */
void script_execute(Page *page, Script *script);
