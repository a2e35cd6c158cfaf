#include "loop/engine/engine.h"

#include "loop/core/boot.h"

#include <criterion/criterion.h>
#include <string.h>

static JSContext *ctx;

static void boot(void)
{
    ctx = boot_fresh_run(model_default(), 0)->ctx;
}

TestSuite(engine, .init = boot);

static JSValue compile(const char *body)
{
    return engine_compile_function(ctx, "a, b", body, strlen(body), "body.js");
}

static JSValue call(const char *body, JSValueConst argument)
{
    return JS_Call(ctx, compile(body), JS_UNDEFINED, 1, &argument);
}

static void expect_error(JSValue result, const char *text, uint32_t line, uint32_t column)
{
    cr_assert(JS_IsException(result));
    JSValue error = JS_GetException(ctx);
    EnginePlace place = engine_error_place(ctx, error);
    cr_assert_str_eq(JS_ToCString(ctx, error), text);
    cr_assert_str_eq(JS_AtomToCString(ctx, place.file), "body.js");
    cr_assert(place.line == line && place.column == column, "at %u:%u", place.line, place.column);
}

static void run_job(void)
{
    JSContext *owner;
    cr_assert_eq(JS_ExecutePendingJob(JS_GetRuntime(ctx), &owner), 1);
}

Test(engine, a_body_may_have_a_shebang_and_end_in_a_comment)
{
    cr_assert_str_eq(JS_ToCString(ctx, call("#!/bin/node\nreturn a + 1 // end", JS_NewInt32(ctx, 1))), "2");
}

Test(engine, errors_have_the_places_of_the_body)
{
    expect_error(compile("let x = ;"), "SyntaxError: Unexpected token ';'", 1, 9);
    expect_error(compile("if (a) {\n"), "SyntaxError: Unexpected end of input", 2, 1);
    expect_error(call("\n  a.b();", JS_NewObject(ctx)), "TypeError: a.b is not a function", 2, 5);
}

Test(engine, a_body_cannot_close_its_function)
{
    expect_error(compile("1;\n}); (function () {"), "SyntaxError: Unexpected token '}'", 2, 1);
    expect_error(compile("}, function () {"), "SyntaxError: Unexpected token '}'", 1, 1);
}

Test(engine, jobs_are_counted_and_told_apart)
{
    call("Promise.resolve().then(); (async () => await 0)();", JS_UNDEFINED);
    engine_queue_microtask(ctx, compile(""));
    const EngineJob kinds[] = {JOB_PROMISE, JOB_AWAIT, JOB_QUEUED};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        cr_assert_eq(engine_job_count(ctx), COUNT_OF(kinds) - i);
        cr_assert_eq(engine_next_job(ctx), kinds[i]);
        run_job();
    }
    cr_assert_eq(engine_next_job(ctx), JOB_NONE);
}

static char contexts_seen[8];

static JSValue note_context(JSContext *context, JSValueConst self, int argc, JSValueConst *argv)
{
    contexts_seen[strlen(contexts_seen)] = *JS_ToCString(ctx, engine_async_context(ctx));
    return JS_UNDEFINED;
}

Test(engine, a_microtask_runs_in_the_async_context_that_queued_it)
{
    JSValue note = JS_NewCFunction(ctx, note_context, "note", 0);
    call("Promise.resolve().then(a)", note);
    engine_swap_async_context(ctx, JS_NewString(ctx, "a"));
    call("(async () => a(await 0))()", note);
    engine_swap_async_context(ctx, JS_NewString(ctx, "t"));
    call("Promise.resolve({ then: a })", note);
    engine_swap_async_context(ctx, JS_NewString(ctx, "q"));
    engine_queue_microtask(ctx, note);
    while (engine_job_count(ctx))
        run_job();
    cr_assert_str_eq(contexts_seen, "uatq");
    cr_assert_str_eq(JS_ToCString(ctx, engine_async_context(ctx)), "q");
}
