/* The subcommands that take one program: run, explore and compare. */
#include "server/cli/cli.h"
#include "server/cli/program.h"

#include <unistd.h>

/* clang-format off */
#define MODEL_OPTION {"model", "MODEL", "model", "the runtime, such as node18 or chrome (default node); see tickd models"}
#define SEED_OPTION {"seed", "N", "seed", "take a random possible order, the same for the same N"}
#define FORMAT_OPTION {"format", "FORMAT", "format", "text (the default) or json"}
#define REQUEST_OPTION {"request", "FILE", NULL, "take a JSON request as the HTTP API does; options override its fields"}
#define NOTHING_RAN "  2  nothing ran: bad usage, a bad file or a syntax error\n"
/* clang-format on */

static int perform(const Arguments *arguments)
{
    const char *request = arguments_own(arguments, "request", 0);
    if (request && (arguments->operand_count || arguments->own.size > sizeof(ApiParameter)))
        return command_complain(
            "--request holds the whole program, so it goes with no FILE, --html or --file");
    if (arguments->operand_count > 1)
        return command_complain("%s takes one program, but got %d; offer others with --file", arguments->name,
                                arguments->operand_count);
    if (!request && !arguments->operand_count && isatty(STDIN_FILENO))
        return command_complain("%s needs a FILE, or - for standard input; see --help", arguments->name);

    const char *program = arguments->operand_count ? arguments->operands[0] : "-";
    Buffer body = {0};
    bool valid = request ? program_read(request, &body) : program_describe(&body, arguments, program);
    int status =
        valid ? command_perform(arguments, buffer_text(&body), program_title(request ? request : program))
              : RESULT_REFUSED;
    buffer_free(&body);
    return status;
}

static const CommandOption RUN_OPTIONS[] = {
    MODEL_OPTION,
    {"format", "FORMAT", "format",
     "text (a table, the default), json, plain (only the printed lines) or chrome-trace"},
    {"trace", NULL, "trace", "show every step of the loop too"},
    {"clock", "CLOCK", "clock", "virtual (the default: waiting takes no time) or real"},
    SEED_OPTION,
    {"schedule", "TOKEN", "schedule", "replay an order that explore or check has found"},
    REQUEST_OPTION,
    PROGRAM_OPTIONS,
    {"wall-ms", "MS", "wallMs", "limit on the length of a run on the real clock (default 30000)"},
    {0},
};

static const Command RUN = {
    "Usage: tickd run [OPTION]... FILE\n"
    "Runs a JavaScript program under a model of an event loop, and shows in what order it printed.\n"
    "With - as FILE, reads standard input.",
    RUN_OPTIONS,
    "  0  the program completed\n"
    "  1  it threw, or set an exit code other than 0\n" NOTHING_RAN "  3  a limit stopped it\n"
    "  4  it uses an API that the model lacks\n",
    API_RUN,
};

static const CommandOption EXPLORE_OPTIONS[] = {MODEL_OPTION,    FORMAT_OPTION,    REQUEST_OPTION,
                                                PROGRAM_OPTIONS, ORDERINGS_OPTION, {0}};

static const Command EXPLORE = {
    "Usage: tickd explore [OPTION]... FILE\n"
    "Lists every order in which a program can print, and the races between them.",
    EXPLORE_OPTIONS,
    "  0  the search was complete\n" NOTHING_RAN "  3  a limit cut the search\n"
    "  4  the program uses an API that the model lacks\n",
    API_EXPLORE,
};

static const CommandOption COMPARE_OPTIONS[] = {
    {"models", "LIST", "models", "comma-separated (default node10,node11,node,chrome,firefox)"},
    FORMAT_OPTION,
    SEED_OPTION,
    REQUEST_OPTION,
    PROGRAM_OPTIONS,
    {0}};

static const Command COMPARE = {
    "Usage: tickd compare [OPTION]... FILE\n"
    "Runs a program under several models, and says where each parts from the one before, and why.",
    COMPARE_OPTIONS,
    "  0  all are the same\n"
    "  1  they differ\n" NOTHING_RAN,
    API_COMPARE,
};

int cli_run(int argc, char **argv)
{
    return command_main(&RUN, argc, argv, perform);
}

int cli_explore(int argc, char **argv)
{
    return command_main(&EXPLORE, argc, argv, perform);
}

int cli_compare(int argc, char **argv)
{
    return command_main(&COMPARE, argc, argv, perform);
}
