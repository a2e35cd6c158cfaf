/* The linker's --wrap supplies the request's headers. */
#include "tests/fuzz/headers.h"

#include "server/cors.h"
#include "server/hosts.h"
#include "server/token.h"
#include "tests/fuzz/target.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define SECRET "s3cret"

static Text header;

const char *__wrap_MHD_lookup_connection_value(struct MHD_Connection *connection, enum MHD_ValueKind kind,
                                               const char *key)
{
    return header.data;
}

/* With no list, a name that someone else can register must not pass. */
static void check_host(const char *list)
{
    bool is_local = hosts_allow("", header);
    size_t address_size = strspn(header.data, "0123456789.");
    bool is_address = address_size == strcspn(header.data, ":") ||
                      (header.data[0] == '[' && strchr("0123456789abcdefABCDEF:", header.data[1]));
    assert(!is_local || is_address || strcasestr(header.data, "localhost"));
    if (hosts_check_names(list))
        assert(hosts_allow(list, header) || !is_local);
}

static void check_origin(const char *list)
{
    if (!cors_check_origins(list))
        return;
    ApiAnswer answer = {0};
    bool is_preflight = cors_answer_preflight(list, NULL, MHD_HTTP_METHOD_OPTIONS, &answer);
    assert(is_preflight);
    assert(answer.status == 403 || strchr(list, '*') || strcasestr(list, header.data));
    buffer_free(&answer.body);
}

static void check_authorization(void)
{
    static Token token;
    if (!token.is_set) {
        setenv("TICKD_TOKEN", SECRET, true);
        token_load(&token, "");
    }
    const char *secret = strstr(header.data, SECRET);
    if (token_matches(&token, header))
        assert(secret && strspn(secret + strlen(SECRET), " \t\v\f\r") == strlen(secret + strlen(SECRET)));
}

void fuzz_header(Text value, const char *list)
{
    header = fuzz_copy(text_of(value.data));
    check_host(list);
    check_origin(list);
    check_authorization();
}
