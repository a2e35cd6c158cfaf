#include "api/files.h"
#include "api/media.h"
#include "tests/unit/api/call.h"

#define BOM "\xEF\xBB\xBF"

Test(request, bad_json_requests_name_the_fault)
{
    const char *cases[][2] = {
        {"", "is empty"},
        {"{\"source\":\n", "at line 2"},
        {"console.log(1)", "text/javascript"},
        {"[]", "must be an object, not an array"},
        {JSON({}), "has no program"},
        {JSON({"source" : "", "source" : ""}), "duplicate"},
        {JSON({"source" : "", "tasks" : []}), "both source and tasks"},
        {JSON({"source" : 1}), "source must be a string, not 1."},
        {JSON({"sorce" : ""}), "Did you mean \"source\"? Valid fields: source, tasks, name, model"},
        {JSON({"zzzzzz" : ""}), "\"zzzzzz\". Valid fields"},
        {JSON({"model" : "chorme"}), "Did you mean \"chrome\"? Valid models: node, node10"},
        {JSON({"module" : "yes"}), "module must be true or false"},
        {JSON({"clock" : "fast"}), "Valid clocks: virtual, real."},
        {JSON({"seed" : 1.5}), "seed must be a whole number"},
        {JSON({"jitterMs" : 60001}), "from 0 to 60000, not 60001"},
        {JSON({"limits" : {"cpuMs" : 2001}}), "limits.cpuMs is 2001, above the ceiling of 2000"},
        {JSON({"limits" : {"logLines" : 0}}), "limits.logLines must be"},
        {JSON({"limits" : {"cpums" : 1}}), "Did you mean \"cpuMs\"?"},
        {JSON({"events" : [ {"type" : "click"} ]}), "events[0].target is missing"},
        {JSON({"source" : "", "name" : "a/b.js"}), "name must be a file name with no folder"},
        {JSON({"source" : "", "name" : "a.js", "files" : {"a.js" : ""}}), "both as name and in files"},
        {JSON({"source" : "", "html" : "<p>"}), "html needs a page"},
        {JSON({"files" : {"a" : 1}}), "files.a must be a string"},
        {JSON({"files" : {"a.js" : "", "./a.js" : ""}}), "the same file"},
        {JSON({"files" : {"a" : "", "a/b" : ""}}), "both a file and a folder"},
        {JSON({"files" : {"a/b" : "", "a" : ""}}), "both a file and a folder"},
        {JSON({"files" : {"a/../../b" : ""}}), "leads out"},
        {JSON({"files" : {"/a" : ""}}), "is absolute"},
        {JSON({"files" : {"" : ""}}), "names no file"},
        {JSON({"files" : {"a/" : ""}}), "names no file"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_refusal(post_json(cases[i][0]), cases[i][1]);
}

Test(request, bad_queries_name_the_fault)
{
    const char *cases[][2] = {
        {"modle=node10", "Did you mean \"model\"?"},
        {"\xFF=1", "unknown query field, \"?\""},
        {"files=a", "files goes in the body"},
        {"seed=", "seed must be a whole number"},
        {"seed=1x", "not \"1x\""},
        {"seed=nan", "not \"nan\""},
        {"memoryMb=65", "limits.memoryMb is 65, above"},
        {"limits.wallMs=30001", "limits.wallMs is 30001, above"},
        {"html=\xE9", "html is not UTF-8"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_refusal(call((Call){.query = cases[i][0], .body = "1"}), cases[i][1]);
    expect_refusal(call((Call){API_MODELS, .query = "cpuMs=1"}), "Valid query fields: format.");
}

Test(request, json_is_never_run_as_a_program)
{
    const char *bodies[] = {JSON({"source" : "1"}), (BOM " {\r\n \"source\" :"), JSON([ {"op" : "log"} ])};
    for (size_t i = 0; i < sizeof bodies / sizeof *bodies; i++)
        expect_refusal(call((Call){.body = bodies[i]}), "Content-Type: application/json");
    expect_member(call((Call){.body = "{ \"use strict\"; console.log(1) }"}), "output", JSON(["1"]));
    expect_member(call((Call){.body = "[{\"a\": 1}].forEach((x) => console.log(x.a))"}), "output",
                  JSON(["1"]));
}

Test(request, other_encodings_are_named)
{
    expect_refusal(call((Call){.body = "\xFF\xFE/"}), "is UTF-16");
    expect_refusal(call((Call){.body = "1;\n'caf\xE9'"}), "byte 0xE9 on line 2");
}

Test(request, byte_order_marks_are_dropped)
{
    expect_member(call((Call){.body = BOM "#!/usr/bin/env node\r\nconsole.log(1)"}), "output", JSON(["1"]));
    Reply reply =
        post_json(BOM "{\"files\":{\"./x//a.txt\":\"" BOM "abc\"},\"source\":\"" BOM "#!node\\n"
                      "require('fs').readFile('x/a.txt', 'utf8', (e, t) => console.log(t.length))\"}");
    expect_member(reply, "output", JSON(["3"]));
}

Test(request, the_query_overrides_the_body_and_null_is_absent)
{
    Reply reply = call((Call){.type = "Application/JSON ; charset=UTF-8",
                              .query = "model=node10",
                              .body = JSON({"source" : "", "model" : "node22", "seed" : null})});
    expect_member(reply, "model", JSON("node10"));
}

Test(request, file_names_are_normalised)
{
    const char *cases[][2] = {
        {"./a.js", "a.js"}, {"a//b/./c", "a/b/c"}, {"a/b/../../c", "c"}, {"..a/b..", "..a/b.."}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char normal[MAX_FILE_NAME + 1];
        cr_expect_null(file_name_normalise(text_of(cases[i][0]), normal));
        cr_expect_str_eq(normal, cases[i][1]);
    }
}

Test(request, accept_is_ranked)
{
    cr_expect(media_prefers(text_of("Text/Plain; charset=utf-8"), "text/plain"));
    cr_expect(media_prefers(text_of("application/json;q=0.85, text/plain; q=0.9"), "text/plain"));
    cr_expect_not(media_prefers(text_of("application/json, text/plain, */*"), "text/plain"));
    cr_expect_not(media_prefers(text_of("text/plain;q=0"), "text/plain"));
    cr_expect_not(media_prefers(text_of("*/*"), "text/plain"));
}
