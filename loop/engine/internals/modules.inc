/* ES modules that the host joins itself. */
#include "loop/engine/module.h"

static char *name_placeholder(JSContext *ctx, const char *base, const char *specifier, void *opaque)
{
    return js_strdup(ctx, "");
}

static int run_placeholder(JSContext *ctx, JSModuleDef *module)
{
    JS_ThrowInternalError(ctx, "An import was never bound");
    return -1;
}

static JSModuleDef *load_placeholder(JSContext *ctx, const char *name, void *opaque)
{
    return JS_NewCModule(ctx, name, run_placeholder);
}

/* The engine loads a module's imports as part of compiling it, so each is given a placeholder. */
static JSValue compile_alone(JSContext *ctx, const char *source, size_t size, const char *file)
{
    JSRuntime *runtime = ctx->rt;
    const __auto_type normalizer = runtime->normalize_u;
    const __auto_type loader = runtime->u;
    const bool normalizer_has_attributes = runtime->module_normalize_has_attr;
    const bool loader_has_attributes = runtime->module_loader_has_attr;
    runtime->normalize_u.module_normalize_func = name_placeholder;
    runtime->u.module_loader_func = load_placeholder;
    runtime->module_normalize_has_attr = runtime->module_loader_has_attr = false;
    JSValue module = JS_Eval(ctx, source, size, file, JS_EVAL_TYPE_MODULE | JS_EVAL_FLAG_COMPILE_ONLY);
    runtime->normalize_u = normalizer;
    runtime->u = loader;
    runtime->module_normalize_has_attr = normalizer_has_attributes;
    runtime->module_loader_has_attr = loader_has_attributes;
    return module;
}

static JSValue refuse_await(JSContext *ctx, const JSModuleDef *module, const char *file)
{
    JSFunctionBytecode *code = JS_VALUE_GET_PTR(module->func_obj);
    int offset = 0;
    while (offset < code->byte_code_len && code->byte_code_buf[offset] != OP_await)
        offset += short_opcode_info(code->byte_code_buf[offset]).size;
    int column = 1;
    int line = code->pc2line_buf ? find_line_num(ctx, code, offset, &column) : 1;
    JSValue error = JS_MakeError2(ctx, JS_SYNTAX_ERROR, false, "Unexpected reserved word");
    hooked_build_backtrace(ctx, error, JS_UNDEFINED, file, max_int(line, 1), max_int(column, 1), 0);
    return JS_Throw(ctx, error);
}

JSValue engine_compile_module(JSContext *ctx, const char *source, size_t size, const char *file,
                              bool may_await)
{
    JSValue module = compile_alone(ctx, source, size, file);
    if (JS_IsException(module) || may_await || !engine_module_awaits(module))
        return module;
    refuse_await(ctx, JS_VALUE_GET_PTR(module), file);
    JS_FreeValue(ctx, module);
    return JS_EXCEPTION;
}

JSValue engine_module_requests(JSContext *ctx, JSValueConst module)
{
    const JSModuleDef *definition = JS_VALUE_GET_PTR(module);
    JSValue requests = JS_NewArray(ctx);
    for (int i = 0; i < definition->req_module_entries_count; i++) {
        const JSReqModuleEntry *entry = &definition->req_module_entries[i];
        JSValue pair[] = {JS_AtomToString(ctx, entry->module_name), js_dup(entry->attributes)};
        JS_DefinePropertyValueUint32(ctx, requests, i, JS_NewArrayFrom(ctx, 2, pair), JS_PROP_C_W_E);
    }
    return requests;
}

void engine_module_bind(JSValueConst module, uint32_t index, JSValueConst dependency)
{
    JSModuleDef *definition = JS_VALUE_GET_PTR(module);
    if (definition->status == JS_MODULE_STATUS_UNLINKED &&
        index < (uint32_t)definition->req_module_entries_count)
        definition->req_module_entries[index].module = JS_VALUE_GET_PTR(dependency);
}

bool engine_link_module(JSContext *ctx, JSValueConst module)
{
    JSModuleDef *definition = JS_VALUE_GET_PTR(module);
    return js_create_module_function(ctx, definition) == 0 && js_link_module(ctx, definition) == 0;
}

void engine_import_at_once(JSContext *ctx)
{
    state_of(ctx)->imports_at_once = true;
}

bool engine_module_awaits(JSValueConst module)
{
    return ((const JSModuleDef *)JS_VALUE_GET_PTR(module))->has_tla;
}

bool engine_module_is_running(JSValueConst module)
{
    return ((const JSModuleDef *)JS_VALUE_GET_PTR(module))->status == JS_MODULE_STATUS_EVALUATING;
}

static bool imports_synthetic(const JSModuleDef *module, JSAtom name)
{
    for (int i = 0; i < module->import_entries_count; i++) {
        const JSImportEntry *entry = &module->import_entries[i];
        const JSModuleDef *source = module->req_module_entries[entry->req_module_idx].module;
        if (entry->import_name == name && source && source->init_func)
            return true;
    }
    return false;
}

bool engine_is_imported(JSContext *ctx, JSAtom name)
{
    struct list_head *link;
    for (link = ctx->loaded_modules.next; link != &ctx->loaded_modules; link = link->next)
        if (imports_synthetic(list_entry(link, JSModuleDef, link), name))
            return true;
    return false;
}
