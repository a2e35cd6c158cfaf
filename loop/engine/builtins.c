#include "loop/engine/builtins.h"

#include "loop/core/library.h"
#include "loop/engine/internals.h"

#include <math.h>
#include <string.h>

/* A method that the library implements, as a function of the receiver and the arguments. */
typedef struct {
    const char *owner;
    const char *name;
    int length;
    const char *file;
    const char *export_name;
} LibraryMethod;

static const LibraryMethod LIBRARY_METHODS[] = {
    {"Array", "fromAsync", 1, "engine/promises", "fromAsync"},
    {"Date.prototype", "toString", 0, "engine/dates", "toString"},
    {"Date.prototype", "toTimeString", 0, "engine/dates", "toTimeString"},
    {"Date.prototype", "toLocaleString", 0, "engine/dates", "toLocaleString"},
    {"Date.prototype", "toLocaleDateString", 0, "engine/dates", "toLocaleDateString"},
    {"Date.prototype", "toLocaleTimeString", 0, "engine/dates", "toLocaleTimeString"},
    {"Number.prototype", "toLocaleString", 0, "engine/locale", "formatNumber"},
    {"BigInt.prototype", "toLocaleString", 0, "engine/locale", "formatNumber"},
    {"String.prototype", "localeCompare", 1, "engine/locale", "compare"},
};

/* Follows a dotted path from the global object. */
static JSValue find_owner(JSContext *ctx, const char *path)
{
    JSValue object = JS_GetGlobalObject(ctx);
    while (*path) {
        size_t size = strcspn(path, ".");
        JSAtom key = JS_NewAtomLen(ctx, path, size);
        JSValue inner = JS_GetProperty(ctx, object, key);
        JS_FreeAtom(ctx, key);
        JS_FreeValue(ctx, object);
        object = inner;
        path += size + (path[size] == '.');
    }
    return object;
}

static void remove_member(JSContext *ctx, const char *path, const char *name)
{
    JSValue owner = find_owner(ctx, path);
    JSAtom key = JS_NewAtom(ctx, name);
    JS_DeleteProperty(ctx, owner, key, 0);
    JS_FreeAtom(ctx, key);
    JS_FreeValue(ctx, owner);
}

/* The method is made on first use. `entry` must be static. */
static void replace_method(JSContext *ctx, const char *path, const JSCFunctionListEntry *entry)
{
    remove_member(ctx, path, entry->name);
    JSValue owner = find_owner(ctx, path);
    JS_SetPropertyFunctionList(ctx, owner, entry, 1);
    JS_FreeValue(ctx, owner);
}

static JSValue call_library(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv, int index)
{
    JSValueConst arguments[] = {self, JS_UNDEFINED, JS_UNDEFINED, JS_UNDEFINED};
    for (int i = 0; i < argc && i + 1 < (int)COUNT_OF(arguments); i++)
        arguments[i + 1] = argv[i];
    const LibraryMethod *method = &LIBRARY_METHODS[index];
    return library_call(run_of(ctx), method->file, method->export_name, COUNT_OF(arguments), arguments);
}

static void add_library_methods(JSContext *ctx)
{
    static JSCFunctionListEntry entries[COUNT_OF(LIBRARY_METHODS)];
    for (size_t i = 0; i < COUNT_OF(LIBRARY_METHODS); i++) {
        const LibraryMethod *method = &LIBRARY_METHODS[i];
        entries[i] = (JSCFunctionListEntry)JS_CFUNC_MAGIC_DEF(method->name, method->length, call_library, i);
        replace_method(ctx, method->owner, &entries[i]);
    }
}

static JSValue function_to_string(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    if (!JS_IsFunction(ctx, self))
        return JS_ThrowTypeError(ctx, "Function.prototype.toString requires that 'this' be a Function");
    return internals_function_text(ctx, self);
}

static JSValue promise_try(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    JSValue result = JS_Call(ctx, argv[0], JS_UNDEFINED, argc > 0 ? argc - 1 : 0, argv + 1);
    JSAtom settle = JS_NewAtom(ctx, JS_IsException(result) ? "reject" : "resolve");
    if (JS_IsException(result))
        result = JS_GetException(ctx);
    JSValue promise = JS_Invoke(ctx, self, settle, 1, &result);
    JS_FreeAtom(ctx, settle);
    JS_FreeValue(ctx, result);
    return promise;
}

/* No other thread exists to end the wait, so it lasts for its whole timeout. */
static JSValue wait_out(JSContext *ctx, JSValueConst timeout)
{
    Run *run = run_of(ctx);
    double ms;
    if (JS_ToFloat64(ctx, &ms, timeout))
        return JS_EXCEPTION;
    if (isnan(ms) || ms > INT32_MAX)
        run_unsupported(run, "Atomics.wait without a timeout");
    clock_wait_until(run, moment_after(clock_sample(run), (Nanos)(fmax(ms, 0) * MILLISECOND)));
    return JS_NewString(ctx, "timed-out");
}

static JSValue atomics_wait(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    if (run_of(ctx)->model->host == HOST_BROWSER)
        return JS_ThrowTypeError(ctx, "Atomics.wait cannot be called in this context");
    int differs = internals_cell_differs(ctx, argv);
    if (differs < 0)
        return JS_EXCEPTION;
    return differs ? JS_NewString(ctx, "not-equal") : wait_out(ctx, argv[3]);
}

void builtins_amend(JSContext *ctx, const short *traits)
{
    static const JSCFunctionListEntry TO_STRING = JS_CFUNC_DEF("toString", 0, function_to_string);
    static const JSCFunctionListEntry TRY = JS_CFUNC_DEF("try", 1, promise_try);
    static const JSCFunctionListEntry WAIT = JS_CFUNC_DEF("wait", 4, atomics_wait);
    static const char *const EXTENSIONS[][2] = {
        {"", "queueMicrotask"},
        {"", "InternalError"},
        {"ArrayBuffer.prototype", "immutable"},
        {"ArrayBuffer.prototype", "sliceToImmutable"},
        {"ArrayBuffer.prototype", "transferToImmutable"},
        {"Error.prototype", "stack"},
        {"Function.prototype", "fileName"},
        {"Function.prototype", "lineNumber"},
        {"Function.prototype", "columnNumber"},
        {"Iterator.prototype", "chunks"},
        {"Iterator.prototype", "windows"},
    };
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++)
        remove_member(ctx, EXTENSIONS[i][0], EXTENSIONS[i][1]);
    add_library_methods(ctx);
    replace_method(ctx, "Function.prototype", &TO_STRING);
    replace_method(ctx, "Atomics", &WAIT);
    if (traits[TRAIT_TRY_KEEPS_PROMISE])
        replace_method(ctx, "Promise", &TRY);
}
