/* Text that grows in the arena, so that it counts against the run's memory. A zeroed Builder is empty. */
#pragma once

#include "loop/core/run.h"

typedef struct {
    char *data;
    size_t size;
} Builder;

void builder_add(Builder *builder, Text text);

/* Lent until the next change. */
Text builder_text(const Builder *builder);

/* Frees the builder and gives its text as a string. */
JSValue builder_finish(JSContext *ctx, Builder *builder);
