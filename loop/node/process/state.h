/* What the files of `process` share. */
#pragma once

#include "loop/node/process.h"

typedef struct Process {
    JSValue object;
    JSValue exit_code;
    bool has_capture; /* the program has set a callback for uncaught exceptions at some time */
    bool is_emitter;  /* until the program looks for a method of EventEmitter, it has no listener */
    bool is_exiting;
    bool has_streams; /* the program has asked for process.stdout or process.stderr */
} Process;

/* Adds `exit`, `exitCode` and their kin. */
void process_add_exit(Node *node);
void process_fill_exit_module(Run *run, JSValueConst exports);

/* Adds what tells the library of the state of the run. */
void process_fill_activity_module(Run *run, JSValueConst exports);

/* Adds the members that are made on first use. */
void process_add_lazy_members(Node *node);
