#include "api/tasks.h"
#include "tests/unit/api/call.h"

#include <string.h>

static Reply run_tasks(const char *model, const char *tasks)
{
    Buffer body = {0};
    buffer_printf(&body, "{\"model\":\"%s\",\"tasks\":%s}", model, tasks);
    Reply reply = post_json(buffer_text(&body).data);
    buffer_free(&body);
    return reply;
}

/* For an op whose API a model may lack: a refusal by name is right too, and another order never is. */
static void expect_output_or_unsupported(Reply reply, const char *expected, const char *api)
{
    if (strstr(reply.text, "\"status\":\"unsupported\""))
        expect_contains(reply.text, api);
    else
        expect_member(reply, "output", expected);
}

Test(tasks, faults_name_their_path)
{
    const char *cases[][3] = {
        {"node", JSON([ {"op" : "promise", "do" : [ {"op" : "promise"}, {"op" : "lgo"} ]} ]),
         "tasks[0].do[1].op names an unknown op, \"lgo\". Did you mean \"log\"?"},
        {"node", JSON([ {"op" : "log"} ]), "tasks[0].text is missing"},
        {"node", JSON([ {"op" : "log", "text" : "", "do" : []} ]), "Valid fields: op, text."},
        {"node", JSON([ {"op" : "setTimeout", "delay" : "0); x("} ]), "tasks[0].delay must be a number"},
        {"node", JSON([ {"op" : "setInterval", "times" : 0} ]),
         "tasks[0].times must be a whole number from 1"},
        {"node", JSON([ {"op" : "await", "do" : {}} ]), "tasks[0].do must be an array"},
        {"node", JSON([1]), "tasks[0] must be an object"},
        {"node18", JSON([ {"op" : "domEvent"} ]), "\"domEvent\", which node18 lacks"},
        {"chrome", JSON([ {"op" : "nextTick"} ]), "\"nextTick\", which chrome lacks"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_refusal(run_tasks(cases[i][0], cases[i][1]), cases[i][2]);
}

static Reply run_nested(int depth)
{
    Buffer tasks = {0};
    for (int i = 1; i < depth; i++)
        buffer_add_string(&tasks, "[{\"op\":\"setInterval\",\"times\":1,\"do\":");
    buffer_add_string(&tasks, JSON([ {"op" : "log", "text" : "deep"} ]));
    for (int i = 1; i < depth; i++)
        buffer_add_string(&tasks, "}]");
    Reply reply = run_tasks("node", buffer_text(&tasks).data);
    buffer_free(&tasks);
    return reply;
}

Test(tasks, depth_is_bounded)
{
    expect_member(run_nested(MAX_TASK_DEPTH), "output", JSON(["deep"]));
    expect_refusal(run_nested(MAX_TASK_DEPTH + 1), "nested more than 64 deep");
}

#define TRICKY "\"'); x(); // \\\" \\\\ $* $0 %s </script><!-- \\u0000 é\""

Test(tasks, text_stays_text)
{
    const char *tasks =
        "[{\"op\":\"script\",\"do\":[{\"op\":\"log\",\"text\":" TRICKY "}]},{\"op\":\"script\"}]";
    expect_member(run_tasks("node", tasks), "output", "[" TRICKY "]");
    expect_output_or_unsupported(run_tasks("chrome", tasks), "[" TRICKY "]", "<script>");
}

static json_int_t line_of(Reply reply, size_t index)
{
    return json_integer_value(
        json_object_get(json_array_get(json_object_get(reply.json, "log"), index), "line"));
}

Test(tasks, a_page_drains_microtasks_between_scripts_and_the_nth_op_is_on_line_n)
{
    const char *tasks = JSON([
        {"op" : "script", "do" : [ {"op" : "promise", "do" : [ {"op" : "log", "text" : "3"} ]} ]},
        {"op" : "log", "text" : "4"}, {"op" : "script", "do" : [ {"op" : "log", "text" : "6"} ]}
    ]);
    expect_output_or_unsupported(run_tasks("chrome", tasks), JSON([ "3", "4", "6" ]), "<script>");
    Reply node = run_tasks("node", tasks);
    expect_member(node, "output", JSON([ "4", "6", "3" ]));
    cr_expect(line_of(node, 0) == 4 && line_of(node, 1) == 6 && line_of(node, 2) == 3, "%s", node.text);
}

static Reply run_before_promise(const char *model, const char *op)
{
    Buffer tasks = {0};
    buffer_printf(&tasks, JSON([
        {"op" : "%s", "do" : [ {"op" : "log", "text" : "op"} ]},
        {"op" : "promise", "do" : [ {"op" : "log", "text" : "then"} ]}, {"op" : "log", "text" : "sync"}
    ]),
                  op);
    Reply reply = run_tasks(model, buffer_text(&tasks).data);
    buffer_free(&tasks);
    return reply;
}

static const char op_first[] = JSON([ "sync", "op", "then" ]);
static const char op_last[] = JSON([ "sync", "then", "op" ]);

Test(tasks, microtasks_precede_a_later_promise_and_macrotasks_follow_it)
{
    const char *cases[][3] = {
        {"node", "promise", op_first},
        {"node", "await", op_first},
        {"node10", "await", op_last},
        {"node", "queueMicrotask", op_first},
        {"node", "nextTick", op_first},
        {"node", "setTimeout", op_last},
        {"node", "setImmediate", op_last},
        {"node", "io", op_last},
        {"chrome", "setTimeout", op_last},
        {"chrome", "domEvent", op_last},
        {"chrome", "io", op_last},
        {"node", "close", op_last},
        {"node", "messageChannel", op_last},
        {"chrome", "requestAnimationFrame", op_last},
        {"chrome", "postMessage", op_last},
        {"chrome", "messageChannel", op_last},
        {"chrome", "mutationObserver", op_first},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_member(run_before_promise(cases[i][0], cases[i][1]), "output", cases[i][2]);
}

Test(tasks, busy_makes_timers_overdue_and_an_interval_ends)
{
    const char *tasks = JSON([
        {"op" : "setImmediate", "do" : [ {"op" : "log", "text" : "immediate"} ]},
        {"op" : "setInterval", "delay" : 20, "times" : 2, "do" : [ {"op" : "log", "text" : "tick"} ]},
        {"op" : "busy", "ms" : 30}
    ]);
    expect_member(run_tasks("node", tasks), "output", JSON([ "tick", "immediate", "tick" ]));
}

Test(tasks, throw_ends_the_run)
{
    Reply reply =
        run_tasks("node", JSON([ {"op" : "throw", "text" : "boom"}, {"op" : "log", "text" : "never"} ]));
    expect_member(reply, "output", "[]");
    expect_contains(reply.text, "\"error\":{\"name\":\"Error\",\"message\":\"boom\",\"line\":1");
}
