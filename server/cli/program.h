/* From a program's file to the body of a request. A path of "-" is standard input. */
#pragma once

#include "server/cli/command.h"

#include <jansson.h>

/* clang-format off */
#define PROGRAM_OPTIONS \
    {"module", NULL, "module", "run as an ES module; otherwise .mjs, .cjs or the syntax decides"}, \
    {"jitter-ms", "MS", "jitterMs", "the most that a run falls behind, and that I/O takes (default 10)"}, \
    {"html", "FILE", NULL, "the page's body markup, for a browser model"}, \
    {"file", "NAME", NULL, "offer a file that no string in the program names; repeatable"}, \
    {"cpu-ms", "MS", "cpuMs", "limit on processor time for each program (default 2000)"}, \
    {"memory-mb", "MB", "memoryMb", "limit on memory (default 64)"}, \
    {"callbacks", "N", "callbacks", "limit on callbacks (default 1000000)"}, \
    {"log-lines", "N", "logLines", "limit on printed lines (default 10000)"}

#define ORDERINGS_OPTION {"orderings", "N", "orderings", "limit on the orders that a search finds (default 10000)"}
/* clang-format on */

/* How a message names the file. */
const char *program_title(const char *path);

/* These are false once they have complained. */
bool program_read(const char *path, Buffer *contents);
bool program_describe(Buffer *body, const Arguments *arguments, const char *path);

/* The operation's JSON answer, or its problem, for a program; NULL if that cannot be read. `members` go into
 * the request too, each after a comma. */
json_t *program_ask(const Arguments *arguments, const char *path, const char *members);
