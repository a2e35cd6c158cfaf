/* Makes a context that speaks the language as the model's engine does. */
#include "loop/engine/builtins.h"
#include "loop/engine/messages.h"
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
        .yield_star_awaits_values = settings->traits[TRAIT_YIELD_STAR_AWAITS_VALUES],
        .hoists_past_block_functions = settings->traits[TRAIT_HOISTS_PAST_BLOCK_FUNCTIONS],
        .rejection_closes_iterator = settings->traits[TRAIT_REJECTION_CLOSES_ITERATOR],
        .is_spidermonkey = settings->traits[TRAIT_SPIDERMONKEY],
        .lacking_syntax = lacking_syntax(settings->traits),
        .ignores_error_cause = settings->traits[TRAIT_NO_ERROR_CAUSE],
        .shortest_sort_with_run = settings->traits[TRAIT_SHORTEST_SORT_WITH_RUN],
        .reword = messages_reword,
    };
    JSContext *ctx = internals_attach(runtime, &dialect) ? JS_NewContextRaw(runtime) : NULL;
    if (!ctx)
        return NULL;
    if (!add_intrinsics(ctx)) {
        JS_FreeContext(ctx);
        return NULL;
    }
    builtins_amend(ctx, settings->traits);
    engine_seed_random(ctx, 0);
    return ctx;
}
