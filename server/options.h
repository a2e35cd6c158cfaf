/* The options of `tickd serve`. Each is a row of one table, and also a TICKD_* variable. */
#pragma once

#include "loop/loop.h"

#include <stdio.h>

typedef struct {
    const char *host;
    uint32_t port;
    uint32_t workers;
    uint32_t queue;
    uint32_t live_runs;
    const char *cors_origins; /* comma-separated; valid until the next options_parse */
    Limits ceilings;
} ServeOptions;

typedef enum { OPTIONS_OK, OPTIONS_HELP, OPTIONS_WRONG } OptionsResult;

/* Arguments win over variables, and variables over defaults. `argv[0]` is the subcommand.
 * With OPTIONS_WRONG, standard error has said what is wrong. */
OptionsResult options_parse(int argc, char **argv, ServeOptions *options);

void options_print_help(FILE *out);
