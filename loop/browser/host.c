/* The browser as a kind of runtime. */
#include "loop/browser/dom/members.h"
#include "loop/browser/errors.h"
#include "loop/browser/globals.h"
#include "loop/browser/import.h"
#include "loop/browser/loading.h"
#include "loop/browser/messages.h"
#include "loop/browser/network/native.h"
#include "loop/browser/rejections.h"
#include "loop/browser/scheduler.h"
#include "loop/browser/scheduling/posted.h"
#include "loop/browser/steps.h"
#include "loop/browser/ui/handlers.h"
#include "loop/browser/window.h"
#include "loop/console/console.h"
#include "loop/core/callback.h"
#include "loop/engine/engine.h"
#include "loop/trace/trace.h"

/* A listener under click() or dispatchEvent() is part of its caller's task. */
static void before_listener(Run *run, JSValueConst listener)
{
    const Page *page = page_of(run);
    if (engine_is_running(run->ctx) || page->is_in_checkpoint)
        return;
    TRACE(run, trace_announce_call(run, listener));
    callback_enter(run, page->listener_queue ? page->listener_queue : "domEvent");
}

static void boot(Run *run)
{
    static const WebHost WEB = {before_listener, errors_end_callback, handlers_compile};
    Page *page = run->host_state = arena_new(sizeof *page);
    page->run = run;
    queues_init(page);
    sources_init(page);
    page_rejections_init(page);
    import_install(page);
    web_install(run, &WEB);
    console_install(run);
    window_install(page);
}

static void run_page(Run *run)
{
    Page *page = page_of(run);
    page->turn_start = clock_last(run);
    loading_start(page);
    page_run_loop(page);
}

static const NativeModule NATIVES[] = {
    {"attributes", members_fill_attributes}, {"messages", messages_fill_module},
    {"network", network_fill_module},        {"page", steps_fill_module},
    {"posted", posted_fill_module},          {0}};

const Host BROWSER_HOST = {
    .clock_grain = 1,
    .natives = NATIVES,
    .boot = boot,
    .globals = &WINDOW_GLOBALS,
    .run = run_page,
    .track_rejection = page_rejections_track,
    .microtask_threw = errors_report_exception,
    .list_waiting = sources_list_waiting,
};
