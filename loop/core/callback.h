/* How a loop enters the program: every callback of every queue goes through here. */
#pragma once

#include "loop/core/run.h"

/* A function to call later, with its arguments and the asynchronous context in which it was handed over. */
typedef struct {
    JSValue function;
    JSValue context;
    JSValue *argv;
    int argc;
} Callback;

/* Takes its own references. */
void callback_init(Run *run, Callback *callback, JSValueConst function, int argc, JSValueConst *argv);

/* Leaves an empty callback, which may be freed again. */
void callback_free(Run *run, Callback *callback);
void callback_mark(JSRuntime *runtime, const Callback *callback, JS_MarkFunc *mark);

/* Calls it as a task of `queue`. Returns false if it threw, and leaves the exception in the context. The
 * callback may be freed while it runs. Runs no microtask. */
bool callback_call(Run *run, const Callback *callback, const char *queue, JSValueConst this_value);

/* Goes back into the asynchronous context of the callback that has just thrown, if one has. Returns the
 * context to restore afterwards, which the caller owns. */
JSValue callback_enter_thrower(Run *run);

/* Counts a task of `queue` that is not a Callback, such as a script, against the limits. */
void callback_enter(Run *run, const char *queue);

/* Runs microtasks until there are none. */
void callback_run_microtasks(Run *run);
