#include "loop/web/event_target.h"

#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/web/dispatch.h"

static JSClassID class_id;

static void finalize(JSRuntime *runtime, JSValueConst object)
{
    EventTarget *target = JS_GetOpaque(object, class_id);
    listeners_free(runtime, target->listeners);
    arena_free(target);
}

static void mark(JSRuntime *runtime, JSValueConst object, JS_MarkFunc *mark_value)
{
    const EventTarget *target = JS_GetOpaque(object, class_id);
    listeners_mark(runtime, target->listeners, mark_value);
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

static bool read_flag(JSContext *ctx, JSValueConst options, const char *name, bool *flag)
{
    int value = interface_read_flag(ctx, options, name);
    *flag = value > 0;
    return value >= 0;
}

enum { HELD_TARGET, HELD_TYPE, HELD_CALLBACK, HELD_ID, HELD_COUNT };

/* Browsers disagree about a successor. */
static JSValue remove_on_abort(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv,
                               int captures, JSValue *held)
{
    if (!JS_IsObject(held[HELD_CALLBACK]))
        return JS_UNDEFINED;
    EventTarget *target = event_target_of(run_of(ctx), held[HELD_TARGET]);
    Listener wanted = {
        .type = JS_ValueToAtom(ctx, held[HELD_TYPE]), .callback = held[HELD_CALLBACK], .captures = captures};
    Listener *found = listeners_find(target->listeners, &wanted);
    JS_FreeAtom(ctx, wanted.type);
    if (found && !found->id)
        run_unsupported(run_of(ctx), "Aborting the signal of a listener that was added again without it");
    if (found && found->id == (uint32_t)JS_VALUE_GET_INT(held[HELD_ID]))
        listeners_remove(ctx, target->listeners, found);
    return JS_UNDEFINED;
}

/* The function that a signal calls. It does nothing for a listener that is there already. */
static JSValue new_remover(JSContext *ctx, const EventTarget *target, const Listener *listener)
{
    bool is_new = JS_IsObject(listener->callback) && !listeners_find(target->listeners, listener);
    JSValue held[HELD_COUNT] = {
        [HELD_TARGET] = target->object,
        [HELD_TYPE] = JS_AtomToValue(ctx, listener->type),
        [HELD_CALLBACK] = is_new ? listener->callback : JS_NULL,
        [HELD_ID] = JS_NewInt32(ctx, (int32_t)listener->id),
    };
    JSValue remover = JS_NewCFunctionData(ctx, remove_on_abort, 0, listener->captures, HELD_COUNT, held);
    JS_FreeValue(ctx, held[HELD_TYPE]);
    return remover;
}

/* An aborted signal leaves the listener without a callback. */
static bool read_signal(JSContext *ctx, EventTarget *target, Listener *listener, JSValueConst options)
{
    JSValue signal = interface_read_option(ctx, options, "signal");
    if (JS_IsUndefined(signal) || JS_IsException(signal))
        return JS_IsUndefined(signal);
    listener->id = ++run_of(ctx)->web->last_listener_id;
    JSValue arguments[] = {signal, new_remover(ctx, target, listener)};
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
    Listener *same = listeners_find(target->listeners, &listener);
    if (adds && !same)
        listeners_add(run->ctx, &target->listeners, listener);
    if (!adds && same)
        listeners_remove(run->ctx, target->listeners, same);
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
