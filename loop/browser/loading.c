#include "loop/browser/loading.h"

#include "loop/browser/dom/document.h"
#include "loop/browser/dom/parser.h"
#include "loop/browser/dom/script_element.h"
#include "loop/browser/input.h"
#include "loop/browser/messages.h"
#include "loop/browser/scheduler.h"
#include "loop/core/choice.h"
#include "loop/web/dispatch.h"

#define TYPICAL_GAP_BETWEEN_SCRIPTS (300 * MICROSECOND)
#define PARSER_SLICE (30 * MILLISECOND)
#define FIRST_PARSER_SLICE (10 * MILLISECOND)

typedef struct Loading Loading;

/* Returns false if the task ends here. */
typedef bool Step(Page *page, Loading *loading);

struct Loading {
    Task task;
    Step *step; /* the next one */
    Moment slice_start;
    uint64_t slice_age; /* how many tasks had been queued by then */
    Parser *parser;
    Script *main;
    Script *blocking;
    Link deferred;
    Link in_order;
    size_t fetch_count; /* of the scripts that `load` waits for */
    bool has_run_script;
    bool has_yielded;
    bool has_waited; /* for the network */
    bool
        may_know_end; /* the parser may have stopped before, and learnt meanwhile that no more markup comes */
    bool typically_knows_end;
    bool awaits_style;
    bool awaits_fetches;
};

static Step parse, run_deferred, complete;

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

static bool is_observed(Page *page)
{
    return is_heard(page, "readystatechange") || is_heard(page, "DOMContentLoaded") ||
           dispatch_is_heard(page->run, page->run->web->global, "load") || is_heard(page, "pageshow") ||
           messages_are_held(page);
}

static void advance(Page *page, Task *task)
{
    Loading *loading = page->loading;
    if (!TRAIT_OF(page->run, PARSER_PAUSES_AT_END))
        loading->slice_start = clock_sample(page->run);
    loading->slice_age = page->queued_count;
    while (loading->step(page, loading))
        continue;
    loading->has_yielded = true;
}

/* The next step gets a task of its own, which is typically queued after that time. */
static bool yield_for(Page *page, Loading *loading, Nanos typical)
{
    static const TaskKind RESUME = {.source = SOURCE_NETWORK,
                                    .rank = RANK_NORMAL,
                                    .phase = "task",
                                    .waiting_name = "load event",
                                    .perform = advance};
    loading->task = (Task){.kind = &RESUME};
    queues_expect(page, &loading->task, clock_arrival(page->run, 0, typical, clock_jitter(page->run)));
    return false;
}

static bool yield(Page *page, Loading *loading)
{
    return yield_for(page, loading, 0);
}

/* The same after the last script. If nothing can tell when the rest happens, that is no choice. */
static bool yield_at_end(Page *page, Loading *loading)
{
    static const TaskKind UNOBSERVED = {
        .rank = RANK_NORMAL, .phase = "task", .perform = advance, .is_hidden = true};
    clock_expect(page->run, TRAIT_OF(page->run, LOAD_PAUSE_US) * MICROSECOND);
    if (is_observed(page) || loading->fetch_count || page->imports_under_way ||
        (loading->has_run_script && !list_is_empty(&loading->deferred)))
        return yield(page, loading);
    loading->task = (Task){.kind = &UNOBSERVED};
    queues_append(page, &loading->task);
    return false;
}

static bool has_rivals(const Page *page)
{
    return queues_have_ready(page) || queues_have_expected(page);
}

static bool chooses_to_yield(Page *page)
{
    return has_rivals(page) && choice_make(page->run, 2);
}

/* Where the standard has a new task and the browser has none. */
static bool may_split_task(Page *page)
{
    return TRAIT_OF(page->run, ANY_TASK_SOURCE) && is_observed(page) && chooses_to_yield(page);
}

/* A browser asks for all that the markup names at the start, so a reply may be there when its turn comes.
 * That takes a task or a script in between. */
static bool is_there_already(Page *page, const Loading *loading)
{
    bool typically = loading->has_waited && TRAIT_OF(page->run, SCRIPTS_ARRIVE_TOGETHER);
    return (loading->has_yielded || loading->has_run_script || loading->awaits_style) &&
           choice_make(page->run, 2) != typically;
}

