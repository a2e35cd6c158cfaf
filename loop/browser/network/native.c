#include "loop/browser/network/native.h"

#include "loop/browser/messages.h"
#include "loop/browser/network.h"
#include "loop/browser/rejections.h"
#include "loop/browser/steps.h"
#include "loop/browser/timers.h"
#include "loop/core/binding.h"
#include "loop/core/choice.h"
#include "loop/web/dispatch.h"

typedef enum { ON_REPLY, ON_LATER_STAGE, ON_TIMEOUT, AT_ONCE } Timing;

enum { SLOT_COMPUTABLE, SLOT_LOADED, SLOT_TOTAL };
enum { EITHER_WAY = 2 };

/* It holds its handle until it begins or is canceled. */
typedef struct {
    Delayed delayed;
    JSValue handle;
    JSValue steps;
} Job;

static JSClassID handle_class;

static const JSCFunctionListEntry PROGRESS_FIELDS[] = {
    EVENT_FIELD("lengthComputable", SLOT_COMPUTABLE, FIELD_FLAG),
    EVENT_FIELD("loaded", SLOT_LOADED, FIELD_NUMBER),
    EVENT_FIELD("total", SLOT_TOTAL, FIELD_NUMBER),
};

const Interface PROGRESS_EVENT_INTERFACE = EVENT_SUBCLASS("ProgressEvent", &EVENT_INTERFACE, PROGRESS_FIELDS);

/* Frees the job, and gives its steps to the caller. */
static JSValue end_job(JSContext *ctx, Job *job)
{
    JSValue steps = job->steps;
    JS_SetOpaque(job->handle, NULL);
    JS_FreeValue(ctx, job->handle);
    arena_free(job);
    return steps;
}

static void run_job(Page *page, Task *task)
{
    steps_run(page, end_job(page->run->ctx, owner_of(task, Job, delayed.task)), "io");
}

static JSValue schedule(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int timing)
{
    static const TaskKind KIND = NETWORK_TASK("task", run_job);
    Page *page = page_of(run_of(ctx));
    int64_t time = 0;
    if (argc > 1 && JS_ToInt64(ctx, &time, argv[1]) < 0)
        return JS_EXCEPTION;
    Job *job = arena_alloc(sizeof *job);
    *job = (Job){.delayed.task.kind = &KIND, .steps = JS_DupValue(ctx, argv[0])};
    job->handle = JS_NewObjectProtoClass(ctx, JS_NULL, handle_class);
    JS_SetOpaque(job->handle, job);
    if (timing == ON_REPLY)
        network_expect(page, &job->delayed.task);
    else if (timing == ON_LATER_STAGE)
        network_expect_after(page, &job->delayed.task, time * MICROSECOND);
    else if (timing == ON_TIMEOUT)
        page_timers_delay(page, &job->delayed, time * MILLISECOND, run_job);
    else
        network_post(page, &job->delayed.task);
    return JS_DupValue(ctx, job->handle);
}

static JSValue cancel(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Job *job = JS_GetOpaque(argv[0], handle_class);
    if (job) {
        queues_cancel(page_of(run_of(ctx)), &job->delayed.task);
        JS_FreeValue(ctx, end_job(ctx, job));
    }
    return JS_UNDEFINED;
}

/* The page itself is there too, though only with the markup that the request gave. */
static JSValue describe(Run *run, const Resource *resource)
{
    JSContext *ctx = run->ctx;
    Text body = resource->file ? resource->file->text : resource->is_page ? run->program->html : text_of("");
    int status = resource->file || resource->is_page ? 200 : resource->state == RESOURCE_MISSING ? 404 : 0;
    JSValue object = JS_NewObjectProto(ctx, JS_NULL);
    JS_SetPropertyStr(ctx, object, "url", JS_NewString(ctx, resource->url));
    JS_SetPropertyStr(ctx, object, "status", JS_NewInt32(ctx, status));
    JS_SetPropertyStr(ctx, object, "type", JS_NewString(ctx, status ? resource->type : ""));
    JS_SetPropertyStr(ctx, object, "buffer",
                      JS_NewArrayBufferCopy(ctx, (const uint8_t *)(body.size ? body.data : ""), body.size));
    return object;
}

