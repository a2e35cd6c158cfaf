/* Nothing can observe the parts of a graph as they arrive, so it is read at once and arrives as a whole. */
#include "loop/browser/modules.h"

#include "loop/browser/specifier.h"
#include "loop/core/source.h"
#include "loop/engine/module.h"

#include <string.h>

struct Module {
    ModuleFetch fetch;
    Resource resource; /* zeroed for an inline module */
    JSValue code;      /* undefined until it is read, and if it is missing or does not parse */
    JSValue error;     /* why it cannot run, or undefined */
    Module **imports;
    size_t import_count;
    bool has_arrived;
    bool is_sound; /* all of its graph has arrived and parses */
    bool is_listed;
};

/* The modules that a root leads to, nearest first. */
typedef struct {
    bool has_sound_parts; /* otherwise it leaves out those that are known to be sound */
    Module **modules;
    size_t count;
    unsigned levels;
    unsigned trips;
} Graph;

static Module *new_module(void)
{
    Module *module = arena_new(sizeof *module);
    list_init(&module->fetch.waits);
    module->code = module->error = JS_UNDEFINED;
    return module;
}

ModuleFetch *modules_fetch_of(Module *root)
{
    return &root->fetch;
}

static bool is_missing(const Module *module)
{
    return module->resource.url &&
           (!module->resource.file || strcmp(module->resource.type, "text/javascript") != 0);
}

Module *modules_at(Page *page, const Resource *resource)
{
    if (resource->state == RESOURCE_UNREACHABLE)
        run_unsupported(page->run, "A module from another origin");
    JSAtom key = JS_NewAtom(page->run->ctx, resource->url);
    Module *module = map_get(&page->modules, key);
    if (!module) {
        module = new_module();
        module->resource = *resource;
        map_add(&page->modules, key, module);
    }
    return module;
}

void modules_refuse_attributes(Run *run, JSValueConst attributes)
{
    if (JS_IsObject(attributes))
        run_unsupported(run, "An import with attributes");
}

static void add_import(Page *page, Module *module, JSValueConst request, const char *path)
{
    JSContext *ctx = page->run->ctx;
    JSValue name = JS_GetPropertyUint32(ctx, request, 0);
    modules_refuse_attributes(page->run, JS_GetPropertyUint32(ctx, request, 1));
    const char *specifier = JS_ToCString(ctx, name);
    Resource resource;
    if (specifier_resolve(page->run, specifier, path, &resource)) {
        module->imports = arena_grow(module->imports, module->import_count, sizeof(Module *));
        module->imports[module->import_count++] = modules_at(page, &resource);
    } else {
        module->error = JS_GetException(ctx);
        module->import_count = 0;
    }
    JS_FreeCString(ctx, specifier);
    JS_FreeValue(ctx, name);
}

static void add_imports(Page *page, Module *module, const char *path)
{
    JSContext *ctx = page->run->ctx;
    JSValue requests = engine_module_requests(ctx, module->code);
    int64_t count = 0;
    JS_GetLength(ctx, requests, &count);
    for (uint32_t i = 0; i < count && JS_IsUndefined(module->error); i++) {
        JSValue request = JS_GetPropertyUint32(ctx, requests, i);
        add_import(page, module, request, path);
        JS_FreeValue(ctx, request);
    }
    JS_FreeValue(ctx, requests);
}

/* import.meta.resolve */
static JSValue resolve(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv, int magic,
                       JSValue *importer)
{
    const char *specifier = JS_ToCString(ctx, argv[0]);
    const char *path = JS_ToCString(ctx, *importer);
    Resource resource;
    bool is_resolved = specifier && specifier_resolve(run_of(ctx), specifier, path, &resource);
    JS_FreeCString(ctx, path);
    JS_FreeCString(ctx, specifier);
    return is_resolved ? JS_NewString(ctx, resource.url) : JS_EXCEPTION;
}

static void fill_meta(JSContext *ctx, const Module *module, const char *path)
{
    JSValue meta = JS_GetImportMeta(ctx, JS_VALUE_GET_PTR(module->code));
    JSValue importer = JS_NewString(ctx, path);
    JS_SetPropertyStr(ctx, meta, "url",
                      JS_NewString(ctx, module->resource.url ? module->resource.url : NETWORK_PAGE_URL));
    JS_SetPropertyStr(ctx, meta, "resolve", JS_NewCFunctionData(ctx, resolve, 1, 0, 1, &importer));
    JS_FreeValue(ctx, importer);
    JS_FreeValue(ctx, meta);
}

