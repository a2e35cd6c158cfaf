#include "loop/browser/dom/observers.h"

#include "loop/browser/errors.h"
#include "loop/core/binding.h"
#include "loop/core/callback.h"
#include "loop/core/choice.h"
#include "loop/trace/trace.h"

#include <stdlib.h>

Observer *observers_new(Page *page, JSValueConst callback)
{
    if (!page->observers)
        page->observers = arena_new(sizeof *page->observers);
    Observer *observer = arena_new(sizeof *observer);
    observer->callback = JS_DupValue(page->run->ctx, callback);
    observer->age = page->observers->made_count++;
    list_init(&observer->registrations);
    list_init(&observer->transients);
    return observer;
}

Watch *observers_watch_of(Node *node)
{
    if (!node->watch) {
        node->watch = arena_new(sizeof *node->watch);
        list_init(&node->watch->registrations);
    }
    return node->watch;
}

static Registration *add_registration(Observer *observer, Node *node, Link *list)
{
    Registration *registration = arena_alloc(sizeof *registration);
    *registration = (Registration){observer, node, .interest.filter = JS_UNDEFINED, .source = registration};
    list_append(&observers_watch_of(node)->registrations, &registration->in_node);
    list_append(list, &registration->in_observer);
    node->page->observers->epoch += node->first_child != NULL;
    return registration;
}

/* With `source`, only those that came from it. */
static void drop_registrations(JSContext *ctx, Link *list, const Registration *source)
{
    for (Link *link = list->next; link != list;) {
        Registration *registration = owner_of(link, Registration, in_observer);
        link = link->next;
        if (source && registration->source != source)
            continue;
        list_remove(&registration->in_node);
        list_remove(&registration->in_observer);
        JS_FreeValue(ctx, registration->interest.filter);
        arena_free(registration);
    }
}

/* The observer's registration on the node that came from `source`, or its own if that is NULL. It would be in
 * two lists, so the search ends with the shorter. */
static Registration *find_registration(Observer *observer, Node *node, const Registration *source)
{
    const Link *of_node = &observers_watch_of(node)->registrations;
    const Link *of_observer = source ? &observer->transients : &observer->registrations;
    for (Link *a = of_node->next, *b = of_observer->next; a != of_node && b != of_observer;
         a = a->next, b = b->next) {
        Registration *both[] = {owner_of(a, Registration, in_node), owner_of(b, Registration, in_observer)};
        for (size_t i = 0; i < COUNT_OF(both); i++)
            if (both[i]->observer == observer && both[i]->node == node &&
                both[i]->source == (source ? source : both[i]))
                return both[i];
    }
    return NULL;
}

void observers_observe(Observer *observer, Node *node, Interest interest)
{
    JSContext *ctx = node->page->run->ctx;
    Registration *registration = find_registration(observer, node, NULL);
    if (registration)
        drop_registrations(ctx, &observer->transients, registration);
    else
        registration = add_registration(observer, node, &observer->registrations);
    JS_FreeValue(ctx, registration->interest.filter);
    registration->interest = interest;
}

JSValue observers_take_records(JSContext *ctx, Observer *observer)
{
    JSValue records = JS_NewArrayFrom(ctx, (int)observer->record_count, observer->records);
    observer->record_count = 0;
    return records;
}

void observers_disconnect(JSContext *ctx, Observer *observer)
{
    drop_registrations(ctx, &observer->transients, NULL);
    drop_registrations(ctx, &observer->registrations, NULL);
    JS_FreeValue(ctx, observers_take_records(ctx, observer));
}

static void deliver(Run *run, Observer *observer)
{
    JSContext *ctx = run->ctx;
    observer->awaits_call = false;
    drop_registrations(ctx, &observer->transients, NULL);
    if (!observer->record_count)
        return;
    TRACE(run, trace_announce_call(run, observer->callback));
    callback_enter(run, "mutationObserver");
    JSValue arguments[] = {observers_take_records(ctx, observer), observer->object};
    if (!binding_succeeded(ctx, JS_Call(ctx, observer->callback, observer->object, 2, arguments)))
        errors_report_exception(run);
    JS_FreeValue(ctx, arguments[0]);
}

static int compare_ages(const void *left, const void *right)
{
    uint32_t a = (*(Observer *const *)left)->age;
    uint32_t b = (*(Observer *const *)right)->age;
    return (a > b) - (a < b);
}

static void put_in_order(Run *run, Observer **observers, size_t count)
{
    size_t sorted = 1;
    while (sorted < count && observers[sorted - 1]->age < observers[sorted]->age)
        sorted++;
    if (sorted < count && !(TRAIT_OF(run, OBSERVERS_MAY_RUN_AS_TRIGGERED) && choice_make(run, 2)))
        qsort(observers, count, sizeof(Observer *), compare_ages);
}

static JSValue notify(JSContext *ctx, int argc, JSValueConst *argv)
{
    Run *run = run_of(ctx);
    Observers *observers = page_of(run)->observers;
    Observer **taken = observers->pending;
    size_t count = observers->pending_count;
    observers->pending = NULL;
    observers->pending_count = 0;
    put_in_order(run, taken, count);
    for (size_t i = 0; i < count; i++)
        taken[i]->is_pending = false;
    for (size_t i = 0; i < count; i++)
        deliver(run, taken[i]);
    arena_free(taken);
    return JS_UNDEFINED;
}

static void make_pending(Page *page, Observer *observer)
{
    Observers *observers = page->observers;
    if (observer->is_pending || (observer->awaits_call && TRAIT_OF(page->run, OBSERVER_WAITS_ONCE)))
        return;
    observer->is_pending = observer->awaits_call = true;
    if (!observers->pending_count) {
        TRACE(page->run, trace_enqueue_microtask(page->run, "mutationObserver", observer->callback));
        JS_EnqueueJob(page->run->ctx, notify, 0, NULL);
    }
    observers->pending = arena_grow(observers->pending, observers->pending_count, sizeof(Observer *));
    observers->pending[observers->pending_count++] = observer;
}

void observers_queue(Page *page, Observer *observer, JSValue record)
{
    observer->records = arena_grow(observer->records, observer->record_count, sizeof record);
    observer->records[observer->record_count++] = record;
    make_pending(page, observer);
}

void observers_add_transient(Registration *registration, Node *node)
{
    Observer *observer = registration->observer;
    Registration *source = registration->source;
    make_pending(node->page, observer);
    if (source->node != node && !find_registration(observer, node, source))
        add_registration(observer, node, &observer->transients)->source = source;
}
