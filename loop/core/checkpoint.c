#include "loop/core/checkpoint.h"

#include "loop/core/limits.h"
#include "loop/core/watchdog.h"

#include <alloca.h>
#include <stdlib.h>
#include <string.h>

static char *stack_base;

void checkpoint_set_stack_base(void *base)
{
    stack_base = base;
}

/* Not inlined, so that its frame lies below all of its caller's. */
__attribute__((noinline)) static size_t stack_size(void)
{
    return (size_t)(stack_base - (char *)__builtin_frame_address(0));
}

size_t checkpoint_size(void)
{
    return arena_size() + stack_size();
}

bool checkpoint_take(Checkpoint *checkpoint, Run *run)
{
    if (sigsetjmp(checkpoint->registers, 0)) {
        limits_start(run);
        return true;
    }
    watchdog_hold(true);
    size_t size = stack_size();
    checkpoint->stack.size = 0;
    buffer_add(&checkpoint->stack, stack_base - size, size);
    arena_save(&checkpoint->arena);
    log_mark(&checkpoint->log);
    watchdog_hold(false);
    return false;
}

/* Runs below the part of the stack that it overwrites. `room` only keeps its caller's alloca alive. */
__attribute__((noinline)) static _Noreturn void overwrite_stack(const Checkpoint *checkpoint,
                                                                volatile char *room)
{
    *room = 0;
    memcpy(stack_base - checkpoint->stack.size, checkpoint->stack.data, checkpoint->stack.size);
    siglongjmp(((Checkpoint *)checkpoint)->registers, 1);
}

void checkpoint_resume(const Checkpoint *checkpoint)
{
    arena_restore(&checkpoint->arena);
    log_rewind(&checkpoint->log);
    overwrite_stack(checkpoint, alloca(checkpoint->stack.size + sizeof(max_align_t)));
}

void checkpoint_free(Checkpoint *checkpoint)
{
    free(checkpoint->arena.bytes);
    buffer_free(&checkpoint->stack);
    for (size_t i = 0; i < COUNT_OF(checkpoint->log.open_text); i++)
        buffer_free(&checkpoint->log.open_text[i]);
    *checkpoint = (Checkpoint){0};
}
