/* The state of the one page that a browser model runs. */
#pragma once

#include "loop/browser/queues.h"
#include "loop/browser/sources.h"
#include "loop/core/map.h"
#include "loop/core/run.h"

typedef enum { READY_LOADING, READY_INTERACTIVE, READY_COMPLETE } ReadyState;

struct Page {
    Run *run;
    Queue queues[RANK_COUNT];
    Source sources[SOURCE_COUNT];
    uint64_t expected_count;
    uint64_t queued_count;
    Nanos last_reply; /* when the latest request is typically answered */

    /* When the running task began. It is older if no task was expected then. */
    Moment turn_start;

    const char *listener_queue; /* what the log calls this task's listeners, if not "domEvent" */
    bool is_in_checkpoint;
    bool holds_microtasks;
    bool is_reporting_error;
    ReadyState ready_state;
    JSValue labels[2]; /* window.name and window.status */

    struct Loading *loading;
    struct LateScripts *late_scripts;    /* NULL until there is one */
    const struct Script *current_script; /* the classic one that is running, or NULL */
    Map unstarted_scripts;               /* by element */
    Map async_by_default;                /* script elements, by themselves */
    Map modules;                         /* by the atom of the URL */
    size_t imports_under_way;
    struct ImportBatch *import_batch;
    bool imports_settle_apart; /* decided when the first module is fetched */
    bool has_fetched_module;

    struct Timers *timers;
    struct Pipe *pipe;     /* NULL until the page uses messages */
    struct Frames *frames; /* these three are NULL until they are used */
    struct Idle *idle;
    struct Posted *posted;
    struct Rejections *rejections;
    struct Observers *observers;     /* NULL until there is a MutationObserver */
    struct Interaction *interaction; /* NULL until something has the focus or the pointer */
    struct Node *document;           /* NULL until someone needs it */
    Map ids;                         /* by atom */
    bool has_deep_lives;
};

static inline Page *page_of(const Run *run)
{
    return run->host_state;
}
