#include "loop/core/refusal.h"

#include "loop/engine/engine.h"

#include <stdio.h>
#include <string.h>

enum { DATA_PATH, DATA_NAME, DATA_COUNT };

static _Noreturn void refuse(Run *run, const char *path, uint32_t flags)
{
    char subject[256];
    (void)snprintf(subject, sizeof subject, "%s%s",
                   strncmp(path, "node:", strlen("node:")) == 0 ? path + strlen("node:") : path,
                   flags & MEMBER_UNSURE ? " possibly" : "");
    run_unsupported(run, subject);
}

static JSValue refuse_call(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int flags,
                           JSValueConst *data)
{
    refuse(run_of(ctx), JS_ToCString(ctx, data[DATA_PATH]), flags);
}

static JSValue new_function(JSContext *ctx, JSCFunctionData *function, const char *path, const char *name,
                            uint32_t flags)
{
    JSValue data[DATA_COUNT] = {JS_NewString(ctx, path), JS_NewString(ctx, name)};
    JSValue result = JS_NewCFunctionData2(ctx, function, name, 0, (int)flags, DATA_COUNT, data);
    JS_FreeValue(ctx, data[DATA_PATH]);
    JS_FreeValue(ctx, data[DATA_NAME]);
    return result;
}

static JSValue new_object(JSContext *ctx, const char *path)
{
    JSValue object = JS_NewObject(ctx);
    JS_DefinePropertyValueStr(ctx, object, "toString", new_function(ctx, refuse_call, path, "toString", 0),
                              JS_PROP_CONFIGURABLE | JS_PROP_WRITABLE);
    return object;
}

JSValue refusal_new(Run *run, const char *path, uint32_t flags)
{
    if (flags & MEMBER_OBJECT)
        return new_object(run->ctx, path);
    const char *dot = strrchr(path, '.');
    JSValue function = new_function(run->ctx, refuse_call, path, dot ? dot + 1 : path, flags);
    JS_SetConstructorBit(run->ctx, function, true);
    if (flags & MEMBER_CLASS) {
        JSValue prototype = JS_NewObject(run->ctx);
        JS_SetConstructor(run->ctx, function, prototype);
        JS_FreeValue(run->ctx, prototype);
    }
    return function;
}

static bool refuse_member(Run *run, JSValueConst object, const char *name, const void *path)
{
    char member[256];
    snprintf(member, sizeof member, "%s.%s", (const char *)path, name);
    refuse(run, member, 0);
}

static void refuse_listing(Run *run, const void *path, NameVisitor *visit, void *opaque)
{
    refuse(run, path, 0);
}

void refusal_cover(Run *run, JSValueConst object, const char *path)
{
    static const LazyMembers COVER = {refuse_member, refuse_listing};
    lazy_attach(run, object, &COVER, arena_copy(path, strlen(path)));
}

/* Only refusal_defer passes an argument. */
static JSValue refuse_read(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int flags,
                           JSValueConst *data)
{
    if ((flags & MEMBER_UNSURE) && engine_caller_is_library(ctx))
        return JS_UNDEFINED;
    const char *path = JS_ToCString(ctx, data[DATA_PATH]);
    if (argc == 0)
        refuse(run_of(ctx), path, flags);
    JSValue object = new_object(ctx, path);
    refusal_cover(run_of(ctx), object, path);
    JS_FreeCString(ctx, path);
    return object;
}

/* The library may keep on each instance what the real class computes in its prototype. */
static JSValue refuse_write(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int flags,
                            JSValueConst *data)
{
    if (argc == 0 || !((flags & MEMBER_REPLACEABLE) || engine_caller_is_library(ctx)))
        return refuse_call(ctx, this_value, argc, argv, flags, data);
    JSAtom name = JS_ValueToAtom(ctx, data[DATA_NAME]);
    int result = JS_DefinePropertyValue(ctx, this_value, name, JS_DupValue(ctx, argv[0]), JS_PROP_C_W_E);
    JS_FreeAtom(ctx, name);
    return result < 0 ? JS_EXCEPTION : JS_UNDEFINED;
}

bool refusal_define_value(Run *run, JSValueConst object, const char *name, const char *path, uint32_t flags)
{
    JSContext *ctx = run->ctx;
    JSAtom atom = JS_NewAtom(ctx, name);
    int result =
        JS_DefinePropertyGetSet(ctx, object, atom, new_function(ctx, refuse_read, path, name, flags),
                                new_function(ctx, refuse_write, path, name, flags),
                                JS_PROP_CONFIGURABLE | (flags & MEMBER_LISTED ? JS_PROP_ENUMERABLE : 0));
    JS_FreeAtom(ctx, atom);
    return result >= 0;
}

JSValue refusal_defer(Run *run, JSValueConst getter, JSValueConst this_value)
{
    JSValueConst mark = JS_UNDEFINED;
    return JS_Call(run->ctx, getter, this_value, 1, &mark);
}
