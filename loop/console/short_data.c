#include "loop/console/short_data.h"

#include "loop/core/binding.h"

#include <ctype.h>

/* Within these bounds no version breaks a line, sets columns or stops at the depth. */
enum { MOST_BYTES = 60, MOST_ELEMENTS = 6, MOST_DEPTH = 2 };

typedef struct {
    JSContext *ctx;
    Line *line;
    size_t end; /* the size that the line may reach */
    int depth;
} Writer;

static bool add_value(Writer *writer, JSValueConst value);

static bool add(Writer *writer, const char *string)
{
    line_add(writer->line, text_of(string));
    return writer->line->size <= writer->end;
}

static int needs_no_escape(int byte)
{
    return byte >= ' ' && byte <= '~' && byte != '\'' && byte != '\\';
}

static int is_word(int byte)
{
    return byte == '_' || (byte <= '~' && isalnum(byte));
}

static bool add_text(Writer *writer, JSValueConst string, int (*is_allowed)(int))
{
    Text text = binding_text(writer->ctx, string);
    bool is_tame = text.size <= MOST_BYTES;
    for (size_t i = 0; is_tame && i < text.size; i++)
        is_tame = is_allowed((unsigned char)text.data[i]);
    is_tame = is_tame && add(writer, text.data);
    JS_FreeCString(writer->ctx, text.data);
    return is_tame;
}

static bool add_key(Writer *writer, JSAtom atom)
{
    size_t start = writer->line->size;
    JSValue key = JS_AtomToValue(writer->ctx, atom);
    bool is_name = JS_IsString(key) && add_text(writer, key, is_word) && writer->line->size > start;
    JS_FreeValue(writer->ctx, key);
    Text name = {writer->line->data + start, writer->line->size - start};
    return is_name && !isdigit(name.data[0]) && !text_equals(name, "__proto__") && add(writer, ": ");
}

static bool add_property_value(Writer *writer, JSValueConst object, JSAtom key)
{
    JSPropertyDescriptor property;
    if (JS_GetOwnProperty(writer->ctx, &property, object, key) != 1)
        return false;
    bool is_plain = (property.flags & JS_PROP_ENUMERABLE) && !(property.flags & JS_PROP_GETSET);
    bool was_added = is_plain && add_value(writer, property.value);
    JS_FreeValue(writer->ctx, property.value);
    JS_FreeValue(writer->ctx, property.getter);
    JS_FreeValue(writer->ctx, property.setter);
    return was_added;
}

static uint32_t list_keys(JSContext *ctx, JSValueConst object, JSPropertyEnum **keys)
{
    uint32_t count = 0;
    JS_GetOwnPropertyNames(ctx, keys, &count, object, JS_GPN_STRING_MASK | JS_GPN_SYMBOL_MASK);
    return count;
}

static uint32_t count_keys(JSContext *ctx, JSValueConst object)
{
    JSPropertyEnum *keys = NULL;
    uint32_t count = list_keys(ctx, object, &keys);
    JS_FreePropertyEnum(ctx, keys, count);
    return count;
}

static bool add_object(Writer *writer, JSValueConst object)
{
    JSPropertyEnum *keys = NULL;
    uint32_t count = list_keys(writer->ctx, object, &keys);
    bool fits = add(writer, "{");
    for (uint32_t i = 0; fits && i < count; i++) {
        fits = add(writer, i > 0 ? ", " : " ") && add_key(writer, keys[i].atom) &&
               add_property_value(writer, object, keys[i].atom);
    }
    JS_FreePropertyEnum(writer->ctx, keys, count);
    return fits && add(writer, count > 0 ? " }" : "}");
}

static bool add_array(Writer *writer, JSValueConst array)
{
    int64_t length = 0;
    JS_GetLength(writer->ctx, array, &length);
    bool fits = length <= MOST_ELEMENTS && count_keys(writer->ctx, array) == length + 1 && add(writer, "[");
    for (uint32_t i = 0; fits && i < length; i++) {
        JSAtom index = JS_NewAtomUInt32(writer->ctx, i);
        fits = add(writer, i > 0 ? ", " : " ") && add_property_value(writer, array, index);
        JS_FreeAtom(writer->ctx, index);
    }
    return fits && add(writer, length > 0 ? " ]" : "]");
}

static bool add_promise(Writer *writer, JSValueConst promise)
{
    JSPromiseStateEnum state = JS_PromiseState(writer->ctx, promise);
    if (count_keys(writer->ctx, promise) > 0 || !add(writer, "Promise { "))
        return false;
    if (state == JS_PROMISE_PENDING)
        return add(writer, "<pending> }");
    JSValue result = JS_PromiseResult(writer->ctx, promise);
    bool fits = add(writer, state == JS_PROMISE_REJECTED ? "<rejected> " : "") && add_value(writer, result);
    JS_FreeValue(writer->ctx, result);
    return fits && add(writer, " }");
}

/* Whether it has the prototype of its class, and no custom inspector there. */
static bool is_stock(JSContext *ctx, JSValueConst object)
{
    JSValue prototype = JS_GetPrototype(ctx, object);
    JSValue original = JS_GetClassProto(ctx, JS_GetClassID(object));
    JSAtom custom = binding_symbol(ctx, "nodejs.util.inspect.custom", true);
    bool result = JS_IsStrictEqual(ctx, prototype, original) && JS_HasProperty(ctx, object, custom) == 0;
    JS_FreeAtom(ctx, custom);
    JS_FreeValue(ctx, original);
    JS_FreeValue(ctx, prototype);
    return result;
}

static bool is_ordinary(JSContext *ctx, JSValueConst object)
{
    JSValue sample = JS_NewObject(ctx);
    bool result = JS_GetClassID(object) == JS_GetClassID(sample);
    JS_FreeValue(ctx, sample);
    return result;
}

static bool add_container(Writer *writer, JSValueConst value)
{
    if (JS_IsArray(value))
        return is_stock(writer->ctx, value) && add_array(writer, value);
    if (JS_IsPromise(value))
        return is_stock(writer->ctx, value) && add_promise(writer, value);
    return is_ordinary(writer->ctx, value) && is_stock(writer->ctx, value) && add_object(writer, value);
}

static bool add_value(Writer *writer, JSValueConst value)
{
    if (JS_IsString(value))
        return add(writer, "'") && add_text(writer, value, needs_no_escape) && add(writer, "'");
    if (!JS_IsObject(value))
        return line_add_inspected(writer->ctx, writer->line, value) && writer->line->size <= writer->end;
    Writer inner = *writer;
    return inner.depth++ <= MOST_DEPTH && add_container(&inner, value);
}

bool short_data_add(Run *run, Line *line, JSValueConst value)
{
    return add_value(&(Writer){.ctx = run->ctx, .line = line, .end = line->size + MOST_BYTES}, value);
}
