#include "loop/loop.h"
#include "loop/models/surface/table.h"

#include <criterion/criterion.h>
#include <string.h>

static const Outcome *run(const char *model, const char *source)
{
    RunOptions options = {
        .model = model_find(text_of(model)), .jitter_ms = DEFAULT_JITTER_MS, .limits = DEFAULT_LIMITS};
    return loop_run(&(Program){.source = text_of(source), .html = text_of("")}, &options);
}

static void expect_text(const Outcome *outcome, Span span, const char *start, const char *source)
{
    Text text = outcome_text(outcome, span);
    cr_expect(text.size >= strlen(start) && memcmp(text.data, start, strlen(start)) == 0, "%s: %.*s", source,
              (int)text.size, text.data);
}

static void expect_refusal(const char *model, const char *source, const char *message)
{
    const Outcome *outcome = run(model, source);
    cr_assert_eq(outcome->status, STATUS_UNSUPPORTED, "%s", source);
    expect_text(outcome, outcome->errors[0].message, message, source);
}

static void expect_hint(const char *model, const char *source, const char *hint)
{
    const Outcome *outcome = run(model, source);
    cr_assert_eq(outcome->status, STATUS_UNCAUGHT, "%s", source);
    cr_expect(text_equals(outcome_text(outcome, outcome->errors[0].hint), hint), "%s: %.*s", source,
              (int)outcome->errors[0].hint.size, outcome->text + outcome->errors[0].hint.start);
}

Test(surface, a_missing_function_or_class_refuses_by_name)
{
    expect_refusal("node22", "try { require('child_process').spawn('ls') } catch {}",
                   "child_process.spawn exists");
    expect_refusal("node10", "new Intl.DateTimeFormat()", "Intl.DateTimeFormat exists");
    expect_refusal("node22", "class A extends require('worker_threads').Worker {}; new A()",
                   "worker_threads.Worker exists");
    expect_refusal("node22", "require('child_process').ChildProcess.prototype.kill()",
                   "child_process.ChildProcess.prototype.kill exists");
    expect_refusal("node22", "require('node:test')('a', () => {})", "test exists");
    expect_refusal("node22", "process.dlopen()", "process.dlopen exists");
    expect_refusal("chrome", "new Worker('a.js')", "Worker exists");
}

Test(surface, a_missing_value_refuses_to_be_read_or_written)
{
    expect_refusal("node22", "require('cluster').isPrimary", "cluster.isPrimary exists");
    expect_refusal("node22", "import { isPrimary } from 'cluster'", "cluster.isPrimary exists");
    expect_refusal("node22", "import { fork } from 'cluster'; fork()", "cluster.fork exists");
    expect_refusal("node22", "process.moduleLoadList = 1", "process.moduleLoadList exists");
    expect_refusal("firefox", "innerWidth", "innerWidth exists");
    expect_refusal("chrome", "ongamepadconnected = () => {}", "ongamepadconnected exists");
}

Test(surface, an_object_whose_members_are_not_recorded_refuses_every_one)
{
    expect_refusal("chrome", "indexedDB.open('a')", "indexedDB.open exists");
    expect_refusal("chrome", "WebSocket.OPEN", "WebSocket.OPEN exists");
    expect_refusal("chrome", "Object.keys(indexedDB)", "indexedDB exists");
}

Test(surface, a_major_that_was_not_asked_refuses_what_its_neighbours_disagree_on)
{
    expect_refusal("node21", "typeof Object.groupBy", "Object.groupBy possibly exists");
}

Test(surface, an_error_names_a_model_that_has_what_was_missed)
{
    expect_hint("node22", "document.title",
                "Node.js 22 has no document. Run the program under a model that has it, such as \"chrome\".");
    expect_hint(
        "node10", "queueMicrotask(() => {})",
        "Node.js 10 has no queueMicrotask. Run the program under a model that has it, such as \"node11\".");
    expect_hint("chrome", "setImmediate(() => {})",
                "Chrome has no setImmediate. Run the program under a model that has it, such as \"node26\".");
    expect_hint(
        "node14", "Promise.any([])",
        "Node.js 14 has no Promise.any. Run the program under a model that has it, such as \"node15\".");
    expect_hint("node22", "noSuchThing()", "");
    expect_hint("node22", "delete global.URL; URL", "");
}

static void add_name(const char *name, void *names)
{
    buffer_printf(names, " %s ", name);
}

static bool lists(const char *model, const char *name)
{
    Buffer names = {0};
    loop_list_apis(model_find(text_of(model)), add_name, &names);
    bool is_listed = strstr(buffer_text(&names).data, name) != NULL;
    buffer_free(&names);
    return is_listed;
}

Test(surface, only_what_works_is_listed_as_an_api)
{
    cr_expect(lists("node22", " setImmediate ") && lists("node22", " node:events ") &&
              lists("node11", " queueMicrotask "));
    cr_expect_not(lists("node22", " Intl ") || lists("node22", " node:child_process "));
    cr_expect_not(lists("node10", " queueMicrotask ") || lists("chrome", " node:events "));
}

static void add_check(Text name, void *source)
{
    buffer_printf(source, "if (!('%.*s' in root)) console.log('%.*s');", (int)name.size, name.data,
                  (int)name.size, name.data);
}

Test(surface, every_model_has_each_of_its_real_globals)
{
    for (int i = 0; i < MODEL_COUNT; i++) {
        Buffer source = {0};
        buffer_add_string(&source, "const root = Function('return this')();");
        surface_list(surface_named(""), model_at(i), add_check, &source);
        const Outcome *outcome = run(model_at(i)->name, buffer_text(&source).data);
        cr_expect(outcome->status == STATUS_COMPLETED && outcome->log_count == 0, "%s: %s", model_at(i)->name,
                  outcome->text);
        buffer_free(&source);
    }
}

Test(surface, what_process_cannot_know_is_refused)
{
    expect_refusal("node22", "process.env.TZ = 'Asia/Tokyo'", "process.env.TZ other than UTC");
    expect_refusal("node22", "process.versions.v8", "process.versions.v8");
    expect_refusal("node22", "process.kill(process.pid)", "process.kill with a signal that has no listener");
    expect_refusal("node22", "console.log(1); process.getActiveResourcesInfo()",
                   "process.getActiveResourcesInfo after output");
    expect_refusal("node22", "new Promise((r) => { r(); r() }); process.on('multipleResolves', () => {})",
                   "a 'multipleResolves' listener");
}

Test(surface, a_request_that_outlasts_its_timeout_is_refused)
{
    expect_refusal("node22",
                   "const server = require('http').createServer()"
                   ".listen(0, () => require('net').connect(server.address().port))",
                   "the expiry of an http.Server's headersTimeout");
    expect_refusal("node22",
                   "const server = require('http').createServer().listen(0, () => {"
                   "  const client = require('net').connect(server.address().port);"
                   "  client.write('GET / HTTP/1.1\\r\\n');"
                   "  setTimeout(() => client.end('Host: a\\r\\n\\r\\n'), 100000);"
                   "})",
                   "the expiry of an http.Server's headersTimeout");
}
