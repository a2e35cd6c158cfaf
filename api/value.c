#include "api/value.h"

#include "api/utf8.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_COMPLAINT = 512, MAX_PATH = 200, MAX_NUMBER = 32 };

Value value_member(const Value *object, const char *key)
{
    return (Value){object->answer, object, .key = key, .json = json_object_get(object->json, key)};
}

Value value_item(const Value *array, size_t index)
{
    return (Value){array->answer, array, .index = index, .json = json_array_get(array->json, index)};
}

bool value_is_absent(const Value *value)
{
    return !value->query.data && (!value->json || json_is_null(value->json));
}

static void add_path(Buffer *out, const Value *value)
{
    if (!value->parent)
        return;
    add_path(out, value->parent);
    if (value->key)
        buffer_printf(out, "%s%.*s", out->size ? "." : "", MAX_QUOTED, value->key);
    else
        buffer_printf(out, "[%zu]", value->index);
}

bool value_refuse(const Value *value, const char *format, ...)
{
    char complaint[MAX_COMPLAINT];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(complaint, sizeof complaint, format, arguments);
    va_end(arguments);

    Buffer path = {0};
    add_path(&path, value);
    api_problem(value->answer, HTTP_BAD_REQUEST, "%.*s%s %s", MAX_PATH,
                path.size ? buffer_text(&path).data : "The request", path.size > MAX_PATH ? "..." : "",
                complaint);
    buffer_free(&path);
    return false;
}

bool value_refuse_name(const Value *value, const char *noun, Text given, const Names *valid)
{
    Buffer advice = {0};
    names_advise(&advice, valid, noun, given);
    value_refuse(value, "names an unknown %s, \"%.*s\". %s", noun, QUOTED(given), buffer_text(&advice).data);
    buffer_free(&advice);
    return false;
}

static bool refuse_type(const Value *value, const char *wanted)
{
    static const char *const kinds[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "an array", [JSON_STRING] = "a string",
        [JSON_TRUE] = "true",        [JSON_FALSE] = "false",
    };
    if (value_is_absent(value))
        return value_refuse(value, "is missing; it must be %s.", wanted);
    if (!value->json)
        return value_refuse(value, "must be %s, not \"%.*s\".", wanted, QUOTED(value->query));
    if (json_is_number(value->json))
        return value_refuse(value, "must be %s, not %.16g.", wanted, json_number_value(value->json));
    return value_refuse(value, "must be %s, not %s.", wanted, kinds[json_typeof(value->json)]);
}

bool value_text(const Value *value, Text *text)
{
    if (value->query.data) {
        const char *fault = utf8_fault(value->query);
        *text = value->query;
        return !fault || value_refuse(value, "%s.", fault);
    }
    *text = (Text){json_string_value(value->json), json_string_length(value->json)};
    return text->data || refuse_type(value, "a string");
}

bool value_boolean(const Value *value, bool *boolean)
{
    Text word = value->query;
    bool bare = word.data && !word.size;
    *boolean = json_is_true(value->json) || bare || text_equals(word, "true") || text_equals(word, "1");
    return *boolean || json_is_false(value->json) || text_equals(word, "false") || text_equals(word, "0") ||
           refuse_type(value, "true or false");
}

/* NaN if the value is no number. */
static double number_of(const Value *value)
{
    if (json_is_number(value->json))
        return json_number_value(value->json);
    if (!value->query.size || value->query.size >= MAX_NUMBER)
        return NAN;
    char digits[MAX_NUMBER] = {0};
    memcpy(digits, value->query.data, value->query.size);
    char *end = NULL;
    double number = strtod(digits, &end);
    return end == digits + value->query.size ? number : NAN;
}

static bool refuse_range(const Value *value, const char *kind, double min, double max)
{
    char wanted[MAX_QUOTED];
    (void)snprintf(wanted, sizeof wanted, "%s from %.0f to %.0f", kind, min, max);
    return refuse_type(value, wanted);
}

bool value_number(const Value *value, double min, double max, double *number)
{
    *number = number_of(value);
    return (*number >= min && *number <= max) || refuse_range(value, "a number", min, max);
}

bool value_whole(const Value *value, double min, double max, double *number)
{
    *number = number_of(value);
    return (*number >= min && *number <= max && *number == (double)(int64_t)*number) ||
           refuse_range(value, "a whole number", min, max);
}

bool value_choice(const Value *value, const char *noun, const Names *valid, int *index)
{
    Text name;
    if (!value_text(value, &name))
        return false;
    *index = names_find(valid, name);
    return *index >= 0 || value_refuse_name(value, noun, name, valid);
}

bool value_object(const Value *value, const Names *valid)
{
    if (!json_is_object(value->json))
        return refuse_type(value, "an object");
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (value->json, key, member) {
        if (valid && names_find(valid, text_of(key)) < 0)
            return value_refuse_name(value, "field", text_of(key), valid);
    }
    return true;
}

bool value_array(const Value *value)
{
    return json_is_array(value->json) || refuse_type(value, "an array");
}
