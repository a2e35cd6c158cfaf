/* The ops of the `tasks` tree, and the JavaScript that each stands for. */
#pragma once

#include "loop/models/model.h"

typedef enum { ARGUMENT_TEXT, ARGUMENT_MILLISECONDS, ARGUMENT_COUNT } ArgumentKind;

typedef struct {
    const char *name;
    ArgumentKind kind;
    const char *fallback; /* what an absent argument stands for; NULL if it is required */
} OpArgument;

typedef enum {
    OP_ORDINARY,
    OP_SCRIPT,     /* at the top of a page, a script element of its own */
    OP_USER_EVENT, /* a user clicks the button #task-N at the time of its first argument */
} OpRole;

enum { MAX_OP_ARGUMENTS = 2, TASK_OP_COUNT = 18 };

typedef struct {
    const char *name;
    /* By HostKind; NULL where the host lacks the op. $0 and $1 stand for the arguments, $n for the op's
     * number, and $* for the ops under "do". */
    const char *code[HOST_BROWSER + 1];
    OpArgument arguments[MAX_OP_ARGUMENTS];
    OpRole role;
} TaskOp;

extern const TaskOp task_ops[TASK_OP_COUNT];
