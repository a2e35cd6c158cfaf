/* Only the last trip of a job calls the program, so the inner ones are no more than turns that must go by. */
#include "loop/node/pool.h"

#include "loop/core/binding.h"
#include "loop/core/choice.h"
#include "loop/trace/trace.h"

enum { THREAD_COUNT = 4, MOST_CANDIDATES = 24 };

/* How much faster or slower than the typical one a machine may compute. */
enum { MOST_SPEEDUP = 2, MOST_SLOWDOWN = 4 };

typedef struct {
    Link link;
    Callback done;
    Moment finish;
    int trips;
    int polls_left;
} Job;

typedef struct Pool {
    Link travelling;
    Link on_last_trip;
    int64_t polls;
    Job *finished; /* what the current poll has found */
    Moment polled_at;
    Nanos free_at[THREAD_COUNT]; /* when each thread typically ends the work that it has been given */
} Pool;

void pool_install(Node *node)
{
    node->pool = arena_new(sizeof(Pool));
    list_init(&node->pool->travelling);
    list_init(&node->pool->on_last_trip);
}

/* Gives the work to the thread that is free first. Returns how long from now it typically ends. */
static Nanos book_thread(Node *node, Nanos work)
{
    Nanos *free_at = node->pool->free_at;
    size_t first = 0;
    for (size_t i = 1; i < THREAD_COUNT; i++)
        first = free_at[i] < free_at[first] ? i : first;
    Nanos now = clock_peek(node->run);
    free_at[first] = (free_at[first] > now ? free_at[first] : now) + work;
    return free_at[first] - now;
}

static void add_job(Node *node, int trips, JSValueConst done, Nanos work, JSValueConst callback)
{
    Job *job = arena_new(sizeof(Job));
    callback_init(node->run, &job->done, done, 0, NULL);
    Nanos time = book_thread(node, work);
    job->finish = clock_arrival(node->run, time / MOST_SPEEDUP, time,
                                time * MOST_SLOWDOWN + trips * clock_jitter(node->run));
    TRACE(node->run, trace_start(node->run, job, "io", "io", callback, NULL));
    job->trips = job->polls_left = trips;
    list_append(&node->pool->travelling, &job->link);
}

bool pool_has_jobs(const Node *node)
{
    return !list_is_empty(&node->pool->travelling) || !list_is_empty(&node->pool->on_last_trip);
}

size_t pool_job_count(const Node *node)
{
    return list_length(&node->pool->travelling) + list_length(&node->pool->on_last_trip);
}

static void count_poll(Pool *pool)
{
    pool->polls++;
    for (Link *link = pool->travelling.next, *next = NULL; link != &pool->travelling; link = next) {
        next = link->next;
        if (--owner_of(link, Job, link)->polls_left <= 0) {
            list_remove(link);
            list_append(&pool->on_last_trip, link);
        }
    }
}

/* The job that finishes next, or NULL if `limit` comes first. Jobs start in order on a few threads, so one
 * that stands behind a job for each thread cannot be next. */
static Job *next_to_finish(Node *node, const Moment *limit)
{
    Job *jobs[MOST_CANDIDATES + 1] = {0};
    Moment moments[MOST_CANDIDATES + 1];
    size_t count = 0;
    int busy_threads = 0;
    list_for_each (link, &node->pool->on_last_trip) {
        Job *job = jobs[count] = owner_of(link, Job, link);
        moments[count++] = job->finish;
        busy_threads += job->trips == 1;
        if (busy_threads == THREAD_COUNT || count == MOST_CANDIDATES)
            break;
    }
    if (count && limit)
        moments[count++] = *limit;
    return count ? jobs[clock_first(node->run, moments, count)] : NULL;
}

static void deliver(Node *node, Job *job)
{
    list_remove(&job->link);
    TRACE(node->run, trace_dequeue(node->run, job));
    bool returned = callback_call(node->run, &job->done, "io", JS_UNDEFINED);
    callback_free(node->run, &job->done);
    arena_free(job);
    node_finish_call(node, returned);
}

bool pool_wait(Node *node, bool may_block, const Moment *timeout)
{
    Pool *pool = node->pool;
    count_poll(pool);
    pool->polled_at = node_refresh_time(node);
    bool is_overdue =
        timeout && clock_estimate(node->run, *timeout) <= clock_estimate(node->run, pool->polled_at);
    bool blocks = may_block && list_is_empty(&pool->travelling) && !is_overdue;
    Job *job = pool->finished = next_to_finish(node, blocks ? timeout : &pool->polled_at);
    const Moment *waking = job ? &job->finish : timeout;
    if (blocks && waking)
        node->time = pool->polled_at = clock_wait_until(node->run, *waking);
    return job != NULL;
}

void pool_deliver(Node *node)
{
    Pool *pool = node->pool;
    while (pool->finished) {
        deliver(node, pool->finished);
        /* While nothing else is queued, the rest of this poll cannot be told from the next poll. */
        pool->finished = node_is_quiet(node) ? NULL : next_to_finish(node, &pool->polled_at);
    }
}

/* Less than a millisecond is lost in the jitter, and counts as nothing. */
static Nanos work_of(JSContext *ctx, JSValueConst milliseconds)
{
    int32_t whole = 0;
    JS_ToInt32(ctx, &whole, milliseconds);
    return whole * MILLISECOND;
}

static JSValue block(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Nanos time = work_of(ctx, argv[0]);
    clock_work(run_of(ctx), time / MOST_SPEEDUP);
    clock_expect(run_of(ctx), time - time / MOST_SPEEDUP);
    return JS_UNDEFINED;
}

static JSValue submit(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    int32_t trips = 0;
    if (JS_ToInt32(ctx, &trips, argv[0]))
        return JS_EXCEPTION;
    add_job(node_of(ctx), trips, argv[1], work_of(ctx, argv[2]), argv[3]);
    return JS_UNDEFINED;
}

static JSValue polls(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return JS_NewInt64(ctx, node_of(ctx)->pool->polls);
}

static JSValue peek(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return JS_NewFloat64(ctx, (double)clock_peek(run_of(ctx)) / MILLISECOND);
}

static JSValue is_upset(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return JS_NewBool(ctx, choice_make(run_of(ctx), 2) == 1);
}

void pool_fill_module(Run *run, JSValueConst exports)
{
    static const JSCFunctionListEntry FUNCTIONS[] = {
        JS_CFUNC_DEF("submit", 4, submit),    JS_CFUNC_DEF("work", 1, block),
        JS_CFUNC_DEF("polls", 0, polls),      JS_CFUNC_DEF("peek", 0, peek),
        JS_CFUNC_DEF("isUpset", 0, is_upset),
    };
    binding_add(run->ctx, exports, FUNCTIONS);
}
