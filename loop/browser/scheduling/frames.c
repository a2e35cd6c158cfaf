#include "loop/browser/scheduling/frames.h"

#include "loop/browser/scheduling/requests.h"
#include "loop/core/binding.h"
#include "loop/trace/trace.h"
#include "loop/web/interface.h"

#define TYPICAL_FIRST_FRAME (4 * MILLISECOND)
#define STAMP_STEP (100 * MICROSECOND)

struct Frames {
    Task task;
    Requests requests;
    Moment last_start; /* of the last frame. The page draws itself once at the start. */
    Moment next_tick;  /* the first after the last frame */
    bool has_rendered;
    bool is_rendering;
    bool is_catching_up; /* the expected frame belongs to a tick that has passed */
    bool holds_tasks;
};

static void render(Page *page, Task *task);

#define FRAME_KIND(frame_rank)                                                                      \
    {                                                                                               \
        .source = SOURCE_RENDERING, .rank = (frame_rank), .phase = "task", .waiting_name = "frame", \
        .perform = render                                                                           \
    }
static const TaskKind ORDINARY = FRAME_KIND(RANK_NORMAL);
static const TaskKind URGENT = FRAME_KIND(RANK_URGENT_FRAME);

static bool is_requested(const struct Frames *frames)
{
    return frames && link_is_listed(&frames->task.in_source);
}

/* Nobody knows the phase of the display. A stamp of 0 would pass for none in many a program. */
static Moment draw_next_tick(Run *run)
{
    Nanos for_positive_stamp = FRAME_PERIOD + STAMP_STEP - clock_peek(run);
    return clock_arrival(
        run, 0, for_positive_stamp > FRAME_PERIOD / 2 ? for_positive_stamp : FRAME_PERIOD / 2, FRAME_PERIOD);
}

/* A late frame skips the ticks that it has missed. */
static Moment tick_after(Run *run, Moment tick)
{
    Nanos lateness = clock_peek(run) - clock_estimate(run, tick);
    return moment_after(tick, (lateness / FRAME_PERIOD + 1) * FRAME_PERIOD);
}

/* The time of the frame's own tick, in milliseconds. */
static double stamp_of(Run *run, const struct Frames *frames)
{
    Nanos tick = clock_estimate(run, frames->next_tick) - FRAME_PERIOD;
    return (double)(tick - tick % STAMP_STEP) / MILLISECOND;
}

static void render(Page *page, Task *task)
{
    Run *run = page->run;
    struct Frames *frames = page->frames;
    frames->last_start = clock_sample(run);
    frames->next_tick = frames->is_catching_up ? draw_next_tick(run) : tick_after(run, task->arrival);
    frames->has_rendered = frames->is_rendering = true;
    frames->holds_tasks = false;
    JSValue stamp = JS_NewNumber(run->ctx, stamp_of(run, frames));
    int32_t last_id = frames->requests.last_id;
    TRACE(run, requests_trace_ready(page, &frames->requests));
    for (Requested *request; (request = requests_first(&frames->requests, last_id)); arena_free(request))
        requests_run(page, &frames->requests, request, "requestAnimationFrame", stamp, JS_UNDEFINED);
    frames->is_rendering = false;
}

/* It may as well fail to come, for the page may have drawn something else in this period. */
static Moment catch_up(Run *run, const struct Frames *frames)
{
    Nanos typical = TRAIT_OF(run, CATCH_UP_FRAME_US) * MICROSECOND;
    Nanos until_first = frames->has_rendered ? 0 : TYPICAL_FIRST_FRAME - clock_peek(run);
    return clock_arrival(run, 0, until_first > typical ? until_first : typical, FRAME_PERIOD);
}

static void expect_frame(Page *page, struct Frames *frames)
{
    Run *run = page->run;
    frames->is_catching_up = !frames->is_rendering &&
                             !(frames->has_rendered && clock_le(run, clock_sample(run), frames->next_tick));
    bool is_first = !frames->has_rendered && page->ready_state != READY_COMPLETE;
    frames->task.kind = is_first || !TRAIT_OF(run, FRAME_URGENT_AFTER_MS) ? &URGENT : &ORDINARY;
    queues_expect(page, &frames->task, frames->is_catching_up ? catch_up(run, frames) : frames->next_tick);
}

static void make_urgent(Page *page, Task *task)
{
    bool has_arrived = link_is_listed(&task->in_queue);
    queues_take(page, task);
    task->kind = &URGENT;
    if (has_arrived)
        queues_append(page, task);
    else
        queues_expect_again(page, task, task->arrival);
}

void frames_note_input(Page *page)
{
    if (!is_requested(page->frames) || !TRAIT_OF(page->run, CLICK_AWAITS_FRAME))
        return;
    make_urgent(page, &page->frames->task);
    page->frames->holds_tasks = true;
}

bool frames_hold_tasks(const Page *page)
{
    return is_requested(page->frames) && page->frames->holds_tasks;
}

void frames_review_rank(Page *page)
{
    struct Frames *frames = page->frames;
    if (!is_requested(frames) || frames->task.kind == &URGENT)
        return;
    Nanos patience = TRAIT_OF(page->run, FRAME_URGENT_AFTER_MS) * MILLISECOND;
    if (clock_le(page->run, moment_after(frames->last_start, patience), clock_sample(page->run)))
        make_urgent(page, &frames->task);
}

static JSValue request_frame(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Page *page = page_of(run_of(ctx));
    if (!requests_check_callback(ctx, "requestAnimationFrame", this_value, argc, argv))
        return JS_EXCEPTION;
    if (!page->frames) {
        page->frames = arena_new(sizeof *page->frames);
        list_init(&page->frames->requests.list);
        page->frames->last_start = clock_origin(page->run);
    }
    Requested *request = arena_alloc(sizeof *request);
    requests_add(page, &page->frames->requests, request, argv[0]);
    if (!is_requested(page->frames))
        expect_frame(page, page->frames);
    TRACE(page->run, trace_start(page->run, request, "frame", "requestAnimationFrame", argv[0],
                                 &page->frames->task.arrival));
    return JS_NewInt32(ctx, request->id);
}

/* The frame itself still comes. */
static JSValue cancel_frame(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Page *page = page_of(run_of(ctx));
    int32_t id = 0;
    if (!requests_read_id(ctx, "cancelAnimationFrame", this_value, argc, argv, &id))
        return JS_EXCEPTION;
    Requested *request = page->frames ? map_get(&page->frames->requests.by_id, id) : NULL;
    if (request)
        requests_remove(page, &page->frames->requests, request);
    arena_free(request);
    return JS_UNDEFINED;
}

void frames_install(Page *page, JSValueConst window)
{
    static const JSCFunctionListEntry FUNCTIONS[] = {
        WEB_METHOD("requestAnimationFrame", 1, request_frame),
        WEB_METHOD("cancelAnimationFrame", 1, cancel_frame),
    };
    binding_add(page->run->ctx, window, FUNCTIONS);
}
