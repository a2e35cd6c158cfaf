/* The main module: which kind it is, and how it starts. */
#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/core/source.h"
#include "loop/engine/engine.h"
#include "loop/node/modules/state.h"

/* Sets process.mainModule, taking `module`. */
static void publish_main(JSContext *ctx, JSValue module)
{
    const JSValue global = JS_GetGlobalObject(ctx);
    const JSValue process = JS_GetPropertyStr(ctx, global, "process");
    JS_DefinePropertyValueStr(ctx, process, "mainModule", module, JS_PROP_C_W_E);
    JS_FreeValue(ctx, process);
    JS_FreeValue(ctx, global);
}

#define DISK "node/lib/fs/volume"

/* A disk that came with the heap image is empty. Mounting twice does no harm. */
static void mount_disk(Run *run)
{
    if (library_is_loaded(run, DISK))
        JS_FreeValue(run->ctx, library_call(run, DISK, "mount", 0, NULL));
}

void modules_install(Node *node)
{
    node->modules = arena_new(sizeof *node->modules);
    commonjs_install(node->run->ctx, node->modules);
    builtin_install(node->run->ctx, node->modules);
    esm_install(node->run->ctx);
    publish_main(node->run->ctx, JS_DupValue(node->run->ctx, node->modules->main));
}

static bool comes_later(JSContext *ctx, JSValueConst error, JSValueConst other)
{
    const EnginePlace a = engine_error_place(ctx, error);
    const EnginePlace b = engine_error_place(ctx, other);
    return a.line > b.line || (a.line == b.line && a.column > b.column);
}

/* A source that is no script gets a second chance. If it is no module either, the reading that got further
 * was the one that its author meant. */
static JSValue compile_as_module_instead(Run *run, const char *file)
{
    JSContext *ctx = run->ctx;
    const JSValue script_error = JS_GetException(ctx);
    const JSValue module = esm_compile(ctx, run->program->source, file);
    if (JS_IsException(module)) {
        const JSValue module_error = JS_GetException(ctx);
        JS_Throw(ctx, comes_later(ctx, module_error, script_error) ? module_error : script_error);
        run_syntax_error(run);
    }
    JS_FreeValue(ctx, script_error);
    return module;
}

/* Whether the package.json beside the program makes it an ES module. */
static bool package_asks_for_module(Run *run)
{
    mount_disk(run);
    JSValue name = JS_NewString(run->ctx, source_main_path(run, false));
    const JSValue answer = library_call(run, "node/modules/packages", "isInModulePackage", 1, &name);
    JS_FreeValue(run->ctx, name);
    return binding_succeeded(run->ctx, answer) && JS_ToBool(run->ctx, answer);
}

/* A function or an ES module, and in `file` its name. In a package, a detected module is still main.js. */
static JSValue compile(Run *run, const char **file)
{
    const Program *program = run->program;
    const SourceSyntax syntax = TRAIT_OF(run, ES_MODULES) ? program->syntax : SYNTAX_SCRIPT;
    const bool has_package = syntax == SYNTAX_DETECT && source_find(run, text_of("package.json"));
    *file = source_main_path(run, syntax == SYNTAX_MODULE);
    if (syntax == SYNTAX_MODULE || (has_package && package_asks_for_module(run)))
        return esm_compile(run->ctx, program->source, *file);
    const JSValue body = commonjs_compile(run->ctx, program->source, *file);
    if (!JS_IsException(body) || syntax == SYNTAX_SCRIPT)
        return body;
    *file = source_main_path(run, !has_package);
    return compile_as_module_instead(run, *file);
}

/* The heap image has a CommonJS main module under the default name. */
static void forget_default_main(JSContext *ctx, const Modules *modules)
{
    const JSAtom script = JS_NewAtom(ctx, SOURCE_SCRIPT);
    JS_DeleteProperty(ctx, modules->cache, script, 0);
    JS_FreeAtom(ctx, script);
}

static bool start_script(Node *node, JSValue body)
{
    JSContext *ctx = node->run->ctx;
    const Modules *modules = node->modules;
    if (node->run->program->name.size) {
        forget_default_main(ctx, modules);
        JS_SetPropertyStr(ctx, modules->main, "filename", JS_NewString(ctx, modules->main_file));
        JS_SetPropertyStr(ctx, modules->cache, modules->main_file, JS_DupValue(ctx, modules->main));
    }
    return commonjs_run(ctx, body, modules->main, modules->main_require);
}

static bool start_module(Node *node, JSValue module)
{
    Run *run = node->run;
    Modules *modules = node->modules;
    forget_default_main(run->ctx, modules);
    JS_FreeValue(run->ctx, modules->main);
    modules->main = JS_UNDEFINED;
    publish_main(run->ctx, JS_UNDEFINED);
    modules->main_is_unsettled = true;
    JSValue arguments[] = {module, JS_NewString(run->ctx, modules->main_file)};
    const JSValue result = library_call(run, "node/modules/import", "runMain", 2, arguments);
    JS_FreeValue(run->ctx, arguments[1]);
    JS_FreeValue(run->ctx, module);
    return binding_succeeded(run->ctx, result);
}

void modules_run_main(Node *node)
{
    Run *run = node->run;
    const JSValue code = compile(run, &node->modules->main_file);
    if (JS_IsException(code))
        run_syntax_error(run);
    mount_disk(run);
    callback_enter(run, "script");
    node_finish_call(node, JS_IsModule(code) ? start_module(node, code) : start_script(node, code));
}

bool modules_main_is_unsettled(const Node *node)
{
    return node->modules->main_is_unsettled;
}
