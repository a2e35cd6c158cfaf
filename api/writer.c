#include "api/writer.h"

enum { US_PER_MS = 1000, MAX_DIGITS = 20 };

void write_separator(Buffer *out)
{
    char last = out->data[out->size - 1];
    if (last != '[' && last != '{')
        WRITE(out, ",");
}

static bool needs_escape(unsigned char byte)
{
    return byte < ' ' || byte == '"' || byte == '\\';
}

/* Tests eight bytes at once: a subtraction borrows into the top bit of each byte that is too small. */
static bool word_needs_escape(const char *bytes)
{
    const uint64_t ones = 0x0101010101010101;
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    uint64_t borrows = (word - ones * ' ') | ((word ^ ones * '"') - ones) | ((word ^ ones * '\\') - ones);
    return borrows & ~word & ones * 0x80;
}

static const char *next_to_escape(const char *at, const char *end)
{
    while (end - at >= (ptrdiff_t)sizeof(uint64_t) && !word_needs_escape(at))
        at += sizeof(uint64_t);
    while (at < end && !needs_escape((unsigned char)*at))
        at++;
    return at;
}

static void write_code_escape(Buffer *out, uint32_t code)
{
    static const char hex[] = "0123456789abcdef";
    char escape[] = {'\\', 'u', hex[code >> 12], hex[code >> 8 & 15], hex[code >> 4 & 15], hex[code & 15]};
    write_bytes(out, escape, sizeof escape);
}

static void write_escape(Buffer *out, uint32_t code)
{
    static const char letters[] = {['\t'] = 't', ['\n'] = 'n', ['\r'] = 'r', ['"'] = '"', ['\\'] = '\\'};
    if (code < sizeof letters && letters[code])
        write_bytes(out, (char[]){'\\', letters[code]}, 2);
    else
        write_code_escape(out, code);
}

void write_string(Buffer *out, Text text)
{
    WRITE(out, "\"");
    for (size_t done = 0; done < text.size;) {
        const char *start = text.data + done;
        size_t clean = (size_t)(next_to_escape(start, text.data + text.size) - start);
        write_bytes(out, start, clean);
        done += clean;
        if (done < text.size)
            write_escape(out, (unsigned char)text.data[done++]);
    }
    WRITE(out, "\"");
}

void write_unsigned(Buffer *out, uint64_t number)
{
    char digits[MAX_DIGITS];
    size_t start = sizeof digits;
    do {
        digits[--start] = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    write_bytes(out, digits + start, sizeof digits - start);
}

void write_integer(Buffer *out, int64_t number)
{
    if (number < 0)
        WRITE(out, "-");
    write_unsigned(out, number < 0 ? -(uint64_t)number : (uint64_t)number);
}

void write_milliseconds(Buffer *out, int64_t nanoseconds)
{
    uint64_t microseconds = (uint64_t)nanoseconds / NS_PER_US;
    uint64_t fraction = microseconds % US_PER_MS;
    write_unsigned(out, microseconds / US_PER_MS);
    if (fraction)
        WRITE(out, ".");
    for (; fraction; fraction = fraction % 100 * 10)
        write_unsigned(out, fraction / 100);
}

void write_thousandths(Buffer *out, uint64_t count)
{
    write_unsigned(out, count / 1000);
    char decimals[] = {'.', (char)('0' + count / 100 % 10), (char)('0' + count / 10 % 10),
                       (char)('0' + count % 10)};
    write_bytes(out, decimals, sizeof decimals);
}

static bool is_harmful(uint32_t code)
{
    bool control = (code < ' ' && code != '\t') || (code >= 0x7F && code <= 0x9F);
    bool line_or_direction = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return control || line_or_direction;
}

/* Decodes the character at `*at`, and moves past it. */
static uint32_t take_character(Text text, size_t *at)
{
    const unsigned char *bytes = (const unsigned char *)text.data;
    uint32_t code = bytes[(*at)++];
    if (code >= 0xC0)
        code &= code >= 0xE0 ? 0x1F >> (code >= 0xF0 ? 2 : 1) : 0x1F;
    for (; *at < text.size && (bytes[*at] & 0xC0) == 0x80; ++*at)
        code = code << 6 | (bytes[*at] & 0x3FU);
    return code;
}

void write_harmless(Buffer *out, Text text)
{
    size_t written = 0;
    for (size_t at = 0; at < text.size;) {
        size_t start = at;
        uint32_t code = take_character(text, &at);
        if (is_harmful(code)) {
            write_bytes(out, text.data + written, start - written);
            write_escape(out, code);
            written = at;
        }
    }
    if (written < text.size)
        write_bytes(out, text.data + written, text.size - written);
}

void write_spaces(Buffer *out, size_t count)
{
    memset(buffer_reserve(out, count), ' ', count);
    out->size += count;
}

void write_align_right(Buffer *out, size_t start, size_t width)
{
    size_t size = out->size - start;
    if (size >= width)
        return;
    write_spaces(out, width - size);
    memmove(out->data + out->size - size, out->data + start, size);
    memset(out->data + start, ' ', width - size);
}

size_t write_width(const Buffer *cell)
{
    size_t width = 0;
    for (size_t i = 0; i < cell->size; i++)
        width += (cell->data[i] & 0xC0) != 0x80;
    return width;
}
