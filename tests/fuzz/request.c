/* The input is a JSON body, sent to each operation that takes one. Tasks must lower to valid JavaScript. */
#include "api/request.h"

#include "loop/engine/internals.h"
#include "tests/fuzz/target.h"

#include <assert.h>

static JSContext *ctx;

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    JSRuntime *runtime = JS_NewRuntime();
    ctx = internals_attach(runtime, &(Dialect){0}) ? JS_NewContext(runtime) : NULL;
    assert(ctx);
    return 0;
}

static bool compiles(Text source)
{
    JS_UpdateStackTop(JS_GetRuntime(ctx));
    JSValue code = JS_Eval(ctx, source.data, source.size, "tasks", JS_EVAL_FLAG_COMPILE_ONLY);
    bool is_valid = !JS_IsException(code);
    JS_FreeValue(ctx, code);
    return is_valid;
}

static void check_lowering(const ApiRequest *input)
{
    const Limits ceilings = DEFAULT_LIMITS;
    ApiAnswer answer = {0};
    Request request;
    Program program;
    if (request_read(&request, input, &ceilings, &answer) && request.tasks.json &&
        request_program(&request, &program))
        assert(compiles(program.source));
    request_free(&request);
    buffer_free(&answer.body);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ApiRequest request = {.content_type = text_of("application/json"),
                          .body = fuzz_copy((Text){(const char *)data, size})};
    check_lowering(&request);
    fuzz_each_operation(request);
    fuzz_release();
    return 0;
}
