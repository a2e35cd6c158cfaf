#include "loop/web/interface.h"

#include "loop/core/surface.h"
#include "loop/web/event_handler.h"

#include <stdio.h>

typedef struct {
    JSValue constructor;
    JSValue prototype;
} Built;

/* The engine passes new.target in place of `this`, and the global object or undefined to a plain call. */
static JSValue construct(JSContext *ctx, JSValueConst new_target, int argc, JSValueConst *argv, int magic,
                         void *opaque)
{
    const Interface *interface = opaque;
    if (!interface->construct)
        return JS_ThrowTypeError(ctx, "Illegal constructor");
    if (!JS_IsConstructor(ctx, new_target))
        return JS_ThrowTypeError(ctx, "Constructor %s requires 'new'", interface->name);
    if (!interface_has_arguments(ctx, interface->name, argc, interface->required_arguments))
        return JS_EXCEPTION;
    JSValue prototype = JS_GetPropertyStr(ctx, new_target, "prototype");
    if (JS_IsException(prototype))
        return prototype;
    JSValue instance = interface->construct(run_of(ctx), interface, prototype, argc, argv);
    JS_FreeValue(ctx, prototype);
    return instance;
}

static JSValue new_prototype(Run *run, const Interface *interface)
{
    JSContext *ctx = run->ctx;
    JSValue prototype = interface->parent
                            ? JS_NewObjectProto(ctx, interface_prototype(run, interface->parent))
                            : JS_NewObject(ctx);
    const JSCFunctionListEntry tag =
        JS_PROP_STRING_DEF("[Symbol.toStringTag]", interface->name, JS_PROP_CONFIGURABLE);
    JSCFunctionListEntry *kept_tag = arena_alloc(sizeof tag); /* The engine reads it on first use. */
    *kept_tag = tag;
    JS_SetPropertyFunctionList(ctx, prototype, interface->members, interface->member_count);
    JS_SetPropertyFunctionList(ctx, prototype, interface->constants, interface->constant_count);
    JS_SetPropertyFunctionList(ctx, prototype, kept_tag, 1);
    if (interface->event_handlers)
        lazy_attach(run, prototype, &EVENT_HANDLERS, interface->event_handlers);
    return prototype;
}

static JSValue new_constructor(Run *run, const Interface *interface, JSValueConst prototype)
{
    JSContext *ctx = run->ctx;
    JSValue constructor = JS_NewCClosure(ctx, construct, interface->name, NULL, interface->required_arguments,
                                         0, (void *)interface);
    JS_SetConstructorBit(ctx, constructor, true);
    JS_SetConstructor(ctx, constructor, prototype);
    JS_SetPropertyFunctionList(ctx, constructor, interface->constants, interface->constant_count);
    if (interface->parent)
        JS_SetPrototype(ctx, constructor, interface_constructor(run, interface->parent));
    return constructor;
}

static const Built *build(Run *run, const Interface *interface)
{
    Built *built = map_get(&run->web->prototypes, (uintptr_t)interface);
    if (built)
        return built;
    built = arena_alloc(sizeof *built);
    built->prototype = new_prototype(run, interface);
    built->constructor = new_constructor(run, interface, built->prototype);
    map_add(&run->web->prototypes, (uintptr_t)interface, built);
    surface_apply(run, built->constructor, interface->name);
    return built;
}

JSValueConst interface_prototype(Run *run, const Interface *interface)
{
    return build(run, interface)->prototype;
}

JSValueConst interface_constructor(Run *run, const Interface *interface)
{
    return build(run, interface)->constructor;
}

bool interface_inherits(const Interface *interface, const Interface *ancestor)
{
    while (interface && interface != ancestor)
        interface = interface->parent;
    return interface != NULL;
}

bool interface_has_arguments(JSContext *ctx, const char *method, int argc, int required)
{
    if (argc < required)
        JS_ThrowTypeError(ctx, "Failed to execute '%s': %d argument%s required, but only %d present.", method,
                          required, required == 1 ? "" : "s", argc);
    return argc >= required;
}

JSValue interface_throw_illegal_invocation(JSContext *ctx)
{
    return JS_ThrowTypeError(ctx, "Illegal invocation");
}

JSValue interface_throw_dom_exception(JSContext *ctx, const char *name, const char *message)
{
    JSValue global = JS_GetGlobalObject(ctx);
    JSValue constructor = JS_GetPropertyStr(ctx, global, "DOMException");
    JSValue arguments[] = {JS_NewString(ctx, message), JS_NewString(ctx, name)};
    JSValue error = JS_CallConstructor(ctx, constructor, COUNT_OF(arguments), arguments);
    JS_FreeValue(ctx, arguments[0]);
    JS_FreeValue(ctx, arguments[1]);
    JS_FreeValue(ctx, constructor);
    JS_FreeValue(ctx, global);
    return JS_IsException(error) ? error : JS_Throw(ctx, error);
}

JSAtom interface_to_atom(JSContext *ctx, JSValueConst value)
{
    JSValue string = JS_ToString(ctx, value);
    JSAtom atom = JS_IsException(string) ? JS_ATOM_NULL : JS_ValueToAtom(ctx, string);
    JS_FreeValue(ctx, string);
    return atom;
}

bool interface_atom_is(JSContext *ctx, JSAtom atom, const char *string)
{
    JSAtom wanted = JS_NewAtom(ctx, string);
    bool is_same = atom == wanted;
    JS_FreeAtom(ctx, wanted);
    return is_same;
}

JSValue interface_read_option(JSContext *ctx, JSValueConst options, const char *name)
{
    if (JS_IsUndefined(options) || JS_IsNull(options))
        return JS_UNDEFINED;
    if (!JS_IsObject(options))
        return JS_ThrowTypeError(ctx, "The options must be an object.");
    return JS_GetPropertyStr(ctx, options, name);
}

int interface_read_flag(JSContext *ctx, JSValueConst options, const char *name)
{
    JSValue value = interface_read_option(ctx, options, name);
    int flag = JS_ToBool(ctx, value);
    JS_FreeValue(ctx, value);
    return flag;
}

JSValue interface_refuse(Run *run, const Interface *interface, JSValueConst prototype, int argc,
                         JSValueConst *argv)
{
    char name[64];
    snprintf(name, sizeof name, "new %s()", interface->name);
    run_unsupported(run, name);
}
