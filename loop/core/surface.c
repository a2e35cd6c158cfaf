#include "loop/core/surface.h"

#include "loop/core/binding.h"
#include "loop/core/refusal.h"
#include "loop/engine/engine.h"
#include "loop/engine/module.h"

#include <stdio.h>
#include <string.h>

/* Long enough for every recorded path. A longer one becomes one that is not recorded. */
typedef struct {
    char text[160];
} Path;

static Path path_of(const char *owner, Text member)
{
    Path path;
    int size = snprintf(path.text, sizeof path.text, "%s%s%.*s", owner, *owner ? "." : "", (int)member.size,
                        member.data);
    return size < (int)sizeof path.text ? path : (Path){"?"};
}

static bool has(const Model *model, const char *owner, const char *member)
{
    return surface_find(surface_named(owner), model, text_of(member)) != NULL;
}

/* A class without statics shows only by its prototype. */
static bool is_recorded(const Model *model, const char *path)
{
    return surface_exists(surface_named(path), model) ||
           surface_exists(surface_named(path_of(path, text_of("prototype")).text), model);
}

bool surface_has_module(const Model *model, const char *specifier, bool is_import)
{
    return has(model, "(require)", specifier) || (is_import && has(model, "(import)", specifier));
}

void surface_list_modules(const Model *model, NameVisitor *visit, void *opaque)
{
    surface_list(surface_named("(builtinModules)"), model, visit, opaque);
}

/* Members that we lack. */

static JSValue new_stand_in(Run *run, const char *path, uint32_t flags)
{
    JSValue stand_in = refusal_new(run, path, flags);
    /* A plain function is recorded only if it has members. */
    if (flags & MEMBER_FUNCTION || is_recorded(run->model, path)) {
        surface_apply(run, stand_in, path);
        return stand_in;
    }
    if (flags & MEMBER_CLASS) {
        JSValue prototype = JS_GetPropertyStr(run->ctx, stand_in, "prototype");
        refusal_cover(run, prototype, path_of(path, text_of("prototype")).text);
        JS_FreeValue(run->ctx, prototype);
    }
    refusal_cover(run, stand_in, path);
    return stand_in;
}

JSValue surface_missing_module(Run *run, const char *name)
{
    Surface modules = surface_named("(require)");
    const SurfaceRow *row = surface_find(modules, run->model, text_of(name));
    if (!row)
        row = surface_find(modules, run->model, text_of(strchr(name, ':') + 1));
    return new_stand_in(run, name, row && (row->flags & MEMBER_CLASS) ? MEMBER_CLASS : MEMBER_OBJECT);
}

bool surface_define(Run *run, JSValueConst object, const char *name, JSValue value, const SurfaceRow *row)
{
    int flags =
        JS_PROP_CONFIGURABLE | JS_PROP_WRITABLE | (row->flags & MEMBER_LISTED ? JS_PROP_ENUMERABLE : 0);
    return JS_DefinePropertyValueStr(run->ctx, object, name, value, flags) >= 0;
}

static bool define_refusal(Run *run, JSValueConst object, const char *name, const SurfaceRow *row)
{
    Path path = path_of(row->owner, text_of(name));
    if (row->flags & (MEMBER_FUNCTION | MEMBER_CLASS | MEMBER_OBJECT))
        return surface_define(run, object, name, new_stand_in(run, path.text, row->flags), row);
    return refusal_define_value(run, object, name, path.text, row->flags);
}

static bool inherits(JSContext *ctx, JSValueConst object, const char *name)
{
    JSAtom atom = JS_NewAtom(ctx, name);
    JSValue parent = JS_GetPrototype(ctx, object);
    bool is_there = JS_HasProperty(ctx, parent, atom) > 0;
    JS_FreeValue(ctx, parent);
    JS_FreeAtom(ctx, atom);
    return is_there;
}

static bool make_refusal(Run *run, JSValueConst object, const char *name, const void *owner)
{
    const SurfaceRow *row = surface_find(surface_named(owner), run->model, text_of(name));
    return !row || inherits(run->ctx, object, name) || define_refusal(run, object, name, row);
}

static void list_members(Run *run, const void *owner, NameVisitor *visit, void *opaque)
{
    surface_list(surface_named(owner), run->model, visit, opaque);
}

static const LazyMembers REFUSALS = {make_refusal, list_members};

/* Makes no lazy member, so it may miss one. */
static bool is_in_place(JSContext *ctx, JSValueConst object, Text name)
{
    JSAtom atom = JS_NewAtomLen(ctx, name.data, name.size);
    JSValue holder = JS_DupValue(ctx, object);
    while (JS_IsObject(holder) && !engine_holds_member(holder, atom)) {
        JSValue parent = JS_GetPrototype(ctx, holder);
        JS_FreeValue(ctx, holder);
        holder = parent;
    }
    bool is_found = JS_IsObject(holder);
    JS_FreeValue(ctx, holder);
    JS_FreeAtom(ctx, atom);
    return is_found;
}

/* A complete object needs no watching, which slows each lookup that passes it. */
static bool lacks_any(Run *run, JSValueConst object, Surface surface)
{
    for (const SurfaceRow *row = surface.begin; row < surface.end; row++)
        for (Text name = {0}; surface_row_applies(row, run->model) && surface_next_name(row, &name);)
            if (!is_in_place(run->ctx, object, name))
                return true;
    return false;
}

/* Members that the version lacks. */

