#include "loop/browser/dom/mutation_observer.h"

#include "loop/browser/dom/members.h"
#include "loop/browser/dom/observers.h"
#include "loop/core/binding.h"
#include "loop/core/library.h"

static JSClassID class_id;

static JSValue construct(Run *run, const Interface *interface, JSValueConst prototype, int argc,
                         JSValueConst *argv)
{
    if (!JS_IsFunction(run->ctx, argv[0]))
        return JS_ThrowTypeError(
            run->ctx, "Failed to construct 'MutationObserver': parameter 1 is not of type 'Function'.");
    binding_define_class(run, &class_id, &(JSClassDef){.class_name = "MutationObserver"});
    Observer *observer = observers_new(page_of(run), argv[0]);
    observer->object = JS_NewObjectProtoClass(run->ctx, prototype, class_id);
    JS_SetOpaque(observer->object, observer);
    return JS_DupValue(run->ctx, observer->object);
}

typedef enum { ABSENT, OFF, ON } Switch;

/* In the order in which they are read. */
enum { ATTRIBUTE_OLD_VALUE, ATTRIBUTES, DATA, DATA_OLD_VALUE, CHILD_LIST, SUBTREE, SWITCH_COUNT };

static bool read_switches(JSContext *ctx, JSValueConst options, Switch *switches)
{
    static const char *const NAMES[] = {"attributeOldValue",     "attributes", "characterData",
                                        "characterDataOldValue", "childList",  "subtree"};
    for (size_t i = 0; i < SWITCH_COUNT; i++) {
        JSValue value = interface_read_option(ctx, options, NAMES[i]);
        switches[i] = JS_IsUndefined(value) ? ABSENT : JS_ToBool(ctx, value) ? ON : OFF;
        if (!binding_succeeded(ctx, value))
            return false;
    }
    return true;
}

static JSValue read_filter(JSContext *ctx, JSValueConst options)
{
    JSValue names = interface_read_option(ctx, options, "attributeFilter");
    if (JS_IsUndefined(names) || JS_IsException(names))
        return names;
    JSValue filter = library_call(run_of(ctx), "browser/lib/listening", "toAttributeFilter", 1, &names);
    JS_FreeValue(ctx, names);
    return filter;
}

/* Returns what is wrong with the options, or NULL. */
static const char *fill_interest(Interest *interest, const Switch *given)
{
    bool has_filter = !JS_IsUndefined(interest->filter);
    bool attributes = given[ATTRIBUTES] ? given[ATTRIBUTES] == ON : has_filter || given[ATTRIBUTE_OLD_VALUE];
    bool data = given[DATA] ? given[DATA] == ON : given[DATA_OLD_VALUE] != ABSENT;
    interest->types =
        (given[CHILD_LIST] == ON) << CHANGE_CHILDREN | attributes << CHANGE_ATTRIBUTE | data << CHANGE_DATA;
    interest->old_values =
        (given[ATTRIBUTE_OLD_VALUE] == ON) << CHANGE_ATTRIBUTE | (given[DATA_OLD_VALUE] == ON) << CHANGE_DATA;
    interest->has_subtree = given[SUBTREE] == ON;
    if (!interest->types)
        return "must set at least one of 'attributes', 'characterData', or 'childList' to true";
    if ((interest->old_values & ~interest->types) || (has_filter && !attributes))
        return "may ask for old values or a filter only for a kind of change that it observes";
    return NULL;
}

static JSValue start_observing(JSContext *ctx, Observer *observer, Node *node, JSValueConst options)
{
    Interest interest = {.filter = read_filter(ctx, options)};
    Switch switches[SWITCH_COUNT];
    bool is_read = !JS_IsException(interest.filter) && read_switches(ctx, options, switches);
    const char *fault = is_read ? fill_interest(&interest, switches) : NULL;
    if (is_read && !fault) {
        observers_observe(observer, node, interest);
        return JS_UNDEFINED;
    }
    JS_FreeValue(ctx, interest.filter);
    if (fault)
        JS_ThrowTypeError(ctx, "Failed to execute 'observe' on 'MutationObserver': The options object %s.",
                          fault);
    return JS_EXCEPTION;
}

typedef enum { OBSERVE, DISCONNECT, TAKE_RECORDS } Method;

static JSValue call(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int method)
{
    Observer *observer = JS_GetOpaque(this_value, class_id);
    if (!observer)
        return interface_throw_illegal_invocation(ctx);
    if (method == TAKE_RECORDS)
        return observers_take_records(ctx, observer);
    if (method == DISCONNECT) {
        observers_disconnect(ctx, observer);
        return JS_UNDEFINED;
    }
    Node *node = node_of(ctx, argv[0], &NODE_INTERFACE);
    if (!node)
        return JS_ThrowTypeError(
            ctx, "Failed to execute 'observe' on 'MutationObserver': parameter 1 is not of type 'Node'.");
    return start_observing(ctx, observer, node, argc > 1 ? argv[1] : JS_UNDEFINED);
}

static const JSCFunctionListEntry OBSERVER_MEMBERS[] = {
    WEB_METHOD_FOR("disconnect", 0, call, DISCONNECT),
    WEB_METHOD_FOR("observe", 1, call, OBSERVE),
    WEB_METHOD_FOR("takeRecords", 0, call, TAKE_RECORDS),
};

const Interface MUTATION_OBSERVER_INTERFACE = {
    .name = "MutationObserver", MEMBERS(OBSERVER_MEMBERS), .construct = construct, .required_arguments = 1};
