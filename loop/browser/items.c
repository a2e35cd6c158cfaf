#include "loop/browser/items.h"

static const struct {
    const char *queue;
    const char *what;
} NAMES[SOURCE_COUNT] = {
    [SOURCE_TIMER] = {"timer", "timer"},        [SOURCE_DOM] = {"dom", "domEvent"},
    [SOURCE_NETWORK] = {"loading", "script"},   [SOURCE_REPLY] = {"network", "io"},
    [SOURCE_INPUT] = {"input", "domEvent"},     [SOURCE_POSTED_MESSAGE] = {"message", "postMessage"},
    [SOURCE_PORT] = {"port", "messageChannel"},
};

/* NULL if the task is no item. */
static const char *queue_of(const Task *task)
{
    return task->kind->is_hidden ? NULL : NAMES[task->kind->source].queue;
}

static const char *what_of(const Task *task)
{
    return task->kind->what ? task->kind->what : NAMES[task->kind->source].what;
}

static JSValueConst callback_of(const Task *task)
{
    return task->callback ? task->callback->function : JS_UNDEFINED;
}

void items_start(Page *page, const Task *task, Moment due)
{
    if (queue_of(task))
        trace_start(page->run, task, queue_of(task), what_of(task), callback_of(task), &due);
}

void items_enqueue(Page *page, const Task *task)
{
    if (queue_of(task))
        trace_enqueue(page->run, task, queue_of(task), what_of(task), callback_of(task));
}
