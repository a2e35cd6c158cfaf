#include "loop/browser/errors.h"

#include "loop/browser/scheduler.h"
#include "loop/core/binding.h"
#include "loop/core/choice.h"
#include "loop/core/globals.h"
#include "loop/core/log.h"
#include "loop/core/source.h"
#include "loop/engine/engine.h"
#include "loop/web/dispatch.h"

#include <string.h>

/* In the order of the arguments of `onerror`. */
enum { MESSAGE, FILENAME, LINE, COLUMN, ERROR, FIELD_COUNT };

static const JSCFunctionListEntry FIELDS[] = {
    EVENT_FIELD("message", MESSAGE, FIELD_STRING), EVENT_FIELD("filename", FILENAME, FIELD_STRING),
    EVENT_FIELD("lineno", LINE, FIELD_INTEGER),    EVENT_FIELD("colno", COLUMN, FIELD_INTEGER),
    EVENT_FIELD("error", ERROR, FIELD_ANY),
};

const Interface ERROR_EVENT_INTERFACE = EVENT_SUBCLASS("ErrorEvent", &EVENT_INTERFACE, FIELDS);

static const char *message_prefix(const Run *run, JSValueConst thrown)
{
    if (TRAIT_OF(run, ERROR_MESSAGE_SAYS_UNCAUGHT))
        return "Uncaught ";
    return JS_IsError(thrown) ? "" : "uncaught exception: ";
}

static JSValue new_message(Run *run, JSValueConst thrown)
{
    JSContext *ctx = run->ctx;
    Text text = binding_text(ctx, thrown);
    if (!text.data) {
        JS_FreeValue(ctx, JS_GetException(ctx));
        return JS_NewString(ctx, "Uncaught exception");
    }
    Text prefix = text_of(message_prefix(run, thrown));
    char *joined = arena_alloc(prefix.size + text.size + 1);
    memcpy(mempcpy(joined, prefix.data, prefix.size), text.data, text.size);
    JSValue message = JS_NewStringLen(ctx, joined, prefix.size + text.size);
    arena_free(joined);
    JS_FreeCString(ctx, text.data);
    return message;
}

/* Returns false if a listener canceled it. */
static bool fire_error(Run *run, JSValueConst thrown)
{
    Position position = source_position_of_error(run, thrown);
    Event *event = event_create(run, &ERROR_EVENT_INTERFACE, "error", EVENT_TRUSTED | EVENT_CANCELABLE);
    event->slots[MESSAGE] = new_message(run, thrown);
    event->slots[FILENAME] = JS_NewString(run->ctx, source_main_path(run, false));
    event->slots[LINE] = JS_NewUint32(run->ctx, position.line);
    event->slots[COLUMN] = JS_NewUint32(run->ctx, position.column);
    event->slots[ERROR] = JS_DupValue(run->ctx, thrown);
    return dispatch_and_free(run, run->web->global, event);
}

void errors_log(Run *run, JSValueConst thrown)
{
    log_error(run, thrown);
    globals_hint(run, thrown);
}

void errors_report(Run *run, JSValueConst thrown)
{
    Page *page = page_of(run);
    bool is_unhandled = true;
    if (!page->is_reporting_error && dispatch_is_heard(run, run->web->global, "error")) {
        page->is_reporting_error = true;
        is_unhandled = fire_error(run, thrown);
        page->is_reporting_error = false;
    }
    if (is_unhandled)
        errors_log(run, thrown);
}

void errors_report_exception(Run *run)
{
    JSValue thrown = JS_GetException(run->ctx);
    errors_report(run, thrown);
    JS_FreeValue(run->ctx, thrown);
}

static bool microtasks_go_first(Run *run)
{
    return TRAIT_OF(run, MICROTASKS_MAY_PRECEDE_ERROR) && !engine_is_running(run->ctx) &&
           engine_job_count(run->ctx) && dispatch_is_heard(run, run->web->global, "error") &&
           choice_make(run, 2);
}

void errors_end_callback(Run *run, bool threw)
{
    if (threw) {
        JSValue thrown = JS_GetException(run->ctx);
        if (microtasks_go_first(run))
            page_checkpoint(page_of(run));
        errors_report(run, thrown);
        JS_FreeValue(run->ctx, thrown);
    }
    page_checkpoint(page_of(run));
}

JSValue errors_call_handler(Run *run, JSValueConst handler, Event *event)
{
    JSContext *ctx = run->ctx;
    if (!interface_inherits(event->interface, &ERROR_EVENT_INTERFACE) ||
        !interface_atom_is(ctx, event->type, "error"))
        return JS_UNINITIALIZED;
    JSValue result = JS_Call(ctx, handler, run->web->global->object, FIELD_COUNT, event->slots);
    bool cancels = JS_IsStrictEqual(ctx, result, JS_TRUE);
    return binding_succeeded(ctx, result) ? JS_NewBool(ctx, !cancels) : JS_EXCEPTION;
}
