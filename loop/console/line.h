/* The line of a console call whose arguments are so simple that no JavaScript has to be loaded for them. */
#pragma once

#include "loop/core/run.h"

/* Bytes in the arena. A zeroed Line is empty. */
typedef struct {
    char *data;
    size_t size;
    size_t capacity;
} Line;

void line_add(Line *line, Text text);

/* Adds a number, a boolean, null or undefined as Node shows it. False for a symbol or an object. */
bool line_add_inspected(JSContext *ctx, Line *line, JSValueConst value);

/* Replaces the contents with what the console prints for the arguments. Returns false, having run none of the
 * program's code, if that takes the library. */
bool line_format(Run *run, Line *line, int argc, JSValueConst *argv);
