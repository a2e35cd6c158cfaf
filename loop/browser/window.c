#include "loop/browser/window.h"

#include "loop/browser/dom/collection.h"
#include "loop/browser/dom/document.h"
#include "loop/browser/dom/html_element.h"
#include "loop/browser/dom/ids.h"
#include "loop/browser/dom/mutation_observer.h"
#include "loop/browser/dom/script_element.h"
#include "loop/browser/errors.h"
#include "loop/browser/loading.h"
#include "loop/browser/messages.h"
#include "loop/browser/network/native.h"
#include "loop/browser/performance.h"
#include "loop/browser/rejections.h"
#include "loop/browser/scheduling/frames.h"
#include "loop/browser/scheduling/idle.h"
#include "loop/browser/scheduling/posted.h"
#include "loop/browser/timers.h"
#include "loop/browser/ui/events.h"
#include "loop/browser/ui/handlers.h"
#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/engine/engine.h"
#include "loop/web/event_handler.h"

#include <string.h>

static const Interface WINDOW_INTERFACE = {.name = "Window", .parent = &EVENT_TARGET_INTERFACE};

/* With those of html_element.h, the constructors that are globals. */
static const Interface *const INTERFACES[] = {
    &CHARACTER_DATA_INTERFACE,
    &COMMENT_INTERFACE,
    &CUSTOM_EVENT_INTERFACE,
    &DOCTYPE_INTERFACE,
    &DOCUMENT_INTERFACE,
    &ELEMENT_INTERFACE,
    &ERROR_EVENT_INTERFACE,
    &EVENT_INTERFACE,
    &EVENT_TARGET_INTERFACE,
    &FRAGMENT_INTERFACE,
    &HTML_COLLECTION_INTERFACE,
    &FOCUS_EVENT_INTERFACE,
    &HTML_DOCUMENT_INTERFACE,
    &HTML_ELEMENT_INTERFACE,
    &IDLE_DEADLINE_INTERFACE,
    &INPUT_EVENT_INTERFACE,
    &KEYBOARD_EVENT_INTERFACE,
    &MESSAGE_EVENT_INTERFACE,
    &MOUSE_EVENT_INTERFACE,
    &MUTATION_OBSERVER_INTERFACE,
    &MUTATION_RECORD_INTERFACE,
    &NODE_INTERFACE,
    &NODE_LIST_INTERFACE,
    &PAGE_TRANSITION_EVENT_INTERFACE,
    &PERFORMANCE_INTERFACE,
    &POINTER_EVENT_INTERFACE,
    &PRIORITY_CHANGE_EVENT_INTERFACE,
    &PROGRESS_EVENT_INTERFACE,
    &PROMISE_REJECTION_EVENT_INTERFACE,
    &SCRIPT_ELEMENT_INTERFACE,
    &SUBMIT_EVENT_INTERFACE,
    &TEXT_INTERFACE,
    &UI_EVENT_INTERFACE,
    &WINDOW_INTERFACE,
};

static const char *const HANDLERS[] = {COMMON_EVENT_HANDLERS, WINDOW_EVENT_HANDLERS, NULL};

static JSValue get_window(Run *run)
{
    return JS_GetGlobalObject(run->ctx);
}

static JSValue get_document(Run *run)
{
    return JS_DupValue(run->ctx, document_of(page_of(run))->target.object);
}

static const struct {
    const char *name;
    JSValue (*get)(Run *run);
    int flags;
} OBJECTS[] = {
    {"window", get_window, JS_PROP_ENUMERABLE},     {"self", get_window, JS_PROP_C_W_E},
    {"top", get_window, JS_PROP_ENUMERABLE},        {"parent", get_window, JS_PROP_C_W_E},
    {"document", get_document, JS_PROP_ENUMERABLE}, {"performance", page_performance_new, JS_PROP_C_W_E},
};

/* NULL past the last. */
static const Interface *interface_at(size_t index)
{
    return index < COUNT_OF(INTERFACES) ? INTERFACES[index] : html_interface_at(index - COUNT_OF(INTERFACES));
}

/* These turn what they are given into a string, to the surprise of many a `var name`. */
static const char *const STRINGS[] = {"name", "status"};

