/* The worker process: answers the requests of one channel, one at a time. */
#pragma once

/* The subcommand that the daemon starts a worker with, and the descriptors that it passes. */
#define WORKER_COMMAND "worker"
enum { WORKER_SOCKET_FD = 3, WORKER_MEMORY_FD = 4 };

/* Returns the exit status once the daemon has closed the channel. */
int worker_main(int argc, char **argv);
