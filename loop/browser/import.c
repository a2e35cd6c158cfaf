#include "loop/browser/import.h"

#include "loop/browser/module_fetch.h"
#include "loop/browser/scheduler.h"
#include "loop/browser/specifier.h"
#include "loop/core/callback.h"
#include "loop/engine/module.h"
#include "loop/trace/trace.h"

typedef struct {
    ModuleWait wait;
    Module *module;
    const char *url;
    JSValue token; /* the engine's, with `resolve` and `reject` */
} Import;

/* Takes the value, and rejects if it is an exception. The engine's own way would add two microtasks. */
static void settle(JSContext *ctx, JSValueConst token, JSValue value)
{
    JSValue outcome = JS_IsException(value) ? JS_GetException(ctx) : value;
    JSValue function = JS_GetPropertyStr(ctx, token, JS_IsException(value) ? "reject" : "resolve");
    JS_FreeValue(ctx, JS_Call(ctx, function, JS_UNDEFINED, 1, &outcome));
    JS_FreeValue(ctx, function);
    JS_FreeValue(ctx, outcome);
}

/* `data` holds the token and the namespace. */
static JSValue end_evaluation(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv, int has_failed,
                              JSValue *data)
{
    settle(ctx, data[0], has_failed ? JS_Throw(ctx, JS_DupValue(ctx, argv[0])) : JS_DupValue(ctx, data[1]));
    return JS_UNDEFINED;
}

static void settle_after(Page *page, const Import *import, JSValueConst evaluation)
{
    JSContext *ctx = page->run->ctx;
    if (page->imports_settle_apart) {
        JS_PromiseMarkAsHandled(ctx, evaluation);
        page_checkpoint(page);
    }
    JSValue data[] = {import->token, modules_namespace(page, import->module)};
    JSValue fulfilled = JS_NewCFunctionData(ctx, end_evaluation, 1, false, COUNT_OF(data), data);
    JSValue rejected = JS_NewCFunctionData(ctx, end_evaluation, 1, true, COUNT_OF(data), data);
    JS_FreeValue(ctx, JS_PromiseThen(ctx, evaluation, fulfilled, rejected));
    JS_FreeValue(ctx, rejected);
    JS_FreeValue(ctx, fulfilled);
    JS_FreeValue(ctx, data[1]);
}

static JSValue throw_not_fetched(Run *run, const char *url)
{
    return JS_ThrowTypeError(run->ctx, "%s dynamically imported module: %s",
                             TRAIT_OF(run, SPIDERMONKEY) ? "error loading" : "Failed to fetch", url);
}

/* Imports of loaded graphs: until their microtask, and from then until a task. */
struct ImportBatch {
    Link started;
    Link ready;
};

static void finish(Page *page, Import *import)
{
    JSContext *ctx = page->run->ctx;
    callback_enter(page->run, "script");
    JSValue evaluation = modules_receive(page, import->module) ? modules_evaluate(page, import->module)
                                                               : throw_not_fetched(page->run, import->url);
    if (JS_IsException(evaluation))
        settle(ctx, import->token, evaluation);
    else
        settle_after(page, import, evaluation);
    JS_FreeValue(ctx, evaluation);
    JS_FreeValue(ctx, import->token);
    arena_free(import);
}

static void finish_fetched(Page *page, ModuleWait *wait)
{
    page->imports_under_way--;
    finish(page, owner_of(wait, Import, wait));
}

/* Each import has a task, but the first to run takes all that are ready. */
static void finish_batch(Page *page, Task *task)
{
    for (Link *link; (link = list_shift(&page->import_batch->ready));)
        finish(page, owner_of(link, Import, wait.link));
    arena_free(task);
}

static JSValue queue_batch(JSContext *ctx, int argc, JSValueConst *argv)
{
    static const TaskKind KIND = {.source = SOURCE_NETWORK,
                                  .rank = RANK_NORMAL,
                                  .phase = "task",
                                  .waiting_name = "module",
                                  .perform = finish_batch};
    Page *page = page_of(run_of(ctx));
    list_append(&page->import_batch->ready, list_shift(&page->import_batch->started));
    Task *task = arena_new(sizeof *task);
    task->kind = &KIND;
    queues_post(page, task);
    return JS_UNDEFINED;
}

static void join_batch(Page *page, Import *import)
{
    list_append(&page->import_batch->started, &import->wait.link);
    TRACE(page->run, trace_enqueue_microtask(page->run, "import", JS_UNDEFINED));
    JS_EnqueueJob(page->run->ctx, queue_batch, 0, NULL);
}

/* V8 words it more briefly for import() than for a declaration. */
static void reject_unresolved(JSContext *ctx, JSValue token, const char *specifier)
{
    if (!TRAIT_OF(run_of(ctx), SPIDERMONKEY))
        JS_ThrowTypeError(ctx, "Failed to resolve module specifier '%s'", specifier);
    settle(ctx, token, JS_EXCEPTION);
    JS_FreeValue(ctx, token);
}

static void start(JSContext *ctx, const char *importer, const char *specifier, JSValue token,
                  JSValueConst attributes, void *opaque)
{
    Page *page = page_of(run_of(ctx));
    Resource resource;
    modules_refuse_attributes(page->run, attributes);
    if (!specifier_resolve(page->run, specifier, importer, &resource)) {
        reject_unresolved(ctx, token, specifier);
        return;
    }
    Import *import = arena_alloc(sizeof *import);
    *import = (Import){{.done = finish_fetched}, modules_at(page, &resource), resource.url, token};
    if (module_fetch_joins_batch(page, import->module)) {
        join_batch(page, import);
        return;
    }
    page->imports_under_way++;
    module_fetch_start(page, import->module, &import->wait);
}

void import_install(Page *page)
{
    page->import_batch = arena_new(sizeof *page->import_batch);
    list_init(&page->import_batch->started);
    list_init(&page->import_batch->ready);
    JS_SetDynamicImportFunc(JS_GetRuntime(page->run->ctx), start, NULL);
    engine_import_at_once(page->run->ctx);
}
