/* The input is a selector, which a page parses and matches. */
#include "tests/fuzz/target.h"

static const char PAGE[] = "<ul id=a><li class='b c'>x<li lang=en-US><input disabled></ul><p></p>"
                           "<script>document.querySelectorAll(String.fromCharCode(";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer page = {0};
    buffer_add_string(&page, PAGE);
    for (size_t i = 0; i < size; i++)
        buffer_printf(&page, "%u,", data[i]);
    buffer_add_string(&page, "))</script>");
    fuzz_request((ApiRequest){.content_type = text_of("text/html"), .body = buffer_text(&page)});
    buffer_free(&page);
    return 0;
}
