/* `tickd serve`: the daemon from start to stop. */
#pragma once

enum { EXIT_USAGE = 2 };

/* Returns the exit status, after SIGTERM or SIGINT. `argv[0]` is the subcommand. */
int serve_main(int argc, char **argv);
