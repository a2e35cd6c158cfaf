/* tickd check: many files at once, one report. */
#include "api/check/report.h"
#include "server/cli/check_files.h"
#include "server/cli/cli.h"
#include "server/cli/jobs.h"
#include "server/cli/program.h"
#include "server/cli/update.h"

#include <string.h>

typedef struct {
    Arguments arguments;
    json_t *paths;
} Work;

static json_t *unchecked(const char *detail, int status)
{
    return json_pack("{s:s, s:s, s:i}", "verdict", "fail", "detail", detail, "status", status);
}

static json_t *check_file(size_t index, const void *opaque)
{
    const Work *work = opaque;
    const char *path = json_string_value(json_array_get(work->paths, index));
    if (arguments_own(&work->arguments, "update", 0))
        update_file(path, &work->arguments);
    json_t *checked = program_ask(&work->arguments, path, "");
    if (json_object_get(checked, "detail"))
        json_object_set_new(checked, "verdict", json_string("fail"));
    return checked ? checked : unchecked("The file cannot be read as a program.", HTTP_BAD_REQUEST);
}

/* Gives each program its name, and returns the exit status. */
static int finish_programs(json_t *programs, const json_t *paths, const char **verdict)
{
    int status = RESULT_OK;
    *verdict = "pass";
    for (size_t i = 0; i < json_array_size(programs); i++) {
        if (json_is_null(json_array_get(programs, i)))
            json_array_set_new(programs, i, unchecked("tickd crashed on this program.", 0));
        json_t *program = json_array_get(programs, i);
        json_object_set(program, "name", json_array_get(paths, i));
        const char *own = json_string_value(json_object_get(program, "verdict"));
        if (strcmp(own, "pass") != 0 && strcmp(*verdict, "fail") != 0)
            *verdict = own;
        if (json_integer_value(json_object_get(program, "status")) == HTTP_BAD_REQUEST)
            status = RESULT_REFUSED;
    }
    return status == RESULT_OK && strcmp(*verdict, "pass") != 0 ? RESULT_FAILED : status;
}

static void add_replay_option(Buffer *out, const char *name, const char *value)
{
    buffer_printf(out, " --%s%s", name, value ? " " : "");
    if (value)
        report_write_shell_word(out, text_of(value));
}

/* The options that make a replay the same run. */
static void write_replay_options(Buffer *out, const Arguments *arguments)
{
    static const Names CHECK_ONLY = {{"models", "format", "update", "orderings"}, 4};
    const ApiParameter *fields = (const void *)arguments->fields.data;
    for (const CommandOption *option = arguments->command->options; option->name; option++) {
        if (names_find(&CHECK_ONLY, text_of(option->name)) >= 0)
            continue;
        for (size_t i = 0; !option->field && arguments_own(arguments, option->name, i); i++)
            add_replay_option(out, option->name, arguments_own(arguments, option->name, i));
        for (size_t i = 0; option->field && i < arguments->fields.size / sizeof *fields; i++)
            if (text_equals(fields[i].name, option->field))
                add_replay_option(out, option->name, option->argument ? fields[i].value.data : NULL);
    }
}

static int report(json_t *programs, const Work *work, Format format)
{
    const char *verdict = NULL;
    int status = finish_programs(programs, work->paths, &verdict);
    Buffer text = {0};
    Buffer replay_options = {0};
    write_replay_options(&replay_options, &work->arguments);
    if (format == FORMAT_JSON) {
        char *list = json_dumps(programs, JSON_COMPACT);
        buffer_printf(&text, "{\"verdict\":\"%s\",\"programs\":%s}\n", verdict, list);
        free(list);
    } else {
        report_write(&text, format, programs, buffer_text(&replay_options).data);
    }
    if (fputs(buffer_text(&text).data, stdout) < 0 || fflush(stdout))
        status = command_complain("cannot write the report");
    buffer_free(&text);
    buffer_free(&replay_options);
    json_decref(programs);
    return status;
}

static int check(const Arguments *arguments)
{
    const char *format_name = arguments_own(arguments, "format", 0);
    int format = names_find(&REPORT_FORMAT_NAMES, text_of(format_name ? format_name : "text"));
    if (format < 0)
        return command_complain("--format takes text, json, tap, junit or github");
    if (!arguments->operand_count)
        return command_complain("check needs files or folders; see tickd check --help");
    Work work = {*arguments, json_array()};
    work.arguments.fields = (Buffer){0};
    buffer_add(&work.arguments.fields, &(ApiParameter){text_of("format"), text_of("json")},
               sizeof(ApiParameter));
    buffer_add(&work.arguments.fields, arguments->fields.data, arguments->fields.size);
    int status = RESULT_REFUSED;
    bool is_found = check_files_find(arguments->operands, work.paths);
    if (is_found && json_array_size(work.paths))
        status =
            report(jobs_run(json_array_size(work.paths), check_file, &work), &work, REPORT_FORMATS[format]);
    else if (is_found)
        command_complain("no script there has a comment such as // Output:, so there is nothing to check");
    buffer_free(&work.arguments.fields);
    json_decref(work.paths);
    return status;
}

int cli_check(int argc, char **argv)
{
    static const CommandOption options[] = {
        {"models", "LIST", "models", "comma-separated; overrides // Models: (default node)"},
        {"format", "FORMAT", NULL, "text (the default), json, tap, junit or github"},
        {"update", NULL, NULL, "first write what each program prints into its // Output: comment"},
        PROGRAM_OPTIONS,
        ORDERINGS_OPTION,
        {0},
    };
    static const Command command = {
        "Usage: tickd check [OPTION]... FILE_OR_FOLDER...\n"
        "Holds programs against the expectations in their comments, in every order that they can run in:\n\n"
        "  // Models: node18 chrome\n"
        "  // Before: first -> second\n"
        "  // Deterministic\n"
        "  // Exit code: 0\n"
        "  // Output:\n"
        "  // first\n"
        "  // second",
        options,
        "  0  all pass\n"
        "  1  one fails, or its search was cut\n"
        "  2  bad usage, a bad file or a bad comment\n",
        API_CHECK,
    };
    return command_main(&command, argc, argv, check);
}
