/* One run of one program: the state that every part of the library shares, and the ways in which it ends. */
#pragma once

#include "loop/core/arena.h"
#include "loop/core/clock.h"
#include "loop/core/map.h"
#include "loop/count.h"
#include "loop/loop.h"

#include <quickjs.h>

/* A module written in C: the library's JavaScript gets it with require('native:NAME'). */
typedef struct {
    const char *name;
    void (*fill)(Run *run, JSValueConst exports);
} NativeModule;

/* A kind of runtime. */
typedef struct {
    Nanos clock_grain;           /* the step of the clock that its timers use */
    const NativeModule *natives; /* ends with a zeroed entry */

    /* Builds the world before any program. It goes into the heap image, so it may read the model but not
     * the program, the options or the clock. Each byte that it allocates is copied for every run. */
    void (*boot)(Run *run);

    /* Its globals that are made on first use, or NULL. */
    const struct LazyMembers *globals;

    /* Runs the program and the loop to their end. */
    void (*run)(Run *run);

    /* A promise was rejected with no handler, or such a promise has got one. */
    void (*track_rejection)(Run *run, JSValueConst promise, bool is_handled);

    /* A microtask threw. Takes the exception from the context. */
    void (*microtask_threw)(Run *run);

    /* Names the queues that hold work, for the message of a limit: visit("timer", count). */
    void (*list_waiting)(Run *run, void (*visit)(const char *what, size_t count, void *opaque), void *opaque);
} Host;

extern const Host NODE_HOST;
extern const Host BROWSER_HOST;

/* It lives in the arena. */
struct Run {
    JSContext *ctx;
    const Model *model;
    const Host *host;
    void *host_state;
    const Program *program;
    const RunOptions *options;
    Clock *clock;
    struct Tracer *tracer; /* NULL unless the run is traced */
    struct Sources *sources;
    struct Console *console;
    struct Web *web;
    JSValue library;  /* the loaded modules by name */
    Map lazy_objects; /* by address */

    /* Where the loop is, for the log. The scheduler sets the phase and the turn. Static strings. */
    const char *phase;
    const char *queue;
    const char *task;
    JSValue thrower_context; /* An object only between a callback's throw and `callback_enter_thrower`. */
    uint32_t turn;

    uint32_t callbacks;
    uint32_t choices;
    uint32_t choices_made; /* fewer than `choices` if the clock lost track of some */
    uint32_t departures;
    Departure *taken;
    uint64_t random_state;
};

static inline Run *run_of(JSContext *ctx)
{
    return JS_GetContextOpaque(ctx);
}

#define TRAIT_OF(run, name) ((run)->model->traits[TRAIT_##name])

/* Each of these ends the run at once, from any depth, with the log so far. The program cannot catch them,
 * and nothing is unwound: hold no memory but the arena's across a call that can run or allocate. */
_Noreturn void run_stop(Run *run, Status status);
_Noreturn void run_exit(Run *run, Status status, int exit_code);
_Noreturn void run_unsupported(Run *run, const char *api_name);
_Noreturn void run_stop_at_limit(Run *run, const char *limit_name, uint64_t value, const char *message);

/* Ends the run because the main source does not parse. Takes the exception from the context. */
_Noreturn void run_syntax_error(Run *run);
