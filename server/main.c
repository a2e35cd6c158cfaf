/* Picks the subcommand. */
#include "loop/loop.h"
#include "server/cli/cli.h"
#include "server/serve.h"
#include "server/worker.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *meaning; /* NULL keeps it out of the help */
} Command;

static int show_help(int argc, char **argv);
static int show_version(int argc, char **argv);

static const Command COMMANDS[] = {
    {"serve", serve_main, "serve the HTTP API"},
    {"run", cli_run, "run a file, or standard input, and print its log"},
    {"explore", cli_explore, "list every order in which a program can run"},
    {"compare", cli_compare, "run a program under several runtimes, side by side"},
    {"check", cli_check, "hold files against the expectations in their comments"},
    {"models", cli_models, "list the runtimes that tickd models"},
    {"--help", show_help, "show this text"},
    {"--version", show_version, "show the versions of tickd and its engine"},
    {"-h", show_help, NULL},
    {"help", show_help, NULL},
    {WORKER_COMMAND, worker_main, NULL},
};

enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

static void print_usage(FILE *out)
{
    (void)fputs("usage: tickd COMMAND [ARGUMENT]...\n\n"
                "Shows in what order JavaScript runs under the event loop of Node.js or a browser.\n\n",
                out);
    for (const Command *command = COMMANDS; command < COMMANDS + COMMAND_COUNT; command++)
        if (command->meaning)
            (void)fprintf(out, "  %-10s %s\n", command->name, command->meaning);
    (void)fputs("\n`tickd COMMAND --help` lists a command's options.\n", out);
}

static int show_help(int argc, char **argv)
{
    print_usage(stdout);
    return EXIT_SUCCESS;
}

static int show_version(int argc, char **argv)
{
    printf("tickd %s (%s)\n", TICKD_VERSION, loop_engine_version());
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        for (const Command *command = COMMANDS; command < COMMANDS + COMMAND_COUNT; command++)
            if (!strcmp(argv[1], command->name))
                return command->run(argc - 1, argv + 1);
        warnx("unknown command \"%s\"", argv[1]);
    }
    print_usage(stderr);
    return EXIT_USAGE;
}
