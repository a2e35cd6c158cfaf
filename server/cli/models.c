#include "server/cli/cli.h"
#include "server/cli/command.h"

static int list_models(const Arguments *arguments)
{
    if (arguments->operand_count)
        return command_complain("models takes no argument, but got %s", arguments->operands[0]);
    return command_perform(arguments, text_of(""), "models");
}

int cli_models(int argc, char **argv)
{
    static const CommandOption options[] = {
        {"format", "FORMAT", "format", "text (default), json (with traits and APIs) or plain (names only)"},
        {0},
    };
    static const Command command = {"Usage: tickd models [OPTION]...\nLists the runtimes that tickd models.",
                                    options, NULL, API_MODELS};
    return command_main(&command, argc, argv, list_models);
}
