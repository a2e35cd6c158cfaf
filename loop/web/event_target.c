#include "loop/web/event_target.h"

#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/web/dispatch.h"

static JSClassID class_id;

static void finalize(JSRuntime *runtime, JSValueConst object)
{
    EventTarget *target = JS_GetOpaque(object, class_id);
    for (uint32_t i = 0; i < target->listener_count; i++) {
        JS_FreeAtomRT(runtime, target->listeners[i].type);
        JS_FreeValueRT(runtime, target->listeners[i].callback);
    }
    arena_free(target->listeners);
    arena_free(target);
}

static void mark(JSRuntime *runtime, JSValueConst object, JS_MarkFunc *mark_value)
{
    const EventTarget *target = JS_GetOpaque(object, class_id);
    for (uint32_t i = 0; i < target->listener_count; i++)
        JS_MarkValue(runtime, target->listeners[i].callback, mark_value);
}

void event_target_define_class(Run *run)
{
    binding_define_class(run, &class_id,
                         &(JSClassDef){"EventTarget", .finalizer = finalize, .gc_mark = mark});
}

void *event_target_new(Run *run, JSValueConst prototype, const TargetKind *kind, size_t size)
{
    EventTarget *target = arena_new(size);
    target->kind = kind;
    target->object = JS_NewObjectProtoClass(run->ctx, prototype, class_id);
    JS_SetOpaque(target->object, target);
    return target;
}

void event_target_make_global(Run *run, const TargetKind *kind)
{
    run->web->global = arena_alloc(sizeof(EventTarget));
    *run->web->global = (EventTarget){.object = JS_GetGlobalObject(run->ctx), .kind = kind};
}

EventTarget *event_target_of(Run *run, JSValueConst value)
{
    EventTarget *global = run->web->global;
    if (global &&
        (JS_IsUndefined(value) || JS_IsNull(value) || JS_IsSameValue(run->ctx, value, global->object)))
        return global;
    return JS_GetOpaque(value, class_id);
}

void event_target_add(Run *run, EventTarget *target, Listener listener)
{
    JS_DupAtom(run->ctx, listener.type);
    JS_DupValue(run->ctx, listener.callback);
    target->listeners = arena_grow(target->listeners, target->listener_count, sizeof listener);
    target->listeners[target->listener_count++] = listener;
}

void event_target_compact(EventTarget *target)
{
    if (target->walkers)
        return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < target->listener_count; i++)
        if (target->listeners[i].type != JS_ATOM_NULL)
            target->listeners[kept++] = target->listeners[i];
    target->listener_count = kept;
}

void event_target_remove(Run *run, EventTarget *target, Listener *listener)
{
    Listener removed = *listener;
    *listener = (Listener){.type = JS_ATOM_NULL, .callback = JS_UNDEFINED};
    event_target_compact(target);
    JS_FreeAtom(run->ctx, removed.type);
    JS_FreeValue(run->ctx, removed.callback);
}

static Listener *find_same(EventTarget *target, const Listener *wanted)
{
    for (uint32_t i = 0; i < target->listener_count; i++) {
        Listener *listener = &target->listeners[i];
        if (JS_VALUE_GET_PTR(listener->callback) == JS_VALUE_GET_PTR(wanted->callback) &&
            listener->type == wanted->type && listener->captures == wanted->captures && !listener->is_handler)
            return listener;
    }
    return NULL;
}

static bool read_flag(JSContext *ctx, JSValueConst options, const char *name, bool *flag)
{
    int value = interface_read_flag(ctx, options, name);
    *flag = value > 0;
    return value >= 0;
}

/* `data` holds the target, and the listener's id and callback. Browsers disagree about a successor. */
static JSValue remove_by_id(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int magic,
                            JSValue *data)
{
    EventTarget *target = event_target_of(run_of(ctx), data[0]);
    bool has_successor = false;
    for (uint32_t i = 0; i < target->listener_count; i++) {
        Listener *listener = &target->listeners[i];
        if (listener->id == (uint32_t)JS_VALUE_GET_INT(data[1])) {
            event_target_remove(run_of(ctx), target, listener);
            return JS_UNDEFINED;
        }
        has_successor |= !listener->id && JS_IsStrictEqual(ctx, listener->callback, data[2]);
    }
    if (has_successor)
        run_unsupported(run_of(ctx), "Aborting the signal of a listener that was added again without it");
    return JS_UNDEFINED;
}

