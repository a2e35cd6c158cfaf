/* The private fields of a Timeout, and 'native:timers'. */
#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/node/timers/fields.h"
#include "loop/node/timers/lists.h"

static JSValueConst object_at(Link *link)
{
    return owner_of(link, Timer, link)->object;
}

/* The timers of a list form a ring with the list itself, in which `_idleNext` leads to the older ones. */
static JSValue neighbour(Node *node, const Timer *timer, Link *link)
{
    JSContext *ctx = node->run->ctx;
    if (!link || timer->is_alone)
        return JS_NULL;
    if (link != &timer->list->timers)
        return JS_DupValue(ctx, object_at(link));
    JSValueConst arguments[] = {JS_NewInt64(ctx, (int64_t)timer->list->key), object_at(link->previous),
                                object_at(link->next)};
    return library_call(node->run, "node/timers/shown", "listFor", COUNT_OF(arguments), arguments);
}

static JSValue get_field(Node *node, JSValueConst object, Field field)
{
    const Timer *timer = timer_of(object);
    JSContext *ctx = node->run->ctx;
    switch (field) {
    case FIELD_CALLED:
        return JS_NewBool(ctx, timer->was_called);
    case FIELD_IDLE_TIMEOUT:
        return JS_NewNumber(ctx, timer->delay_ms);
    case FIELD_IDLE_PREV:
        return neighbour(node, timer, timer->link.next);
    case FIELD_IDLE_NEXT:
        return neighbour(node, timer, timer->link.previous);
    case FIELD_IDLE_START:
        return JS_NewInt64(ctx, clock_estimate(node->run, timer->start) / MILLISECOND);
    case FIELD_REPEAT:
        return timer->repeat_ms > 0 ? JS_NewNumber(ctx, timer->repeat_ms) : JS_NULL;
    case FIELD_DESTROYED:
        return JS_NewBool(ctx, !timer->is_active && TRAIT_OF(node->run, TIMER_NOTES_ITS_END));
    case FIELD_REFED:
        if (!timer->is_active && TRAIT_OF(node->run, ENDED_TIMER_LOSES_REF))
            return JS_NULL;
        return JS_NewBool(ctx, timer->has_ref);
    case FIELD_UNREFED:
        return JS_FALSE;
    case FIELD_HAS_PRIMITIVE:
        return JS_NewBool(ctx, timer->known_id != 0);
    default:
        return fields_get_shared(node, &timer->callback, timer->id, field);
    }
}

static bool set_duration(JSContext *ctx, double *duration, JSValueConst value, double least)
{
    double number = 0;
    if (!JS_IsNumber(value) || JS_ToFloat64(ctx, &number, value) ||
        !(number >= least && number <= LONGEST_DELAY_MS))
        return false;
    *duration = number;
    return true;
}

/* A timer stays where it waits: a new duration counts from its next start. */
static bool set_field(Node *node, JSValueConst object, Field field, JSValueConst value)
{
    Timer *timer = timer_of(object);
    JSContext *ctx = node->run->ctx;
    if (field == FIELD_IDLE_TIMEOUT)
        return set_duration(ctx, &timer->delay_ms, value, -1);
    if (field == FIELD_REPEAT && !JS_IsNull(value))
        return set_duration(ctx, &timer->repeat_ms, value, 1);
    if (field == FIELD_REPEAT)
        timer->repeat_ms = 0;
    else if (field == FIELD_ON_TIMEOUT && (JS_IsFunction(ctx, value) || !JS_ToBool(ctx, value)))
        fields_set_function(node, &timer->callback, value);
    else
        return false;
    return true;
}

static const Field FIELDS[] = {
    FIELD_CALLED,     FIELD_IDLE_TIMEOUT, FIELD_IDLE_PREV,  FIELD_IDLE_NEXT,
    FIELD_IDLE_START, FIELD_ON_TIMEOUT,   FIELD_TIMER_ARGS, FIELD_REPEAT,
    FIELD_DESTROYED,  FIELD_REFED,        FIELD_UNREFED,    FIELD_HAS_PRIMITIVE,
    FIELD_ASYNC_ID,   FIELD_TRIGGER_ID,   FIELD_CONTEXT,    FIELD_NONE,
};

const FieldSet TIMEOUT_FIELDS = {"Timeout", FIELDS, get_field, set_field};

static JSValue is_timeout(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return JS_NewBool(ctx, timer_of(argv[0]) != NULL);
}

static JSValue stop(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    timer_stop(node_of(ctx), timer_of(argv[0]));
    return JS_UNDEFINED;
}

void timers_fill_module(Run *run, JSValueConst exports)
{
    static const JSCFunctionListEntry FUNCTIONS[] = {
        JS_CFUNC_DEF("isTimeout", 1, is_timeout),
        JS_CFUNC_DEF("stop", 1, stop),
    };
    binding_add(run->ctx, exports, FUNCTIONS);
}
