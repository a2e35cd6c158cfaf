#include "loop/core/lazy.h"

#include "loop/engine/engine.h"

#include <string.h>

typedef struct {
    const LazyMembers *members;
    const void *data;
} Attachment;

typedef struct {
    Run *run;
    JSValue object;
    Attachment *attachments;
    size_t count;
    Map settled; /* the names that were asked for or deleted, as atoms that it keeps alive */
    bool is_complete;
    bool threw;
} LazyObject;

static LazyObject *lazy_of(Run *run, JSValueConst object)
{
    return map_get(&run->lazy_objects, (uintptr_t)JS_VALUE_GET_PTR(object));
}

/* Returns whether the name was still open. */
static bool settle(LazyObject *lazy, JSAtom name)
{
    if (map_get(&lazy->settled, name))
        return false;
    map_add(&lazy->settled, JS_DupAtom(lazy->run->ctx, name), lazy);
    return true;
}

static bool ask_attachments(const LazyObject *lazy, JSAtom name)
{
    JSContext *ctx = lazy->run->ctx;
    size_t size;
    const char *text = JS_AtomToCStringLen(ctx, &size, name);
    bool is_fine = text != NULL;
    for (size_t i = 0; is_fine && i < lazy->count && !engine_holds_member(lazy->object, name); i++) {
        Attachment attachment = lazy->attachments[i];
        is_fine =
            strlen(text) != size || attachment.members->make(lazy->run, lazy->object, text, attachment.data);
    }
    JS_FreeCString(ctx, text);
    return is_fine;
}

static bool make_member(JSContext *ctx, JSValueConst object, JSAtom name)
{
    LazyObject *lazy = lazy_of(run_of(ctx), object);
    if (!settle(lazy, name) || ask_attachments(lazy, name))
        return true;
    /* The stack may just have been full, so the next look tries again. */
    map_remove(&lazy->settled, name);
    JS_FreeAtom(ctx, name);
    return false;
}

static void make_listed(Text name, void *opaque)
{
    LazyObject *lazy = opaque;
    JSContext *ctx = lazy->run->ctx;
    JSAtom atom = JS_NewAtomLen(ctx, name.data, name.size);
    lazy->threw = lazy->threw || !make_member(ctx, lazy->object, atom);
    JS_FreeAtom(ctx, atom);
}

static bool make_all(JSContext *ctx, JSValueConst object)
{
    LazyObject *lazy = lazy_of(run_of(ctx), object);
    lazy->threw = false;
    for (size_t i = 0; i < lazy->count && !lazy->is_complete; i++)
        lazy->attachments[i].members->list(lazy->run, lazy->attachments[i].data, make_listed, lazy);
    lazy->is_complete = !lazy->threw;
    return lazy->is_complete;
}

static void forget_member(JSContext *ctx, JSValueConst object, JSAtom name)
{
    settle(lazy_of(run_of(ctx), object), name);
}

static const EngineWatcher WATCHER = {.missed = make_member, .listed = make_all, .deleted = forget_member};

void lazy_attach(Run *run, JSValueConst object, const LazyMembers *members, const void *data)
{
    LazyObject *lazy = lazy_of(run, object);
    if (!lazy) {
        lazy = arena_new(sizeof *lazy);
        *lazy = (LazyObject){.run = run, .object = JS_DupValue(run->ctx, object)};
        map_add(&run->lazy_objects, (uintptr_t)JS_VALUE_GET_PTR(object), lazy);
    }
    lazy->attachments = arena_grow(lazy->attachments, lazy->count, sizeof *lazy->attachments);
    lazy->attachments[lazy->count++] = (Attachment){members, data};
    lazy->is_complete = false;
    if (!engine_watch_members(run->ctx, object, &WATCHER))
        make_all(run->ctx, object);
}

bool lazy_is_attached(Run *run, JSValueConst object, const LazyMembers *members)
{
    const LazyObject *lazy = lazy_of(run, object);
    for (size_t i = 0; lazy && i < lazy->count; i++)
        if (lazy->attachments[i].members == members)
            return true;
    return false;
}

void lazy_list_none(Run *run, const void *data, NameVisitor *visit, void *opaque)
{
}
