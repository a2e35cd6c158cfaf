/* Loopback and ports work within the call that uses them, so their order is that of epoll's ready list. Only
 * the pool's threads run beside the loop and leave a choice. */
#include "loop/node/poll.h"

#include "loop/core/choice.h"
#include "loop/core/library.h"
#include "loop/node/pool.h"
#include "loop/node/queue.h"
#include "loop/trace/trace.h"

struct Watcher {
    Link in_ready;
    Link in_snapshot;
    Link in_changed;
    Link in_ports;
    Callback serve;
    uint32_t ready;
    uint32_t wanted;
    uint32_t armed; /* what the kernel takes to be wanted: it is told at the start of a poll */
    uint32_t seen;
    bool is_refed;
    bool is_signalled; /* only a port */
};

typedef struct Poll {
    Link ready; /* what was served stays here, and keeps its place, until a poll finds it idle */
    Link snapshot;
    Link changed;
    Link ports;
    Watcher shared; /* the descriptor of the pool and the ports */
    size_t ref_count;
    size_t visits;
    size_t signalled_ports;
    Watcher *last; /* of poll_serve_last, or NULL */
    bool watches_expiry;
} Poll;

/* A socket's system calls take time, and the first visits typically also compile Node's own code. */
#define WORK_OF_A_VISIT (5 * MICROSECOND)
#define COST_OF_A_COLD_VISIT (400 * MICROSECOND)

enum { SIGNALLED = 1, COLD_VISITS = 8 };

void poll_install(Node *node)
{
    Poll *poll = node->poll = arena_new(sizeof(Poll));
    list_init(&poll->ready);
    list_init(&poll->snapshot);
    list_init(&poll->changed);
    list_init(&poll->ports);
    poll->shared.wanted = poll->shared.armed = SIGNALLED;
}

Watcher *poll_watch_descriptor(Node *node, JSValueConst serve)
{
    Watcher *watcher = arena_new(sizeof(Watcher));
    callback_init(node->run, &watcher->serve, serve, 1, (JSValueConst[]){JS_UNDEFINED});
    return watcher;
}

Watcher *poll_watch_port(Node *node, JSValueConst serve)
{
    Watcher *port = poll_watch_descriptor(node, serve);
    list_append(&node->poll->ports, &port->in_ports);
    return port;
}

void poll_set_ready(Node *node, Watcher *descriptor, uint32_t events)
{
    descriptor->ready = events;
    if (events & descriptor->armed && !link_is_listed(&descriptor->in_ready))
        list_append(&node->poll->ready, &descriptor->in_ready);
}

static void set_signalled(Poll *poll, Watcher *port, bool is_signalled)
{
    poll->signalled_ports = poll->signalled_ports + is_signalled - port->is_signalled;
    port->is_signalled = is_signalled;
}

void poll_signal(Node *node, Watcher *port)
{
    set_signalled(node->poll, port, true);
    poll_set_ready(node, &node->poll->shared, SIGNALLED);
}

void poll_want(Node *node, Watcher *descriptor, uint32_t events)
{
    bool is_change = events != descriptor->wanted;
    descriptor->wanted = events;
    if (!events)
        list_remove(&descriptor->in_changed);
    else if (is_change && !link_is_listed(&descriptor->in_changed))
        list_append(&node->poll->changed, &descriptor->in_changed);
}

void poll_set_ref(Node *node, Watcher *watcher, bool is_refed)
{
    node->poll->ref_count = node->poll->ref_count + is_refed - watcher->is_refed;
    watcher->is_refed = is_refed;
}

void poll_unwatch(Node *node, Watcher *watcher)
{
    poll_set_ref(node, watcher, false);
    set_signalled(node->poll, watcher, false);
    list_remove(&watcher->in_ready);
    list_remove(&watcher->in_snapshot);
    list_remove(&watcher->in_changed);
    list_remove(&watcher->in_ports);
    callback_free(node->run, &watcher->serve);
    arena_free(watcher);
}

void poll_serve_last(Node *node, Watcher *descriptor)
{
    node->poll->last = descriptor;
}

size_t poll_ref_count(const Node *node)
{
    return node->poll->ref_count;
}

bool poll_has_ready(const Node *node)
{
    const Poll *poll = node->poll;
    list_for_each (link, &poll->ready) {
        const Watcher *watcher = owner_of(link, Watcher, in_ready);
        if (watcher->ready & watcher->wanted)
            return true;
    }
    return poll->signalled_ports || !list_is_empty(&poll->snapshot) || !list_is_empty(&poll->changed);
}

static void arm_changed(Node *node)
{
    while (!list_is_empty(&node->poll->changed)) {
        Watcher *watcher = owner_of(list_shift(&node->poll->changed), Watcher, in_changed);
        watcher->armed = watcher->wanted;
        poll_set_ready(node, watcher, watcher->ready);
    }
}

