#include "loop/browser/messages.h"

#include "loop/browser/items.h"
#include "loop/browser/network.h"
#include "loop/browser/steps.h"
#include "loop/core/binding.h"
#include "loop/core/choice.h"
#include "loop/core/library.h"
#include "loop/web/event.h"

#define TYPICAL_ROUND_TRIP (300 * MICROSECOND)

/* No browser delivers one faster, so an endless chain of messages lets timers fall due. */
#define WORK_OF_A_MESSAGE (3 * MICROSECOND)

typedef struct {
    Task task;
    JSValue steps;
    Moment back; /* the end of its round trip */
    Link in_pipe;
} Delivery;

/* The way out of the page and back. It keeps its order, so only the oldest message is expected. */
struct Pipe {
    Task arrival;
    Link deliveries;
};

enum { SLOT_DATA, SLOT_LAST_ID, SLOT_ORIGIN, SLOT_PORTS, SLOT_SOURCE };

static void deliver(Page *page, Task *task)
{
    Delivery *delivery = owner_of(task, Delivery, task);
    clock_work(page->run, WORK_OF_A_MESSAGE);
    steps_run(page, delivery->steps, task->kind->what);
    arena_free(delivery);
}

#define MESSAGE_TASK(task_source, task_rank, api)                                                 \
    {                                                                                             \
        .source = (task_source), .rank = (task_rank), .phase = "task", .waiting_name = "message", \
        .what = (api), .perform = deliver                                                         \
    }

static const TaskKind TO_WINDOW = MESSAGE_TASK(SOURCE_POSTED_MESSAGE, RANK_NORMAL, "postMessage");
static const TaskKind TO_LOADING_WINDOW =
    MESSAGE_TASK(SOURCE_POSTED_MESSAGE, RANK_MESSAGE_DURING_LOAD, "postMessage");
static const TaskKind TO_PORT = MESSAGE_TASK(SOURCE_PORT, RANK_NORMAL, "messageChannel");
static const TaskKind FROM_OUTSIDE = MESSAGE_TASK(SOURCE_DOM, RANK_NORMAL, "messageChannel");

static Delivery *new_delivery(JSContext *ctx, const TaskKind *kind, JSValueConst steps)
{
    Delivery *delivery = arena_alloc(sizeof *delivery);
    *delivery = (Delivery){.task.kind = kind, .steps = JS_DupValue(ctx, steps)};
    return delivery;
}

bool messages_are_held(const Page *page)
{
    return !list_is_empty(&page->queues[RANK_MESSAGE_DURING_LOAD].ready);
}

bool messages_are_away(const Page *page)
{
    return page->pipe && !list_is_empty(&page->pipe->deliveries);
}

void messages_release(Page *page)
{
    while (messages_are_held(page)) {
        Task *task = owner_of(page->queues[RANK_MESSAGE_DURING_LOAD].ready.next, Task, in_queue);
        queues_take(page, task);
        task->kind = &TO_WINDOW;
        queues_post(page, task);
    }
}

static JSValue queue_at_window(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Page *page = page_of(run_of(ctx));
    bool is_held = TRAIT_OF(page->run, MESSAGES_WAIT_FOR_LOAD) && page->ready_state != READY_COMPLETE;
    queues_post(page, &new_delivery(ctx, is_held ? &TO_LOADING_WINDOW : &TO_WINDOW, argv[0])->task);
    return JS_UNDEFINED;
}

static JSValue queue_at_port(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    queues_post(page_of(run_of(ctx)), &new_delivery(ctx, &TO_PORT, argv[0])->task);
    return JS_UNDEFINED;
}

static Delivery *oldest_in(const struct Pipe *pipe)
{
    return owner_of(pipe->deliveries.next, Delivery, in_pipe);
}

static void come_back(Page *page, Task *arrival)
{
    Delivery *delivery = oldest_in(page->pipe);
    list_remove(&delivery->in_pipe);
    queues_append(page, &delivery->task);
    if (messages_are_away(page))
        queues_expect(page, arrival, oldest_in(page->pipe)->back);
}

