/* The input is a decoded query, and then optionally a line that is the Accept header. */
#include "tests/fuzz/target.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PARAMETERS = 16 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *copy = strndup((const char *)data, size);
    char *accept = copy;
    char *query = strsep(&accept, "\n");
    ApiParameter parameters[MOST_PARAMETERS];
    size_t count = 0;
    while (query && count < MOST_PARAMETERS) {
        char *value = strsep(&query, "&");
        const char *name = strsep(&value, "=");
        parameters[count++] = (ApiParameter){text_of(name), text_of(value ? value : "")};
    }
    fuzz_request((ApiRequest){.content_type = text_of(""),
                              .accept = text_of(accept ? accept : ""),
                              .parameters = parameters,
                              .parameter_count = count,
                              .body = text_of("setTimeout(() => console.log(1))")});
    free(copy);
    return 0;
}
