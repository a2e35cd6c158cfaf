/* A run from its start to any of its ends. */
#include "loop/core/boot.h"
#include "loop/core/checkpoint.h"
#include "loop/core/choice.h"
#include "loop/core/limits.h"
#include "loop/core/log.h"
#include "loop/core/source.h"
#include "loop/engine/engine.h"
#include "loop/trace/trace.h"

#include <setjmp.h>
#include <stdio.h>

/* Math.random gives the same numbers whatever the order, so that two orders differ by order alone. */
#define RANDOM_SEED 0x2545F4914F6CDD1DU

static sigjmp_buf end_of_run;
static Outcome *outcome;

void run_stop(Run *run, Status status)
{
    limits_lift();
    log_close_lines(run);
    outcome->status = status;
    outcome->choices = run->choices;
    outcome->schedule = choice_schedule_so_far(run);
    siglongjmp(end_of_run, 1);
}

void run_exit(Run *run, Status status, int exit_code)
{
    outcome->has_exit_code = true;
    outcome->exit_code = exit_code;
    run_stop(run, status);
}

void run_unsupported(Run *run, const char *api_name)
{
    limits_lift();
    char message[512];
    snprintf(message, sizeof message, "%s exists in %s, but tickd does not model it", api_name,
             run->model->title);
    log_fault(run, text_of("Unsupported"), text_of(message), source_position(run));
    run_stop(run, STATUS_UNSUPPORTED);
}

void run_stop_at_limit(Run *run, const char *limit_name, uint64_t value, const char *message)
{
    limits_lift();
    outcome->limit.name = limit_name;
    outcome->limit.value = value;
    outcome->limit.message = limits_describe(run, message);
    outcome->limit.position = source_position(run);
    run_stop(run, STATUS_LIMIT);
}

void run_syntax_error(Run *run)
{
    log_error(run, JS_GetException(run->ctx));
    run_stop(run, STATUS_SYNTAX_ERROR);
}

__attribute__((noinline)) static _Noreturn void start(const Program *program, const RunOptions *options)
{
    checkpoint_set_stack_base(__builtin_frame_address(0));
    Run *run = boot_fresh_run(choice_of_model(options), warmth_of(options->model, program));
    run->program = program;
    run->options = options;
    run->random_state = options->seed;
    JS_UpdateStackTop(JS_GetRuntime(run->ctx));
    engine_seed_random(run->ctx, RANDOM_SEED);
    engine_restart_interrupts(run->ctx);
    clock_start(run);
    limits_start(run);
    if (options->traces)
        trace_begin(run);
    choice_start(run);
    run->host->run(run);
    run_stop(run, outcome->error_count ? STATUS_UNCAUGHT : STATUS_COMPLETED);
}

const Outcome *run_from(const Checkpoint *checkpoint, const Program *program, const RunOptions *options)
{
    if (!sigsetjmp(end_of_run, 0)) {
        if (checkpoint)
            checkpoint_resume(checkpoint);
        outcome = log_start();
        start(program, options);
    }
    log_so_far();
    outcome->trace = options->traces ? trace_so_far() : NULL;
    return outcome;
}

const Outcome *loop_run(const Program *program, const RunOptions *options)
{
    run_from(NULL, program, options);
    arena_shrink();
    return outcome;
}

void loop_prepare(const Model *model)
{
    boot_fresh_run(model, 0);
}

const char *loop_engine_version(void)
{
    static char version[32];
    snprintf(version, sizeof version, "QuickJS-ng %s", JS_GetVersion());
    return version;
}
