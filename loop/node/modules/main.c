/* The main module. */
#include "loop/core/source.h"
#include "loop/node/modules/state.h"

void modules_install(Node *node)
{
    node->modules = arena_new(sizeof *node->modules);
    commonjs_install(node->run->ctx, node->modules);
    builtin_install(node->run->ctx, node->modules);
}

void modules_run_main(Node *node)
{
    Run *run = node->run;
    const JSValue body = commonjs_compile(run->ctx, run->program->source, SOURCE_SCRIPT);
    if (JS_IsException(body))
        run_syntax_error(run);
    callback_enter(run, "script");
    node_finish_call(node, commonjs_run(run->ctx, body, node->modules->main, node->modules->main_require));
}

bool modules_main_is_unsettled(const Node *node)
{
    return node->modules->main_is_unsettled;
}
