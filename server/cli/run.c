#include "api/request.h"
#include "api/utf8.h"
#include "api/writer.h"
#include "server/cli/cli.h"
#include "server/cli/command.h"
#include "server/cli/input.h"
#include "server/cli/siblings.h"

#include <unistd.h>

static const char *name_of(const char *path)
{
    return strcmp(path, "-") != 0 ? path : "standard input";
}

static bool read_or_complain(const char *path, Buffer *contents)
{
    const char *fault = input_read(path, contents);
    if (fault)
        command_complain("%s %s", name_of(path), fault);
    return !fault;
}

/* Adds `"field": the file's text,` to the body, and looks for the files that the text names. */
static bool add_code(Buffer *body, const char *field, const char *path, Siblings *siblings)
{
    Buffer contents = {0};
    bool valid = read_or_complain(path, &contents);
    Text text = buffer_text(&contents);
    if (valid && request_is_json(utf8_without_bom(text))) {
        command_complain("%s looks like JSON, not like a program; give a request with --request",
                         name_of(path));
        valid = false;
    }
    if (valid) {
        buffer_printf(body, "\"%s\":", field);
        write_string(body, text);
        WRITE(body, ",");
        siblings_scan(siblings, text);
    }
    buffer_free(&contents);
    return valid;
}

static bool add_files(Buffer *body, const Arguments *arguments, Siblings *siblings)
{
    for (size_t i = 0; arguments_own(arguments, "file", i); i++)
        if (!siblings_offer(siblings, arguments_own(arguments, "file", i)))
            return false;
    siblings_follow(siblings);
    siblings_add_package_type(siblings);
    WRITE(body, "\"files\":{");
    const char *name = NULL;
    json_t *text = NULL;
    json_object_foreach (siblings->files, name, text) {
        write_separator(body);
        write_string(body, text_of(name));
        WRITE(body, ":");
        write_string(body, (Text){json_string_value(text), json_string_length(text)});
    }
    WRITE(body, "}");
    return true;
}

static bool describe_program(Buffer *body, const Arguments *arguments, const char *path)
{
    const char *html = arguments_own(arguments, "html", 0);
    Siblings siblings;
    siblings_open(&siblings, path);
    if (siblings.is_page && html) {
        siblings_close(&siblings);
        command_complain("%s is a page already, so it goes with no --html", path);
        return false;
    }
    WRITE(body, "{");
    if (siblings.name) {
        WRITE(body, "\"name\":");
        write_string(body, text_of(siblings.name));
        WRITE(body, ",");
    }
    bool valid = add_code(body, siblings.is_page ? "html" : "source", path, &siblings) &&
                 (!html || add_code(body, "html", html, &siblings)) && add_files(body, arguments, &siblings);
    WRITE(body, "}");
    siblings_close(&siblings);
    return valid;
}

static int run(const Arguments *arguments)
{
    const char *request = arguments_own(arguments, "request", 0);
    if (request && (arguments->operand_count || arguments->own.size > sizeof(ApiParameter)))
        return command_complain(
            "--request holds the whole program, so it goes with no FILE, --html or --file");
    if (arguments->operand_count > 1)
        return command_complain("run takes one program, but got %d; offer others with --file",
                                arguments->operand_count);
    if (!request && !arguments->operand_count && isatty(STDIN_FILENO))
        return command_complain("run needs a FILE, or - for standard input; see tickd run --help");

    const char *program = arguments->operand_count ? arguments->operands[0] : "-";
    Buffer body = {0};
    bool valid = request ? read_or_complain(request, &body) : describe_program(&body, arguments, program);
    int status =
        valid ? command_perform(API_RUN, arguments, buffer_text(&body), name_of(request ? request : program))
              : RESULT_REFUSED;
    buffer_free(&body);
    return status;
}

static const CommandOption options[] = {
    {"model", "MODEL", "model", "the runtime, such as node18 or chrome (default node); see tickd models"},
    {"format", "FORMAT", "format", "text (a table, the default), json, or plain (only the printed lines)"},
    {"module", NULL, "module", "run as an ES module; otherwise .mjs, .cjs or the syntax decides"},
    {"clock", "CLOCK", "clock", "virtual (the default: waiting takes no time) or real"},
    {"seed", "N", "seed", "take a random possible order, the same for the same N"},
    {"jitter-ms", "MS", "jitterMs", "the most that the run falls behind, and that I/O takes (default 10)"},
    {"html", "FILE", NULL, "the page's body markup, for a browser model"},
    {"file", "NAME", NULL, "offer a file that no string in the program names; repeatable"},
    {"request", "FILE", NULL, "run a JSON request as POST /v1/run takes it; options override its fields"},
    {"cpu-ms", "MS", "cpuMs", "limit on processor time (default 2000)"},
    {"memory-mb", "MB", "memoryMb", "limit on memory (default 64)"},
    {"callbacks", "N", "callbacks", "limit on callbacks (default 1000000)"},
    {"log-lines", "N", "logLines", "limit on printed lines (default 10000)"},
    {"wall-ms", "MS", "wallMs", "limit on the length of a run on the real clock (default 30000)"},
    {0},
};

int cli_run(int argc, char **argv)
{
    static const Command command = {
        "Usage: tickd run [OPTION]... FILE\n"
        "Runs a JavaScript program under a model of an event loop, and shows in what order it printed.\n"
        "With - as FILE, reads standard input.",
        options,
        "\nExit status:\n"
        "  0  the program completed\n"
        "  1  it threw, or set an exit code other than 0\n"
        "  2  nothing ran: bad usage, a bad file or a syntax error\n"
        "  3  a limit stopped it\n"
        "  4  it uses an API that the model lacks\n",
    };
    return command_main(&command, argc, argv, run);
}
