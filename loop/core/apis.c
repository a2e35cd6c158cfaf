/* What a model implements, as against what it only refuses. */
#include "loop/core/boot.h"
#include "loop/core/globals.h"
#include "loop/core/library.h"
#include "loop/core/surface.h"

#include <stdio.h>
#include <string.h>

#define MODULE_FOLDER "node/lib/"

typedef struct {
    Run *run;
    void (*visit)(const char *name, void *opaque);
    void *opaque;
} Listing;

static void visit_if_implemented(Text name, void *opaque)
{
    const Listing *listing = opaque;
    JSContext *ctx = listing->run->ctx;
    JSAtom atom = JS_NewAtomLen(ctx, name.data, name.size);
    const char *text = JS_AtomToCString(ctx, atom);
    if (globals_implement(listing->run, text))
        listing->visit(text, listing->opaque);
    JS_FreeCString(ctx, text);
    JS_FreeAtom(ctx, atom);
}

static void list_modules(const Model *model, const Listing *listing)
{
    for (size_t i = 0; i < LIBRARY_FILE_COUNT; i++) {
        const char *file = LIBRARY_FILES[i].name;
        if (strncmp(file, MODULE_FOLDER, strlen(MODULE_FOLDER)) != 0)
            continue;
        char name[128];
        snprintf(name, sizeof name, "node:%s", file + strlen(MODULE_FOLDER));
        if (surface_exists(surface_named(name), model))
            listing->visit(name, listing->opaque);
    }
}

void loop_list_apis(const Model *model, void (*visit)(const char *name, void *opaque), void *opaque)
{
    Listing listing = {boot_fresh_run(model, 0), visit, opaque};
    surface_list(surface_named(""), model, visit_if_implemented, &listing);
    list_modules(model, &listing);
}
