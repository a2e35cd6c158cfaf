#include "loop/browser/loading.h"

#include "loop/browser/dom/document.h"
#include "loop/browser/dom/parser.h"
#include "loop/browser/dom/script_element.h"
#include "loop/browser/input.h"
#include "loop/browser/late_scripts.h"
#include "loop/browser/load_events.h"
#include "loop/browser/scheduler.h"
#include "loop/core/choice.h"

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
    bool has_run_script;
    bool has_yielded;
    bool has_waited; /* for the network */
    /* The parser may have stopped before, and learnt meanwhile that no more markup comes. */
    bool may_know_end;
    bool typically_knows_end;
    bool awaits_style;
    bool awaits_fetches;
};

static Step parse, run_deferred, complete;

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

static const TaskKind UNOBSERVED = {
    .rank = RANK_NORMAL, .phase = "task", .perform = advance, .is_hidden = true};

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
    clock_expect(page->run, TRAIT_OF(page->run, LOAD_PAUSE_US) * MICROSECOND);
    if (load_events_are_observed(page) || late_scripts_are_pending(page) || page->imports_under_way ||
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

static bool yields_between_scripts(Page *page, const Loading *loading)
{
    return loading->parser && parser_has_scripts(loading->parser) && chooses_to_yield(page);
}

/* Where the standard has a new task and the browser has none. */
static bool may_split_task(Page *page)
{
    return TRAIT_OF(page->run, ANY_TASK_SOURCE) && load_events_are_observed(page) && chooses_to_yield(page);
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

void loading_execute(Page *page, Script *script)
{
    page->loading->has_run_script = true;
    script_execute(page, script);
}

static bool complete(Page *page, Loading *loading)
{
    if (loading->awaits_style) {
        loading->awaits_style = false;
        if (!is_there_already(page, loading))
            return wait_for_reply(page, loading, complete);
    }
    loading->awaits_fetches = late_scripts_are_pending(page);
    if (!loading->awaits_fetches) {
        load_events_fire_load(page);
        input_start(page);
    }
    return false;
}

static bool fire_content_loaded(Page *page, Loading *loading)
{
    load_events_fire_content_loaded(page);
    loading->step = complete;
    bool import_splits = page->imports_under_way && TRAIT_OF(page->run, LOAD_JOINS_LAST_SCRIPT);
    return late_scripts_are_pending(page) || !(import_splits || may_split_task(page)) || yield(page, loading);
}

static bool run_first_deferred(Page *page, Loading *loading)
{
    loading->step = run_deferred;
    loading_execute(page, owner_of(list_shift(&loading->deferred), Script, link));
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
    load_events_set_state(page, READY_INTERACTIVE);
    loading->step = run_deferred;
    return true;
}

/* A parser that has used up its time stops. Its next task is queued already, so only a higher rank gets
 * ahead. */
static bool keeps_slice(Page *page, Loading *loading)
{
    Run *run = page->run;
    if (!has_rivals(page) ||
        clock_le(run, clock_sample(run), moment_after(loading->slice_start, PARSER_SLICE)))
        return true;
    loading->task = (Task){.kind = &UNOBSERVED};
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
    loading_execute(page, loading->blocking);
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
        late_scripts_fetch(page, script);
    } else if (must_wait(page, loading, script)) {
        loading->blocking = script;
        return wait_for_reply(page, loading, run_blocking);
    } else if (yields_between_scripts(page, loading)) {
        loading->blocking = script;
        return run_blocking(page, loading);
    } else {
        loading_execute(page, script);
        if (yields_between_scripts(page, loading))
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
    queues_append(page, &loading->task);
}

void loading_resume(Page *page)
{
    Loading *loading = page->loading;
    if (!loading->awaits_fetches)
        return;
    loading->awaits_fetches = false;
    if (TRAIT_OF(page->run, LOAD_JOINS_LAST_SCRIPT))
        advance(page, &loading->task);
    else
        yield(page, loading);
}
