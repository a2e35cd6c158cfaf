/* Telling a user which names are valid, and which of them was probably meant. */
#pragma once

#include "loop/buffer.h"

enum { MAX_NAMES = 32 };

typedef struct {
    const char *names[MAX_NAMES];
    size_t count;
} Names;

void names_add(Names *names, const char *name);

/* The index of `name`, or -1. */
int names_find(const Names *names, Text name);

/* Appends: Did you mean "b"? Valid NOUNs: a, b, c. The question is left out if no name is near `given`. */
void names_advise(Buffer *out, const Names *names, const char *noun, Text given);
