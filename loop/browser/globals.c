#include "loop/browser/globals.h"

#include "loop/browser/dom/collection.h"
#include "loop/browser/dom/document.h"
#include "loop/browser/dom/html_element.h"
#include "loop/browser/dom/mutation_observer.h"
#include "loop/browser/dom/script_element.h"
#include "loop/browser/errors.h"
#include "loop/browser/load_events.h"
#include "loop/browser/messages.h"
#include "loop/browser/network/native.h"
#include "loop/browser/performance.h"
#include "loop/browser/rejections.h"
#include "loop/browser/scheduling/idle.h"
#include "loop/browser/scheduling/priority_event.h"
#include "loop/browser/ui/events.h"
#include "loop/browser/ui/handlers.h"
#include "loop/browser/window.h"
#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/web/event_handler.h"

#include <string.h>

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
    for (size_t i = 0; i < COUNT_OF(FIXED); i++)
        visit(text_of(FIXED[i].name), opaque);
    visit(text_of("DOMException"), opaque);
    EVENT_HANDLERS.list(run, HANDLERS, visit, opaque);
}

const LazyMembers WINDOW_GLOBALS = {make_global, list_globals};
