#include "loop/browser/script.h"

#include "loop/browser/errors.h"
#include "loop/browser/scheduler.h"
#include "loop/browser/specifier.h"
#include "loop/core/callback.h"
#include "loop/core/log.h"
#include "loop/core/source.h"
#include "loop/engine/engine.h"
#include "loop/engine/module.h"
#include "loop/trace/trace.h"
#include "loop/web/dispatch.h"

#include <stdio.h>
#include <string.h>

/* Columns further out count from the script's start, lest a page on one line take quadratic time. */
enum { FURTHEST_COLUMN = 1000 };

static JSValue compile_at_line(Run *run, Text source, const char *path, uint32_t line, bool is_module)
{
    if (is_module)
        return engine_compile_module(run->ctx, source.data, source.size, path, true);
    JSEvalOptions options = {JS_EVAL_OPTIONS_VERSION, JS_EVAL_FLAG_COMPILE_ONLY, path, (int)line};
    return JS_Eval2(run->ctx, source.data, source.size, &options);
}

/* The engine takes no first column, nor a first line for a module, so blanks stand in for them. */
JSValue script_compile_inline(Run *run, Text source, Position start, bool is_module)
{
    if (!start.line)
        return compile_at_line(run, source, "<inserted script>", 1, is_module);
    size_t lines = is_module ? start.line - 1 : 0;
    size_t columns = start.column <= FURTHEST_COLUMN ? start.column - 1 : 0;
    char *padded = arena_new(lines + columns + source.size + 1);
    memset(padded, '\n', lines);
    memset(padded + lines, ' ', columns);
    memcpy(padded + lines + columns, source.data, source.size);
    if (strncmp(source.data, "#!", 2) == 0)
        memset(padded + lines + columns, '/', 2);
    JSValue compiled = compile_at_line(run, (Text){padded, lines + columns + source.size}, SOURCE_HTML,
                                       start.line, is_module);
    arena_free(padded);
    return compiled;
}

static JSValue compile(Run *run, bool is_module)
{
    return compile_at_line(run, run->program->source, source_main_path(run, is_module), 1, is_module);
}

static uint64_t progress_of(Run *run, JSValueConst error)
{
    Position position = source_position_of_error(run, error);
    return (uint64_t)position.line << 32 | position.column;
}

/* If it is no module either, the parse that got further has the error that its author needs. */
static JSValue retry_as_module(Run *run)
{
    JSContext *ctx = run->ctx;
    JSValue script_error = JS_GetException(ctx);
    JSValue module = compile(run, true);
    if (!JS_IsException(module)) {
        JS_FreeValue(ctx, script_error);
        return module;
    }
    JSValue module_error = JS_GetException(ctx);
    bool is_module = progress_of(run, module_error) > progress_of(run, script_error);
    JS_FreeValue(ctx, is_module ? script_error : module_error);
    return JS_Throw(ctx, is_module ? module_error : script_error);
}

Script *script_new_main(Page *page)
{
    Run *run = page->run;
    JSValue compiled = compile(run, run->program->syntax == SYNTAX_MODULE);
    if (JS_IsException(compiled) && run->program->syntax == SYNTAX_DETECT)
        compiled = retry_as_module(run);
    if (JS_IsException(compiled))
        run_syntax_error(run);
    return script_new_inline(page, compiled, JS_IsModule(compiled));
}

Script *script_new_inline(Page *page, JSValue compiled, bool is_module)
{
    Script *script = arena_new(sizeof *script);
    script->timing = is_module ? SCRIPT_DEFERRED : SCRIPT_AT_ONCE;
    if (is_module)
        script->module = modules_inline(page, compiled);
    else
        script->code = JS_IsException(compiled) ? JS_GetException(page->run->ctx) : compiled;
    return script;
}

bool script_needs_network(Page *page, const Script *script)
{
    return script->module ? modules_trips(page, script->module) > 0 : script->is_external;
}

static JSValue report_failure(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    errors_report(run_of(ctx), argv[0]);
    return JS_UNDEFINED;
}

/* A failed module gives `error`, not an unhandled rejection. */
static void watch_module(JSContext *ctx, JSValueConst promise)
{
    JSValue report = JS_NewCFunction(ctx, report_failure, "", 1);
    JS_FreeValue(ctx, JS_PromiseThen(ctx, promise, JS_UNDEFINED, report));
    JS_FreeValue(ctx, report);
}

static JSValue evaluate_classic(Run *run, const Script *script)
{
    if (!script->is_external)
        return JS_IsError(script->code) ? JS_Throw(run->ctx, script->code)
                                        : JS_EvalFunction(run->ctx, script->code);
    char *path = specifier_path_of(&script->resource);
    JSValue compiled = compile_at_line(run, script->resource.file->text, path, 1, false);
    arena_free(path);
    return JS_IsException(compiled) ? compiled : JS_EvalFunction(run->ctx, compiled);
}

static void evaluate(Page *page, const Script *script)
{
    Run *run = page->run;
    const char *outer_phase = run->phase;
    const char *outer_queue = run->queue;
    const Script *outer_script = page->current_script;
    bool is_nested = engine_is_running(run->ctx);
    trace_set_phase(run, is_nested ? outer_phase : "script");
    page->current_script = script->module ? NULL : script;
    callback_enter(run, is_nested ? outer_queue : "script");
    JSValue result = script->module ? modules_evaluate(page, script->module) : evaluate_classic(run, script);
    if (JS_IsException(result))
        errors_report_exception(run);
    else if (script->module)
        watch_module(run->ctx, result);
    JS_FreeValue(run->ctx, result);
    page_checkpoint(page);
    page->current_script = outer_script;
    trace_set_phase(run, outer_phase);
}

static void fire(Run *run, Node *element, const char *type)
{
    if (element && dispatch_is_heard(run, &element->target, type))
        dispatch_and_free(run, &element->target, event_create(run, &EVENT_INTERFACE, type, EVENT_TRUSTED));
}

/* A browser says as much in its console, and without it a mistyped name would go unnoticed. */
static void fail(Run *run, const Script *script)
{
    char message[512];
    (void)snprintf(message, sizeof message, "%.300s%s is not among the files%s.",
                   script->resource.url ? script->resource.url : "A script",
                   script->module ? ", or a module that it imports," : "",
                   script->module ? " as .js or .mjs" : "");
    log_warning(run, text_of("ScriptNotLoaded"), text_of(message));
    fire(run, script->element, "error");
}

bool script_receive(Page *page, const Script *script)
{
    return script->module ? modules_receive(page, script->module)
                          : !script->is_external || script->resource.file;
}

void script_execute(Page *page, Script *script)
{
    if (!script_receive(page, script)) {
        fail(page->run, script);
        return;
    }
    evaluate(page, script);
    if (script->is_external)
        fire(page->run, script->element, "load");
}
