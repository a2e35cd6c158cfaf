#include "api/run.h"
#include "tests/unit/api/call.h"

static const ProgramFile files[] = {{{"é.js", 5}, {"", 0}}};
static const LogLine lines[] = {
    {{0, 2}, "log", "main", "script", "script", 0, 0, {1, 1, 0}},
    {{2, 1}, "error", "timers", "timer", "timer", 12, 1500250000, {7, 3, 1}},
};
static const Report reports[] = {{{3, 5}, {8, 3}, {11, 4}, {2, 5, 0}}};
static const Outcome uncaught = {
    .status = STATUS_UNCAUGHT,
    .has_exit_code = true,
    .exit_code = 1,
    .choices = 2,
    .text = "a\x1b\"Errorx\nymend",
    .log = lines,
    .log_count = 2,
    .errors = reports,
    .error_count = 1,
};

static const char *render(void (*write)(Buffer *, const Run *), const char *model, const Outcome *outcome)
{
    static Buffer out;
    out.size = 0;
    write(&out, &(Run){model_find(text_of(model)), &(Program){.files = files, .file_count = 1}, outcome});
    return buffer_text(&out).data;
}

Test(render, json_holds_every_field)
{
    const char *expected =
        "{\"model\":\"node18\",\"status\":\"uncaught\",\"exitCode\":1,\"choices\":2,"
        "\"output\":[\"a\\u001b\",\"\\\"\"],\"log\":["
        "{\"text\":\"a\\u001b\",\"level\":\"log\",\"phase\":\"main\",\"queue\":\"script\","
        "\"turn\":0,\"time\":0,\"line\":1},"
        "{\"text\":\"\\\"\",\"level\":\"error\",\"phase\":\"timers\",\"queue\":\"timer\","
        "\"turn\":12,\"time\":1500.25,\"line\":7,\"file\":\"é.js\"}],"
        "\"error\":{\"name\":\"Error\",\"message\":\"x\\ny\",\"line\":2,\"column\":5,\"hint\":\"mend\"},"
        "\"warnings\":[]}";
    cr_expect_str_eq(render(run_write_json, "node18", &uncaught), expected);
}

Test(render, text_is_an_aligned_and_harmless_table)
{
    cr_expect_str_eq(render(run_write_text, "node18", &uncaught),
                     "      ms  turn  phase   queue     line  output\n"
                     "   0.000     0  main    script       1  a\\u001b\n"
                     "1500.250    12  timers  timer   é.js:7  \"\n"
                     "\n"
                     "node18: uncaught, exit code 1\n"
                     "error: Error: x\n"
                     "    y (line 2)\n"
                     "hint: mend\n"
                     "The run could have gone another way at 2 points; explore lists every order.\n");
}

Test(render, a_page_lists_its_errors_beside_a_limit)
{
    Outcome outcome = {.status = STATUS_LIMIT,
                       .text = uncaught.text,
                       .errors = reports,
                       .error_count = 1,
                       .limit = {"cpuMs", 5, {11, 4}, {0}}};
    const char *json = render(run_write_json, "chrome", &outcome);
    expect_contains(json, "\"exitCode\":null");
    expect_contains(json, "\"log\":[],\"errors\":[{\"name\":\"Error\"");
    expect_contains(json, "\"limit\":{\"name\":\"cpuMs\",\"value\":5,\"message\":\"mend\",\"line\":null}");
    expect_contains(render(run_write_remarks, "chrome", &outcome), "limit: cpuMs = 5: mend\n");
}

Test(render, a_syntax_error_is_a_problem_with_a_position)
{
    Reply reply = call((Call){.query = "format=text", .body = "1;\nlet x = ;"});
    cr_expect_eq(reply.status, 422);
    cr_expect_eq(json_integer_value(json_object_get(reply.json, "line")), 2);
    cr_expect_eq(json_integer_value(json_object_get(reply.json, "column")), 9, "%s", reply.text);
}

Test(render, each_model_is_described)
{
    json_t *models = json_object_get(call((Call){.operation = API_MODELS}).json, "models");
    cr_assert_eq(json_array_size(models), MODEL_COUNT);
    for (int i = 0; i < MODEL_COUNT; i++) {
        json_t *model = json_array_get(models, (size_t)i);
        cr_expect_str_eq(json_string_value(json_object_get(model, "name")), model_at(i)->name);
        cr_expect(json_array_size(json_object_get(model, "phases")));
        cr_expect(json_array_size(json_object_get(model, "apis")));
        cr_expect(json_object_get(json_array_get(json_object_get(model, "traits"), 0), "meaning"));
    }
}