static bool wait_for_reply(Page *page, Loading *loading, Step *then)
{
    static const TaskKind REPLY = NETWORK_TASK("task", advance);
    loading->step = then;
    loading->task = (Task){.kind = &REPLY};
    if (loading->has_waited)
        network_expect_after(page, &loading->task, TYPICAL_GAP_BETWEEN_SCRIPTS);
    else
        network_expect(page, &loading->task);
    loading->has_waited = true;
    return false;
}

/* The style sheets that precede a script hold it back too. */
static bool must_wait(Page *page, Loading *loading, const Script *script)
{
    bool needs_network = loading->awaits_style || script_needs_network(page, script);
    bool waits = needs_network && !is_there_already(page, loading);
    loading->may_know_end |= needs_network;
    loading->awaits_style = false;
    return waits;
}

static void execute(Page *page, Script *script)
{
    page->loading->has_run_script = true;
    script_execute(page, script);
}

static bool fire_load(Page *page, Loading *loading)
{
    messages_release(page);
    set_ready_state(page, READY_COMPLETE);
    fire_on_window(page, &EVENT_INTERFACE, "load");
    fire_on_window(page, &PAGE_TRANSITION_EVENT_INTERFACE, "pageshow");
    input_start(page);
    return false;
}

static bool complete(Page *page, Loading *loading)
{
    if (loading->awaits_style) {
        loading->awaits_style = false;
        if (!is_there_already(page, loading))
            return wait_for_reply(page, loading, complete);
    }
    loading->awaits_fetches = loading->fetch_count > 0;
    return !loading->awaits_fetches && fire_load(page, loading);
}

static bool fire_content_loaded(Page *page, Loading *loading)
{
    fire_on_document(page, "DOMContentLoaded", EVENT_BUBBLES);
    loading->step = complete;
    bool import_splits = page->imports_under_way && TRAIT_OF(page->run, LOAD_JOINS_LAST_SCRIPT);
    return loading->fetch_count || !(import_splits || may_split_task(page)) || yield(page, loading);
}

static bool run_first_deferred(Page *page, Loading *loading)
{
    loading->step = run_deferred;
    execute(page, owner_of(list_shift(&loading->deferred), Script, link));
    return true;
}

static bool run_deferred(Page *page, Loading *loading)
{
    if (!list_is_empty(&loading->deferred))
        return must_wait(page, loading, owner_of(loading->deferred.next, Script, link))
                   ? wait_for_reply(page, loading, run_first_deferred)
                   : run_first_deferred(page, loading);
    loading->step = fire_content_loaded;
    if (!TRAIT_OF(page->run, PARSER_PAUSES_AT_END))
        return yield_at_end(page, loading);
    return !may_split_task(page) || yield(page, loading);
}

static bool end_parsing(Page *page, Loading *loading)
{
    set_ready_state(page, READY_INTERACTIVE);
    loading->step = run_deferred;
    return true;
}

/* A parser that has used up its time stops. Its next task is queued already, so only a higher rank gets
 * ahead. */
static bool keeps_slice(Page *page, Loading *loading)
{
    static const TaskKind REST = {
        .rank = RANK_NORMAL, .phase = "task", .perform = advance, .is_hidden = true};
    Run *run = page->run;
    if (!has_rivals(page) ||
        clock_le(run, clock_sample(run), moment_after(loading->slice_start, PARSER_SLICE)))
        return true;
    loading->task = (Task){.kind = &REST};
    queues_backdate(page, &loading->task, loading->slice_age);
    return false;
}

static bool reach_end(Page *page, Loading *loading)
{
    loading->step = end_parsing;
    if (!TRAIT_OF(page->run, PARSER_PAUSES_AT_END))
        return keeps_slice(page, loading);
    bool goes_on = loading->may_know_end && has_rivals(page) &&
                   choice_make(page->run, 2) != loading->typically_knows_end;
    return goes_on || yield_at_end(page, loading);
}

/* The parser's task may be queued ahead of what the script posts. */
static bool run_blocking(Page *page, Loading *loading)
{
    loading->step = parse;
    yield_for(page, loading, TRAIT_OF(page->run, PARSER_RESUME_US) * MICROSECOND);
    execute(page, loading->blocking);
    return false;
}

/* The parser may stop between any two scripts, and typically does once its first task has run long. */
static void note_gap(Page *page, Loading *loading)
{
    loading->may_know_end = true;
    loading->typically_knows_end |= !loading->has_yielded && clock_peek(page->run) > FIRST_PARSER_SLICE;
}

