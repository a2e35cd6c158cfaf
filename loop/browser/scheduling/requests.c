#include "loop/browser/scheduling/requests.h"

#include "loop/browser/errors.h"
#include "loop/trace/trace.h"
#include "loop/web/event_target.h"

static bool check_call(JSContext *ctx, const char *method, JSValueConst receiver, int argc)
{
    if (event_target_of(run_of(ctx), receiver) == run_of(ctx)->web->global)
        return interface_has_arguments(ctx, method, argc, 1);
    interface_throw_illegal_invocation(ctx);
    return false;
}

bool requests_check_callback(JSContext *ctx, const char *method, JSValueConst receiver, int argc,
                             JSValueConst *argv)
{
    if (!check_call(ctx, method, receiver, argc))
        return false;
    if (JS_IsFunction(ctx, argv[0]))
        return true;
    JS_ThrowTypeError(ctx, "Failed to execute '%s' on 'Window': parameter 1 is not of type 'Function'.",
                      method);
    return false;
}

bool requests_read_id(JSContext *ctx, const char *method, JSValueConst receiver, int argc, JSValueConst *argv,
                      int32_t *id)
{
    return check_call(ctx, method, receiver, argc) && JS_ToInt32(ctx, id, argv[0]) == 0;
}

void requests_add(Page *page, Requests *requests, Requested *request, JSValueConst function)
{
    request->id = ++requests->last_id;
    request->callback =
        (Callback){.function = JS_DupValue(page->run->ctx, function), .context = JS_UNDEFINED};
    list_append(&requests->list, &request->link);
    map_add(&requests->by_id, request->id, request);
}

Requested *requests_first(const Requests *requests, int32_t last_id)
{
    Requested *first = list_is_empty(&requests->list) ? NULL : owner_of(requests->list.next, Requested, link);
    return first && first->id <= last_id ? first : NULL;
}

void requests_trace_ready(Page *page, const Requests *requests)
{
    /* Those that an earlier turn left over are ready already, and stand first. */
    const Link *link = &requests->list;
    while (link->previous != &requests->list &&
           trace_is_waiting(page->run, owner_of(link->previous, Requested, link)))
        link = link->previous;
    for (; link != &requests->list; link = link->next)
        trace_enqueue(page->run, owner_of(link, Requested, link), NULL, NULL, JS_UNDEFINED);
}

void requests_remove(Page *page, Requests *requests, Requested *request)
{
    TRACE(page->run, trace_cancel(page->run, request));
    list_remove(&request->link);
    map_remove(&requests->by_id, request->id);
    callback_free(page->run, &request->callback);
}

void requests_run(Page *page, Requests *requests, Requested *request, const char *queue, JSValue argument,
                  JSValue context)
{
    Run *run = page->run;
    Callback call = {JS_DupValue(run->ctx, request->callback.function), context, &argument, 1};
    TRACE(run, trace_dequeue(run, request));
    requests_remove(page, requests, request);
    errors_end_callback(run, !callback_call(run, &call, queue, JS_UNDEFINED));
    JS_FreeValue(run->ctx, call.function);
    JS_FreeValue(run->ctx, context);
    JS_FreeValue(run->ctx, argument);
}
