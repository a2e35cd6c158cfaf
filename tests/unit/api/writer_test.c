#include "api/utf8.h"
#include "api/writer.h"
#include "tests/unit/api/call.h"

Test(writer, every_ascii_byte_survives_at_every_offset)
{
    Buffer out = {0};
    for (int byte = 0; byte < 0x80; byte++) {
        for (size_t offset = 0; offset < 17; offset++) {
            char text[] = "abcdefghijklmnopq\xC3\xA9\xF0\x9F\x98\x80";
            text[offset] = (char)byte;
            out.size = 0;
            write_string(&out, (Text){text, sizeof text - 1});
            json_t *parsed = json_loadb(out.data, out.size, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
            cr_assert(json_string_length(parsed) == sizeof text - 1, "byte %d at %zu", byte, offset);
            cr_assert(!memcmp(json_string_value(parsed), text, sizeof text));
            json_decref(parsed);
        }
    }
    buffer_free(&out);
}

Test(writer, numbers)
{
    const int64_t times[] = {0, 999, 1000, 50000, 1200000, 1005000, 3600000000000};
    Buffer out = {0};
    WRITE(&out, "[");
    for (size_t i = 0; i < sizeof times / sizeof *times; i++) {
        write_separator(&out);
        write_milliseconds(&out, times[i]);
    }
    write_separator(&out);
    write_integer(&out, INT64_MIN);
    cr_expect_str_eq(buffer_text(&out).data, "[0,0,0.001,0.05,1.2,1.005,3600000,-9223372036854775808");
    buffer_free(&out);
}

Test(writer, harmless_text_spells_out_controls_only)
{
    Buffer out = {0};
    write_harmless(&out, text_of("\x1b[2J\r\x7f\xC2\x9B\xE2\x80\xA8\t\\ é 日本 😀"));
    cr_expect_str_eq(buffer_text(&out).data, "\\u001b[2J\\r\\u007f\\u009b\\u2028\t\\ é 日本 😀");
    buffer_free(&out);
}

Test(utf8, stops_at_the_first_ill_formed_sequence)
{
    const char *bad[] = {"a\x80",     "a\xC0\xAF", "a\xE0\x9F\xBF", "a\xED\xA0\x80", "a\xF4\x90\x80\x80",
                         "a\xE2\x82", "a\xE9 b"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        cr_expect_eq(utf8_valid_size(text_of(bad[i])), 1, "case %zu", i);
    cr_expect_null(utf8_fault(text_of("\xC2\x80\xE0\xA0\x80\xED\x9F\xBF\xF0\x90\x80\x80\xF4\x8F\xBF\xBF")));
}