/* One function both gets and sets, so that the two share `text`. */
static JSValue access_string(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int magic,
                             JSValue *text)
{
    if (argc == 0)
        return JS_DupValue(ctx, *text);
    JSValue given = JS_ToString(ctx, argv[0]);
    if (JS_IsException(given))
        return given;
    JS_FreeValue(ctx, *text);
    *text = given;
    return JS_UNDEFINED;
}

static void define_string(JSContext *ctx, JSValueConst window, const char *name)
{
    JSValue empty = JS_NewString(ctx, "");
    JSValue accessor = JS_NewCFunctionData(ctx, access_string, 0, 0, 1, &empty);
    JSAtom key = JS_NewAtom(ctx, name);
    JS_DefinePropertyGetSet(ctx, window, key, JS_DupValue(ctx, accessor), accessor,
                            JS_PROP_CONFIGURABLE | JS_PROP_ENUMERABLE);
    JS_FreeAtom(ctx, key);
    JS_FreeValue(ctx, empty);
}

/* Objects of the library that a program cannot replace. */
static const struct {
    const char *name;
    const char *file;
    bool navigates; /* when it is assigned to */
} FIXED[] = {
    {"location", "browser/lib/location", true},
    {"navigator", "browser/lib/navigator", false},
    {"localStorage", "browser/lib/storage", false},
    {"sessionStorage", "browser/lib/storage", false},
};

static JSValue access_fixed(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int row)
{
    if (argc > 0 && FIXED[row].navigates)
        run_unsupported(run_of(ctx), "Setting location");
    return library_get(run_of(ctx), FIXED[row].file, FIXED[row].name);
}

static void define_fixed(JSContext *ctx, JSValueConst window, int row)
{
    JSValue get = JS_NewCFunctionMagic(ctx, access_fixed, FIXED[row].name, 0, JS_CFUNC_generic_magic, row);
    JSAtom key = JS_NewAtom(ctx, FIXED[row].name);
    JS_DefinePropertyGetSet(ctx, window, key, get,
                            FIXED[row].navigates ? JS_DupValue(ctx, get) : JS_UNDEFINED,
                            FIXED[row].navigates ? JS_PROP_ENUMERABLE : WEB_ACCESSOR);
    JS_FreeAtom(ctx, key);
}

static bool make_global(Run *run, JSValueConst window, const char *name, const void *data)
{
    for (size_t i = 0; i < COUNT_OF(OBJECTS); i++)
        if (strcmp(OBJECTS[i].name, name) == 0)
            JS_DefinePropertyValueStr(run->ctx, window, name, OBJECTS[i].get(run), OBJECTS[i].flags);
    for (size_t i = 0; interface_at(i); i++)
        if (strcmp(interface_at(i)->name, name) == 0)
            JS_DefinePropertyValueStr(run->ctx, window, name,
                                      JS_DupValue(run->ctx, interface_constructor(run, interface_at(i))),
                                      JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
    for (size_t i = 0; i < COUNT_OF(STRINGS); i++)
        if (strcmp(STRINGS[i], name) == 0)
            define_string(run->ctx, window, name);
    for (size_t i = 0; i < COUNT_OF(FIXED); i++)
        if (strcmp(FIXED[i].name, name) == 0)
            define_fixed(run->ctx, window, (int)i);
    if (strcmp(name, "DOMException") == 0)
        JS_AddIntrinsicDOMException(run->ctx);
    return EVENT_HANDLERS.make(run, window, name, HANDLERS);
}

static void list_globals(Run *run, const void *data, NameVisitor *visit, void *opaque)
{
    for (size_t i = 0; i < COUNT_OF(OBJECTS); i++)
        visit(text_of(OBJECTS[i].name), opaque);
    for (size_t i = 0; interface_at(i); i++)
        visit(text_of(interface_at(i)->name), opaque);
    for (size_t i = 0; i < COUNT_OF(STRINGS); i++)
        visit(text_of(STRINGS[i]), opaque);
    for (size_t i = 0; i < COUNT_OF(FIXED); i++)
        visit(text_of(FIXED[i].name), opaque);
    visit(text_of("DOMException"), opaque);
    EVENT_HANDLERS.list(run, HANDLERS, visit, opaque);
}

const LazyMembers WINDOW_GLOBALS = {make_global, list_globals};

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
