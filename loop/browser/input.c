#include "loop/browser/input.h"

#include "loop/browser/dom/document.h"
#include "loop/browser/dom/mouse.h"
#include "loop/browser/dom/selector.h"
#include "loop/core/log.h"
#include "loop/web/dispatch.h"

#include <stdio.h>
#include <stdlib.h>

/* Input comes from another process, so a timer for the same moment typically runs first. */
#define TYPICAL_LATENCY MILLISECOND

/* The user does one thing at a time. */
typedef struct {
    Task task;
    const UserEvent **events; /* by time */
    size_t next;
    Nanos loaded_at;
    Node *pressed; /* between a press and its release */
    bool sends_mouse_events;
} Input;

static void expect_next(Page *page, Input *input)
{
    Run *run = page->run;
    if (input->next == run->program->event_count)
        return;
    Nanos wait =
        input->loaded_at + (Nanos)(input->events[input->next]->at_ms * MILLISECOND) - clock_peek(run);
    wait = wait > 0 ? wait : 0;
    queues_expect(page, &input->task,
                  clock_arrival(run, wait, wait + TYPICAL_LATENCY, wait + clock_jitter(run)));
}

/* A real pointer has to get there first, and its press moves the focus. */
static void refuse_side_effects(Run *run, Node *target)
{
    static const char *const TYPES[] = {"pointerover",  "pointerenter", "pointermove", "pointerout",
                                        "pointerleave", "mouseover",    "mouseenter",  "mousemove",
                                        "mouseout",     "mouseleave",   "focus",       "focusin",
                                        "blur",         "focusout",     "selectstart"};
    if (mouse_is_disabled(target))
        run_unsupported(run, "A user's click on a disabled control");
    for (size_t i = 0; i < COUNT_OF(TYPES); i++) {
        if (!dispatch_is_heard(run, &target->target, TYPES[i]))
            continue;
        char name[64];
        snprintf(name, sizeof name, "The '%s' event of a user's click", TYPES[i]);
        run_unsupported(run, name);
    }
}

static Node *find_target(Page *page, Text selector)
{
    const Selector *parsed = selector_parse(page->run, selector);
    Node *target = parsed ? selector_find(parsed, document_of(page)) : NULL;
    selector_free(parsed);
    if (!target) {
        log_fault(text_of("NotFoundError"), text_of("No element matches the target of a click in 'events'"),
                  (Position){0});
        log_hint(selector);
    }
    return target;
}

static void press(Page *page, Input *input, Node *target)
{
    Run *run = page->run;
    refuse_side_effects(run, target);
    input->pressed = target;
    Nanos hold = TRAIT_OF(run, CLICK_RELEASE_US) * MICROSECOND;
    queues_expect(page, &input->task, clock_arrival(run, 0, hold, clock_jitter(run)));
    input->sends_mouse_events = mouse_fire(run, target, "pointerdown", EVENT_TRUSTED);
    if (input->sends_mouse_events)
        mouse_fire(run, target, "mousedown", EVENT_TRUSTED);
}

static void release(Page *page, Input *input)
{
    Node *target = input->pressed;
    input->pressed = NULL;
    if (!node_contains(page->document, target))
        run_unsupported(page->run, "A user's click on an element that its press removes");
    mouse_fire(page->run, target, "pointerup", EVENT_TRUSTED);
    if (input->sends_mouse_events)
        mouse_fire(page->run, target, "mouseup", EVENT_TRUSTED);
    mouse_fire(page->run, target, "click", EVENT_TRUSTED);
}

static void take_input(Page *page, Task *task)
{
    Input *input = owner_of(task, Input, task);
    if (input->pressed) {
        release(page, input);
    } else {
        const UserEvent *event = input->events[input->next++];
        if (!text_equals(event->type, "click"))
            run_unsupported(page->run, "User input other than a click");
        Node *target = find_target(page, event->target);
        if (target)
            press(page, input, target);
    }
    if (!input->pressed)
        expect_next(page, input);
}

static int compare_times(const void *left, const void *right)
{
    const UserEvent *a = *(const UserEvent *const *)left;
    const UserEvent *b = *(const UserEvent *const *)right;
    return a->at_ms != b->at_ms ? (a->at_ms > b->at_ms) - (a->at_ms < b->at_ms) : (a > b) - (a < b);
}

void input_start(Page *page)
{
    static const TaskKind KIND = {.source = SOURCE_INPUT,
                                  .rank = RANK_INPUT,
                                  .phase = "task",
                                  .waiting_name = "click",
                                  .perform = take_input};
    const Program *program = page->run->program;
    if (!program->event_count)
        return;
    Input *input = arena_alloc(sizeof *input);
    *input = (Input){.task.kind = &KIND, .loaded_at = clock_peek(page->run)};
    input->events = arena_alloc(program->event_count * sizeof *input->events);
    for (size_t i = 0; i < program->event_count; i++)
        input->events[i] = &program->events[i];
    qsort(input->events, program->event_count, sizeof *input->events, compare_times);
    expect_next(page, input);
}
