/* Tells the user which model has what their program missed. */
#include "loop/core/globals.h"

#include "loop/core/log.h"
#include "loop/models/surface/table.h"

#include <stdio.h>
#include <string.h>

enum { NAME_SIZE = 80 };

static bool is_module_variable(const char *name)
{
    static const char *const NAMES[] = {"require", "module", "exports", "__dirname", "__filename"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (strcmp(name, NAMES[i]) == 0)
            return true;
    return false;
}

/* `path` is "fetch" or "Promise.any". */
static bool model_has(const Model *model, const char *path)
{
    if (is_module_variable(path))
        return model->host == HOST_NODE;
    const char *dot = strrchr(path, '.');
    char owner[NAME_SIZE];
    snprintf(owner, sizeof owner, "%.*s", dot ? (int)(dot - path) : 0, path);
    const SurfaceRow *row = surface_find(surface_named(owner), model, text_of(dot ? dot + 1 : path));
    return row && !(row->flags & MEMBER_UNSURE);
}

/* The next model in the table that has it. From a browser that is the default Node where possible. */
static const Model *model_with(const Model *current, const char *path)
{
    if (current->host == HOST_BROWSER && model_has(model_default(), path))
        return model_default();
    for (int step = 1; step < MODEL_COUNT; step++) {
        const Model *model = model_at((current->index + step) % MODEL_COUNT);
        if (model_has(model, path))
            return model;
    }
    return NULL;
}

static void hint_at(const Model *current, const char *path)
{
    const Model *other = model_has(current, path) ? NULL : model_with(current, path);
    if (!other)
        return;
    char hint[256];
    snprintf(hint, sizeof hint, "%s has no %s. Run the program under a model that has it, such as \"%s\".",
             current->title, path, other->name);
    log_hint(text_of(hint));
}

static void hint_for_message(const Model *model, const char *message)
{
    size_t size = strcspn(message, " ");
    if (size >= NAME_SIZE)
        return;
    char path[NAME_SIZE];
    snprintf(path, sizeof path, "%.*s", (int)size, message);
    if (strcmp(message + size, strchr(path, '.') ? " is not a function" : " is not defined") == 0)
        hint_at(model, path);
}

void globals_hint(Run *run, JSValueConst thrown)
{
    JSContext *ctx = run->ctx;
    JSAtom key = JS_NewAtom(ctx, "message");
    JSPropertyDescriptor own = {0, JS_UNDEFINED, JS_UNDEFINED, JS_UNDEFINED};
    if (JS_IsError(thrown))
        JS_GetOwnProperty(ctx, &own, thrown, key);
    const char *message = JS_IsString(own.value) ? JS_ToCString(ctx, own.value) : NULL;
    if (message)
        hint_for_message(run->model, message);
    JS_FreeCString(ctx, message);
    JS_FreeValue(ctx, own.value);
    JS_FreeValue(ctx, own.getter);
    JS_FreeValue(ctx, own.setter);
    JS_FreeAtom(ctx, key);
}
