#include "loop/browser/late_scripts.h"

#include "loop/browser/loading.h"
#include "loop/core/choice.h"

struct LateScripts {
    Link in_order;
    size_t count; /* of those that have yet to run */
};

static void run_fetched(Page *page, Script *script)
{
    list_remove(&script->link);
    loading_execute(page, script);
    page->late_scripts->count--;
}

static bool fails_at_once(Page *page, const Script *script)
{
    Run *run = page->run;
    return !script_receive(page, script) && (!TRAIT_OF(run, FAILED_SCRIPT_KEEPS_TURN) ||
                                             (TRAIT_OF(run, ANY_TASK_SOURCE) && choice_make(run, 2)));
}

static void script_arrived(Page *page, Script *script)
{
    struct LateScripts *late = page->late_scripts;
    script->has_arrived = true;
    if (script->timing == SCRIPT_ASYNC || fails_at_once(page, script))
        run_fetched(page, script);
    while (!list_is_empty(&late->in_order) && owner_of(late->in_order.next, Script, link)->has_arrived)
        run_fetched(page, owner_of(late->in_order.next, Script, link));
    if (!late->count)
        loading_resume(page);
}

static void classic_arrived(Page *page, Task *task)
{
    script_arrived(page, owner_of(task, Script, reply));
}

static void module_arrived(Page *page, ModuleWait *wait)
{
    script_arrived(page, owner_of(wait, Script, wait));
}

void late_scripts_fetch(Page *page, Script *script)
{
    static const TaskKind REPLY = NETWORK_TASK("task", classic_arrived);
    if (!page->late_scripts) {
        page->late_scripts = arena_new(sizeof *page->late_scripts);
        list_init(&page->late_scripts->in_order);
    }
    page->late_scripts->count++;
    if (script->timing == SCRIPT_IN_ORDER)
        list_append(&page->late_scripts->in_order, &script->link);
    script->reply.kind = &REPLY;
    script->wait.done = module_arrived;
    if (script->module)
        module_fetch_start(page, script->module, &script->wait);
    else
        network_expect(page, &script->reply);
}

bool late_scripts_are_pending(const Page *page)
{
    return page->late_scripts && page->late_scripts->count;
}
