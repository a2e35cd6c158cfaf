/* setTimeout, setInterval and the Timeout objects that they return. */
#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/node/process.h"
#include "loop/node/timers/fields.h"
#include "loop/node/timers/lists.h"
#include "loop/node/timers/setter.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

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

/* Node multiplies the delay by 1. Returns false if that threw. */
static bool read_delay(JSContext *ctx, double *delay, JSValueConst value)
{
    if (!JS_IsBigInt(value))
        return JS_IsUndefined(value) || JS_ToFloat64(ctx, delay, value) == 0;
    JS_ThrowTypeError(ctx, "Cannot mix BigInt and other types, use explicit conversions");
    return false;
}

static JSValue set_timer(JSContext *ctx, int argc, JSValueConst *argv, bool repeats)
{
    Node *node = node_of(ctx);
    double delay = 1;
    if (!node_check_callback(node, argv[0]) || !read_delay(ctx, &delay, argv[1]))
        return JS_EXCEPTION;
    Timer *timer = arena_new(sizeof(Timer));
    timer->delay_ms = checked_delay(node, delay);
    timer->id = timers_new_id(node);
    timer->repeat_ms = repeats ? timer->delay_ms : 0;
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

/* An id is a property key: "7" is 7, but "07" and "7.0" are not. */
static bool is_spelled_as_id(JSContext *ctx, JSValueConst string)
{
    Text text = binding_text(ctx, string);
    bool is_id = text.data && text.data[0] != '0' && strspn(text.data, "0123456789") == text.size;
    JS_FreeCString(ctx, text.data);
    return is_id;
}

static Timer *find_timer(JSContext *ctx, JSValueConst handle)
{
    double id = 0;
    if (!JS_IsNumber(handle) && !(JS_IsString(handle) && is_spelled_as_id(ctx, handle)))
        return fields_unwrap(ctx, handle, class_id);
    JS_ToFloat64(ctx, &id, handle);
    return id >= 1 && id <= UINT32_MAX && id == floor(id)
               ? map_get(&node_of(ctx)->timers->by_id, (uint64_t)id)
               : NULL;
}

static JSValue clear_timer(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Timer *timer = find_timer(ctx, argv[0]);
    if (!timer && JS_IsObject(argv[0]))
        return library_call(run_of(ctx), "node/lib/timers/enrolled", "clear", 1, argv);
    if (timer && (JS_IsObject(timer->callback.function) || !JS_IsObject(argv[0])))
        timer_clear(node_of(ctx), timer);
    return JS_UNDEFINED;
}

static void give_own_handle(Node *node, Timer *timer)
{
    if (timer->was_called && !timer->repeat_ms) {
        timer_stop(node, timer);
    } else if (timer->is_active && timer->delay_ms >= 0) {
        node_refresh_time(node);
        timer_start_alone(node, timer, timer->start);
    }
}

static void unref(Node *node, Timer *timer)
{
    if (!TRAIT_OF(node->run, SHARED_TIMER_HANDLE) && !timer->is_alone)
        give_own_handle(node, timer);
    timer_set_ref(node, timer, false);
}

/* A timer that has ended starts again as a new resource, in the context of whoever refreshed it. */
static void renew(Node *node, Timer *timer)
{
    Callback old = timer->callback;
    callback_init(node->run, &timer->callback, old.function, old.argc, old.argv);
    callback_free(node->run, &old);
    timer->id = timers_new_id(node);
}

static void refresh(Node *node, Timer *timer)
{
    if (timer->delay_ms < 0)
        return;
    if (!timer->is_active && TRAIT_OF(node->run, TIMER_NOTES_ITS_END))
        renew(node, timer);
    if (timer->is_alone)
        timer_start_alone(node, timer, node->time);
    else
        timer_start(node, timer, node_refresh_time(node));
}

static JSValue to_id(Node *node, Timer *timer)
{
    if (!timer->known_id) {
        timer->known_id = timer->id;
        map_add(&node->timers->by_id, timer->id, timer);
    }
    return JS_NewUint32(node->run->ctx, timer->id);
}

enum { REF, UNREF, REFRESH, CLOSE, DISPOSE, HAS_REF, TO_ID };

/* Node's methods do not check their receiver, and another object looks like a timer that is unref'd. */
static JSValue call_on_stranger(JSContext *ctx, JSValueConst receiver, int method)
{
    if (!JS_IsObject(receiver) || method != UNREF)
        run_unsupported(run_of(ctx), "Calling a method of Timeout on something else");
    return JS_DupValue(ctx, receiver);
}

static JSValue call_method(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int method)
{
    Node *node = node_of(ctx);
    Timer *timer = fields_unwrap(ctx, this_value, class_id);
    if (!timer)
        return call_on_stranger(ctx, this_value, method);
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
    Run *run = JS_GetRuntimeOpaque(runtime);
    const Node *node = run->host_state;
    if (timer->known_id)
        map_remove(&node->timers->by_id, timer->known_id);
    callback_free(run, &timer->callback);
    arena_free(timer);
}

/* JS_CFUNC_MAGIC_DEF, with a choice of attributes. hasRef() is last because some versions lack it. */
#define METHOD(label, method, attributes)                                                         \
    {                                                                                             \
        .name = (label), .prop_flags = (attributes), .def_type = JS_DEF_CFUNC, .magic = (method), \
        .u.func = {                                                                               \
            0,                                                                                    \
            JS_CFUNC_generic_magic,                                                               \
            {.generic_magic = call_method}                                                        \
        }                                                                                         \
    }
#define METHODS(attributes)                                                         \
    {                                                                               \
        METHOD("refresh", REFRESH, attributes), METHOD("unref", UNREF, attributes), \
            METHOD("ref", REF, attributes), METHOD("hasRef", HAS_REF, attributes)   \
    }

static void add_named_methods(Run *run, JSValueConst prototype)
{
    static const JSCFunctionListEntry LISTED[] = METHODS(JS_PROP_C_W_E);
    static const JSCFunctionListEntry HIDDEN[] = METHODS(JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
    static const JSCFunctionListEntry WITH_CLOSE[] = {METHOD("close", CLOSE, JS_PROP_C_W_E)};
    int count = (int)COUNT_OF(LISTED) - !TRAIT_OF(run, HAS_REF_METHOD);
    JS_SetPropertyFunctionList(run->ctx, prototype, TRAIT_OF(run, TIMEOUT_IS_A_CLASS) ? HIDDEN : LISTED,
                               count);
    binding_add(run->ctx, prototype, WITH_CLOSE);
}

static void define_class(Run *run)
{
    static const JSCFunctionListEntry WITH_ID[] = {
        JS_CFUNC_MAGIC_DEF("[Symbol.toPrimitive]", 0, call_method, TO_ID)};
    static const JSCFunctionListEntry WITH_DISPOSE[] = {
        JS_CFUNC_MAGIC_DEF("[Symbol.dispose]", 0, call_method, DISPOSE)};
    JSValueConst prototype = binding_define_plain_class(
        run, &class_id,
        &(JSClassDef){"Timeout", .finalizer = finalize, .gc_mark = mark, .exotic = fields_methods()});
    add_named_methods(run, prototype);
    fields_add_inspect(run, prototype);
    if (TRAIT_OF(run, TIMER_IDS))
        binding_add(run->ctx, prototype, WITH_ID);
    if (TRAIT_OF(run, DISPOSABLE_TIMERS))
        binding_add(run->ctx, prototype, WITH_DISPOSE);
}

void timers_install(Node *node, JSValueConst global)
{
    JSContext *ctx = node->run->ctx;
    node->timers = arena_new(sizeof(Timers));
    node->timers->last_id = MAIN_SCRIPT_ID;
    setter_define(node->run, global, "setTimeout", 2, set_timeout);
    binding_set_function(ctx, global, "clearTimeout", 1, clear_timer);
    setter_define(node->run, global, "setInterval", 2, set_interval);
    binding_set_function(ctx, global, "clearInterval", 1, clear_timer);
    setter_add_promise_form(node->run, global, "setTimeout");
    define_class(node->run);
}
