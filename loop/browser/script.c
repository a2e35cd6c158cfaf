#include "loop/browser/script.h"

#include "loop/browser/errors.h"
#include "loop/browser/scheduler.h"
#include "loop/core/callback.h"
#include "loop/core/source.h"

static JSModuleDef *refuse_import(JSContext *ctx, const char *name, void *opaque)
{
    run_unsupported(run_of(ctx), "import");
}

void script_init(Page *page)
{
    JS_SetModuleLoaderFunc(JS_GetRuntime(page->run->ctx), NULL, refuse_import, NULL);
}

static JSValue compile(Run *run, bool is_module)
{
    Text source = run->program->source;
    return JS_Eval(run->ctx, source.data, source.size, source_main_path(run, is_module),
                   (is_module ? JS_EVAL_TYPE_MODULE : JS_EVAL_TYPE_GLOBAL) | JS_EVAL_FLAG_COMPILE_ONLY);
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

JSValue script_compile_main(Page *page)
{
    Run *run = page->run;
    JSValue compiled = compile(run, run->program->syntax == SYNTAX_MODULE);
    if (JS_IsException(compiled) && run->program->syntax == SYNTAX_DETECT)
        compiled = retry_as_module(run);
    if (JS_IsException(compiled))
        run_syntax_error(run);
    return compiled;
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

void script_run(Page *page, JSValue compiled)
{
    Run *run = page->run;
    bool is_module = JS_IsModule(compiled);
    const char *outer_phase = run->phase;
    run->phase = "script";
    callback_enter(run, "script");
    JSValue result = JS_EvalFunction(run->ctx, compiled);
    if (JS_IsException(result))
        errors_report_exception(run);
    else if (is_module)
        watch_module(run->ctx, result);
    JS_FreeValue(run->ctx, result);
    page_checkpoint(page);
    run->phase = outer_phase;
}
