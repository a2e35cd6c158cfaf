/* Streaming output: JSON values and text for terminals, appended straight to a Buffer. */
#pragma once

#include "loop/buffer.h"

#include <string.h>

/* Appends a string literal as it is. Its length is a constant, so the copy is a few moves. */
#define WRITE(out, literal) write_bytes(out, "" literal, sizeof(literal) - 1)

enum { NS_PER_US = 1000 };

static inline void write_bytes(Buffer *out, const char *data, size_t size)
{
    char *end = out->capacity - out->size > size ? out->data + out->size : buffer_reserve(out, size);
    memcpy(end, data, size);
    out->size += size;
}

/* A comma, unless an array or object has only just been opened. */
void write_separator(Buffer *out);

/* A JSON string. `text` is valid UTF-8. */
void write_string(Buffer *out, Text text);

void write_unsigned(Buffer *out, uint64_t number);
void write_integer(Buffer *out, int64_t number);

/* A duration in milliseconds, with up to three decimals. */
void write_milliseconds(Buffer *out, int64_t nanoseconds);

/* A thousandth of `count`, with three decimals. */
void write_thousandths(Buffer *out, uint64_t count);

void write_spaces(Buffer *out, size_t count);

/* Puts spaces before the ASCII that has been written since `start`, until it is `width` wide. */
void write_align_right(Buffer *out, size_t start, size_t width);

/* Valid UTF-8, with each character that could steer a terminal or reorder a line spelled as an escape. */
void write_harmless(Buffer *out, Text text);

/* How many characters a cell of a table holds. */
size_t write_width(const Buffer *cell);
