/* setTimeout, setInterval and the Timeout objects that they return. */
#include "loop/core/binding.h"
#include "loop/node/process.h"
#include "loop/node/timers/fields.h"
#include "loop/node/timers/lists.h"

#include <math.h>
#include <stdio.h>

#define LONGEST_DELAY_MS 2147483647.0

static JSClassID class_id;

Timer *timer_of(JSValueConst value)
{
    return JS_GetOpaque(value, class_id);
}

static void warn(Node *node, const char *name, double delay, const char *fault)
{
    JSContext *ctx = node->run->ctx;
    const char *number = JS_ToCString(ctx, JS_NewFloat64(ctx, delay));
    char message[128];
    snprintf(message, sizeof message, "%s %s.\nTimeout duration was set to 1.", number, fault);
    JS_FreeCString(ctx, number);
    process_warn(node, name, message);
}

static double checked_delay(Node *node, double delay)
{
    Timers *timers = node->timers;
    if (delay >= 1 && delay <= LONGEST_DELAY_MS)
        return delay;
    if (delay > LONGEST_DELAY_MS) {
        warn(node, "TimeoutOverflowWarning", delay, "does not fit into a 32-bit signed integer");
    } else if (TRAIT_OF(node->run, BAD_DELAY_WARNINGS) && delay < 0 && !timers->warned_of_negative) {
        timers->warned_of_negative = true;
        warn(node, "TimeoutNegativeWarning", delay, "is a negative number");
    } else if (TRAIT_OF(node->run, BAD_DELAY_WARNINGS) && isnan(delay) && !timers->warned_of_nan) {
        timers->warned_of_nan = true;
        warn(node, "TimeoutNaNWarning", delay, "is not a number");
    }
    return 1;
}

static JSValue set_timer(JSContext *ctx, int argc, JSValueConst *argv, bool repeats)
{
    Node *node = node_of(ctx);
    double delay = 1;
    if (!node_check_callback(node, argv[0]) ||
        (!JS_IsUndefined(argv[1]) && JS_ToFloat64(ctx, &delay, argv[1])))
        return JS_EXCEPTION;
    Timer *timer = arena_new(sizeof(Timer));
    timer->delay_ms = checked_delay(node, delay);
    timer->id = ++node->timers->last_id;
    timer->repeats = repeats;
    timer->has_ref = true;
    callback_init(node->run, &timer->callback, argv[0], argc - 2, argv + 2);
    timer->object = JS_NewObjectClass(ctx, class_id);
    JS_SetOpaque(timer->object, timer);
    timer_start(node, timer, node_refresh_time(node));
    return timer->object;
}

static JSValue set_timeout(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return set_timer(ctx, argc, argv, false);
}

static JSValue set_interval(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return set_timer(ctx, argc, argv, true);
}

static Timer *find_timer(JSContext *ctx, JSValueConst handle)
{
    double id = 0;
    if (!JS_IsNumber(handle) && !JS_IsString(handle))
        return timer_of(handle);
    JS_ToFloat64(ctx, &id, handle);
    return id >= 1 && id <= UINT32_MAX && id == floor(id)
               ? map_get(&node_of(ctx)->timers->by_id, (uint64_t)id)
               : NULL;
}

static JSValue clear_timer(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Timer *timer = find_timer(ctx, argv[0]);
    if (timer)
        timer_clear(node_of(ctx), timer);
    return JS_UNDEFINED;
}

static void unref(Node *node, Timer *timer)
{
    bool needs_own_handle = !TRAIT_OF(node->run, SHARED_TIMER_HANDLE) && !timer->is_alone;
    if (needs_own_handle && timer->is_active && (timer->repeats || link_is_listed(&timer->link))) {
        node_refresh_time(node);
        timer_start_alone(node, timer, timer->start);
    }
    timer_set_ref(node, timer, false);
}

static void refresh(Node *node, Timer *timer)
{
    if (timer->is_cleared || (timer->is_alone && !timer->is_active))
        return;
    if (timer->is_alone)
        timer_start_alone(node, timer, node->time);
    else
        timer_start(node, timer, node_refresh_time(node));
}

