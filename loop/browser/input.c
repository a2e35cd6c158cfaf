#include "loop/browser/input.h"

#include "loop/browser/dom/controls.h"
#include "loop/browser/dom/document.h"
#include "loop/browser/dom/selector.h"
#include "loop/browser/ui/focus.h"
#include "loop/browser/ui/keyboard.h"
#include "loop/browser/ui/mouse.h"
#include "loop/core/log.h"

#include <stdio.h>
#include <stdlib.h>

/* Input comes from another process, so a timer for the same moment typically runs first. */
#define TYPICAL_LATENCY MILLISECOND

/* Each is a task. */
typedef enum { DONE, PRESS, RELEASE, FOCUS, BLUR, KEY_DOWN, KEY_UP } Motion;

typedef struct {
    const char *type;
    Motion steps[5];
    bool types_text; /* KEY_DOWN and KEY_UP repeat for each character */
} Gesture;

static const Gesture GESTURES[] = {
    {"click", {PRESS, RELEASE}, false},
    {"dblclick", {PRESS, RELEASE, PRESS, RELEASE}, false},
    {"mousedown", {PRESS}, false},
    {"mouseup", {RELEASE}, false},
    {"keydown", {FOCUS, KEY_DOWN}, false},
    {"keyup", {FOCUS, KEY_UP}, false},
    {"input", {FOCUS, KEY_DOWN, KEY_UP}, true},
    {"change", {FOCUS, KEY_DOWN, KEY_UP, BLUR}, true},
    {"focus", {FOCUS}, false},
    {"blur", {FOCUS, BLUR}, false},
};

/* The user does one thing at a time. */
typedef struct {
    Task task;
    const UserEvent **events; /* by time */
    size_t next;
    Nanos loaded_at;

    /* The entry that is under way. */
    const Gesture *gesture;
    size_t step;
    Node *target;
    Text keys; /* the key's name, or the text that is left to type */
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

static Node *find_target(Page *page, Text selector)
{
    const Selector *parsed = selector_parse(page->run, selector);
    Node *target = parsed ? selector_find(parsed, document_of(page)) : NULL;
    selector_free(parsed);
    if (!target) {
        log_fault(page->run, text_of("NotFoundError"),
                  text_of("No element matches the target of an entry in 'events'"), (Position){0});
        log_hint(selector);
    }
    return target;
}

static const Gesture *find_gesture(Run *run, Text type)
{
    for (size_t i = 0; i < COUNT_OF(GESTURES); i++)
        if (text_equals(type, GESTURES[i].type))
            return &GESTURES[i];
    char name[96];
    snprintf(name, sizeof name, "User input of type '%.48s'", type.data);
    run_unsupported(run, name);
}

/* Returns false if the entry has no target. */
static bool begin_gesture(Page *page, Input *input)
{
    const UserEvent *event = input->events[input->next++];
    const Gesture *gesture = find_gesture(page->run, event->type);
    bool takes_key = gesture->steps[0] == FOCUS && gesture->steps[1] >= KEY_DOWN && !gesture->types_text;
    if ((event->key.size && !takes_key) || (event->text.size && !gesture->types_text))
        run_unsupported(page->run, "'key' or 'text' on this type of user input");
    input->target = find_target(page, event->target);
    if (!input->target)
        return false;
    input->keys = event->key.size ? event->key : event->text.size ? event->text : text_of("a");
    bool toggles = gesture->types_text && controls_have_type(input->target, "checkbox radio");
    input->gesture = toggles ? find_gesture(page->run, text_of("click")) : gesture;
    input->step = 0;
    return true;
}

static void advance(Input *input)
{
    const Gesture *gesture = input->gesture;
    if (gesture->types_text && gesture->steps[input->step] == KEY_UP && input->keys.size > 1) {
        input->keys = (Text){input->keys.data + 1, input->keys.size - 1};
        input->step--;
    } else if (gesture->steps[++input->step] == DONE) {
        input->gesture = NULL;
    }
}

static void perform_step(Page *page, const Input *input)
{
    Motion step = input->gesture->steps[input->step];
    if (step == PRESS || step == RELEASE) {
        (step == PRESS ? mouse_press : mouse_release)(input->target, 1 + (int)input->step / 2);
    } else if (step == FOCUS || step == BLUR) {
        (step == FOCUS ? focus_give : focus_take)(input->target);
    } else {
        Key key =
            keys_find(page->run, (Text){input->keys.data, input->gesture->types_text ? 1 : input->keys.size});
        (step == KEY_DOWN ? keyboard_press : keyboard_release)(page, &key);
    }
}

/* The halves of a click are sent together. Any other step is sent once the one before has been handled. */
static void continue_gesture(Page *page, Input *input)
{
    Run *run = page->run;
    Input current = *input;
    advance(input);
    bool is_sent = input->gesture && input->gesture->steps[0] == PRESS;
    Nanos pause = is_sent ? TRAIT_OF(run, CLICK_RELEASE_US) * MICROSECOND : TYPICAL_LATENCY;
    if (!is_sent)
        perform_step(page, &current);
    if (input->gesture)
        queues_expect(page, &input->task, clock_arrival(run, 0, pause, clock_jitter(run)));
    if (is_sent)
        perform_step(page, &current);
}

static void take_input(Page *page, Task *task)
{
    Input *input = owner_of(task, Input, task);
    if (input->gesture || begin_gesture(page, input))
        continue_gesture(page, input);
    if (!input->gesture)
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