static bool meet_script(Page *page, Loading *loading, Script *script)
{
    if (loading->has_run_script)
        note_gap(page, loading);
    if (script->timing == SCRIPT_DEFERRED) {
        list_append(&loading->deferred, &script->link);
    } else if (script->timing == SCRIPT_ASYNC) {
        loading_fetch(page, script);
    } else if (must_wait(page, loading, script)) {
        loading->blocking = script;
        return wait_for_reply(page, loading, run_blocking);
    } else if (loading->parser && parser_has_scripts(loading->parser) && chooses_to_yield(page)) {
        loading->blocking = script;
        return run_blocking(page, loading);
    } else {
        execute(page, script);
        if (loading->parser && parser_has_scripts(loading->parser) && chooses_to_yield(page))
            return yield(page, loading);
    }
    return true;
}

static bool parse(Page *page, Loading *loading)
{
    ParserStop stop = parser_advance(loading->parser);
    page_checkpoint(page);
    if (stop.kind == STOP_END)
        return reach_end(page, loading);
    loading->awaits_style |= stop.kind == STOP_STYLE_SHEET;
    if (stop.kind == STOP_MAIN_SCRIPT)
        loading->main->element = stop.element;
    Script *script = stop.kind == STOP_MAIN_SCRIPT ? loading->main
                     : stop.kind == STOP_SCRIPT    ? script_element_parsed(page, stop.element, stop.start)
                                                   : NULL;
    return !script || meet_script(page, loading, script);
}

/* A page without `html` is not parsed unless its program asks for the document. */
static bool begin(Page *page, Loading *loading)
{
    bool has_markup = page->run->program->html.size > 0;
    loading->step = has_markup ? parse : reach_end;
    if (!has_markup)
        return meet_script(page, loading, loading->main);
    document_of(page);
    return true;
}

void loading_fill_document(Page *page, Node *document)
{
    Parser *parser = parser_new(page->run, document);
    if (page->run->program->html.size) {
        page->loading->parser = parser;
        return;
    }
    page->loading->main->element = parser_advance(parser).element;
    parser_advance(parser);
}

void loading_start(Page *page)
{
    static const TaskKind BEGIN = {
        .rank = RANK_NORMAL, .phase = "script", .perform = advance, .is_hidden = true};
    Loading *loading = page->loading = arena_alloc(sizeof *loading);
    *loading = (Loading){.task.kind = &BEGIN, .step = begin, .main = script_new_main(page)};
    list_init(&loading->deferred);
    list_init(&loading->in_order);
    queues_append(page, &loading->task);
}

static void run_fetched(Page *page, Script *script)
{
    list_remove(&script->link);
    execute(page, script);
    page->loading->fetch_count--;
}

static bool fails_at_once(Page *page, const Script *script)
{
    Run *run = page->run;
    return !script_receive(page, script) && (!TRAIT_OF(run, FAILED_SCRIPT_KEEPS_TURN) ||
                                             (TRAIT_OF(run, ANY_TASK_SOURCE) && choice_make(run, 2)));
}

static void script_arrived(Page *page, Script *script)
{
    Loading *loading = page->loading;
    script->has_arrived = true;
    if (script->timing == SCRIPT_ASYNC || fails_at_once(page, script))
        run_fetched(page, script);
    while (!list_is_empty(&loading->in_order) && owner_of(loading->in_order.next, Script, link)->has_arrived)
        run_fetched(page, owner_of(loading->in_order.next, Script, link));
    if (loading->fetch_count || !loading->awaits_fetches)
        return;
    loading->awaits_fetches = false;
    if (TRAIT_OF(page->run, LOAD_JOINS_LAST_SCRIPT))
        advance(page, &loading->task);
    else
        yield(page, loading);
}

static void classic_arrived(Page *page, Task *task)
{
    script_arrived(page, owner_of(task, Script, reply));
}

static void module_arrived(Page *page, ModuleWait *wait)
{
    script_arrived(page, owner_of(wait, Script, wait));
}

void loading_fetch(Page *page, Script *script)
{
    static const TaskKind REPLY = NETWORK_TASK("task", classic_arrived);
    page->loading->fetch_count++;
    if (script->timing == SCRIPT_IN_ORDER)
        list_append(&page->loading->in_order, &script->link);
    script->reply.kind = &REPLY;
    script->wait.done = module_arrived;
    if (script->module)
        modules_fetch(page, script->module, &script->wait);
    else
        network_expect(page, &script->reply);
}
