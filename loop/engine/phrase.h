/* The text of an error's message while it is put together. */
#pragma once

#include "loop/core/run.h"
#include "loop/engine/internals.h"

/* It lives on the stack, since a run can end in any allocation. What does not fit is cut. */
typedef struct {
    JSContext *ctx;
    size_t size;
    char text[1024];
} Phrase;

void phrase_add(Phrase *phrase, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Ways to name a value. None runs JavaScript. */
void phrase_add_value(Phrase *phrase, JSValueConst value);  /* 1, a, Symbol(a), #<Object> */
void phrase_add_typed(Phrase *phrase, JSValueConst value);  /* number 1, string "a", object */
void phrase_add_source(Phrase *phrase, JSValueConst value); /* 1, "a", ({}) */
void phrase_add_type(Phrase *phrase, JSValueConst value);   /* number, string, object */

/* What is wrong with a text that JSON.parse refused. */
void phrase_add_json_fault(Phrase *phrase, Text json);

/* The way round a circle that JSON.stringify met, from `start` through the later `ancestors`. */
void phrase_add_circle(Phrase *phrase, JSValueConst ancestors, JSValueConst start);
