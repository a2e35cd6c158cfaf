#include "loop/browser/ui/handlers.h"

#include "loop/browser/dom/document.h"
#include "loop/browser/errors.h"
#include "loop/browser/ui/form.h"
#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/engine/engine.h"
#include "loop/models/surface/table.h"
#include "loop/web/event_handler.h"

#include <string.h>

static bool is_among(const char *const *names, const char *name)
{
    while (*names && strcmp(*names, name) != 0)
        names++;
    return *names != NULL;
}

EventTarget *handlers_owner(Run *run, EventTarget *target, const char *name)
{
    static const char *const FORWARDED[] = {
        WINDOW_EVENT_HANDLERS, "onblur", "onerror", "onfocus", "onload", "onresize", "onscroll", NULL};
    return node_is_named((Node *)target, "body") && is_among(FORWARDED, name) ? run->web->global : target;
}

static bool is_real_handler(const Run *run, Text name)
{
    return text_equals(name, "onfocusin") || text_equals(name, "onfocusout") ||
           surface_find(surface_named("HTMLElement.prototype"), run->model, name);
}

void handlers_attribute_changed(Node *element, Text name, const Text *value)
{
    static const char *const NAMES[] = {COMMON_EVENT_HANDLERS, CLIPBOARD_EVENT_HANDLERS, NULL};
    if (strncmp(name.data, "on", 2) != 0)
        return;
    Run *run = element->page->run;
    EventTarget *owner = handlers_owner(run, &element->target, name.data);
    if (owner == &element->target && !is_among(NAMES, name.data)) {
        if (is_real_handler(run, name))
            run_unsupported(run, name.data);
        return;
    }
    JSValue body = value ? members_string(run->ctx, *value) : JS_NULL;
    event_handler_set(run, owner, name.data, body);
    JS_FreeValue(run->ctx, body);
}

/* A body that parses alone cannot break out of the text that is put around it. */
static bool parses(JSContext *ctx, JSValueConst body)
{
    Text text = binding_text(ctx, body);
    bool is_valid =
        binding_succeeded(ctx, engine_compile_function(ctx, "event", text.data, text.size, "handler"));
    JS_FreeCString(ctx, text.data);
    return is_valid;
}

static JSValue compile_in_scopes(Run *run, const Node *element, JSAtom type, JSValueConst body)
{
    JSContext *ctx = run->ctx;
    JSValue arguments[] = {JS_AtomToString(ctx, type), JS_DupValue(ctx, body),
                           node_value(ctx, element ? element->page->document : NULL),
                           node_value(ctx, element ? form_owner(element) : NULL), node_value(ctx, element)};
    JSValue handler =
        library_call(run, "browser/lib/handler-source", "compile", COUNT_OF(arguments), arguments);
    for (size_t i = 0; i < COUNT_OF(arguments); i++)
        JS_FreeValue(ctx, arguments[i]);
    return handler;
}

JSValue handlers_compile(Run *run, EventTarget *target, JSAtom type, JSValueConst body)
{
    const Node *element = node_of(run->ctx, target->object, &ELEMENT_INTERFACE);
    JSValue handler = parses(run->ctx, body) ? compile_in_scopes(run, element, type, body) : JS_EXCEPTION;
    if (!JS_IsException(handler))
        return handler;
    errors_report_exception(run);
    return JS_NULL;
}
