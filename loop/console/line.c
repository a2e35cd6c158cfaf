#include "loop/console/line.h"

#include "loop/console/short_data.h"
#include "loop/core/binding.h"

#include <math.h>
#include <string.h>

enum { FIRST_CAPACITY = 128 };

void line_add(Line *line, Text text)
{
    if (line->size + text.size >= line->capacity) {
        line->capacity = FIRST_CAPACITY + line->capacity + line->size + text.size;
        line->data = line->data ? arena_resize(line->data, line->capacity) : arena_alloc(line->capacity);
    }
    memcpy(line->data + line->size, text.data, text.size);
    line->size += text.size;
}

static bool is_negative_zero(JSValueConst value)
{
    if (!JS_TAG_IS_FLOAT64(JS_VALUE_GET_TAG(value)))
        return false;
    double number = JS_VALUE_GET_FLOAT64(value);
    return number == 0 && signbit(number);
}

static bool add_as_string(JSContext *ctx, Line *line, JSValueConst value)
{
    if (JS_IsObject(value) || JS_IsSymbol(value))
        return false;
    Text text = binding_text(ctx, value);
    line_add(line, text);
    JS_FreeCString(ctx, text.data);
    return true;
}

bool line_add_inspected(JSContext *ctx, Line *line, JSValueConst value)
{
    if (is_negative_zero(value))
        line_add(line, text_of("-"));
    if (!add_as_string(ctx, line, value))
        return false;
    if (JS_IsBigInt(value))
        line_add(line, text_of("n"));
    return true;
}

static bool add_argument(Run *run, Line *line, JSValueConst value, JSValueConst first)
{
    bool stays_text =
        TRAIT_OF(run, FORMAT_BY_STRING) ? JS_IsString(first) && !JS_IsObject(value) : JS_IsString(value);
    if (stays_text || run->model->host == HOST_BROWSER)
        return add_as_string(run->ctx, line, value);
    return short_data_add(run, line, value);
}

bool line_format(Run *run, Line *line, int argc, JSValueConst *argv)
{
    line->size = 0;
    line_add(line, text_of(""));
    for (int i = 0; i < argc; i++) {
        if (i == 1 && JS_IsString(argv[0]) && memchr(line->data, '%', line->size))
            return false;
        if (i > 0)
            line_add(line, text_of(" "));
        if (!add_argument(run, line, argv[i], argv[0]))
            return false;
    }
    return true;
}
