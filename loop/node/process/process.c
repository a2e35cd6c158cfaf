/* The `process` object: ticks, events and warnings. */
#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/core/log.h"
#include "loop/engine/engine.h"
#include "loop/node/process/state.h"
#include "loop/node/queue.h"

enum { MOST_EVENT_ARGUMENTS = 2 };

static JSValue next_tick(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Node *node = node_of(ctx);
    if (!node_check_callback(node, argv[0]))
        return JS_EXCEPTION;
    if (!node->process->is_exiting)
        queue_add(node, &node->ticks, "nextTick", argv[0], argc - 1, argv + 1);
    return JS_UNDEFINED;
}

EmitResult process_emit(Node *node, const char *event, int argc, JSValueConst *argv)
{
    JSContext *ctx = node->run->ctx;
    if (!node->process->is_emitter)
        return EMIT_UNHEARD;
    callback_enter(node->run, event);
    JSValue arguments[1 + MOST_EVENT_ARGUMENTS] = {JS_NewString(ctx, event)};
    for (int i = 0; i < argc; i++)
        arguments[i + 1] = argv[i];
    JSAtom emit = JS_NewAtom(ctx, "emit");
    JSValue result = JS_Invoke(ctx, node->process->object, emit, argc + 1, arguments);
    JS_FreeAtom(ctx, emit);
    JS_FreeValue(ctx, arguments[0]);
    bool was_heard = JS_ToBool(ctx, result) > 0;
    return !binding_succeeded(ctx, result) ? EMIT_THREW : was_heard ? EMIT_HEARD : EMIT_UNHEARD;
}

void process_warn(Node *node, const char *name, const char *message)
{
    JSContext *ctx = node->run->ctx;
    JSValue arguments[] = {JS_NewString(ctx, message), JS_NewString(ctx, name)};
    if (!binding_succeeded(ctx,
                           library_call(node->run, "node/process/warnings", "emitWarning", 2, arguments)))
        JS_FreeValue(ctx, JS_GetException(ctx));
    JS_FreeValue(ctx, arguments[0]);
    JS_FreeValue(ctx, arguments[1]);
}

static void offer_late_resolve(JSContext *ctx, JSValueConst promise, JSValueConst value, bool is_reject)
{
    Node *node = node_of(ctx);
    JSValueConst arguments[] = {JS_NewBool(ctx, is_reject), promise, value};
    JSValue is_taken = node->process->is_emitter
                           ? library_call(node->run, "node/process/emitter", "offerLateResolve", 3, arguments)
                           : JS_FALSE;
    if (JS_IsException(is_taken))
        JS_FreeValue(ctx, JS_GetException(ctx));
    else if (!JS_ToBool(ctx, is_taken))
        node->has_missed_resolve = true;
}

void process_install(Node *node)
{
    JSContext *ctx = node->run->ctx;
    Process *process = node->process = arena_new(sizeof(Process));
    JSValue prototype = JS_NewObject(ctx);
    process->object = JS_NewObjectProto(ctx, prototype);
    JS_FreeValue(ctx, prototype);
    binding_set_function(ctx, process->object, "nextTick", 1, next_tick);
    process_add_exit(node);
    process_add_lazy_members(node);
    if (TRAIT_OF(node->run, MULTIPLE_RESOLVES))
        engine_observe_late_resolves(ctx, offer_late_resolve);

    static const JSCFunctionListEntry TAG[] = {
        JS_PROP_STRING_DEF("[Symbol.toStringTag]", "process", JS_PROP_WRITABLE)};
    binding_add(ctx, process->object, TAG);
    JSValue global = JS_GetGlobalObject(ctx);
    JS_DefinePropertyValueStr(ctx, global, "process", JS_DupValue(ctx, process->object),
                              JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
    JS_FreeValue(ctx, global);
}

static JSValue report_warning(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Text name = binding_text(ctx, argv[0]);
    Text message = binding_text(ctx, argv[1]);
    if (name.data && message.data)
        log_warning(run_of(ctx), name, message);
    JS_FreeCString(ctx, name.data);
    JS_FreeCString(ctx, message.data);
    return name.data && message.data ? JS_UNDEFINED : JS_EXCEPTION;
}

void process_fill_module(Run *run, JSValueConst exports)
{
    JSContext *ctx = run->ctx;
    JS_SetPropertyStr(ctx, exports, "process", JS_DupValue(ctx, node_of(ctx)->process->object));
    JS_SetPropertyStr(ctx, exports, "release", JS_NewString(ctx, run->model->version));
    binding_set_function(ctx, exports, "nextTick", 1, next_tick);
    binding_set_function(ctx, exports, "reportWarning", 2, report_warning);
    process_fill_exit_module(run, exports);
    process_fill_activity_module(run, exports);
}