static JSValue resolve(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Text url = binding_text(ctx, argv[0]);
    if (!url.data)
        return JS_EXCEPTION;
    Resource resource = network_resolve(run_of(ctx), url, NULL);
    JS_FreeCString(ctx, url.data);
    JSValue result = resource.url ? describe(run_of(ctx), &resource) : JS_UNDEFINED;
    arena_free(resource.url);
    return result;
}

static JSValue holds(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    int trait = JS_VALUE_GET_INT(argv[0]);
    return JS_NewBool(ctx, trait == EITHER_WAY ? choice_make(run_of(ctx), 2) != 0 : trait != 0);
}

static JSValue has_other_tasks(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const Page *page = page_of(run_of(ctx));
    return JS_NewBool(ctx, queues_have_ready(page) || queues_have_expected(page));
}

static JSValue has_unpaused_tasks(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const Page *page = page_of(run_of(ctx));
    bool has_any = messages_are_away(page) || page_rejections_are_fresh(page);
    for (size_t i = 0; i < SOURCE_COUNT; i++)
        has_any |= i != SOURCE_TIMER && i != SOURCE_INPUT && !list_is_empty(&page->sources[i].tasks);
    return JS_NewBool(ctx, has_any);
}

static JSValue is_heard(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const char *type = JS_ToCString(ctx, argv[1]);
    bool heard = dispatch_is_heard(run_of(ctx), event_target_of(run_of(ctx), argv[0]), type);
    JS_FreeCString(ctx, type);
    return JS_NewBool(ctx, heard);
}

static JSValue progress_at(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const char *type = JS_ToCString(ctx, argv[1]);
    Event *event = event_create(run_of(ctx), &PROGRESS_EVENT_INTERFACE, type, EVENT_TRUSTED);
    JS_FreeCString(ctx, type);
    event->target = JS_DupValue(ctx, argv[0]);
    event->slots[SLOT_LOADED] = JS_DupValue(ctx, argv[2]);
    event->slots[SLOT_TOTAL] = JS_DupValue(ctx, argv[3]);
    event->slots[SLOT_COMPUTABLE] = JS_NewBool(ctx, JS_ToBool(ctx, argv[3]));
    return event->object;
}

void network_fill_module(Run *run, JSValueConst exports)
{
    static const JSCFunctionListEntry MEMBERS[] = {
        JS_CFUNC_DEF("cancel", 1, cancel),
        JS_CFUNC_DEF("hasOtherTasks", 0, has_other_tasks),
        JS_CFUNC_DEF("hasUnpausedTasks", 0, has_unpaused_tasks),
        JS_CFUNC_DEF("holds", 1, holds),
        JS_CFUNC_DEF("isHeard", 2, is_heard),
        JS_CFUNC_MAGIC_DEF("onLaterStage", 2, schedule, ON_LATER_STAGE),
        JS_CFUNC_MAGIC_DEF("onReply", 1, schedule, ON_REPLY),
        JS_CFUNC_MAGIC_DEF("onTimeout", 2, schedule, ON_TIMEOUT),
        JS_CFUNC_MAGIC_DEF("post", 1, schedule, AT_ONCE),
        JS_CFUNC_DEF("progressAt", 4, progress_at),
        JS_CFUNC_DEF("resolve", 1, resolve),
        JS_PROP_STRING_DEF("pageUrl", NETWORK_PAGE_URL, JS_PROP_CONFIGURABLE),
    };
    binding_define_class(run, &handle_class, &(JSClassDef){.class_name = "Job"});
    binding_add(run->ctx, exports, MEMBERS);
}