/* An aborted signal leaves the listener without a callback. */
static bool read_signal(JSContext *ctx, EventTarget *target, Listener *listener, JSValueConst options)
{
    JSValue signal = interface_read_option(ctx, options, "signal");
    if (JS_IsUndefined(signal) || JS_IsException(signal))
        return JS_IsUndefined(signal);
    listener->id = ++run_of(ctx)->web->last_listener_id;
    JSValueConst added = find_same(target, listener) ? JS_FALSE : listener->callback;
    JSValueConst data[] = {target->object, JS_NewInt32(ctx, (int32_t)listener->id), added};
    JSValue arguments[] = {signal, JS_NewCFunctionData(ctx, remove_by_id, 0, 0, COUNT_OF(data), data)};
    JSValue listens = library_call(run_of(ctx), "browser/lib/listening", "listenUntil", 2, arguments);
    JS_FreeValue(ctx, arguments[0]);
    JS_FreeValue(ctx, arguments[1]);
    if (!JS_ToBool(ctx, listens))
        listener->callback = JS_NULL;
    return !JS_IsException(listens);
}

static bool read_options(JSContext *ctx, EventTarget *target, Listener *listener, JSValueConst options,
                         bool adds)
{
    if (!JS_IsObject(options)) {
        listener->captures = JS_ToBool(ctx, options);
        return true;
    }
    return read_flag(ctx, options, "capture", &listener->captures) &&
           (!adds || (read_flag(ctx, options, "once", &listener->is_once) &&
                      read_flag(ctx, options, "passive", &listener->is_passive) &&
                      read_signal(ctx, target, listener, options)));
}

static JSValue apply_listener(Run *run, EventTarget *target, Listener listener, bool adds)
{
    if (JS_IsUndefined(listener.callback) || JS_IsNull(listener.callback))
        return JS_UNDEFINED;
    if (!JS_IsObject(listener.callback))
        return JS_ThrowTypeError(run->ctx, "The listener must be a function or an object.");
    Listener *same = find_same(target, &listener);
    if (adds && !same)
        event_target_add(run, target, listener);
    if (!adds && same)
        event_target_remove(run, target, same);
    return JS_UNDEFINED;
}

static JSValue change_listener(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv,
                               int adds)
{
    EventTarget *target = event_target_of(run_of(ctx), this_value);
    if (!target)
        return interface_throw_illegal_invocation(ctx);
    if (!interface_has_arguments(ctx, adds ? "addEventListener" : "removeEventListener", argc, 2))
        return JS_EXCEPTION;
    Listener listener = {.type = interface_to_atom(ctx, argv[0]), .callback = argv[1]};
    bool is_read = listener.type != JS_ATOM_NULL &&
                   read_options(ctx, target, &listener, argc > 2 ? argv[2] : JS_UNDEFINED, adds);
    JSValue result = is_read ? apply_listener(run_of(ctx), target, listener, adds) : JS_EXCEPTION;
    JS_FreeAtom(ctx, listener.type);
    return result;
}

static JSValue dispatch(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    EventTarget *target = event_target_of(run_of(ctx), this_value);
    Event *event = event_of(argv[0]);
    if (!target)
        return interface_throw_illegal_invocation(ctx);
    if (!event)
        return JS_ThrowTypeError(ctx,
                                 "Failed to execute 'dispatchEvent': parameter 1 is not of type 'Event'.");
    if (event->flags & EVENT_UNINITIALIZED)
        return interface_throw_dom_exception(ctx, "InvalidStateError", "The event is not initialized.");
    if (event->path)
        return interface_throw_dom_exception(ctx, "InvalidStateError",
                                             "The event is already being dispatched.");
    event->flags &= ~EVENT_TRUSTED;
    return JS_NewBool(ctx, dispatch_event(run_of(ctx), target, event));
}

static JSValue construct(Run *run, const Interface *interface, JSValueConst prototype, int argc,
                         JSValueConst *argv)
{
    static const TargetKind PLAIN = {0};
    EventTarget *target = event_target_new(run, prototype, &PLAIN, sizeof *target);
    return target->object;
}

static const JSCFunctionListEntry TARGET_MEMBERS[] = {
    WEB_METHOD_FOR("addEventListener", 2, change_listener, true),
    WEB_METHOD("dispatchEvent", 1, dispatch),
    WEB_METHOD_FOR("removeEventListener", 2, change_listener, false),
};

const Interface EVENT_TARGET_INTERFACE = {
    .name = "EventTarget", MEMBERS(TARGET_MEMBERS), .construct = construct};
