#include "loop/engine/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void phrase_add(Phrase *phrase, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase->text + phrase->size, sizeof phrase->text - phrase->size, format, arguments);
    va_end(arguments);
    phrase->size += strlen(phrase->text + phrase->size);
}

static void add_and_free(Phrase *phrase, const char *text, const char *otherwise)
{
    phrase_add(phrase, "%s", text ? text : otherwise);
    JS_FreeCString(phrase->ctx, text);
}

static void add_constructor(Phrase *phrase, JSValueConst object)
{
    add_and_free(phrase, internals_constructor_name(phrase->ctx, object), "Object");
}

static void add_symbol(Phrase *phrase, JSValueConst symbol)
{
    JSAtom atom = JS_ValueToAtom(phrase->ctx, symbol);
    phrase_add(phrase, "Symbol(");
    add_and_free(phrase, JS_AtomToCString(phrase->ctx, atom), "");
    phrase_add(phrase, ")");
    JS_FreeAtom(phrase->ctx, atom);
}

void phrase_add_value(Phrase *phrase, JSValueConst value)
{
    if (JS_IsArray(value)) {
        phrase_add(phrase, "[object Array]");
    } else if (JS_IsObject(value)) {
        phrase_add(phrase, "#<");
        add_constructor(phrase, value);
        phrase_add(phrase, ">");
    } else if (JS_IsSymbol(value)) {
        add_symbol(phrase, value);
    } else {
        add_and_free(phrase, JS_ToCString(phrase->ctx, value), "");
    }
}

void phrase_add_source(Phrase *phrase, JSValueConst value)
{
    const char *quote = JS_IsString(value) ? "\"" : "";
    phrase_add(phrase, "%s", quote);
    if (JS_IsObject(value))
        phrase_add(phrase, JS_IsArray(value) ? "[]" : "({})");
    else
        phrase_add_value(phrase, value);
    phrase_add(phrase, "%s", quote);
}

static const char *type_of(JSContext *ctx, JSValueConst value)
{
    if (JS_IsUndefined(value))
        return "undefined";
    if (JS_IsNumber(value))
        return "number";
    if (JS_IsString(value))
        return "string";
    if (JS_IsBool(value))
        return "boolean";
    if (JS_IsSymbol(value))
        return "symbol";
    if (JS_IsBigInt(value))
        return "bigint";
    return JS_IsFunction(ctx, value) ? "function" : "object";
}

void phrase_add_type(Phrase *phrase, JSValueConst value)
{
    phrase_add(phrase, "%s", type_of(phrase->ctx, value));
}

void phrase_add_typed(Phrase *phrase, JSValueConst value)
{
    phrase_add_type(phrase, value);
    if (JS_IsNumber(value) || JS_IsString(value) || JS_IsBool(value) || JS_IsNull(value)) {
        phrase_add(phrase, " ");
        phrase_add_source(phrase, value);
    }
}

/* Lends the element, which the array keeps alive. */
static JSValueConst element_of(JSContext *ctx, JSValueConst array, int64_t index)
{
    JSValue element = JS_GetPropertyInt64(ctx, array, index);
    JS_FreeValue(ctx, element);
    return element;
}

/* As internals_key_of, for a host object that makes up its properties when it is asked. */
static JSValue host_key_of(JSContext *ctx, JSValueConst holder, JSValueConst held)
{
    JSPropertyEnum *names = NULL;
    uint32_t count = 0;
    JSValue key = JS_UNDEFINED;
    if (JS_IsProxy(holder) || JS_GetOwnPropertyNames(ctx, &names, &count, holder, JS_GPN_STRING_MASK))
        return key;
    for (uint32_t i = 0; i < count && JS_IsUndefined(key); i++) {
        JSPropertyDescriptor found;
        if (JS_GetOwnProperty(ctx, &found, holder, names[i].atom) <= 0)
            continue;
        if (JS_IsSameValue(ctx, found.value, held))
            key = JS_AtomToValue(ctx, names[i].atom);
        JS_FreeValue(ctx, found.value);
        JS_FreeValue(ctx, found.getter);
        JS_FreeValue(ctx, found.setter);
    }
    JS_FreePropertyEnum(ctx, names, count);
    return key;
}

static void add_link(Phrase *phrase, JSValueConst holder, JSValueConst held)
{
    JSValue key = internals_key_of(phrase->ctx, holder, held);
    if (JS_IsUndefined(key))
        key = host_key_of(phrase->ctx, holder, held);
    phrase_add(phrase, JS_IsNumber(key) ? "index " : "property '");
    phrase_add_value(phrase, key);
    phrase_add(phrase, "%s", JS_IsNumber(key) ? "" : "'");
    JS_FreeValue(phrase->ctx, key);
}

static void add_station(Phrase *phrase, JSValueConst object)
{
    phrase_add(phrase, " object with constructor '");
    add_constructor(phrase, object);
    phrase_add(phrase, "'");
}

void phrase_add_circle(Phrase *phrase, JSValueConst ancestors, JSValueConst start)
{
    JSContext *ctx = phrase->ctx;
    int64_t count = 0;
    int64_t first = 0;
    JS_GetLength(ctx, ancestors, &count);
    while (first < count && !JS_IsSameValue(ctx, element_of(ctx, ancestors, first), start))
        first++;
    phrase_add(phrase, "\n    --> starting at");
    add_station(phrase, start);
    for (int64_t i = first + 1; i < count; i++) {
        if (i <= first + 2 || i == count - 1) {
            phrase_add(phrase, "\n    |     ");
            add_link(phrase, element_of(ctx, ancestors, i - 1), element_of(ctx, ancestors, i));
            phrase_add(phrase, " ->");
            add_station(phrase, element_of(ctx, ancestors, i));
        } else if (i == first + 3) {
            phrase_add(phrase, "\n    |     ...");
        }
    }
    phrase_add(phrase, "\n    --- ");
    add_link(phrase, element_of(ctx, ancestors, count - 1), start);
    phrase_add(phrase, " closes the circle");
}
