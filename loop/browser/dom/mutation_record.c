#include "loop/browser/dom/mutation_record.h"

#include "loop/browser/dom/collection.h"
#include "loop/browser/dom/members.h"
#include "loop/core/binding.h"

#include <string.h>

typedef enum { TYPE, TARGET, ADDED, REMOVED, PREVIOUS, NEXT, NAME, NAMESPACE, OLD_VALUE } Field;

/* Few records are asked for their lists, so the objects of those are made on first use. */
typedef struct {
    Change change;
    JSValue lists[2];
    JSValue name;
    JSValue old_value;
    Node *nodes[];
} Record;

static JSClassID class_id;

static void finalize(JSRuntime *runtime, JSValueConst object)
{
    Record *record = JS_GetOpaque(object, class_id);
    JS_FreeValueRT(runtime, record->lists[0]);
    JS_FreeValueRT(runtime, record->lists[1]);
    JS_FreeValueRT(runtime, record->name);
    JS_FreeValueRT(runtime, record->old_value);
    arena_free(record);
}

static void mark(JSRuntime *runtime, JSValueConst object, JS_MarkFunc *mark_value)
{
    const Record *record = JS_GetOpaque(object, class_id);
    JS_MarkValue(runtime, record->lists[0], mark_value);
    JS_MarkValue(runtime, record->lists[1], mark_value);
}

static ChangedNodes copy_nodes(Node **room, ChangedNodes from)
{
    if (from.count)
        memcpy(room, from.nodes, from.count * sizeof(Node *));
    return (ChangedNodes){room, from.count};
}

JSValue mutation_record_new(Run *run, const Change *change, bool keeps_old_value)
{
    JSContext *ctx = run->ctx;
    binding_define_class(run, &class_id,
                         &(JSClassDef){"MutationRecord", .finalizer = finalize, .gc_mark = mark});
    Record *record =
        arena_alloc(sizeof *record + (change->added.count + change->removed.count) * sizeof(Node *));
    *record = (Record){
        .change = *change,
        .lists = {JS_UNDEFINED, JS_UNDEFINED},
        .name = change->type == CHANGE_ATTRIBUTE ? members_string(ctx, change->attribute) : JS_NULL,
        .old_value = keeps_old_value && change->old_value ? members_string(ctx, *change->old_value) : JS_NULL,
    };
    record->change.added = copy_nodes(record->nodes, change->added);
    record->change.removed = copy_nodes(record->nodes + change->added.count, change->removed);
    JSValue object =
        JS_NewObjectProtoClass(ctx, interface_prototype(run, &MUTATION_RECORD_INTERFACE), class_id);
    JS_SetOpaque(object, record);
    return object;
}

static JSValue get_list(JSContext *ctx, JSValue *list, ChangedNodes changed)
{
    if (JS_IsUndefined(*list))
        *list = collection_fixed(run_of(ctx),
                                 copy_nodes(arena_alloc((changed.count + 1) * sizeof(Node *)), changed).nodes,
                                 changed.count);
    return JS_DupValue(ctx, *list);
}

static JSValue get_field(JSContext *ctx, JSValueConst this_value, int field)
{
    static const char *const TYPES[] = {"childList", "attributes", "characterData"};
    Record *record = JS_GetOpaque(this_value, class_id);
    if (!record)
        return interface_throw_illegal_invocation(ctx);
    const Change *change = &record->change;
    switch (field) {
    case TYPE:
        return JS_NewString(ctx, TYPES[change->type]);
    case TARGET:
        return node_value(ctx, change->target);
    case ADDED:
    case REMOVED:
        return get_list(ctx, &record->lists[field - ADDED], field == ADDED ? change->added : change->removed);
    case PREVIOUS:
    case NEXT:
        return node_value(ctx, field == NEXT ? change->next : change->previous);
    case NAMESPACE:
        return JS_NULL;
    default:
        return JS_DupValue(ctx, field == NAME ? record->name : record->old_value);
    }
}

static const JSCFunctionListEntry RECORD_MEMBERS[] = {
    WEB_ATTRIBUTE_FOR("type", get_field, NULL, TYPE),
    WEB_ATTRIBUTE_FOR("target", get_field, NULL, TARGET),
    WEB_ATTRIBUTE_FOR("addedNodes", get_field, NULL, ADDED),
    WEB_ATTRIBUTE_FOR("removedNodes", get_field, NULL, REMOVED),
    WEB_ATTRIBUTE_FOR("previousSibling", get_field, NULL, PREVIOUS),
    WEB_ATTRIBUTE_FOR("nextSibling", get_field, NULL, NEXT),
    WEB_ATTRIBUTE_FOR("attributeName", get_field, NULL, NAME),
    WEB_ATTRIBUTE_FOR("attributeNamespace", get_field, NULL, NAMESPACE),
    WEB_ATTRIBUTE_FOR("oldValue", get_field, NULL, OLD_VALUE),
};

const Interface MUTATION_RECORD_INTERFACE = {.name = "MutationRecord", MEMBERS(RECORD_MEMBERS)};
