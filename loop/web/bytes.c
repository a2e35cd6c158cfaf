#include "loop/web/bytes.h"

#include "loop/core/arena.h"
#include "loop/core/binding.h"

#include <cutils.h>
#include <nettle/base16.h>
#include <nettle/base64.h>
#include <string.h>

enum { UTF8, UTF16, LATIN1, ASCII, BASE64, HEX };
enum { REPLACEMENT = 0xFFFD, LONGEST_UTF8_OF_UNIT = 3 };

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

/* Text to bytes. Each writes at most LONGEST_UTF8_OF_UNIT bytes a unit, and returns how many. */

static size_t write_utf8(uint8_t *out, const uint16_t *units, size_t count)
{
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t point = units[i];
        if (is_hi_surrogate(point) && i + 1 < count && is_lo_surrogate(units[i + 1]))
            point = from_surrogate(point, units[++i]);
        size += utf8_encode(out + size, is_surrogate(point) ? REPLACEMENT : point);
    }
    return size;
}

static size_t write_utf16(uint8_t *out, const uint16_t *units, size_t count)
{
    memcpy(out, units, count * sizeof *units);
    return count * sizeof *units;
}

static size_t write_latin1(uint8_t *out, const uint16_t *units, size_t count)
{
    for (size_t i = 0; i < count; i++)
        out[i] = (uint8_t)units[i];
    return count;
}

static size_t write_base64(uint8_t *out, const uint16_t *units, size_t count)
{
    struct base64_decode_ctx state;
    base64_decode_init(&state);
    size_t size = 0;
    for (size_t i = 0; i < count && (char)units[i] != '='; i++) {
        char digit = (char)units[i];
        digit = (char)(digit == '-' ? '+' : digit == '_' ? '/' : digit);
        size += base64_decode_single(&state, out + size, digit) > 0;
    }
    return size;
}

static size_t write_hex(uint8_t *out, const uint16_t *units, size_t count)
{
    size_t size = 0;
    for (; size < count / 2; size++) {
        int high = from_hex((uint8_t)units[2 * size]);
        int low = from_hex((uint8_t)units[2 * size + 1]);
        if (high < 0 || low < 0)
            break;
        out[size] = (uint8_t)(high << 4 | low);
    }
    return size;
}

static JSValue encode(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int encoding)
{
    static size_t (*const WRITERS[])(uint8_t *, const uint16_t *, size_t) = {
        [UTF8] = write_utf8,    [UTF16] = write_utf16,   [LATIN1] = write_latin1,
        [ASCII] = write_latin1, [BASE64] = write_base64, [HEX] = write_hex,
    };
    size_t count;
    const uint16_t *units = JS_ToCStringLenUTF16(ctx, &count, argv[0]);
    if (!units)
        return JS_EXCEPTION;
    uint8_t *out = arena_alloc(count * LONGEST_UTF8_OF_UNIT + UTF8_CHAR_LEN_MAX);
    JSValue buffer = JS_NewArrayBufferCopy(ctx, out, WRITERS[encoding](out, units, count));
    arena_free(out);
    JS_FreeCStringUTF16(ctx, units);
    return buffer;
}

/* UTF-8 as the Encoding Standard reads it. QuickJS's reader lets surrogates pass, and replaces each byte of a
 * cut sequence where the standard replaces them together. */

typedef struct {
    size_t size;   /* of the longest start of a sequence, at least 1 */
    size_t wanted; /* of the whole sequence; 0 if the first byte begins none */
} Sequence;

static Sequence sequence_at(Bytes bytes, size_t at)
{
    uint8_t lead = bytes.data[at];
    if (lead < 0xC2 || lead > 0xF4)
        return (Sequence){1, lead < 0x80};
    Sequence sequence = {1, lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4};
    int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    int most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    for (at++; sequence.size < sequence.wanted && at < bytes.size; at++, least = 0x80, most = 0xBF) {
        if (bytes.data[at] < least || bytes.data[at] > most)
            break;
        sequence.size++;
    }
    return sequence;
}

static bool is_utf8(Bytes bytes)
{
    Sequence sequence = {0};
    for (size_t at = 0; at < bytes.size && sequence.size == sequence.wanted; at += sequence.size)
        sequence = sequence_at(bytes, at);
    return sequence.size == sequence.wanted;
}

/* Bytes to text. Each writes at most LONGEST_UTF8_OF_UNIT bytes of UTF-8 a byte, and returns how many. */

static size_t read_utf8(uint8_t *out, Bytes bytes)
{
    size_t size = 0;
    for (size_t at = 0; at < bytes.size;) {
        Sequence sequence = sequence_at(bytes, at);
        memcpy(out + size, bytes.data + at, sequence.size);
        size += sequence.size == sequence.wanted ? sequence.size : utf8_encode(out + size, REPLACEMENT);
        at += sequence.size;
    }
    return size;
}

static size_t read_latin1(uint8_t *out, Bytes bytes)
{
    return utf8_encode_buf8((char *)out, 2 * bytes.size + 1, bytes.data, bytes.size);
}

