/* What the subcommands share: options in, an operation's answer out. */
#pragma once

#include "api/api.h"

typedef struct {
    const char *name;     /* without the dashes; NULL ends a list */
    const char *argument; /* its name in the help; NULL for a flag */
    const char *field;    /* the request's field that it sets; NULL if the subcommand reads it itself */
    const char *help;
} CommandOption;

typedef struct {
    const char *synopsis;
    const CommandOption *options;
    const char *exit_statuses; /* lines of the help, or NULL */
    ApiOperation operation;
} Command;

typedef struct {
    const Command *command;
    const char *name; /* of the subcommand */
    Buffer fields;    /* of ApiParameter */
    Buffer own;       /* of ApiParameter: the options that set no field, by name */
    char **operands;
    int operand_count;
} Arguments;

/* Parses the command line and returns what `action` makes of it, unless it is wrong or asks for help. */
int command_main(const Command *command, int argc, char **argv, int (*action)(const Arguments *arguments));

/* The nth value of an option that sets no field, or NULL. */
const char *arguments_own(const Arguments *arguments, const char *name, size_t nth);

/* Performs the operation on a JSON body. The answer is text unless the options say otherwise. */
void command_call(const Arguments *arguments, Text body, ApiAnswer *answer);

/* Performs the operation on a JSON body, prints the answer and returns the exit status. A syntax error is
 * said to be in `subject`. */
int command_perform(const Arguments *arguments, Text body, const char *subject);

/* Prints a line on standard error, and returns the exit status of a refusal. */
int command_complain(const char *format, ...) __attribute__((format(printf, 1, 2)));
