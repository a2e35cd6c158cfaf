#include "loop/browser/network.h"

#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/core/source.h"

#include <string.h>

#define PLAIN_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./"

#define TYPICAL_REPLY_AT_LOAD (6 * MILLISECOND)
#define TYPICAL_REPLY (3 * MILLISECOND)
#define TYPICAL_GAP (300 * MICROSECOND)

static const char *type_of(const char *name)
{
    static const char *const TYPES[][2] = {
        {".js", "text/javascript"}, {".mjs", "text/javascript"}, {".json", "application/json"},
        {".html", "text/html"},     {".css", "text/css"},
    };
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < COUNT_OF(TYPES); i++)
        if (strcmp(extension, TYPES[i][0]) == 0)
            return TYPES[i][1];
    return "text/plain";
}

static void look_up(Run *run, Resource *resource, Text name)
{
    resource->file = source_find(run, name);
    resource->state = resource->file ? RESOURCE_FOUND : RESOURCE_MISSING;
    resource->is_page = !name.size;
    resource->type = resource->is_page ? "text/html; charset=utf-8"
                                       : type_of(resource->file ? resource->file->name.data : "");
}

/* The file that a URL names as it stands, which spares most pages the parser. Otherwise NULL. */
static const char *plain_name(Text url, const char *base)
{
    if (base || strspn(url.data, PLAIN_CHARACTERS) != url.size || strstr(url.data, "//"))
        return NULL;
    const char *name = url.data + (strncmp(url.data, "./", 2) == 0 ? 2 : url.data[0] == '/');
    return name[0] == '.' || strstr(name, "/.") ? NULL : name;
}

static Resource resolve_plain(Run *run, Text name)
{
    Resource resource = {.url = arena_alloc(sizeof NETWORK_PAGE_URL + name.size)};
    snprintf(resource.url, sizeof NETWORK_PAGE_URL + name.size, NETWORK_PAGE_URL "%s", name.data);
    look_up(run, &resource, name);
    return resource;
}

/* A copy in the arena of the list's item, or an empty Text if there is none. */
static Text item_of(JSContext *ctx, JSValueConst list, uint32_t index)
{
    JSValue item = JS_GetPropertyUint32(ctx, list, index);
    Text text = JS_IsString(item) ? binding_text(ctx, item) : (Text){0};
    Text copy = {text.data ? arena_copy(text.data, text.size) : NULL, text.size};
    JS_FreeCString(ctx, text.data);
    JS_FreeValue(ctx, item);
    return copy;
}

static Resource resolve_parsed(Run *run, JSValueConst located)
{
    Resource resource = {.url = (char *)item_of(run->ctx, located, 0).data};
    resource.state = resource.url ? RESOURCE_UNREACHABLE : RESOURCE_BAD_URL;
    for (uint32_t i = 1; !resource.file; i++) {
        Text name = item_of(run->ctx, located, i);
        if (!name.data)
            break;
        look_up(run, &resource, name);
        arena_free((char *)name.data);
    }
    return resource;
}

Resource network_resolve(Run *run, Text url, const char *base)
{
    char *terminated = arena_copy(url.data, url.size);
    const char *name = plain_name((Text){terminated, url.size}, base);
    Resource resource = name ? resolve_plain(run, text_of(name)) : (Resource){.state = RESOURCE_BAD_URL};
    arena_free(terminated);
    if (resource.url)
        return resource;
    JSContext *ctx = run->ctx;
    JSValue argv[] = {JS_NewStringLen(ctx, url.data, url.size),
                      JS_NewString(ctx, base ? base : NETWORK_PAGE_URL), JS_NewString(ctx, NETWORK_ORIGIN)};
    JSValue located = library_call(run, "browser/network/locate", "locate", COUNT_OF(argv), argv);
    if (JS_IsException(located))
        JS_FreeValue(ctx, JS_GetException(ctx));
    else
        resource = resolve_parsed(run, located);
    JS_FreeValue(ctx, located);
    for (size_t i = 0; i < COUNT_OF(argv); i++)
        JS_FreeValue(ctx, argv[i]);
    return resource;
}

/* A delay shorter than that of each older task, so that it waits for none. */
static void free_from_order(Page *page, Task *task)
{
    task->delay = -(Nanos)++page->expected_count;
}

void network_post(Page *page, Task *task)
{
    free_from_order(page, task);
    queues_post(page, task);
}

void network_expect(Page *page, Task *task)
{
    Nanos now = clock_peek(page->run);
    Nanos alone = now + (page->ready_state == READY_COMPLETE ? TYPICAL_REPLY : TYPICAL_REPLY_AT_LOAD);
    page->last_reply = alone > page->last_reply + TYPICAL_GAP ? alone : page->last_reply + TYPICAL_GAP;
    network_expect_after(page, task, page->last_reply - now);
}

/* Where any source may go next, that choice already gives every order, and an uncertain arrival would give
 * each of them again. */
void network_expect_after(Page *page, Task *task, Nanos typical)
{
    Run *run = page->run;
    Nanos most = clock_jitter(run);
    free_from_order(page, task);
    queues_expect(page, task,
                  TRAIT_OF(run, ANY_TASK_SOURCE)
                      ? moment_after(clock_last(run), typical < most ? typical : most)
                      : clock_arrival(run, 0, typical, most));
}
