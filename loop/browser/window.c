#include "loop/browser/window.h"

#include "loop/browser/dom/ids.h"
#include "loop/browser/errors.h"
#include "loop/browser/scheduling/frames.h"
#include "loop/browser/scheduling/idle.h"
#include "loop/browser/timers.h"
#include "loop/core/binding.h"
#include "loop/engine/engine.h"

const Interface WINDOW_INTERFACE = {.name = "Window", .parent = &EVENT_TARGET_INTERFACE};

static JSValue queue_microtask(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    if (!JS_IsFunction(ctx, argv[0]))
        return JS_ThrowTypeError(
            ctx, "Failed to execute 'queueMicrotask': parameter 1 is not of type 'Function'.");
    engine_queue_microtask(ctx, argv[0]);
    return JS_UNDEFINED;
}

static JSValue report_error(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    if (!interface_has_arguments(ctx, "reportError", argc, 1))
        return JS_EXCEPTION;
    errors_report(run_of(ctx), argv[0]);
    return JS_UNDEFINED;
}

/* Scripts often declare these two by accident, and their values become strings. */
static JSValue get_label(JSContext *ctx, JSValueConst this_value, int index)
{
    return JS_DupValue(ctx, page_of(run_of(ctx))->labels[index]);
}

static JSValue set_label(JSContext *ctx, JSValueConst this_value, JSValueConst value, int index)
{
    JSValue string = JS_ToString(ctx, value);
    if (JS_IsException(string))
        return string;
    JSValue *label = &page_of(run_of(ctx))->labels[index];
    JS_FreeValue(ctx, *label);
    *label = string;
    return JS_UNDEFINED;
}

static JSValue get_event(JSContext *ctx, JSValueConst this_value)
{
    const JSValue *event = run_of(ctx)->web->event;
    return event ? JS_DupValue(ctx, *event) : JS_UNDEFINED;
}

static JSValue replace_event(JSContext *ctx, JSValueConst this_value, JSValueConst value)
{
    JS_DefinePropertyValueStr(ctx, run_of(ctx)->web->global->object, "event", JS_DupValue(ctx, value),
                              JS_PROP_C_W_E);
    return JS_UNDEFINED;
}

/* An element's id is a global of last resort. */
static int get_named_element(JSContext *ctx, JSPropertyDescriptor *property, JSValueConst object, JSAtom key)
{
    Node *document = page_of(run_of(ctx))->document;
    JSValue name = document ? JS_AtomToValue(ctx, key) : JS_UNDEFINED;
    Text id = JS_IsString(name) ? binding_text(ctx, name) : (Text){0};
    const Node *element = id.data ? ids_find(run_of(ctx), id) : NULL;
    JS_FreeCString(ctx, id.data);
    JS_FreeValue(ctx, name);
    if (element && property)
        *property =
            (JSPropertyDescriptor){JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE,
                                   JS_DupValue(ctx, element->target.object), JS_UNDEFINED, JS_UNDEFINED};
    return element != NULL;
}

static void set_prototypes(Run *run, JSValueConst window)
{
    static JSClassID class_id;
    static JSClassExoticMethods methods = {.get_own_property = get_named_element};
    binding_define_class(run, &class_id, &(JSClassDef){"WindowProperties", .exotic = &methods});
    JSValue named =
        JS_NewObjectProtoClass(run->ctx, interface_prototype(run, &EVENT_TARGET_INTERFACE), class_id);
    JS_SetPrototype(run->ctx, interface_prototype(run, &WINDOW_INTERFACE), named);
    JS_SetPrototype(run->ctx, window, interface_prototype(run, &WINDOW_INTERFACE));
    JS_FreeValue(run->ctx, named);
}

/* The engine's own tag would hide that of Window.prototype. */
static void remove_tag(JSContext *ctx, JSValueConst window)
{
    JSValue symbol_class = JS_GetPropertyStr(ctx, window, "Symbol");
    JSValue tag = JS_GetPropertyStr(ctx, symbol_class, "toStringTag");
    JSAtom key = JS_ValueToAtom(ctx, tag);
    JS_DeleteProperty(ctx, window, key, 0);
    JS_FreeAtom(ctx, key);
    JS_FreeValue(ctx, tag);
    JS_FreeValue(ctx, symbol_class);
}

void window_install(Page *page)
{
    static const TargetKind KIND = {.call_handler = errors_call_handler};
    static const JSCFunctionListEntry WINDOW_MEMBERS[] = {
        WEB_ATTRIBUTE_FOR("name", get_label, set_label, 0),
        WEB_ATTRIBUTE_FOR("status", get_label, set_label, 1),
        WEB_ATTRIBUTE("event", get_event, replace_event),
        WEB_METHOD("queueMicrotask", 1, queue_microtask),
        WEB_METHOD("reportError", 1, report_error),
    };
    Run *run = page->run;
    event_target_make_global(run, &KIND);
    JSValueConst window = run->web->global->object;
    for (size_t i = 0; i < COUNT_OF(page->labels); i++)
        page->labels[i] = JS_NewString(run->ctx, "");
    set_prototypes(run, window);
    remove_tag(run->ctx, window);
    binding_add(run->ctx, window, WINDOW_MEMBERS);
    page_timers_install(page, window);
    frames_install(page, window);
    idle_install(page, window);
}
