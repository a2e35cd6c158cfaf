#include "loop/browser/dom/collection.h"

#include "loop/core/binding.h"

typedef struct {
    Live *live; /* NULL if it is fixed */
    Node **nodes;
    uint32_t count;
} Collection;

static JSClassID class_id;

static uint32_t length_of(const Collection *collection)
{
    return collection->live ? collection->live->length : collection->count;
}

static Node *item_of(const Collection *collection, uint32_t index)
{
    if (index >= length_of(collection))
        return NULL;
    return collection->live ? live_item(collection->live, index) : collection->nodes[index];
}

static bool has_names(const Collection *collection)
{
    return collection->live && collection->live->kind != LIVE_CHILD_NODES;
}

static bool is_called(const Node *element, const char *attribute, Text name)
{
    const Text *value = node_attribute(element, text_of(attribute));
    return value && name.size && node_texts_equal(*value, name);
}

static Node *named_item_of(const Collection *collection, Text name)
{
    for (uint32_t i = 0; i < length_of(collection); i++) {
        Node *element = item_of(collection, i);
        if (is_called(element, "id", name) || is_called(element, "name", name))
            return element;
    }
    return NULL;
}

/* Only the canonical form counts. Any other name gives an index that no list has. */
static uint32_t index_in(Text name)
{
    if (!name.size || name.size > 9 || (name.size > 1 && name.data[0] == '0'))
        return UINT32_MAX;
    uint32_t index = 0;
    for (size_t i = 0; i < name.size; i++) {
        if (name.data[i] < '0' || name.data[i] > '9')
            return UINT32_MAX;
        index = index * 10 + (uint32_t)(name.data[i] - '0');
    }
    return index;
}

/* A member of the interface hides an element of that name. */
static bool is_member(JSContext *ctx, JSAtom key)
{
    return JS_HasProperty(ctx, interface_prototype(run_of(ctx), &HTML_COLLECTION_INTERFACE), key) != 0;
}

static int get_own(JSContext *ctx, JSPropertyDescriptor *property, JSValueConst object, JSAtom key)
{
    const Collection *collection = JS_GetOpaque(object, class_id);
    JSValue string = JS_AtomToValue(ctx, key);
    Text name = JS_IsString(string) ? binding_text(ctx, string) : (Text){0};
    uint32_t index = index_in(name);
    const Node *node = item_of(collection, index);
    if (name.data && index == UINT32_MAX && has_names(collection) && !is_member(ctx, key))
        node = named_item_of(collection, name);
    JS_FreeCString(ctx, name.data);
    JS_FreeValue(ctx, string);
    int flags = JS_PROP_CONFIGURABLE | (index == UINT32_MAX ? 0 : JS_PROP_ENUMERABLE);
    if (node && property)
        *property = (JSPropertyDescriptor){flags, node_value(ctx, node), JS_UNDEFINED, JS_UNDEFINED};
    return node != NULL;
}

static int list_own(JSContext *ctx, JSPropertyEnum **keys, uint32_t *count, JSValueConst object)
{
    *count = length_of(JS_GetOpaque(object, class_id));
    *keys = js_malloc(ctx, (*count + 1) * sizeof **keys);
    for (uint32_t i = 0; i < *count; i++)
        (*keys)[i] = (JSPropertyEnum){true, JS_NewAtomUInt32(ctx, i)};
    return 0;
}

static void finalize(JSRuntime *runtime, JSValueConst object)
{
    Collection *collection = JS_GetOpaque(object, class_id);
    arena_free((void *)collection->nodes);
    arena_free(collection);
}

static JSValue new_collection(Run *run, const Interface *interface, Collection contents)
{
    static JSClassExoticMethods methods = {.get_own_property = get_own, .get_own_property_names = list_own};
    if (!class_id || !JS_IsRegisteredClass(JS_GetRuntime(run->ctx), class_id))
        binding_define_class(run, &class_id, &(JSClassDef){"NodeList", finalize, .exotic = &methods});
    JSValue object = JS_NewObjectProtoClass(run->ctx, interface_prototype(run, interface), class_id);
    Collection *collection = arena_alloc(sizeof contents);
    *collection = contents;
    JS_SetOpaque(object, collection);
    return object;
}

JSValue collection_live(Run *run, Node *root, LiveKind kind, Text name)
{
    Live *live = live_of(run, root, kind, name);
    const Interface *interface = kind == LIVE_CHILD_NODES ? &NODE_LIST_INTERFACE : &HTML_COLLECTION_INTERFACE;
    if (JS_IsUndefined(live->object))
        live->object = new_collection(run, interface, (Collection){.live = live});
    return JS_DupValue(run->ctx, live->object);
}

JSValue collection_fixed(Run *run, Node **nodes, size_t count)
{
    return new_collection(run, &NODE_LIST_INTERFACE, (Collection){.nodes = nodes, .count = (uint32_t)count});
}

static JSValue get_length(JSContext *ctx, JSValueConst this_value)
{
    const Collection *collection = JS_GetOpaque(this_value, class_id);
    return collection ? JS_NewUint32(ctx, length_of(collection)) : interface_throw_illegal_invocation(ctx);
}

static JSValue item(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const Collection *collection = JS_GetOpaque(this_value, class_id);
    uint32_t index = 0;
    if (!collection)
        return interface_throw_illegal_invocation(ctx);
    if (!interface_has_arguments(ctx, "item", argc, 1) || JS_ToUint32(ctx, &index, argv[0]) < 0)
        return JS_EXCEPTION;
    return node_value(ctx, item_of(collection, index));
}

static JSValue named_item(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const Collection *collection = JS_GetOpaque(this_value, class_id);
    if (!collection || !has_names(collection))
        return interface_throw_illegal_invocation(ctx);
    Text name = interface_has_arguments(ctx, "namedItem", argc, 1) ? binding_text(ctx, argv[0]) : (Text){0};
    JSValue found = name.data ? node_value(ctx, named_item_of(collection, name)) : JS_EXCEPTION;
    JS_FreeCString(ctx, name.data);
    return found;
}

/* Web IDL gives a list the very functions that arrays have. */
#define FROM_ARRAYS(member, original, flags)                                            \
    {                                                                                   \
        .name = (member), .prop_flags = (flags), .def_type = JS_DEF_ALIAS, .u.alias = { \
            (original),                                                                 \
            ARRAY_PROTOTYPE                                                             \
        }                                                                               \
    }
#define ITERATOR FROM_ARRAYS("[Symbol.iterator]", "values", JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE)

enum { ARRAY_PROTOTYPE = 1 };

static const JSCFunctionListEntry LIST_MEMBERS[] = {
    FROM_ARRAYS("entries", "entries", JS_PROP_C_W_E),
    FROM_ARRAYS("keys", "keys", JS_PROP_C_W_E),
    FROM_ARRAYS("values", "values", JS_PROP_C_W_E),
    FROM_ARRAYS("forEach", "forEach", JS_PROP_C_W_E),
    WEB_ATTRIBUTE("length", get_length, NULL),
    WEB_METHOD("item", 1, item),
    ITERATOR,
};

static const JSCFunctionListEntry COLLECTION_MEMBERS[] = {
    WEB_ATTRIBUTE("length", get_length, NULL),
    WEB_METHOD("item", 1, item),
    WEB_METHOD("namedItem", 1, named_item),
    ITERATOR,
};

const Interface NODE_LIST_INTERFACE = {.name = "NodeList", MEMBERS(LIST_MEMBERS)};
const Interface HTML_COLLECTION_INTERFACE = {.name = "HTMLCollection", MEMBERS(COLLECTION_MEMBERS)};
