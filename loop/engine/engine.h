/* What the library needs from QuickJS-ng beyond its public API. Nothing else knows the engine's internals. */
#pragma once

#include <quickjs.h>
#include <stdbool.h>
#include <stdint.h>

/* How the engine differs between models, and what it asks of its owner. */
typedef struct {
    const short *traits;            /* the model's row */
    int64_t (*now_us)(JSContext *); /* for Date: microseconds since 1970 */
} EngineSettings;

/* A context with the language's own globals and none of a host's. Local time is UTC, Math.random is seeded.
 */
JSContext *engine_new_context(JSRuntime *runtime, const EngineSettings *settings);
void engine_seed_random(JSContext *ctx, uint64_t seed);

/* Starts the count of branches and calls to the next interrupt afresh, whatever booting has left of it. */
void engine_restart_interrupts(JSContext *ctx);

/* `line` is 0 where the place is not known. `file` is borrowed. */
typedef struct {
    JSAtom file;
    uint32_t line;
    uint32_t column;
} EnginePlace;

/* The innermost frame that has source positions. */
EnginePlace engine_current_place(JSContext *ctx);

/* Where the error was made, or where the syntax error is. Runs no JavaScript. */
EnginePlace engine_error_place(JSContext *ctx, JSValueConst error);

/* Whether any JavaScript frame is on the stack. */
bool engine_is_running(JSContext *ctx);

/* The keys or the values of a weak collection, or those that a Map or Set iterator has left, as an array.
 * Undefined if the iterator does not yield them. */
JSValue engine_peek_entries(JSContext *ctx, JSValueConst value, bool takes_values);

typedef enum { JOB_NONE, JOB_PROMISE, JOB_AWAIT, JOB_QUEUED } EngineJob;

/* The kind of the microtask that JS_ExecutePendingJob would run, and how many are waiting. */
EngineJob engine_next_job(JSContext *ctx);
size_t engine_job_count(JSContext *ctx);

static inline const char *engine_job_name(EngineJob job)
{
    return job == JOB_AWAIT ? "await" : job == JOB_QUEUED ? "queueMicrotask" : "promise";
}

/* Hears of each microtask as it is queued, with the function that it will call, if any. */
typedef void EngineJobObserver(JSContext *ctx, EngineJob job, JSValueConst callback);
void engine_observe_jobs(JSContext *ctx, EngineJobObserver *observer);

/* Hears of each call of a promise's `resolve` or `reject` that comes after the first, and so does nothing. */
typedef void EngineResolveObserver(JSContext *ctx, JSValueConst promise, JSValueConst value, bool is_reject);
void engine_observe_late_resolves(JSContext *ctx, EngineResolveObserver *observer);

/* A function of the program's own. `name` is a borrowed string, or undefined. */
typedef struct {
    JSValueConst name;
    EnginePlace place;
} EngineFrame;

/* These run no JavaScript. The innermost frames that have source positions, and where a function starts, or
 * where it resumes after `await`. */
size_t engine_list_frames(JSContext *ctx, EngineFrame *frames, size_t most);
EngineFrame engine_describe_function(JSContext *ctx, JSValueConst function);

/* Queues a call of `function` as a JOB_QUEUED microtask. */
void engine_queue_microtask(JSContext *ctx, JSValueConst function);

/* A value that follows the flow of control: a microtask runs with the value that was current when its `then`,
 * `await` or engine_queue_microtask was. It starts as undefined. The getter lends; the swap takes `value` and
 * gives up the old one. */
JSValueConst engine_async_context(JSContext *ctx);
JSValue engine_swap_async_context(JSContext *ctx, JSValue value);

/* Makes a `then` or `await` on a promise that is settled already carry `value` instead, until this is called
 * with undefined. The value is borrowed. */
void engine_set_settled_context(JSContext *ctx, JSValueConst value);

/* Compiles `source`, which is followed by a NUL, as the body of a function with the comma-separated
 * `parameters`. Positions are those of `source`, a shebang is allowed, and a body cannot close the function.
 */
JSValue engine_compile_function(JSContext *ctx, const char *parameters, const char *source, size_t size,
                                const char *file);

/* Hears of what happens to the string-named members of an object, in time to define them. A function that
 * returns false has thrown. */
typedef struct {
    bool (*missed)(JSContext *, JSValueConst object, JSAtom name); /* looked for, or about to be defined */
    bool (*listed)(JSContext *, JSValueConst object);              /* about to be listed or closed */
    void (*deleted)(JSContext *, JSValueConst object, JSAtom name);
} EngineWatcher;

/* A process has one watcher. False for an array, a proxy or another exotic object, which cannot be watched.
 */
bool engine_watch_members(JSContext *ctx, JSValueConst object, const EngineWatcher *watcher);

/* Whether the object has that own property now. Asks no watcher and no proxy. */
bool engine_holds_member(JSValueConst object, JSAtom name);

/* Deletes an own property, even one that is not configurable. */
void engine_remove_member(JSContext *ctx, JSValueConst value, JSAtom name);

/* Whether the running C function was called straight from the library's JavaScript. */
bool engine_caller_is_library(JSContext *ctx);
