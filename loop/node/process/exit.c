/* The ways in which a process ends: by itself, by process.exit(), and by an uncaught exception. */
#include "loop/core/binding.h"
#include "loop/core/globals.h"
#include "loop/core/library.h"
#include "loop/core/log.h"
#include "loop/engine/engine.h"
#include "loop/node/immediates.h"
#include "loop/node/modules.h"
#include "loop/node/process/state.h"
#include "loop/trace/trace.h"

enum { CODE_UNCAUGHT = 1, CODE_LISTENER_THREW = 7, CODE_UNSETTLED_AWAIT = 13 };

/* In old versions it is a plain property, absent until it is set. */
static JSValue read_code(Node *node)
{
    JSContext *ctx = node->run->ctx;
    JSAtom name = JS_NewAtom(ctx, "exitCode");
    bool is_set = JS_GetOwnProperty(ctx, NULL, node->process->object, name) > 0;
    JSValue code = is_set ? JS_GetProperty(ctx, node->process->object, name) : JS_UNDEFINED;
    JS_FreeAtom(ctx, name);
    return code;
}

static int32_t code_or(Node *node, int32_t fallback)
{
    JSContext *ctx = node->run->ctx;
    JSValue value = read_code(node);
    int32_t code = fallback;
    if (!JS_IsUndefined(value) && !JS_IsNull(value) && JS_ToInt32(ctx, &code, value))
        JS_FreeValue(ctx, JS_GetException(ctx));
    JS_FreeValue(ctx, value);
    return code;
}

/* Takes the code. Returns false if it was refused. */
static bool store_code(Node *node, JSValue code)
{
    return JS_SetPropertyStr(node->run->ctx, node->process->object, "exitCode", code) >= 0;
}

static _Noreturn void end(Node *node, Status status, int32_t code)
{
    run_exit(node->run, status, code & 0xFF);
}

/* Returns false if a listener threw. */
static bool emit_exit_once(Node *node, JSValueConst code)
{
    if (node->process->is_exiting)
        return true;
    node->process->is_exiting = true;
    return process_emit(node, "exit", 1, &code) != EMIT_THREW;
}

static void report(Run *run, JSValueConst error)
{
    log_error(run, error);
    globals_hint(run, error);
}

static EmitResult offer_to_capture(Node *node, JSValueConst error)
{
    if (!node->process->has_capture)
        return EMIT_UNHEARD;
    JSValue is_taken = library_call(node->run, "node/process/exit", "capture", 1, &error);
    return JS_IsException(is_taken)              ? EMIT_THREW
           : JS_ToBool(node->run->ctx, is_taken) ? EMIT_HEARD
                                                 : EMIT_UNHEARD;
}

static EmitResult offer_to_listeners(Node *node, JSValueConst error, bool from_promise)
{
    Run *run = node->run;
    JSValue arguments[] = {error,
                           JS_NewString(run->ctx, from_promise ? "unhandledRejection" : "uncaughtException")};
    bool monitor_threw = TRAIT_OF(run, UNCAUGHT_MONITOR) &&
                         process_emit(node, "uncaughtExceptionMonitor", 2, arguments) == EMIT_THREW;
    EmitResult result = monitor_threw ? EMIT_THREW : offer_to_capture(node, error);
    if (result == EMIT_UNHEARD)
        result = process_emit(node, "uncaughtException", 1 + TRAIT_OF(run, UNCAUGHT_HAS_ORIGIN), arguments);
    JS_FreeValue(run->ctx, arguments[1]);
    return result;
}

void process_uncaught(Node *node, JSValue error, bool from_promise)
{
    JSContext *ctx = node->run->ctx;
    EmitResult result = offer_to_listeners(node, error, from_promise);
    if (result == EMIT_HEARD) {
        JS_FreeValue(ctx, error);
        immediates_add_empty(node);
        return;
    }
    report(node->run, result == EMIT_THREW ? JS_GetException(ctx) : error);
    if (result == EMIT_THREW)
        end(node, STATUS_UNCAUGHT, CODE_LISTENER_THREW);
    if (!node->process->is_exiting)
        store_code(node, JS_NewInt32(ctx, CODE_UNCAUGHT));
    emit_exit_once(node, JS_NewInt32(ctx, CODE_UNCAUGHT));
    end(node, STATUS_UNCAUGHT, code_or(node, CODE_UNCAUGHT));
}

void process_emit_before_exit(Node *node)
{
    trace_set_phase(node->run, "exit");
    JSValue code = JS_NewInt32(node->run->ctx, code_or(node, 0));
    node_finish_call(node, process_emit(node, "beforeExit", 1, &code) != EMIT_THREW);
}

