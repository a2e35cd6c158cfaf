/* Byte strings: a borrowed view, and a growing buffer on the system heap. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Bytes that someone else owns. They may hold NUL. */
typedef struct {
    const char *data;
    size_t size;
} Text;

/* A zeroed Buffer is empty. Running out of system memory aborts. */
typedef struct {
    char *data;
    size_t size;
    size_t capacity;
} Buffer;

Text text_of(const char *string);
bool text_equals(Text text, const char *string);

/* Makes room for `size` more bytes and returns where they start, without counting them as written. */
char *buffer_reserve(Buffer *buffer, size_t size);
void buffer_add(Buffer *buffer, const void *data, size_t size);
void buffer_add_string(Buffer *buffer, const char *string);
void buffer_printf(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The contents, followed by a NUL that is not counted. Valid until the next change. */
Text buffer_text(Buffer *buffer);
void buffer_free(Buffer *buffer);
