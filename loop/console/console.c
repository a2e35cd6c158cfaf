#include "loop/console/console.h"

#include "loop/console/line.h"
#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/core/log.h"

struct Console {
    JSValue object;
    Line line;
    JSValue writers[2]; /* by stream: where text goes in place of the log, or undefined */
    const char *level;  /* of the call that is inside a writer, or NULL */
    bool needs_library; /* for every call, as inside a group */
};

typedef enum { LEVEL_LOG, LEVEL_INFO, LEVEL_DEBUG, LEVEL_WARN, LEVEL_ERROR, LEVEL_COUNT } Level;

static JSValue call_method(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int index);
static JSValue get_constructor(JSContext *ctx, JSValueConst this_value);

#define METHOD(method, index)                                                                      \
    {                                                                                              \
        .name = (method), .prop_flags = JS_PROP_C_W_E, .def_type = JS_DEF_CFUNC, .magic = (index), \
        .u.func = {0, JS_CFUNC_generic_magic, {.generic_magic = call_method}},                     \
    }

/* The first rows are the levels. */
static const JSCFunctionListEntry METHODS[] = {
    METHOD("log", LEVEL_LOG),
    METHOD("info", LEVEL_INFO),
    METHOD("debug", LEVEL_DEBUG),
    METHOD("warn", LEVEL_WARN),
    METHOD("error", LEVEL_ERROR),
    METHOD("dir", 5),
    METHOD("dirxml", 6),
    METHOD("table", 7),
    METHOD("trace", 8),
    METHOD("assert", 9),
    METHOD("clear", 10),
    METHOD("count", 11),
    METHOD("countReset", 12),
    METHOD("group", 13),
    METHOD("groupCollapsed", 14),
    METHOD("groupEnd", 15),
    METHOD("time", 16),
    METHOD("timeLog", 17),
    METHOD("timeEnd", 18),
    METHOD("timeStamp", 19),
    METHOD("profile", 20),
    METHOD("profileEnd", 21),
    JS_PROP_STRING_DEF("[Symbol.toStringTag]", "console", JS_PROP_CONFIGURABLE),
};

static const JSCFunctionListEntry NODE_MEMBERS[] = {JS_CGETSET_DEF("Console", get_constructor, NULL)};

static const char *module_of(const Run *run)
{
    return run->model->host == HOST_NODE ? "console/node" : "console/browser";
}

static JSValue call_writer(Run *run, JSValueConst writer, const char *level, Text text)
{
    struct Console *console = run->console;
    const char *outer_level = console->level;
    JSValue string = JS_NewStringLen(run->ctx, text.data, text.size);
    console->level = level;
    JSValue result = JS_Call(run->ctx, writer, JS_UNDEFINED, 1, &string);
    console->level = outer_level;
    JS_FreeValue(run->ctx, string);
    return binding_succeeded(run->ctx, result) ? JS_UNDEFINED : JS_EXCEPTION;
}

static JSValue print_line(Run *run, Level level)
{
    Line *line = &run->console->line;
    const char *name = METHODS[level].name;
    if (run->model->host == HOST_BROWSER) {
        log_message(run, name, (Text){line->data, line->size});
        return JS_UNDEFINED;
    }
    line_add(line, text_of("\n"));
    Text text = {line->data, line->size};
    LogStream stream = level >= LEVEL_WARN ? STREAM_ERROR : STREAM_OUT;
    if (!JS_IsUndefined(run->console->writers[stream]))
        return call_writer(run, run->console->writers[stream], name, text);
    log_write(run, stream, name, text);
    return JS_UNDEFINED;
}

static JSValue call_method(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int index)
{
    Run *run = run_of(ctx);
    if (index < LEVEL_COUNT && !run->console->needs_library &&
        line_format(run, &run->console->line, argc, argv))
        return print_line(run, index);
    return library_call(run, module_of(run), METHODS[index].name, argc, argv);
}

static JSValue get_constructor(JSContext *ctx, JSValueConst this_value)
{
    return library_get(run_of(ctx), "console/constructor", "Console");
}

void console_install(Run *run)
{
    JSContext *ctx = run->ctx;
    run->console = arena_new(sizeof *run->console);
    run->console->writers[STREAM_OUT] = run->console->writers[STREAM_ERROR] = JS_UNDEFINED;
    JSValue console = JS_NewObject(ctx);
    run->console->object = JS_DupValue(ctx, console);
    binding_add(ctx, console, METHODS);
    if (run->model->host == HOST_NODE)
        binding_add(ctx, console, NODE_MEMBERS);
    JSValue global = JS_GetGlobalObject(ctx);
    JS_DefinePropertyValueStr(ctx, global, "console", console, JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
    JS_FreeValue(ctx, global);
}

static LogStream stream_of(JSContext *ctx, JSValueConst number)
{
    return JS_ToBool(ctx, number) ? STREAM_ERROR : STREAM_OUT;
}

static JSValue native_print(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int level)
{
    Run *run = run_of(ctx);
    if (!line_format(run, &run->console->line, 1, argv))
        return JS_ThrowTypeError(ctx, "the console prints strings");
    return print_line(run, level);
}

static JSValue native_write(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Run *run = run_of(ctx);
    LogStream stream = stream_of(ctx, argv[0]);
    Text text = binding_text(ctx, argv[1]);
    if (!text.data)
        return JS_EXCEPTION;
    const char *usual_level = METHODS[stream == STREAM_ERROR ? LEVEL_ERROR : LEVEL_LOG].name;
    log_write(run, stream, run->console->level ? run->console->level : usual_level, text);
    JS_FreeCString(ctx, text.data);
    return JS_UNDEFINED;
}

static JSValue native_redirect(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    JSValue *writer = &run_of(ctx)->console->writers[stream_of(ctx, argv[0])];
    JS_FreeValue(ctx, *writer);
    *writer = JS_DupValue(ctx, argv[1]);
    return JS_UNDEFINED;
}

static JSValue native_leave_fast_path(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    run_of(ctx)->console->needs_library = true;
    return JS_UNDEFINED;
}

static const JSCFunctionListEntry NATIVES[] = {
    JS_CFUNC_MAGIC_DEF("log", 1, native_print, LEVEL_LOG),
    JS_CFUNC_MAGIC_DEF("info", 1, native_print, LEVEL_INFO),
    JS_CFUNC_MAGIC_DEF("debug", 1, native_print, LEVEL_DEBUG),
    JS_CFUNC_MAGIC_DEF("warn", 1, native_print, LEVEL_WARN),
    JS_CFUNC_MAGIC_DEF("error", 1, native_print, LEVEL_ERROR),
    JS_CFUNC_DEF("write", 2, native_write),
    JS_CFUNC_DEF("redirect", 2, native_redirect),
    JS_CFUNC_DEF("leaveFastPath", 0, native_leave_fast_path),
};

void console_fill_native(Run *run, JSValueConst exports)
{
    binding_add(run->ctx, exports, NATIVES);
    JS_SetPropertyStr(run->ctx, exports, "console", JS_DupValue(run->ctx, run->console->object));
}
