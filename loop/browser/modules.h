/* The page's ES modules: one for each URL, and the graphs that they form. */
#pragma once

#include "loop/browser/network.h"

typedef struct Module Module;

/* What module_fetch.h keeps for the root of a graph. */
typedef struct {
    Task arrival;
    Link waits;
    unsigned trips_left;
} ModuleFetch;

ModuleFetch *modules_fetch_of(Module *root);

/* The module at that URL, which need not exist. */
Module *modules_at(Page *page, const Resource *resource);

/* A module whose source stands in the page. Takes the compiled code, or the exception in the context. */
Module *modules_inline(Page *page, JSValue compiled);

/* How many trips to the server, one after another, the graph still needs. */
unsigned modules_trips(Page *page, Module *root);

/* How deep the graph is, with the parts that have arrived. */
unsigned modules_levels(Page *page, Module *root);

/* Ends the fetching of the graph. Returns false if a part of it could not be had. */
bool modules_receive(Page *page, Module *root);

/* Runs a graph that has been received. Gives the promise of its end, or throws why it cannot start. */
JSValue modules_evaluate(Page *page, Module *root);

JSValue modules_namespace(Page *page, const Module *module);

/* Ends the run as unsupported if an import has any, as in `with { type: "json" }`. */
void modules_refuse_attributes(Run *run, JSValueConst attributes);
