/* The members of `process` that are written in JavaScript, and so are made on first use. */
#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/core/surface.h"
#include "loop/node/process/state.h"

#include <stdio.h>
#include <string.h>

#define FACTS "node/process/facts"
#define STDIO "node/process/stdio"

static const struct {
    const char *name;
    const char *file;
} MEMBERS[] = {
    {"emitWarning", "node/process/warnings"},
    {"hasUncaughtExceptionCaptureCallback", "node/process/exit"},
    {"setUncaughtExceptionCaptureCallback", "node/process/exit"},
    {"stdout", STDIO},
    {"stderr", STDIO},
    {"hrtime", "node/process/time"},
    {"uptime", "node/process/time"},
    {"arch", FACTS},
    {"argv", FACTS},
    {"argv0", FACTS},
    {"cwd", FACTS},
    {"env", FACTS},
    {"execArgv", FACTS},
    {"execPath", FACTS},
    {"pid", FACTS},
    {"platform", FACTS},
    {"ppid", FACTS},
    {"release", FACTS},
    {"title", FACTS},
    {"version", FACTS},
    {"versions", FACTS},
};

static bool make_member(Run *run, JSValueConst process, const char *name, const void *data)
{
    for (size_t i = 0; i < COUNT_OF(MEMBERS); i++) {
        if (strcmp(name, MEMBERS[i].name) != 0)
            continue;
        JSValue value = library_get(run, MEMBERS[i].file, name);
        char surface[64];
        (void)snprintf(surface, sizeof surface, "process.%s", name);
        /* Fitting a standard stream would make it load the stream module, so it fits itself when it does. */
        if (strcmp(MEMBERS[i].file, STDIO) != 0)
            surface_apply(run, value, surface);
        return !JS_IsException(value) &&
               JS_DefinePropertyValueStr(run->ctx, process, name, value, JS_PROP_C_W_E) >= 0;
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
