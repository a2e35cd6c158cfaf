#include "server/cli/command.h"

#include "api/problem.h"
#include "api/writer.h"

#include <errno.h>
#include <getopt.h>
#include <jansson.h>
#include <stdarg.h>
#include <stdio.h>

enum { MAX_OPTIONS = 32, MAX_COMPLAINT = 2048, HELP_COLUMN = 22, FIRST_OPTION = 256 };

int command_complain(const char *format, ...)
{
    char complaint[MAX_COMPLAINT];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(complaint, sizeof complaint, format, arguments);
    va_end(arguments);

    Buffer line = {0};
    write_harmless(&line, text_of(complaint));
    (void)fprintf(stderr, "tickd: %s\n", buffer_text(&line).data);
    buffer_free(&line);
    return RESULT_REFUSED;
}

static int print_help(const Command *command)
{
    printf("%s\n\nOptions:\n", command->synopsis);
    for (const CommandOption *option = command->options; option->name; option++) {
        int width = printf("  --%s %s", option->name, option->argument ? option->argument : "");
        printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
    }
    printf("%-*s%s\n", HELP_COLUMN, "  -h, --help", "show this help");
    if (command->exit_statuses)
        printf("\nExit status:\n%s", command->exit_statuses);
    return RESULT_OK;
}

static void list_options(const Command *command, struct option *list)
{
    int count = 0;
    for (const CommandOption *option = command->options; option->name; option++, count++)
        list[count] = (struct option){option->name, option->argument ? required_argument : no_argument, NULL,
                                      FIRST_OPTION + count};
    list[count] = (struct option){"help", no_argument, NULL, 'h'};
}

static void add_option(Arguments *arguments, const CommandOption *option, const char *value)
{
    ApiParameter parameter = {text_of(option->field ? option->field : option->name),
                              text_of(value ? value : "true")};
    buffer_add(option->field ? &arguments->fields : &arguments->own, &parameter, sizeof parameter);
}

/* Returns what stopped getopt_long: -1 at the end, 'h', or its code for a fault, which it has printed. */
static int parse_options(const Command *command, int argc, char **argv, Arguments *arguments)
{
    struct option list[MAX_OPTIONS] = {0};
    list_options(command, list);
    optind = 0;
    int code = 0;
    while ((code = getopt_long(argc, argv, "h", list, NULL)) >= FIRST_OPTION)
        add_option(arguments, &command->options[code - FIRST_OPTION], optarg);
    arguments->operands = argv + optind;
    arguments->operand_count = argc - optind;
    return code;
}

int command_main(const Command *command, int argc, char **argv, int (*action)(const Arguments *arguments))
{
    Arguments arguments = {.command = command, .name = argv[0]};
    int stop = parse_options(command, argc, argv, &arguments);
    int status = 0;
    if (stop == -1)
        status = action(&arguments);
    else if (stop == 'h')
        status = print_help(command);
    else
        status = command_complain("tickd %s --help lists the options", argv[0]);
    buffer_free(&arguments.fields);
    buffer_free(&arguments.own);
    return status;
}

const char *arguments_own(const Arguments *arguments, const char *name, size_t nth)
{
    const ApiParameter *options = (const void *)arguments->own.data;
    for (size_t i = 0; i < arguments->own.size / sizeof *options; i++)
        if (text_equals(options[i].name, name) && !nth--)
            return options[i].value.data;
    return NULL;
}

static int print_problem(const ApiAnswer *answer, const char *subject)
{
    json_t *problem = json_loadb(answer->body.data, answer->body.size, 0, NULL);
    const char *detail = json_string_value(json_object_get(problem, "detail"));
    int status = answer->status == HTTP_UNPROCESSABLE ? command_complain("%s: %s", subject, detail)
                                                      : command_complain("%s", detail);
    json_decref(problem);
    return status;
}

static int print_answer(ApiAnswer *answer)
{
    Text body = buffer_text(&answer->body);
    size_t size = body.size - answer->remarks_size;
    if (fwrite(body.data, 1, size, stdout) != size || fflush(stdout))
        return command_complain("cannot write the answer: %s", strerror(errno));
    (void)fputs(body.data + size, stderr);
    return (int)answer->result;
}

void command_call(const Arguments *arguments, Text body, ApiAnswer *answer)
{
    /* On their own machine, users may raise a limit as far as it goes. */
    static const Limits ceilings = {.cpu_ms = INT32_MAX,
                                    .memory_mb = MAX_MEMORY_MB,
                                    .callbacks = INT32_MAX,
                                    .log_lines = INT32_MAX,
                                    .orderings = INT32_MAX,
                                    .wall_ms = INT32_MAX};
    ApiRequest request = {
        .operation = arguments->command->operation,
        .content_type = text_of("application/json"),
        .accept = text_of("text/plain"),
        .parameters = (const void *)arguments->fields.data,
        .parameter_count = arguments->fields.size / sizeof(ApiParameter),
        .body = body,
        .default_limits = &DEFAULT_LIMITS,
    };
    api_handle(&request, &ceilings, answer);
}

int command_perform(const Arguments *arguments, Text body, const char *subject)
{
    ApiAnswer answer = {0};
    command_call(arguments, body, &answer);
    int status = answer.media == MEDIA_PROBLEM ? print_problem(&answer, subject) : print_answer(&answer);
    buffer_free(&answer.body);
    return status;
}
