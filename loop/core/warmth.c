#include "loop/core/warmth.h"

#include "loop/core/library.h"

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

static bool mentions(Text source, const char *const *hints)
{
    for (; *hints; hints++) {
        if (strstr(source.data, *hints))
            return true;
    }
    return false;
}

Warmth warmth_of(const Model *model, const Program *program)
{
    Warmth warmth = 0;
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++)
        warmth |= (Warmth)(GROUPS[i].host == model->host && mentions(program->source, GROUPS[i].hints)) << i;
    return warmth;
}

void warmth_load(Run *run, Warmth warmth)
{
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++) {
        for (const char *const *name = GROUPS[i].modules; warmth >> i & 1 && *name; name++)
            JS_FreeValue(run->ctx, library_require(run, *name));
    }
}
