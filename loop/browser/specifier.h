/* From a module specifier to a URL, and from a URL to the path of its code. */
#pragma once

#include "loop/browser/network.h"

/* Resolves a specifier as `import` does in the code that was compiled under `path`. False if it threw. */
bool specifier_resolve(Run *run, const char *specifier, const char *path, Resource *resource);

/* The name under which the engine is to know a file that was found. It is in the arena. */
char *specifier_path_of(const Resource *resource);
