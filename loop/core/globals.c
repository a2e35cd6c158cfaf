#include "loop/core/globals.h"

#include "loop/core/library.h"
#include "loop/core/surface.h"
#include "loop/engine/engine.h"

#include <string.h>

enum { NODE = 1 << HOST_NODE, BROWSER = 1 << HOST_BROWSER, BOTH = NODE | BROWSER };

typedef struct {
    unsigned hosts;
    const char *name;
    const char *file;
    const char *export_name;
} LibraryGlobal;

static const LibraryGlobal LIBRARY_GLOBALS[] = {
#define GLOBAL(...) {__VA_ARGS__},
#include "loop/core/globals.def"
#undef GLOBAL
    {0},
};

static const SurfaceRow *real_global(const Model *model, const char *name)
{
    return surface_find(surface_named(""), model, text_of(name));
}

static const SurfaceRow *sure_global(const Model *model, const char *name)
{
    const SurfaceRow *row = real_global(model, name);
    return row && !(row->flags & MEMBER_UNSURE) ? row : NULL;
}

static const LibraryGlobal *library_global(const Model *model, const char *name)
{
    for (const LibraryGlobal *global = LIBRARY_GLOBALS; global->name; global++)
        if (global->hosts >> model->host & 1 && strcmp(global->name, name) == 0)
            return global;
    return NULL;
}

static bool make_global(Run *run, JSValueConst object, const char *name, const void *data)
{
    const LibraryGlobal *global = library_global(run->model, name);
    const SurfaceRow *row = global ? sure_global(run->model, name) : NULL;
    if (!row)
        return true;
    JSValue value = global->export_name ? library_get(run, global->file, global->export_name)
                                        : library_require(run, global->file);
    if (JS_IsException(value))
        return false;
    surface_apply(run, value, name);
    return surface_define(run, object, name, value, row);
}

static void list_globals(Run *run, const void *data, NameVisitor *visit, void *opaque)
{
    for (const LibraryGlobal *global = LIBRARY_GLOBALS; global->name; global++)
        visit(text_of(global->name), opaque);
}

static void strike_if_same(Text name, void *opaque)
{
    const char **wanted = opaque;
    if (*wanted && text_equals(name, *wanted))
        *wanted = NULL;
}

static bool host_makes(Run *run, const char *name)
{
    if (run->host->globals)
        run->host->globals->list(run, NULL, strike_if_same, &name);
    return !name;
}

bool globals_implement(Run *run, const char *name)
{
    JSValue object = JS_GetGlobalObject(run->ctx);
    JSAtom atom = JS_NewAtom(run->ctx, name);
    bool is_ours =
        engine_holds_member(object, atom) || library_global(run->model, name) || host_makes(run, name);
    JS_FreeAtom(run->ctx, atom);
    JS_FreeValue(run->ctx, object);
    return is_ours && sure_global(run->model, name);
}

/* What is to be removed is fitted too, since Iterator.prototype can be reached without Iterator. */
static void fit_installed(Run *run, JSValueConst object, JSAtom atom)
{
    const char *name = JS_AtomToCString(run->ctx, atom);
    surface_apply_held(run, object, name, name);
    if (!real_global(run->model, name))
        JS_DeleteProperty(run->ctx, object, atom, 0);
    JS_FreeCString(run->ctx, name);
}

static void fit_typed_arrays(Run *run, JSValueConst object)
{
    JSValue bytes = JS_GetPropertyStr(run->ctx, object, "Uint8Array");
    JSValue base = JS_GetPrototype(run->ctx, bytes);
    surface_apply(run, base, "TypedArray");
    JS_FreeValue(run->ctx, base);
    JS_FreeValue(run->ctx, bytes);
}

void globals_install(Run *run)
{
    static const LazyMembers FROM_LIBRARY = {make_global, list_globals};
    JSValue object = JS_GetGlobalObject(run->ctx);
    JSPropertyEnum *names;
    uint32_t count;
    JS_GetOwnPropertyNames(run->ctx, &names, &count, object, JS_GPN_STRING_MASK);
    for (uint32_t i = 0; i < count; i++)
        fit_installed(run, object, names[i].atom);
    JS_FreePropertyEnum(run->ctx, names, count);
    fit_typed_arrays(run, object);
    if (run->host->globals)
        lazy_attach(run, object, run->host->globals, NULL);
    lazy_attach(run, object, &FROM_LIBRARY, NULL);
    surface_apply(run, object, "");
    JS_FreeValue(run->ctx, object);
}