void process_exit_naturally(Node *node)
{
    JSContext *ctx = node->run->ctx;
    bool is_unsettled =
        modules_main_is_unsettled(node) && code_or(node, CODE_UNSETTLED_AWAIT) != code_or(node, 0);
    bool tells_listeners = is_unsettled && TRAIT_OF(node->run, EXIT_HEARS_UNSETTLED_AWAIT);
    JSValue code = JS_NewInt32(ctx, tells_listeners ? CODE_UNSETTLED_AWAIT : code_or(node, 0));
    if (is_unsettled)
        store_code(node, JS_NewInt32(ctx, CODE_UNSETTLED_AWAIT));
    /* A process.exit() that returned does not spare the listeners this call. */
    node->process->is_exiting = false;
    node_finish_call(node, emit_exit_once(node, code));
    end(node, STATUS_COMPLETED, code_or(node, 0));
}

static JSValue get_code(JSContext *ctx, JSValueConst this_value)
{
    return JS_DupValue(ctx, node_of(ctx)->process->exit_code);
}

static JSValue set_code(JSContext *ctx, JSValueConst this_value, JSValueConst code)
{
    Run *run = run_of(ctx);
    bool needs_check = TRAIT_OF(run, EXIT_CODE_IS_CHECKED) && JS_VALUE_GET_TAG(code) != JS_TAG_INT;
    JSValue checked =
        needs_check ? library_call(run, "node/process/exit", "checkCode", 1, &code) : JS_DupValue(ctx, code);
    if (JS_IsException(checked))
        return checked;
    JS_FreeValue(ctx, node_of(ctx)->process->exit_code);
    node_of(ctx)->process->exit_code = checked;
    return JS_UNDEFINED;
}

static JSValue really_exit(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    int32_t code;
    if (JS_ToInt32(ctx, &code, argv[0]))
        return JS_EXCEPTION;
    end(node_of(ctx), STATUS_COMPLETED, code);
}

static JSValue code_or_zero(Node *node)
{
    JSValue code = read_code(node);
    if (JS_ToBool(node->run->ctx, code) > 0)
        return code;
    JS_FreeValue(node->run->ctx, code);
    return JS_NewInt32(node->run->ctx, 0);
}

/* It returns only if the program has replaced process.reallyExit. */
static JSValue call_really_exit(Node *node)
{
    JSContext *ctx = node->run->ctx;
    JSAtom name = JS_NewAtom(ctx, "reallyExit");
    if (!engine_holds_member(node->process->object, name))
        end(node, STATUS_COMPLETED, code_or(node, 0));
    JSValue code = code_or_zero(node);
    bool returned = binding_succeeded(ctx, JS_Invoke(ctx, node->process->object, name, 1, &code));
    JS_FreeValue(ctx, code);
    JS_FreeAtom(ctx, name);
    return returned ? JS_UNDEFINED : JS_EXCEPTION;
}

static JSValue exit_now(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Node *node = node_of(ctx);
    bool has_code = TRAIT_OF(node->run, EXIT_STORES_ANY_CODE)
                        ? argc > 0
                        : JS_ToBool(ctx, argv[0]) || JS_IsStrictEqual(ctx, argv[0], JS_NewInt32(ctx, 0));
    if (has_code && !store_code(node, JS_DupValue(ctx, argv[0])))
        return JS_EXCEPTION;
    JSValue code = code_or_zero(node);
    bool returned = emit_exit_once(node, code);
    JS_FreeValue(ctx, code);
    return returned ? call_really_exit(node) : JS_EXCEPTION;
}

static JSValue get_exiting(JSContext *ctx, JSValueConst this_value)
{
    return JS_NewBool(ctx, node_of(ctx)->process->is_exiting);
}

static JSValue set_exiting(JSContext *ctx, JSValueConst this_value, JSValueConst value)
{
    node_of(ctx)->process->is_exiting = JS_ToBool(ctx, value) > 0;
    return JS_UNDEFINED;
}

static JSValue enable_capture(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    node_of(ctx)->process->has_capture = true;
    return JS_UNDEFINED;
}

void process_fill_exit_module(Run *run, JSValueConst exports)
{
    binding_set_function(run->ctx, exports, "enableCapture", 0, enable_capture);
    binding_set_function(run->ctx, exports, "reallyExit", 1, really_exit);
}

void process_add_exit(Node *node)
{
    static const JSCFunctionListEntry EXITING[] = {JS_CGETSET_DEF("_exiting", get_exiting, set_exiting)};
    static const JSCFunctionListEntry CODE[] = {JS_CGETSET_DEF("exitCode", get_code, set_code)};
    static const JSCFunctionListEntry FIXED_CODE[] = {
        JS_CGETSET_DEF2("exitCode", get_code, set_code, JS_PROP_ENUMERABLE)};
    Process *process = node->process;
    process->exit_code = JS_UNDEFINED;
    binding_add(node->run->ctx, process->object, EXITING);
    if (TRAIT_OF(node->run, EXIT_CODE_IS_CHECKED))
        binding_add(node->run->ctx, process->object, FIXED_CODE);
    else if (TRAIT_OF(node->run, EXIT_CODE_IS_ACCESSOR))
        binding_add(node->run->ctx, process->object, CODE);
    binding_set_function(node->run->ctx, process->object, "exit", 1, exit_now);
}
