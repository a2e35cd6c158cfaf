/* The listeners of one target, by type. Adding, finding or removing one takes constant time. */
#pragma once

#include "loop/core/run.h"

typedef struct {
    JSAtom type;
    uint32_t id;      /* 0 unless it has a signal */
    JSValue callback; /* a string, for a handler that is yet to be compiled */
    bool captures;
    bool is_once;
    bool is_passive;
    bool is_handler; /* set through an `on...` attribute */
} Listener;

/* NULL stands for none. */
typedef struct Listeners Listeners;

/* Puts a copy last, with references of its own. listeners_find must not find one like it. */
void listeners_add(JSContext *ctx, Listeners **all, Listener listener);

/* The handler of that type if `wanted` is one, or else the listener with that type, callback and phase. NULL
 * if there is none. */
Listener *listeners_find(const Listeners *all, const Listener *wanted);

/* Takes one that was found, or is being visited. */
void listeners_remove(JSContext *ctx, Listeners *all, Listener *listener);

bool listeners_hear(const Listeners *all, JSAtom type);

/* Returns false to end the walk. It may add and remove listeners. */
typedef bool ListenerVisitor(Listener *listener, void *opaque);

/* Visits those of the type, oldest first. Those that are added or removed meanwhile are left out. */
void listeners_walk(JSContext *ctx, Listeners *all, JSAtom type, ListenerVisitor *visit, void *opaque);

void listeners_mark(JSRuntime *runtime, const Listeners *all, JS_MarkFunc *mark_value);
void listeners_free(JSRuntime *runtime, Listeners *all);