/* The surface of an instance, such as `performance`, takes in the members of its class. */
static void remove_member(JSContext *ctx, JSValueConst object, Text name, bool is_instance)
{
    JSAtom atom = JS_NewAtomLen(ctx, name.data, name.size);
    JSValue parent = JS_GetPrototype(ctx, object);
    engine_remove_member(ctx, object, atom);
    if (is_instance && JS_IsObject(parent) && engine_holds_member(parent, atom))
        engine_remove_member(ctx, parent, atom);
    JS_FreeValue(ctx, parent);
    JS_FreeAtom(ctx, atom);
}

static void remove_absent(Run *run, JSValueConst object, Surface surface)
{
    bool is_instance = !JS_IsFunction(run->ctx, object) && !strstr(surface.begin->owner, ".prototype");
    for (const SurfaceRow *row = surface.begin; row < surface.end; row++)
        for (Text name = {0}; !surface_row_applies(row, run->model) && surface_next_name(row, &name);)
            if (!(row->flags & MEMBER_VARIES) || !surface_find(surface, run->model, name))
                remove_member(run->ctx, object, name, is_instance);
}

/* The engine itself reads the flags of a RegExp, so those cannot refuse. */
static void refuse_unsure(Run *run, JSValueConst object, Surface surface)
{
    if (strcmp(surface.begin->owner, "RegExp.prototype") == 0)
        return;
    for (const SurfaceRow *row = surface.begin; row < surface.end; row++) {
        bool is_unsure = (row->flags & MEMBER_UNSURE) && surface_row_applies(row, run->model);
        for (Text name = {0}; is_unsure && surface_next_name(row, &name);) {
            remove_member(run->ctx, object, name, false);
            define_refusal(run, object, path_of("", name).text, row);
        }
    }
}

/* Fitting. */

static void fit_members(Run *run, JSValueConst object, const char *name)
{
    Surface surface = surface_named(name);
    /* A class that is no global in this version may still serve the library, and stays whole. */
    if (surface.begin == surface.end || !is_recorded(run->model, name) ||
        lazy_is_attached(run, object, &REFUSALS))
        return;
    /* The global object has been cut down by its own few names, not by the thousand of other models. */
    if (*name)
        remove_absent(run, object, surface);
    refuse_unsure(run, object, surface);
    if (lacks_any(run, object, surface))
        lazy_attach(run, object, &REFUSALS, surface.begin->owner);
}

/* Makes no lazy member and calls no getter. */
static JSValue held_value(JSContext *ctx, JSValueConst object, const char *name)
{
    JSAtom atom = JS_NewAtom(ctx, name);
    JSPropertyDescriptor held = {0, JS_UNDEFINED, JS_UNDEFINED, JS_UNDEFINED};
    if (engine_holds_member(object, atom))
        JS_GetOwnProperty(ctx, &held, object, atom);
    JS_FreeAtom(ctx, atom);
    JS_FreeValue(ctx, held.getter);
    JS_FreeValue(ctx, held.setter);
    return held.value;
}

void surface_apply_held(Run *run, JSValueConst object, const char *member, const char *name)
{
    JSValue value = held_value(run->ctx, object, member);
    surface_apply(run, value, name);
    JS_FreeValue(run->ctx, value);
}

static void fit_children(Run *run, JSValueConst object, const char *name)
{
    Path prefix = path_of(name, text_of(""));
    size_t start = strlen(prefix.text);
    Surface below = surface_under(prefix.text);
    Path previous = {""};
    for (const SurfaceRow *row = below.begin; row < below.end; row++) {
        Text member = {row->owner + start, strcspn(row->owner + start, ".")};
        if (text_equals(member, previous.text))
            continue;
        previous = path_of("", member);
        surface_apply_held(run, object, previous.text, path_of(name, member).text);
    }
}

void surface_apply(Run *run, JSValueConst object, const char *name)
{
    if (!JS_IsObject(object))
        return;
    if (*name)
        fit_children(run, object, name);
    fit_members(run, object, name);
}

JSValue surface_get_export(Run *run, JSValueConst exports, JSAtom name)
{
    JSPropertyDescriptor own;
    int found = engine_is_imported(run->ctx, name) ? 0 : JS_GetOwnProperty(run->ctx, &own, exports, name);
    if (found <= 0)
        return found < 0 ? JS_EXCEPTION : JS_GetProperty(run->ctx, exports, name);
    JSValue value = JS_IsObject(own.getter) ? refusal_defer(run, own.getter, exports) : own.value;
    JS_FreeValue(run->ctx, own.getter);
    JS_FreeValue(run->ctx, own.setter);
    return value;
}

/* 'native:surface' */

static JSValue js_apply(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const char *name = JS_ToCString(ctx, argv[1]);
    if (!name)
        return JS_EXCEPTION;
    surface_apply(run_of(ctx), argv[0], name);
    JS_FreeCString(ctx, name);
    return JS_DupValue(ctx, argv[0]);
}

static JSValue js_has(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const char *owner = JS_ToCString(ctx, argv[0]);
    const char *member = JS_ToCString(ctx, argv[1]);
    JSValue result = owner && member ? JS_NewBool(ctx, has(run_of(ctx)->model, owner, member)) : JS_EXCEPTION;
    JS_FreeCString(ctx, owner);
    JS_FreeCString(ctx, member);
    return result;
}

void surface_fill_module(Run *run, JSValueConst exports)
{
    static const JSCFunctionListEntry FUNCTIONS[] = {
        JS_CFUNC_DEF("apply", 2, js_apply),
        JS_CFUNC_DEF("has", 2, js_has),
    };
    binding_add(run->ctx, exports, FUNCTIONS);
}
