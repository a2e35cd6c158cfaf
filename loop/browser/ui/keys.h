/* The keys of a US keyboard that a request may press. */
#pragma once

#include "loop/core/run.h"

enum { CODE_BACKSPACE = 8, CODE_ENTER = 13, CODE_ESCAPE = 27, CODE_SPACE = 32 };

typedef struct {
    char name[12];  /* KeyboardEvent's `key` */
    char place[12]; /* its `code` */
    int code;
    char character; /* of its `keypress`, or 0 if it has none */
} Key;

/* Ends the run as unsupported if there is no such key. */
Key keys_find(Run *run, Text name);
