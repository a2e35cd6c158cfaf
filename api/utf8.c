#include "api/utf8.h"

#include <stdio.h>
#include <string.h>

/* The length of the multi-byte character at `bytes`, or 0 if it is ill-formed. */
static size_t character_size(const unsigned char *bytes, size_t available)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    size_t size = 1 + (size_t)(bytes[0] >= 0xC0) + (size_t)(bytes[0] >= 0xE0) + (size_t)(bytes[0] >= 0xF0);
    if (size == 1 || size > available || bytes[0] > 0xF4)
        return 0;
    uint32_t code = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least[size] || code > 0x10FFFF || surrogate ? 0 : size;
}

/* How many bytes at the start are ASCII, counted eight at a time. */
static size_t ascii_words_size(const unsigned char *bytes, size_t available)
{
    size_t size = 0;
    for (uint64_t word; size + sizeof word <= available; size += sizeof word) {
        memcpy(&word, bytes + size, sizeof word);
        if (word & 0x8080808080808080)
            break;
    }
    return size;
}

size_t utf8_valid_size(Text text)
{
    const unsigned char *bytes = (const unsigned char *)text.data;
    size_t at = 0;
    while (at < text.size) {
        at += ascii_words_size(bytes + at, text.size - at - 1);
        size_t size = bytes[at] < 0x80 ? 1 : character_size(bytes + at, text.size - at);
        if (!size)
            break;
        at += size;
    }
    return at;
}

Text utf8_without_bom(Text text)
{
    if (text.size >= 3 && !memcmp(text.data, "\xEF\xBB\xBF", 3))
        return (Text){text.data + 3, text.size - 3};
    return text;
}

const char *utf8_fault(Text text)
{
    static char fault[96];
    size_t valid = utf8_valid_size(text);
    if (valid == text.size)
        return NULL;
    if (text.size >= 2 && (!memcmp(text.data, "\xFF\xFE", 2) || !memcmp(text.data, "\xFE\xFF", 2)))
        return "is UTF-16; save it as UTF-8";
    size_t line = 1;
    for (size_t i = 0; i < valid; i++)
        line += text.data[i] == '\n';
    (void)snprintf(fault, sizeof fault, "is not UTF-8 (byte 0x%02X on line %zu); save it as UTF-8",
                   (unsigned char)text.data[valid], line);
    return fault;
}
