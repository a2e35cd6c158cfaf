/* CommonJS, the built-in modules and the program's files, as the library's JavaScript handles them.
 * native.d.ts describes each function. */
#include "loop/core/binding.h"
#include "loop/core/source.h"
#include "loop/core/surface.h"
#include "loop/node/modules/state.h"

#include <string.h>

JSValue modules_compile_with(JSContext *ctx, JSValue (*compile)(JSContext *, Text, const char *),
                             JSValueConst *argv)
{
    const Text source = binding_text(ctx, argv[0]);
    const char *filename = JS_ToCString(ctx, argv[1]);
    const JSValue code = compile(ctx, source, filename);
    JS_FreeCString(ctx, filename);
    JS_FreeCString(ctx, source.data);
    return code;
}

static JSValue compile_script(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    return modules_compile_with(ctx, commonjs_compile, argv);
}

static JSValue new_module(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    const char *filename = JS_ToCString(ctx, argv[0]);
    const JSValue module = commonjs_new_module(ctx, filename, filename, argv[1]);
    JS_FreeCString(ctx, filename);
    return module;
}

static JSValue new_require(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    return commonjs_new_require(ctx, argv[0]);
}

static JSValue run_script(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    const JSValue require = commonjs_new_require(ctx, argv[1]);
    const bool returned = commonjs_run(ctx, JS_DupValue(ctx, argv[0]), argv[1], require);
    JS_FreeValue(ctx, require);
    return returned ? JS_UNDEFINED : JS_EXCEPTION;
}

static JSValue is_builtin(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    return JS_NewBool(ctx, builtin_exists(ctx, argv[0], JS_ToBool(ctx, argv[1])));
}

static JSValue require_builtin(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    return builtin_require(ctx, argv[0]);
}

typedef struct {
    JSContext *ctx;
    JSValue array;
    uint32_t count;
} Names;

static void add_name(Text name, void *opaque)
{
    Names *names = opaque;
    JS_SetPropertyUint32(names->ctx, names->array, names->count++,
                         JS_NewStringLen(names->ctx, name.data, name.size));
}

static JSValue list_builtins(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    Names names = {.ctx = ctx, .array = JS_NewArray(ctx)};
    surface_list_modules(run_of(ctx)->model, add_name, &names);
    return names.array;
}

static JSValue program_files(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    const Program *program = run_of(ctx)->program;
    const JSValue files = JS_NewObjectProto(ctx, JS_NULL);
    for (size_t i = 0; i < program->file_count; i++) {
        const ProgramFile *file = &program->files[i];
        JS_SetPropertyStr(ctx, files, file->name.data,
                          JS_NewStringLen(ctx, file->text.data, file->text.size));
    }
    JS_SetPropertyStr(ctx, files, modules_of(ctx)->main_file + strlen(SOURCE_FOLDER),
                      JS_NewStringLen(ctx, program->source.data, program->source.size));
    return files;
}

static JSValue has_program(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    return JS_NewBool(ctx, run_of(ctx)->program != NULL);
}

static JSValue get_main_file(JSContext *ctx, JSValueConst exports)
{
    const char *file = modules_of(ctx)->main_file;
    return file ? JS_NewString(ctx, file) : JS_UNDEFINED;
}

void modules_fill_module(Run *run, JSValueConst exports)
{
    static const JSCFunctionListEntry MEMBERS[] = {
        JS_CFUNC_DEF("compile", 2, compile_script),
        JS_CFUNC_DEF("newModule", 2, new_module),
        JS_CFUNC_DEF("newRequire", 1, new_require),
        JS_CFUNC_DEF("run", 2, run_script),
        JS_CFUNC_DEF("isBuiltin", 2, is_builtin),
        JS_CFUNC_DEF("requireBuiltin", 1, require_builtin),
        JS_CFUNC_DEF("listBuiltins", 0, list_builtins),
        JS_CFUNC_DEF("hasProgram", 0, has_program),
        JS_CFUNC_DEF("programFiles", 0, program_files),
        JS_CGETSET_DEF("mainFile", get_main_file, NULL),
        JS_PROP_STRING_DEF("programFolder", SOURCE_FOLDER, 0),
    };
    JSContext *ctx = run->ctx;
    const Modules *modules = modules_of(ctx);
    binding_add(ctx, exports, MEMBERS);
    JS_SetPropertyStr(ctx, exports, "cache", JS_DupValue(ctx, modules->cache));
    JS_SetPropertyStr(ctx, exports, "modulePrototype", JS_DupValue(ctx, modules->prototype));
    JS_SetPropertyStr(ctx, exports, "originals", JS_DupValue(ctx, modules->originals));
}
