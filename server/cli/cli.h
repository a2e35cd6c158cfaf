/* The subcommands that need no server. argv[0] is the subcommand's name; each returns the exit status. */
#pragma once

int cli_run(int argc, char **argv);
int cli_explore(int argc, char **argv);
int cli_compare(int argc, char **argv);
int cli_check(int argc, char **argv);
int cli_models(int argc, char **argv);
