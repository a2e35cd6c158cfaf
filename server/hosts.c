#include "server/hosts.h"

#include "api/media.h"

#include <arpa/inet.h>
#include <err.h>
#include <netdb.h>
#include <string.h>
#include <strings.h>

static bool is_listed(const char *names, const char *name)
{
    for (Text list = text_of(names); list.size;) {
        Text entry = media_take_item(&list, ',');
        if (text_equals(entry, "*") ||
            (strlen(name) == entry.size && !strncasecmp(name, entry.data, entry.size)))
            return true;
    }
    return false;
}

static bool is_local(const char *name)
{
    struct in6_addr address;
    const char *dot = strrchr(name, '.');
    return inet_pton(AF_INET, name, &address) || !strcasecmp(dot ? dot + 1 : name, "localhost") ||
           inet_pton(AF_INET6, name, &address);
}

/* Without its port, brackets and final dot. */
static Text name_in(Text host)
{
    bool is_bracketed = host.data[0] == '[';
    Text name = {host.data + is_bracketed, host.size - is_bracketed};
    const char *end = memchr(name.data, is_bracketed ? ']' : ':', name.size);
    if (end)
        name.size = (size_t)(end - name.data);
    if (name.size && name.data[name.size - 1] == '.')
        name.size--;
    return name;
}

bool hosts_allow(const char *names, Text host)
{
    if (!host.size)
        return true;
    char name[NI_MAXHOST];
    Text bare = name_in(host);
    if (bare.size >= sizeof name)
        return false;
    *(char *)mempcpy(name, bare.data, bare.size) = '\0';
    return is_local(name) || is_listed(names, name);
}

bool hosts_check_names(const char *names)
{
    for (Text list = text_of(names); list.size;) {
        Text entry = media_take_item(&list, ',');
        if (!text_equals(entry, "*") && strcspn(entry.data, ":/*") < entry.size) {
            warnx(
                "--allow-host (TICKD_ALLOW_HOST) takes * or names such as tickd.example.com, with no scheme, "
                "port or pattern, not \"%.*s\"",
                (int)entry.size, entry.data);
            return false;
        }
    }
    return true;
}
