#include "loop/web/event_handler.h"

#include <string.h>

static Listener *find_handler(EventTarget *target, JSAtom type)
{
    return listeners_find(target->listeners, &(Listener){.type = type, .is_handler = true});
}

static void set_handler(Run *run, EventTarget *target, JSAtom type, JSValueConst callback)
{
    Listener *handler = find_handler(target, type);
    if (handler && !JS_IsNull(callback)) {
        JSValue replaced = handler->callback;
        handler->callback = JS_DupValue(run->ctx, callback);
        JS_FreeValue(run->ctx, replaced);
    } else if (handler) {
        listeners_remove(run->ctx, target->listeners, handler);
    } else if (!JS_IsNull(callback)) {
        listeners_add(run->ctx, &target->listeners,
                      (Listener){.type = type, .callback = callback, .is_handler = true});
    }
}

void event_handler_set(Run *run, EventTarget *target, const char *name, JSValueConst callback)
{
    JSAtom type = JS_NewAtom(run->ctx, name + strlen("on"));
    set_handler(run, target, type, callback);
    JS_FreeAtom(run->ctx, type);
}

JSValue event_handler_get(Run *run, EventTarget *target, JSAtom type)
{
    Listener *handler = find_handler(target, type);
    if (!handler || !JS_IsString(handler->callback))
        return handler ? JS_DupValue(run->ctx, handler->callback) : JS_NULL;
    JSValue body = handler->callback;
    handler->callback = JS_NULL;
    JSValue compiled = run->web->host->compile_handler(run, target, type, body);
    JS_FreeValue(run->ctx, body);
    if (!JS_IsNull(compiled))
        set_handler(run, target, type, compiled);
    return compiled;
}

static JSValue access_handler(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int sets,
                              void *name)
{
    EventTarget *target = event_target_of(run_of(ctx), this_value);
    if (!target)
        return interface_throw_illegal_invocation(ctx);
    if (target->kind->handler_owner)
        target = target->kind->handler_owner(run_of(ctx), target, name);
    if (sets) {
        event_handler_set(run_of(ctx), target, name, JS_IsObject(argv[0]) ? argv[0] : JS_NULL);
        return JS_UNDEFINED;
    }
    JSAtom type = JS_NewAtom(ctx, (const char *)name + strlen("on"));
    JSValue handler = event_handler_get(run_of(ctx), target, type);
    JS_FreeAtom(ctx, type);
    return handler;
}

static bool make(Run *run, JSValueConst object, const char *name, const void *data)
{
    const char *const *known = data;
    while (*known && strcmp(*known, name) != 0)
        known++;
    if (!*known)
        return true;
    JSContext *ctx = run->ctx;
    JSAtom key = JS_NewAtom(ctx, name);
    JS_DefinePropertyGetSet(
        ctx, object, key, JS_NewCClosure(ctx, access_handler, name, NULL, 0, false, (void *)*known),
        JS_NewCClosure(ctx, access_handler, name, NULL, 1, true, (void *)*known), WEB_ACCESSOR);
    JS_FreeAtom(ctx, key);
    return true;
}

static void list(Run *run, const void *data, NameVisitor *visit, void *opaque)
{
    for (const char *const *name = data; *name; name++)
        visit(text_of(*name), opaque);
}

const LazyMembers EVENT_HANDLERS = {make, list};