static void take_code(Page *page, Module *module, JSValue compiled, const char *path)
{
    if (JS_IsException(compiled)) {
        module->error = JS_GetException(page->run->ctx);
        return;
    }
    module->code = compiled;
    fill_meta(page->run->ctx, module, path);
    add_imports(page, module, path);
}

Module *modules_inline(Page *page, JSValue compiled)
{
    Module *module = new_module();
    module->has_arrived = true;
    take_code(page, module, compiled, SOURCE_HTML);
    return module;
}

static void read_once(Page *page, Module *module)
{
    if (is_missing(module) || !JS_IsUndefined(module->code) || !JS_IsUndefined(module->error))
        return;
    Text text = module->resource.file->text;
    char *path = specifier_path_of(&module->resource);
    take_code(page, module, engine_compile_module(page->run->ctx, text.data, text.size, path, true), path);
    arena_free(path);
}

static void list_module(Graph *graph, Module *module)
{
    if (module->is_listed || (module->is_sound && !graph->has_sound_parts))
        return;
    module->is_listed = true;
    graph->modules = arena_grow(graph->modules, graph->count, sizeof(Module *));
    graph->modules[graph->count++] = module;
}

/* Returns whether any module of the level has yet to arrive. */
static bool list_next_level(Page *page, Graph *graph, size_t start, size_t end)
{
    bool needs_trip = false;
    for (size_t i = start; i < end; i++) {
        Module *module = graph->modules[i];
        needs_trip |= !module->has_arrived;
        read_once(page, module);
        for (size_t j = 0; j < module->import_count; j++)
            list_module(graph, module->imports[j]);
    }
    return needs_trip;
}

/* The caller frees `modules`. */
static Graph walk(Page *page, Module *root, bool has_sound_parts)
{
    Graph graph = {.has_sound_parts = has_sound_parts};
    list_module(&graph, root);
    for (size_t start = 0, end = graph.count; start < end; start = end, end = graph.count) {
        graph.trips += list_next_level(page, &graph, start, end);
        graph.levels++;
    }
    for (size_t i = 0; i < graph.count; i++)
        graph.modules[i]->is_listed = false;
    return graph;
}

static Graph graph_of(Page *page, Module *root)
{
    return walk(page, root, false);
}

unsigned modules_levels(Page *page, Module *root)
{
    Graph graph = walk(page, root, true);
    arena_free(graph.modules);
    return graph.levels;
}

unsigned modules_trips(Page *page, Module *root)
{
    Graph graph = graph_of(page, root);
    arena_free(graph.modules);
    return graph.trips;
}

bool modules_receive(Page *page, Module *root)
{
    Graph graph = graph_of(page, root);
    bool is_whole = true;
    for (size_t i = 0; i < graph.count; i++) {
        graph.modules[i]->has_arrived = true;
        is_whole &= !is_missing(graph.modules[i]);
    }
    arena_free(graph.modules);
    return is_whole;
}

static void bind_imports(Module *module)
{
    for (uint32_t i = 0; i < module->import_count; i++)
        engine_module_bind(module->code, i, module->imports[i]->code);
    module->is_sound = true;
}

JSValue modules_evaluate(Page *page, Module *root)
{
    JSContext *ctx = page->run->ctx;
    Graph graph = graph_of(page, root);
    JSValueConst error = JS_UNDEFINED;
    for (size_t i = 0; i < graph.count && JS_IsUndefined(error); i++)
        error = graph.modules[i]->error;
    for (size_t i = 0; i < graph.count && JS_IsUndefined(error); i++)
        bind_imports(graph.modules[i]);
    arena_free(graph.modules);
    return JS_IsUndefined(error) ? JS_EvalFunction(ctx, JS_DupValue(ctx, root->code))
                                 : JS_Throw(ctx, JS_DupValue(ctx, error));
}

JSValue modules_namespace(Page *page, const Module *module)
{
    return JS_GetModuleNamespace(page->run->ctx, JS_VALUE_GET_PTR(module->code));
}
