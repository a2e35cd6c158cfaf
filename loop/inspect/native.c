#include "loop/inspect/native.h"

#include "loop/core/binding.h"
#include "loop/engine/engine.h"

#include <stdlib.h>
#include <string.h>

static JSValue new_pair(JSContext *ctx, JSValue first, JSValue second)
{
    return JS_NewArrayFrom(ctx, 2, (JSValue[]){first, second});
}

static JSValue kind_of(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    if (JS_IsProxy(argv[0]))
        return JS_NewString(ctx, "Proxy");
    JSAtom name = JS_GetClassName(JS_GetRuntime(ctx), JS_GetClassID(argv[0]));
    JSValue kind = JS_AtomToString(ctx, name);
    JS_FreeAtom(ctx, name);
    return kind;
}

static JSValue proxy_parts(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    JSValue target = JS_GetProxyTarget(ctx, argv[0]);
    if (!JS_IsException(target))
        return new_pair(ctx, target, JS_GetProxyHandler(ctx, argv[0]));
    JS_FreeValue(ctx, JS_GetException(ctx));
    return new_pair(ctx, JS_NULL, JS_NULL);
}

static JSValue promise_parts(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    JSPromiseStateEnum state = JS_PromiseState(ctx, argv[0]);
    if (state == JS_PROMISE_PENDING)
        return new_pair(ctx, JS_NewString(ctx, "pending"), JS_UNDEFINED);
    const char *name = state == JS_PROMISE_REJECTED ? "rejected" : "fulfilled";
    return new_pair(ctx, JS_NewString(ctx, name), JS_PromiseResult(ctx, argv[0]));
}

static bool is_index(JSContext *ctx, JSAtom key)
{
    const char *name = JS_AtomToCString(ctx, key);
    size_t digits = strspn(name, "0123456789");
    bool is_integer = digits > 0 && name[digits] == '\0' && (name[0] != '0' || digits == 1);
    bool result = is_integer && strtoull(name, NULL, 10) < UINT32_MAX;
    JS_FreeCString(ctx, name);
    return result;
}

/* Indexes come first, so looking from the end makes no string for each element of a long array. */
static JSValue named_keys(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    JSPropertyEnum *keys;
    uint32_t count;
    int flags = JS_GPN_STRING_MASK | (JS_ToBool(ctx, argv[1]) ? 0 : JS_GPN_ENUM_ONLY);
    if (JS_GetOwnPropertyNames(ctx, &keys, &count, argv[0], flags) < 0)
        return JS_EXCEPTION;
    uint32_t first = count;
    while (first > 0 && !is_index(ctx, keys[first - 1].atom))
        first--;
    JSValue names = JS_NewArray(ctx);
    for (uint32_t i = first; i < count; i++)
        JS_DefinePropertyValueUint32(ctx, names, i - first, JS_AtomToString(ctx, keys[i].atom),
                                     JS_PROP_C_W_E);
    JS_FreePropertyEnum(ctx, keys, count);
    return names;
}

static JSValue peek_entries(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    JSValue entries = JS_NewObjectProto(ctx, JS_NULL);
    JS_SetPropertyStr(ctx, entries, "keys", engine_peek_entries(ctx, argv[0], false));
    JS_SetPropertyStr(ctx, entries, "values", engine_peek_entries(ctx, argv[0], true));
    return entries;
}

static const JSCFunctionListEntry NATIVES[] = {
    JS_CFUNC_DEF("kindOf", 1, kind_of),
    JS_CFUNC_DEF("proxyParts", 1, proxy_parts),
    JS_CFUNC_DEF("promiseParts", 1, promise_parts),
    JS_CFUNC_DEF("namedKeys", 2, named_keys),
    JS_CFUNC_DEF("peekEntries", 1, peek_entries),
};

void inspect_fill_native(Run *run, JSValueConst exports)
{
    binding_add(run->ctx, exports, NATIVES);
}