static JSValue queue_after_trip(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Run *run = run_of(ctx);
    struct Pipe *pipe = page_of(run)->pipe;
    Delivery *delivery = new_delivery(ctx, &FROM_OUTSIDE, argv[0]);
    delivery->back = clock_arrival(run, 0, TYPICAL_ROUND_TRIP, TYPICAL_ROUND_TRIP + clock_jitter(run));
    TRACE(run, items_start(page_of(run), &delivery->task, delivery->back));
    list_append(&pipe->deliveries, &delivery->in_pipe);
    if (oldest_in(pipe) == delivery)
        queues_expect(page_of(run), &pipe->arrival, delivery->back);
    return JS_UNDEFINED;
}

static JSValue choose(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return JS_NewUint32(ctx, choice_make(run_of(ctx), JS_VALUE_GET_INT(argv[0])));
}

static JSValue message_at(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    static const int SLOTS[] = {SLOT_DATA, SLOT_PORTS, SLOT_ORIGIN, SLOT_SOURCE};
    Event *event = event_create(run_of(ctx), &MESSAGE_EVENT_INTERFACE, "message", EVENT_TRUSTED);
    event->target = JS_DupValue(ctx, argv[0]);
    for (size_t i = 0; i < COUNT_OF(SLOTS); i++)
        event->slots[SLOTS[i]] = JS_DupValue(ctx, argv[i + 1]);
    return event->object;
}

void messages_fill_module(Run *run, JSValueConst exports)
{
    static const TaskKind ARRIVAL = {.rank = RANK_NORMAL, .divert = come_back, .is_hidden = true};
    static const JSCFunctionListEntry EXPORTS[] = {
        JS_CFUNC_DEF("choose", 1, choose),
        JS_CFUNC_DEF("messageAt", 5, message_at),
        JS_CFUNC_DEF("queueAfterTrip", 1, queue_after_trip),
        JS_CFUNC_DEF("queueAtPort", 1, queue_at_port),
        JS_CFUNC_DEF("queueAtWindow", 1, queue_at_window),
        JS_PROP_STRING_DEF("origin", NETWORK_ORIGIN, 0),
        JS_PROP_STRING_DEF("pageUrl", NETWORK_PAGE_URL, 0),
    };
    struct Pipe *pipe = page_of(run)->pipe = arena_new(sizeof *pipe);
    pipe->arrival.kind = &ARRIVAL;
    list_init(&pipe->deliveries);
    binding_add(run->ctx, exports, EXPORTS);
}

/* Only the constructor turns undefined into null. */
static JSValue get_data(JSContext *ctx, JSValueConst this_value, int field)
{
    return event_get_field(ctx, this_value, SLOT_DATA * FIELD_TYPE_COUNT + FIELD_ANY);
}

static JSValue construct(Run *run, const Interface *interface, JSValueConst prototype, int argc,
                         JSValueConst *argv)
{
    JSValue object = event_construct(run, interface, prototype, argc, argv);
    if (JS_IsException(object))
        return object;
    JSValue *slots = event_of(object)->slots;
    JSValue ports = library_call(run, "browser/lib/port", "readEventPorts", 2, &slots[SLOT_PORTS]);
    if (JS_IsException(ports)) {
        JS_FreeValue(run->ctx, object);
        return ports;
    }
    JS_FreeValue(run->ctx, slots[SLOT_PORTS]);
    slots[SLOT_PORTS] = ports;
    return object;
}

static const JSCFunctionListEntry FIELDS[] = {
    WEB_ATTRIBUTE_FOR("data", get_data, NULL, (SLOT_DATA * FIELD_TYPE_COUNT) + FIELD_NULLABLE),
    EVENT_FIELD("lastEventId", SLOT_LAST_ID, FIELD_STRING),
    EVENT_FIELD("origin", SLOT_ORIGIN, FIELD_STRING),
    EVENT_FIELD("ports", SLOT_PORTS, FIELD_ANY),
    EVENT_FIELD("source", SLOT_SOURCE, FIELD_NULLABLE),
};

const Interface MESSAGE_EVENT_INTERFACE = {
    .name = "MessageEvent",
    .parent = &EVENT_INTERFACE,
    MEMBERS(FIELDS),
    .construct = construct,
    .required_arguments = 1,
};
