#include "loop/browser/loading.h"

#include "loop/browser/dom/document.h"
#include "loop/browser/input.h"
#include "loop/browser/script.h"
#include "loop/web/dispatch.h"

typedef struct {
    Task task;
    JSValue script; /* until it has run */
} Loading;

static const JSCFunctionListEntry TRANSITION_FIELDS[] = {EVENT_FIELD("persisted", 0, FIELD_FLAG)};

const Interface PAGE_TRANSITION_EVENT_INTERFACE =
    EVENT_SUBCLASS("PageTransitionEvent", &EVENT_INTERFACE, TRANSITION_FIELDS);

/* A document that nobody has asked for has no listeners. */
static bool is_heard(Page *page, const char *type)
{
    return dispatch_is_heard(page->run, page->document ? &page->document->target : page->run->web->global,
                             type);
}

static void fire_on_document(Page *page, const char *type, unsigned flags)
{
    if (is_heard(page, type))
        dispatch_and_free(page->run, &document_of(page)->target,
                          event_create(page->run, &EVENT_INTERFACE, type, EVENT_TRUSTED | flags));
}

/* These go to the window alone, but name the document as their target. */
static void fire_on_window(Page *page, const Interface *interface, const char *type)
{
    if (!dispatch_is_heard(page->run, page->run->web->global, type))
        return;
    Event *event = event_create(page->run, interface, type, EVENT_TRUSTED | EVENT_KEEPS_TARGET);
    event->target = JS_DupValue(page->run->ctx, document_of(page)->target.object);
    dispatch_and_free(page->run, page->run->web->global, event);
}

static void set_ready_state(Page *page, ReadyState state)
{
    page->ready_state = state;
    fire_on_document(page, "readystatechange", 0);
}

static void run_script(Page *page, Loading *loading)
{
    JSValue script = loading->script;
    loading->script = JS_UNDEFINED;
    script_run(page, script);
    clock_expect(page->run, TRAIT_OF(page->run, LOAD_PAUSE_US) * MICROSECOND);
}

static void end_parsing(Page *page, Loading *loading)
{
    set_ready_state(page, READY_INTERACTIVE);
    if (JS_IsModule(loading->script))
        run_script(page, loading);
}

static void finish(Page *page, Task *task)
{
    if (page->ready_state == READY_LOADING)
        end_parsing(page, owner_of(task, Loading, task));
    fire_on_document(page, "DOMContentLoaded", EVENT_BUBBLES);
    set_ready_state(page, READY_COMPLETE);
    fire_on_window(page, &EVENT_INTERFACE, "load");
    fire_on_window(page, &PAGE_TRANSITION_EVENT_INTERFACE, "pageshow");
    input_start(page);
}

static bool is_observed(Page *page)
{
    return is_heard(page, "readystatechange") || is_heard(page, "DOMContentLoaded") ||
           dispatch_is_heard(page->run, page->run->web->global, "load") || is_heard(page, "pageshow");
}

static void queue_finish(Page *page, Task *task)
{
    static const TaskKind UNOBSERVED = {
        .rank = RANK_NORMAL, .phase = "task", .perform = finish, .is_hidden = true};
    static const TaskKind OBSERVED = {.source = SOURCE_NETWORK,
                                      .rank = RANK_NORMAL,
                                      .phase = "task",
                                      .waiting_name = "load event",
                                      .perform = finish};
    task->kind = is_observed(page) ? &OBSERVED : &UNOBSERVED;
    if (task->kind == &OBSERVED)
        queues_expect(page, task, clock_arrival(page->run, 0, 0, clock_jitter(page->run)));
    else
        queues_append(page, task);
}

static void parse(Page *page, Task *task)
{
    Loading *loading = owner_of(task, Loading, task);
    if (page->run->program->html.size)
        document_of(page);
    if (!JS_IsModule(loading->script))
        run_script(page, loading);
    if (!TRAIT_OF(page->run, PARSER_PAUSES_AT_END))
        end_parsing(page, loading);
    queue_finish(page, task);
}

void loading_start(Page *page)
{
    static const TaskKind PARSE = {
        .rank = RANK_NORMAL, .phase = "script", .perform = parse, .is_hidden = true};
    Loading *loading = arena_alloc(sizeof *loading);
    *loading = (Loading){.task.kind = &PARSE, .script = script_compile_main(page)};
    queues_append(page, &loading->task);
}
