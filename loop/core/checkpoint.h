/* A run frozen in the middle: its arena, its C stack and its log. Choices are made deep inside the scheduler
 * and the engine, so the stack is what lets a run go on from one. Needs ARENA_HAS_IMAGES. */
#pragma once

#include "loop/core/log.h"

#include <setjmp.h>

/* A zeroed one is ready to be taken, and can be taken again. */
typedef struct {
    ArenaImage arena;
    Buffer stack;
    LogMark log;
    sigjmp_buf registers;
} Checkpoint;

/* Returns false now, and true again each time that the checkpoint is resumed. */
bool checkpoint_take(Checkpoint *checkpoint, Run *run);

/* How many bytes taking one now would copy. */
size_t checkpoint_size(void);

void checkpoint_free(Checkpoint *checkpoint);

/* loop_run, or the rest of one from a checkpoint. Resuming needs the same call, at the same depth, as the run
 * that took the checkpoint, and a log that has not been rewound past it. The arena keeps its memory. */
const Outcome *run_from(const Checkpoint *checkpoint, const Program *program, const RunOptions *options);

/* For run_from. */
void checkpoint_set_stack_base(void *base);
_Noreturn void checkpoint_resume(const Checkpoint *checkpoint);
