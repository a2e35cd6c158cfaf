#include "loop/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

Text text_of(const char *string)
{
    return (Text){string, strlen(string)};
}

bool text_equals(Text text, const char *string)
{
    return text.size == strlen(string) && (!text.size || !memcmp(text.data, string, text.size));
}

char *buffer_reserve(Buffer *buffer, size_t size)
{
    if (buffer->capacity - buffer->size <= size) {
        size_t doubled = buffer->capacity ? buffer->capacity * 2 : FIRST_CAPACITY;
        size_t needed = buffer->size + size + 1;
        buffer->capacity = doubled > needed ? doubled : needed;
        char *grown = realloc(buffer->data, buffer->capacity);
        if (!grown)
            abort();
        buffer->data = grown;
    }
    return buffer->data + buffer->size;
}

void buffer_add(Buffer *buffer, const void *data, size_t size)
{
    if (!size)
        return;
    memcpy(buffer_reserve(buffer, size), data, size);
    buffer->size += size;
}

void buffer_add_string(Buffer *buffer, const char *string)
{
    buffer_add(buffer, string, strlen(string));
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list first;
    va_list again;
    va_start(first, format);
    va_copy(again, first);
    char *end = buffer_reserve(buffer, 0);
    size_t room = buffer->capacity - buffer->size;
    size_t size = (size_t)vsnprintf(end, room, format, first);
    if (size >= room)
        (void)vsnprintf(buffer_reserve(buffer, size), size + 1, format, again);
    buffer->size += size;
    va_end(again);
    va_end(first);
}

Text buffer_text(Buffer *buffer)
{
    *buffer_reserve(buffer, 0) = '\0';
    return (Text){buffer->data, buffer->size};
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}
