/* The options of `tickd serve`. Each is a row of one table, and also a TICKD_* variable. */
#pragma once

#include "loop/loop.h"
#include "server/token.h"

#include <stdio.h>

typedef struct {
    const char *host;
    uint32_t port;
    uint32_t workers;
    uint32_t spare_workers;
    uint32_t worker_requests;
    uint32_t queue;
    uint32_t live_runs;
    const char *cors_origins;  /* comma-separated; valid until the next options_parse */
    const char *allowed_hosts; /* likewise */
    const char *token_file;
    Token token;
    uint32_t rate_limit;
    const char *client_header;
    uint32_t connections;
    uint32_t buffer_mb;
    uint32_t client_ms;
    uint32_t drain_ms;
    uint32_t request_log;
    Limits ceilings;
} ServeOptions;

typedef enum { OPTIONS_OK, OPTIONS_HELP, OPTIONS_WRONG } OptionsResult;

/* Arguments win over variables, and variables over defaults. `argv[0]` is the subcommand.
 * With OPTIONS_WRONG, standard error has said what is wrong. */
OptionsResult options_parse(int argc, char **argv, ServeOptions *options);

void options_print_help(FILE *out);
