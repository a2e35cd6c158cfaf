/* The `process` object, and how a process ends. */
#pragma once

#include "loop/node/node.h"

/* JavaScript has the object as `process` of 'native:process'. */
void process_install(Node *node);
void process_fill_module(Run *run, JSValueConst exports);

typedef enum { EMIT_THREW, EMIT_UNHEARD, EMIT_HEARD } EmitResult;

/* process.emit(event, ...argv). A listener's exception stays in the context. */
EmitResult process_emit(Node *node, const char *event, int argc, JSValueConst *argv);

/* process.emitWarning(message, name) */
void process_warn(Node *node, const char *name, const char *message);

/* Hands `error`, which it takes, to the 'uncaughtException' listeners. Without any, it ends the run. */
void process_uncaught(Node *node, JSValue error, bool from_promise);

void process_emit_before_exit(Node *node);
_Noreturn void process_exit_naturally(Node *node);
