/* The members of `process` that are written in JavaScript, and so are made on first use. */
#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/core/surface.h"
#include "loop/node/process/state.h"

#include <stdio.h>
#include <string.h>

#define FACTS "node/process/facts"
#define EXTRAS "node/process/extras"
#define STDIO "node/process/stdio"
#define TITLE "node/process/title"

static const struct {
    const char *name;
    const char *file;
    bool is_read_only;
} MEMBERS[] = {
    {"emitWarning", "node/process/warnings", false},
    {"addUncaughtExceptionCaptureCallback", "node/process/exit", false},
    {"hasUncaughtExceptionCaptureCallback", "node/process/exit", false},
    {"setUncaughtExceptionCaptureCallback", "node/process/exit", false},
    {"reallyExit", "node/process/exit", false},
    {"chdir", "node/process/folder", false},
    {"kill", "node/process/signals", false},
    {"umask", "node/process/folder", false},
    {"assert", EXTRAS, false},
    {"getActiveResourcesInfo", EXTRAS, false},
    {"getBuiltinModule", EXTRAS, false},
    {"ref", EXTRAS, false},
    {"setSourceMapsEnabled", EXTRAS, false},
    {"unref", EXTRAS, false},
    {"stdout", STDIO, false},
    {"stderr", STDIO, false},
    {"hrtime", "node/process/time", false},
    {"uptime", "node/process/time", false},
    {"arch", FACTS, true},
    {"argv", FACTS, false},
    {"argv0", FACTS, true},
    {"cwd", FACTS, false},
    {"debugPort", FACTS, false},
    {"domain", FACTS, false},
    {"env", "node/process/env", false},
    {"execArgv", FACTS, false},
    {"execPath", FACTS, false},
    {"pid", FACTS, true},
    {"platform", FACTS, true},
    {"ppid", FACTS, false},
    {"release", FACTS, true},
    {"sourceMapsEnabled", FACTS, false},
    {"title", TITLE, false},
    {"version", FACTS, true},
    {"versions", FACTS, true},
};

static bool make_title(Run *run, JSValueConst process)
{
    JSAtom key = JS_NewAtom(run->ctx, "title");
    JSValue get = library_get(run, TITLE, "get");
    JSValue set = library_get(run, TITLE, "set");
    int flags = JS_PROP_CONFIGURABLE | JS_PROP_ENUMERABLE;
    bool is_defined = !JS_IsException(get) && !JS_IsException(set) &&
                      JS_DefinePropertyGetSet(run->ctx, process, key, get, set, flags) >= 0;
    JS_FreeAtom(run->ctx, key);
    return is_defined;
}

static bool make_member(Run *run, JSValueConst process, const char *name, const void *data)
{
    if (strcmp(name, "title") == 0)
        return make_title(run, process);
    for (size_t i = 0; i < COUNT_OF(MEMBERS); i++) {
        if (strcmp(name, MEMBERS[i].name) != 0)
            continue;
        JSValue value = library_get(run, MEMBERS[i].file, name);
        char surface[64];
        (void)snprintf(surface, sizeof surface, "process.%s", name);
        /* Fitting a standard stream would make it load the stream module, so it fits itself when it does. */
        if (strcmp(MEMBERS[i].file, STDIO) != 0)
            surface_apply(run, value, surface);
        else
            node_of(run->ctx)->process->has_streams = true;
        int flags = JS_PROP_C_W_E & ~(MEMBERS[i].is_read_only ? JS_PROP_WRITABLE : 0);
        return !JS_IsException(value) &&
               JS_DefinePropertyValueStr(run->ctx, process, name, value, flags) >= 0;
    }
    return true;
}

static void list_members(Run *run, const void *data, NameVisitor *visit, void *opaque)
{
    for (size_t i = 0; i < COUNT_OF(MEMBERS); i++)
        visit(text_of(MEMBERS[i].name), opaque);
}

/* Any lookup that gets as far as the prototype may be for a method of EventEmitter. */
static bool become_emitter(Run *run, JSValueConst prototype, const char *name, const void *data)
{
    Process *process = node_of(run->ctx)->process;
    if (process->is_emitter)
        return true;
    process->is_emitter = true;
    return binding_succeeded(run->ctx, library_require(run, "node/process/emitter"));
}

void process_add_lazy_members(Node *node)
{
    static const LazyMembers OWN = {make_member, list_members};
    static const LazyMembers INHERITED = {become_emitter, lazy_list_none};
    JSValue prototype = JS_GetPrototype(node->run->ctx, node->process->object);
    lazy_attach(node->run, node->process->object, &OWN, NULL);
    lazy_attach(node->run, prototype, &INHERITED, NULL);
    JS_FreeValue(node->run->ctx, prototype);
}
