/* The page's ES modules: one for each URL, and the graphs that they form. */
#pragma once

#include "loop/browser/network.h"

typedef struct Module Module;

/* The module at that URL, which need not exist. */
Module *modules_at(Page *page, const Resource *resource);

/* A module whose source stands in the page. Takes the compiled code, or the exception in the context. */
Module *modules_inline(Page *page, JSValue compiled);

/* Resolves a specifier as `import` does in the code that was compiled under `path`. False if it threw. */
bool modules_resolve(Run *run, const char *specifier, const char *path, Resource *resource);

/* The name under which the engine is to know a file that was found. It is in the arena. */
char *modules_path_of(const Resource *resource);

/* How many trips to the server, one after another, the graph still needs. */
unsigned modules_trips(Page *page, Module *root);

/* Ends the fetching of the graph. Returns false if a part of it could not be had. */
bool modules_receive(Page *page, Module *root);

/* Runs a graph that has been received. Gives the promise of its end, or throws why it cannot start. */
JSValue modules_evaluate(Page *page, Module *root);

JSValue modules_namespace(Page *page, const Module *module);

typedef struct ModuleWait ModuleWait;
struct ModuleWait {
    void (*done)(Page *page, ModuleWait *wait);
    Link link;
    Task task;
    unsigned levels_left;
};

/* Calls `done` from a task, once the graph has arrived. Zero all of `wait` but `done`. */
void modules_fetch(Page *page, Module *root, ModuleWait *wait);

/* Whether an import() of the graph needs no fetching, and settles in one task with others of that kind. */
bool modules_import_joins_batch(Page *page, Module *root);

/* Ends the run as unsupported if an import has any, as in `with { type: "json" }`. */
void modules_refuse_attributes(Run *run, JSValueConst attributes);
