/* Makes a context that speaks the language as the model's engine does. */
#include "loop/engine/internals.h"
#include "loop/models/model.h"

static bool add_intrinsics(JSContext *ctx)
{
    static int (*const ADDERS[])(JSContext *) = {
        JS_AddIntrinsicBaseObjects, JS_AddIntrinsicDate,    JS_AddIntrinsicEval,   JS_AddIntrinsicRegExp,
        JS_AddIntrinsicJSON,        JS_AddIntrinsicProxy,   JS_AddIntrinsicMapSet, JS_AddIntrinsicTypedArrays,
        JS_AddIntrinsicPromise,     JS_AddIntrinsicWeakRef,
    };
    for (size_t i = 0; i < sizeof ADDERS / sizeof *ADDERS; i++)
        if (ADDERS[i](ctx))
            return false;
    return true;
}

static void remove_property(JSContext *ctx, JSValueConst object, const char *name)
{
    JSAtom key = JS_NewAtom(ctx, name);
    JS_DeleteProperty(ctx, object, key, 0);
    JS_FreeAtom(ctx, key);
}

static void remove_extensions(JSContext *ctx)
{
    JSValue global = JS_GetGlobalObject(ctx);
    remove_property(ctx, global, "queueMicrotask");
    remove_property(ctx, global, "InternalError");
    JS_FreeValue(ctx, global);
}

static unsigned lacking_syntax(const short *traits)
{
    return (traits[TRAIT_NO_CLASS_FIELDS] ? SYNTAX_CLASS_FIELDS | SYNTAX_NUMERIC_SEPARATORS : 0) |
           (traits[TRAIT_NO_OPTIONAL_CHAINING] ? SYNTAX_OPTIONAL_CHAINING : 0) |
           (traits[TRAIT_NO_LOGICAL_ASSIGNMENT] ? SYNTAX_LOGICAL_ASSIGNMENT : 0) |
           (traits[TRAIT_NO_STATIC_BLOCKS] ? SYNTAX_STATIC_BLOCKS : 0) |
           (traits[TRAIT_NO_USING] ? SYNTAX_USING : 0);
}

JSContext *engine_new_context(JSRuntime *runtime, const EngineSettings *settings)
{
    Dialect dialect = {
        .now_us = settings->now_us,
        .await_wraps_promises = settings->traits[TRAIT_THREE_TICK_AWAIT],
        .lacking_syntax = lacking_syntax(settings->traits),
        .quotes_tokens = !settings->traits[TRAIT_BARE_TOKEN_IN_ERRORS],
        .names_identifiers = !settings->traits[TRAIT_NO_IDENTIFIER_IN_ERRORS],
    };
    JSContext *ctx = internals_attach(runtime, &dialect) ? JS_NewContextRaw(runtime) : NULL;
    if (!ctx)
        return NULL;
    if (!add_intrinsics(ctx)) {
        JS_FreeContext(ctx);
        return NULL;
    }
    remove_extensions(ctx);
    engine_seed_random(ctx, 0);
    return ctx;
}