static JSValue to_id(Node *node, Timer *timer)
{
    if (!timer->is_known_by_id && timer->is_active)
        map_add(&node->timers->by_id, timer->id, timer);
    timer->is_known_by_id = true;
    return JS_NewUint32(node->run->ctx, timer->id);
}

enum { REF, UNREF, REFRESH, CLOSE, DISPOSE, HAS_REF, TO_ID };

static JSValue call_method(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int method)
{
    Node *node = node_of(ctx);
    Timer *timer = JS_GetOpaque2(ctx, this_value, class_id);
    if (!timer)
        return JS_EXCEPTION;
    switch (method) {
    case HAS_REF:
        return JS_NewBool(ctx, timer->has_ref);
    case TO_ID:
        return to_id(node, timer);
    case REF:
        timer_set_ref(node, timer, true);
        break;
    case UNREF:
        unref(node, timer);
        break;
    case REFRESH:
        refresh(node, timer);
        break;
    default:
        timer_clear(node, timer);
    }
    return method == DISPOSE ? JS_UNDEFINED : JS_DupValue(ctx, this_value);
}

static void mark(JSRuntime *runtime, JSValueConst object, JS_MarkFunc *mark_function)
{
    const Timer *timer = JS_GetOpaque(object, class_id);
    if (timer)
        callback_mark(runtime, &timer->callback, mark_function);
}

static void finalize(JSRuntime *runtime, JSValueConst object)
{
    Timer *timer = JS_GetOpaque(object, class_id);
    callback_free(JS_GetRuntimeOpaque(runtime), &timer->callback);
    arena_free(timer);
}

static void define_class(Run *run, JSValueConst global)
{
    static const JSCFunctionListEntry METHODS[] = {
        JS_CFUNC_MAGIC_DEF("refresh", 0, call_method, REFRESH),
        JS_CFUNC_MAGIC_DEF("unref", 0, call_method, UNREF),
        JS_CFUNC_MAGIC_DEF("ref", 0, call_method, REF),
        JS_CFUNC_MAGIC_DEF("close", 0, call_method, CLOSE),
    };
    static const JSCFunctionListEntry WITH_HAS_REF[] = {
        JS_CFUNC_MAGIC_DEF("hasRef", 0, call_method, HAS_REF)};
    static const JSCFunctionListEntry WITH_ID[] = {
        JS_CFUNC_MAGIC_DEF("[Symbol.toPrimitive]", 0, call_method, TO_ID)};
    static const JSCFunctionListEntry WITH_DISPOSE[] = {
        JS_CFUNC_MAGIC_DEF("[Symbol.dispose]", 0, call_method, DISPOSE)};
    JSValueConst prototype = binding_define_plain_class(
        run, &class_id, &(JSClassDef){"Timeout", .finalizer = finalize, .gc_mark = mark});
    binding_add(run->ctx, prototype, METHODS);
    fields_add_to_timeout(run, prototype);
    fields_add_customs(run, prototype, global, "setTimeout");
    if (TRAIT_OF(run, HAS_REF_METHOD))
        binding_add(run->ctx, prototype, WITH_HAS_REF);
    if (TRAIT_OF(run, TIMER_IDS))
        binding_add(run->ctx, prototype, WITH_ID);
    if (TRAIT_OF(run, DISPOSABLE_TIMERS))
        binding_add(run->ctx, prototype, WITH_DISPOSE);
}

void timers_install(Node *node, JSValueConst global)
{
    JSContext *ctx = node->run->ctx;
    node->timers = arena_new(sizeof(Timers));
    node->timers->last_id = 1; /* Real ids start at 2, after the main script's. */
    binding_set_function(ctx, global, "setTimeout", 2, set_timeout);
    binding_set_function(ctx, global, "clearTimeout", 1, clear_timer);
    binding_set_function(ctx, global, "setInterval", 2, set_interval);
    binding_set_function(ctx, global, "clearInterval", 1, clear_timer);
    define_class(node->run, global);
}
