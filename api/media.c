#include "api/media.h"

#include "api/api.h"

#include <string.h>
#include <strings.h>

enum { FULL_QUALITY = 1000 };

const char *api_media_type(ApiMedia media)
{
    static const char *const types[MEDIA_COUNT] = {
        [MEDIA_JSON] = "application/json",
        [MEDIA_TEXT] = "text/plain; charset=utf-8",
        [MEDIA_PROBLEM] = "application/problem+json",
        [MEDIA_EVENTS] = "text/event-stream",
        [MEDIA_XML] = "application/xml; charset=utf-8",
    };
    return types[media];
}

Text media_take_item(Text *list, char separator)
{
    if (!list->size)
        return *list;
    const char *end = memchr(list->data, separator, list->size);
    Text item = {list->data, end ? (size_t)(end - list->data) : list->size};
    size_t taken = item.size + (end != NULL);
    *list = (Text){list->data + taken, list->size - taken};
    while (item.size && (item.data[0] == ' ' || item.data[0] == '\t'))
        item = (Text){item.data + 1, item.size - 1};
    while (item.size && (item.data[item.size - 1] == ' ' || item.data[item.size - 1] == '\t'))
        item.size--;
    return item;
}

bool media_is(Text header, const char *type)
{
    Text name = media_take_item(&header, ';');
    return name.size && name.size == strlen(type) && !strncasecmp(name.data, type, name.size);
}

/* The "q" parameter, in thousandths. */
static int quality_of(Text range)
{
    while (range.size) {
        Text parameter = media_take_item(&range, ';');
        if (!media_is(media_take_item(&parameter, '='), "q") || !parameter.size || parameter.data[0] != '0')
            continue;
        int quality = 0;
        for (size_t i = strlen("0."); i < strlen("0.000"); i++)
            quality = quality * 10 + (i < parameter.size ? parameter.data[i] - '0' : 0);
        return quality;
    }
    return FULL_QUALITY;
}

bool media_prefers(Text accept, const char *type)
{
    bool type_is_best = false;
    int best = 0;
    while (accept.size) {
        Text range = media_take_item(&accept, ',');
        bool is_type = media_is(range, type);
        if ((is_type || media_is(range, "application/json")) && quality_of(range) > best) {
            best = quality_of(range);
            type_is_best = is_type;
        }
    }
    return type_is_best;
}
