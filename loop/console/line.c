#include "loop/console/line.h"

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

static bool add_primitive(Run *run, Line *line, JSValueConst value)
{
    if (JS_IsObject(value) || JS_IsSymbol(value))
        return false;
    bool is_inspected = run->model->host == HOST_NODE;
    if (is_inspected && is_negative_zero(value))
        line_add(line, text_of("-"));
    Text text = binding_text(run->ctx, value);
    line_add(line, text);
    JS_FreeCString(run->ctx, text.data);
    if (is_inspected && JS_IsBigInt(value))
        line_add(line, text_of("n"));
    return true;
}

bool line_format(Run *run, Line *line, int argc, JSValueConst *argv)
{
    line->size = 0;
    line_add(line, text_of(""));
    for (int i = 0; i < argc; i++) {
        if (i == 1 && memchr(line->data, '%', line->size))
            return false;
        if (i > 0)
            line_add(line, text_of(" "));
        if (!add_primitive(run, line, argv[i]))
            return false;
    }
    return true;
}
