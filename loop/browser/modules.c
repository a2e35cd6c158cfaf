/* Nothing can observe the parts of a graph as they arrive, so it is read at once and arrives as a whole. */
#include "loop/browser/modules.h"

#include "loop/browser/scheduler.h"
#include "loop/core/choice.h"
#include "loop/core/source.h"
#include "loop/engine/module.h"

#include <stdio.h>
#include <string.h>

#define TYPICAL_LOOKUP (100 * MICROSECOND)

struct Module {
    Task arrival;
    Link waits;
    unsigned trips_left;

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
    list_init(&module->waits);
    module->code = module->error = JS_UNDEFINED;
    return module;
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

char *modules_path_of(const Resource *resource)
{
    const char *name = resource->file->name.data;
    const char *query = strchr(name, '?') ? "" : resource->url + strcspn(resource->url, "?#");
    size_t size = sizeof SOURCE_FOLDER + strlen(name) + strlen(query);
    char *path = arena_alloc(size);
    (void)snprintf(path, size, SOURCE_FOLDER "%s%s", name, query);
    return path;
}

static bool throw_unresolved(Run *run, const char *specifier)
{
    if (TRAIT_OF(run, SPIDERMONKEY))
        JS_ThrowTypeError(run->ctx,
                          "The specifier “%s” was a bare specifier, but was not remapped to anything. "
                          "Relative module specifiers must start with “./”, “../” or “/”.",
                          specifier);
    else
        JS_ThrowTypeError(run->ctx,
                          "Failed to resolve module specifier \"%s\". "
                          "Relative references must start with either \"/\", \"./\", or \"../\".",
                          specifier);
    return false;
}

static bool is_bare(const char *specifier)
{
    size_t dots = strspn(specifier, ".");
    return !(dots <= 2 && specifier[dots] == '/') && specifier[strcspn(specifier, ":/")] != ':';
}

/* The URL of code in a folder, in the arena. NULL for any other, to which the page's own URL does as well. */
static char *base_of(const char *path)
{
    size_t prefix = strlen(SOURCE_FOLDER);
    if (strncmp(path, SOURCE_FOLDER, prefix) != 0 || !strchr(path + prefix, '/'))
        return NULL;
    size_t size = sizeof NETWORK_PAGE_URL + strlen(path);
    char *base = arena_alloc(size);
    (void)snprintf(base, size, NETWORK_PAGE_URL "%s", path + prefix);
    return base;
}

bool modules_resolve(Run *run, const char *specifier, const char *path, Resource *resource)
{
    if (is_bare(specifier))
        return throw_unresolved(run, specifier);
    char *base = base_of(path);
    *resource = network_resolve(run, text_of(specifier), base);
    arena_free(base);
    return resource->url || throw_unresolved(run, specifier);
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
    if (modules_resolve(page->run, specifier, path, &resource)) {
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
    bool is_resolved = specifier && modules_resolve(run_of(ctx), specifier, path, &resource);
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
    char *path = modules_path_of(&module->resource);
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

static unsigned count_levels(Page *page, Module *root)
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

/* Chrome keeps those who wait for one reply in a hash table. */
static ModuleWait *take_wait(Page *page, Link *waits, uint32_t count)
{
    Link *link = waits->next;
    for (uint32_t skipped = page->imports_settle_apart ? choice_make(page->run, count) : 0; skipped;
         skipped--)
        link = link->next;
    list_remove(link);
    return owner_of(link, ModuleWait, link);
}

static void arrive(Page *page, Task *task)
{
    Module *root = owner_of(task, Module, arrival);
    if (root->trips_left > 1) {
        root->trips_left--;
        network_expect(page, task);
        return;
    }
    Link waits;
    list_init(&waits);
    list_move(&waits, &root->waits);
    for (uint32_t count = (uint32_t)list_length(&waits); count; count--) {
        ModuleWait *wait = take_wait(page, &waits, count);
        wait->done(page, wait);
        if (page->imports_settle_apart)
            page_checkpoint(page);
    }
}

/* Chrome takes a task for each level of a graph, even if it has every module. */
static void look_up_level(Page *page, Task *task)
{
    ModuleWait *wait = owner_of(task, ModuleWait, task);
    if (--wait->levels_left)
        queues_post(page, task);
    else
        wait->done(page, wait);
}

/* The standard allows either way. */
static void decide_how_imports_settle(Page *page)
{
    Run *run = page->run;
    if (page->has_fetched_module)
        return;
    page->has_fetched_module = true;
    page->imports_settle_apart =
        TRAIT_OF(run, IMPORTS_SETTLE_APART) && !(TRAIT_OF(run, ANY_TASK_SOURCE) && choice_make(run, 2));
}

static void expect_graph(Page *page, Module *root, unsigned trips)
{
    static const TaskKind REPLY = NETWORK_TASK("task", arrive);
    root->trips_left = trips;
    root->arrival = (Task){.kind = &REPLY};
    if (trips)
        network_expect(page, &root->arrival);
    else
        network_expect_after(page, &root->arrival, TYPICAL_LOOKUP);
}

bool modules_import_joins_batch(Page *page, Module *root)
{
    decide_how_imports_settle(page);
    return !page->imports_settle_apart && list_is_empty(&root->waits) && !modules_trips(page, root);
}

void modules_fetch(Page *page, Module *root, ModuleWait *wait)
{
    static const TaskKind AT_HAND = {.source = SOURCE_NETWORK,
                                     .rank = RANK_NORMAL,
                                     .phase = "task",
                                     .waiting_name = "module",
                                     .perform = look_up_level};
    decide_how_imports_settle(page);
    if (list_is_empty(&root->waits)) {
        unsigned trips = modules_trips(page, root);
        if (!trips && page->imports_settle_apart) {
            wait->task.kind = &AT_HAND;
            wait->levels_left = count_levels(page, root);
            queues_post(page, &wait->task);
            return;
        }
        expect_graph(page, root, trips);
    }
    list_append(&root->waits, &wait->link);
}