static void take_snapshot(Poll *poll)
{
    for (Link *link = poll->ready.next, *next = NULL; link != &poll->ready; link = next) {
        next = link->next;
        Watcher *watcher = owner_of(link, Watcher, in_ready);
        watcher->seen = watcher->ready & watcher->armed;
        if (watcher->seen && !watcher->wanted)
            watcher->seen = watcher->armed = 0;
        if (watcher->seen)
            list_append(&poll->snapshot, &watcher->in_snapshot);
        else
            list_remove(link);
    }
    if (poll->last && link_is_listed(&poll->last->in_snapshot)) {
        list_remove(&poll->last->in_snapshot);
        list_append(&poll->snapshot, &poll->last->in_snapshot);
    }
}

/* A thread may have finished before or after each of the other descriptors became ready. */
static void wake_shared(Node *node)
{
    Poll *poll = node->poll;
    poll->shared.ready = SIGNALLED;
    Link *place = &poll->ready;
    if (link_is_listed(&poll->shared.in_ready))
        place = poll->shared.in_ready.next;
    list_remove(&poll->shared.in_ready);
    uint32_t ahead = 0;
    for (Link *link = poll->ready.next; link != place; link = link->next)
        ahead += owner_of(link, Watcher, in_ready)->ready != 0;
    for (uint32_t overtaken = choice_make(node->run, ahead + 1); overtaken;) {
        place = place->previous;
        overtaken -= owner_of(place, Watcher, in_ready)->ready != 0;
    }
    list_append(place, &poll->shared.in_ready);
}

static void serve(Node *node, Watcher *watcher, uint32_t events)
{
    TRACE(node->run, trace_enqueue(node->run, watcher, "io", "io", JS_UNDEFINED));
    TRACE(node->run, trace_dequeue(node->run, watcher));
    watcher->serve.argv[0] = JS_NewUint32(node->run->ctx, events);
    node_finish_call(node, callback_call(node->run, &watcher->serve, "io", JS_UNDEFINED));
    queue_finish_batch(node, "io");
}

/* As in libuv, a port that is made meanwhile lands ahead of those that have not been visited yet. */
static void serve_shared(Node *node)
{
    Poll *poll = node->poll;
    poll->shared.ready = 0;
    Link unvisited;
    list_init(&unvisited);
    list_move(&unvisited, &poll->ports);
    pool_deliver(node);
    while (!list_is_empty(&unvisited)) {
        Watcher *port = owner_of(list_shift(&unvisited), Watcher, in_ports);
        list_append(&poll->ports, &port->in_ports);
        if (port->is_signalled) {
            set_signalled(poll, port, false);
            serve(node, port, SIGNALLED);
        }
    }
}

static void serve_descriptor(Node *node, Watcher *descriptor)
{
    clock_work(node->run, WORK_OF_A_VISIT);
    if (node->poll->visits++ < COLD_VISITS)
        clock_expect(node->run, COST_OF_A_COLD_VISIT);
    serve(node, descriptor, descriptor->seen & descriptor->wanted);
}

static void serve_snapshot(Node *node)
{
    Poll *poll = node->poll;
    while (!list_is_empty(&poll->snapshot)) {
        Watcher *watcher = owner_of(list_shift(&poll->snapshot), Watcher, in_snapshot);
        if (watcher == &poll->shared)
            serve_shared(node);
        else if (watcher->seen & watcher->wanted)
            serve_descriptor(node, watcher);
    }
}

void poll_watch_expiry(Node *node, bool watches)
{
    node->poll->watches_expiry = watches;
}

static void check_expiry(Node *node, bool is_forever)
{
    JSContext *ctx = node->run->ctx;
    JSValue argument = JS_NewBool(ctx, is_forever);
    if (node->poll->watches_expiry &&
        JS_IsException(library_call(node->run, "node/lib/http/expiry", "afterSleep", 1, &argument)))
        JS_FreeValue(ctx, JS_GetException(ctx));
}

void poll_run_phase(Node *node, bool may_block, const Moment *timeout)
{
    /* The wake-up that is left from the start gives the shared descriptor a place ahead of the first sockets.
     */
    if (node->run->turn == 1 && TRAIT_OF(node->run, FIRST_POLL_IS_WOKEN) &&
        !list_is_empty(&node->poll->changed))
        poll_set_ready(node, &node->poll->shared, SIGNALLED);
    arm_changed(node);
    bool blocks = may_block && !poll_has_ready(node);
    if (pool_has_jobs(node)) {
        if (pool_wait(node, blocks, timeout))
            wake_shared(node);
    } else if (blocks && timeout) {
        clock_wait_until(node->run, *timeout);
        check_expiry(node, false);
    } else if (blocks) {
        check_expiry(node, true);
        run_stop_at_limit(node->run, "idle", 0,
                          "The program would wait forever: a server, socket or port is open, and nothing is "
                          "left that could wake it.");
    }
    take_snapshot(node->poll);
    serve_snapshot(node);
}
