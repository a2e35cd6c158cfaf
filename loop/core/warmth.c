#include "loop/core/warmth.h"

#include "loop/core/library.h"

#include <assert.h>
#include <string.h>

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

static const struct {
    HostKind host;
    const char *const *hints;
    const char *const *modules;
} GROUPS[] = {
    {HOST_NODE,
     LIST("log(e)", "error(e", "log(err", ", err)", ", error)", ", e)", "log(new ", ", new Error",
          "catch(console", "log({", "%s ", "%d ", "console.time", "console.table", "console.group"),
     LIST("console/node", "inspect/builtins", "inspect/collections", "inspect/columns", "inspect/errors",
          "inspect/functions")},
    {HOST_NODE, LIST("import ", "import("), LIST("node/modules/import")},
    {HOST_NODE, LIST("events'", "events\"", "process.on"),
     LIST("node/lib/events", "node/lib/events/waiting")},
    {HOST_NODE, LIST("AbortController", "AbortSignal", "EventTarget", "MessageChannel"),
     LIST("web/abort", "node/lib/web/dom-exception", "node/lib/web/event", "node/lib/web/port",
          "node/lib/events")},
    {HOST_NODE, LIST("fs'", "fs\"", "fs/promises"),
     LIST("node/lib/fs", "node/lib/fs/disk", "node/lib/fs/promises", "node/lib/fs/read", "node/lib/fs/write",
          "node/lib/buffer")},
    {HOST_NODE,
     LIST("stream'", "stream\"", "stream/", "Stream(", "zlib", "from 'fs'", "from 'node:fs'", "from \"fs\"",
          "from \"node:fs\""),
     LIST("node/lib/stream", "node/lib/stream/from", "node/lib/stream/pipeline", "node/lib/buffer")},
    {HOST_NODE, LIST("net'", "net\""), LIST("node/lib/net", "node/lib/dns")},
    {HOST_NODE, LIST("http'", "http\""), LIST("node/lib/http", "node/lib/net", "node/lib/dns")},
    {HOST_BROWSER, LIST("fetch("), LIST("browser/network/fetch", "web/fetch/response")},
};

/* Each hint is filed under its first three bytes, so that one pass over the source finds them all. */
typedef struct Hint {
    const char *text;
    size_t group;
    const struct Hint *next;
} Hint;

enum { MOST_HINTS = 128, SHELVES = 1024 };

static const Hint *shelves[SHELVES];

static const Hint **shelf_of(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;
    return &shelves[(bytes[0] * 97 + bytes[1] * 9 + bytes[2]) % SHELVES];
}

__attribute__((constructor)) static void file_hints(void)
{
    static Hint hints[MOST_HINTS];
    Hint *hint = hints;
    for (size_t group = 0; group < COUNT_OF(GROUPS); group++) {
        for (const char *const *text = GROUPS[group].hints; *text; text++) {
            assert(hint < hints + MOST_HINTS);
            *hint = (Hint){*text, group, *shelf_of(*text)};
            *shelf_of(*text) = hint++;
        }
    }
}

Warmth warmth_of(const Model *model, const Program *program)
{
    Warmth warmth = 0;
    for (size_t i = 0; i + 2 < program->source.size; i++) {
        const char *at = program->source.data + i;
        for (const Hint *hint = *shelf_of(at); hint; hint = hint->next)
            if (GROUPS[hint->group].host == model->host && !strncmp(at, hint->text, strlen(hint->text)))
                warmth |= (Warmth)1 << hint->group;
    }
    return warmth;
}

/* The engine makes a built-in function on first use, and a shape only while an object has it. The result is
 * never freed, so nearly every program finds these ready. */
static void make_common_objects(JSContext *ctx)
{
    static const char COMMON[] =
        "[console.log, Promise.resolve, Promise.prototype.then, Promise.prototype.catch, "
        "Promise[Symbol.species],"
        " new Promise(() => {}), () => {}, function () {}, async () => {}, Object.create(Function.prototype),"
        " Object.create(Function.prototype, { length: { configurable: true } })]";
    JS_Eval(ctx, COMMON, sizeof COMMON - 1, "", JS_EVAL_TYPE_GLOBAL);
}

void warmth_load(Run *run, Warmth warmth)
{
    make_common_objects(run->ctx);
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++) {
        for (const char *const *name = GROUPS[i].modules; warmth >> i & 1 && *name; name++)
            JS_FreeValue(run->ctx, library_require(run, *name));
    }
}