static size_t read_ascii(uint8_t *out, Bytes bytes)
{
    for (size_t i = 0; i < bytes.size; i++)
        out[i] = bytes.data[i] & 0x7F;
    return bytes.size;
}

static size_t read_base64(uint8_t *out, Bytes bytes)
{
    base64_encode_raw((char *)out, bytes.size, bytes.data);
    return BASE64_ENCODE_RAW_LENGTH(bytes.size);
}

static size_t read_hex(uint8_t *out, Bytes bytes)
{
    base16_encode_update((char *)out, bytes.size, bytes.data);
    return BASE16_ENCODE_LENGTH(bytes.size);
}

static bool get_bytes(JSContext *ctx, JSValueConst value, Bytes *bytes)
{
    bytes->data = JS_GetUint8Array(ctx, &bytes->size, value);
    return bytes->data != NULL;
}

static JSValue decode(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int encoding)
{
    static size_t (*const READERS[])(uint8_t *, Bytes) = {
        [UTF8] = read_utf8,     [LATIN1] = read_latin1, [ASCII] = read_ascii,
        [BASE64] = read_base64, [HEX] = read_hex,
    };
    Bytes bytes;
    if (!get_bytes(ctx, argv[0], &bytes))
        return JS_EXCEPTION;
    if (encoding == UTF8 && is_utf8(bytes))
        return JS_NewStringLen(ctx, (const char *)bytes.data, bytes.size);
    void *out = arena_alloc(bytes.size * LONGEST_UTF8_OF_UNIT + UTF8_CHAR_LEN_MAX);
    /* The copy aligns the units. */
    JSValue text = encoding == UTF16
                       ? JS_NewStringUTF16(ctx, memcpy(out, bytes.data, bytes.size), bytes.size / 2)
                       : JS_NewStringLen(ctx, out, READERS[encoding](out, bytes));
    arena_free(out);
    return text;
}

static JSValue js_is_utf8(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Bytes bytes;
    return get_bytes(ctx, argv[0], &bytes) ? JS_NewBool(ctx, is_utf8(bytes)) : JS_EXCEPTION;
}

static JSValue unfinished_utf8(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Bytes bytes;
    if (!get_bytes(ctx, argv[0], &bytes))
        return JS_EXCEPTION;
    for (size_t tail = 1; tail < UTF8_CHAR_LEN_MAX && tail <= bytes.size; tail++) {
        Sequence sequence = sequence_at(bytes, bytes.size - tail);
        if (sequence.size == tail && sequence.wanted > tail)
            return JS_NewInt32(ctx, (int)tail);
    }
    return JS_NewInt32(ctx, 0);
}

static JSValue compare(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Bytes a;
    Bytes b;
    if (!get_bytes(ctx, argv[0], &a) || !get_bytes(ctx, argv[1], &b))
        return JS_EXCEPTION;
    int order = memcmp(a.data, b.data, a.size < b.size ? a.size : b.size);
    return JS_NewInt32(ctx, order ? (order > 0) - (order < 0) : (a.size > b.size) - (a.size < b.size));
}

static JSValue find(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Bytes bytes;
    Bytes needle;
    if (!get_bytes(ctx, argv[0], &bytes) || !get_bytes(ctx, argv[1], &needle))
        return JS_EXCEPTION;
    const uint8_t *found = memmem(bytes.data, bytes.size, needle.data, needle.size);
    return JS_NewInt64(ctx, found ? found - bytes.data : -1);
}

#define BY_ENCODING(function)                                                                               \
    {                                                                                                       \
        JS_CFUNC_MAGIC_DEF("utf8", 1, function, UTF8), JS_CFUNC_MAGIC_DEF("utf16le", 1, function, UTF16),   \
            JS_CFUNC_MAGIC_DEF("latin1", 1, function, LATIN1),                                              \
            JS_CFUNC_MAGIC_DEF("ascii", 1, function, ASCII),                                                \
            JS_CFUNC_MAGIC_DEF("base64", 1, function, BASE64), JS_CFUNC_MAGIC_DEF("hex", 1, function, HEX), \
    }

void bytes_fill_module(Run *run, JSValueConst exports)
{
    static const JSCFunctionListEntry ENCODERS[] = BY_ENCODING(encode);
    static const JSCFunctionListEntry DECODERS[] = BY_ENCODING(decode);
    static const JSCFunctionListEntry FUNCTIONS[] = {
        JS_OBJECT_DEF("encoders", ENCODERS, COUNT_OF(ENCODERS), 0),
        JS_OBJECT_DEF("decoders", DECODERS, COUNT_OF(DECODERS), 0),
        JS_CFUNC_DEF("isUtf8", 1, js_is_utf8),
        JS_CFUNC_DEF("unfinishedUtf8", 1, unfinished_utf8),
        JS_CFUNC_DEF("compare", 2, compare),
        JS_CFUNC_DEF("find", 2, find),
    };
    binding_add(run->ctx, exports, FUNCTIONS);
}
