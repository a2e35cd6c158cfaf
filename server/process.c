#include "server/process.h"

#include "server/worker.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { DISMISS_MS = 2000 };

/* Returns an errno value. The worker gets its own process group, so that Ctrl-C reaches only the daemon. */
static int spawn(pid_t *pid, ChannelEnds ends)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends.socket, WORKER_SOCKET_FD);
    posix_spawn_file_actions_adddup2(&files, ends.memory, WORKER_MEMORY_FD);
    posix_spawn_file_actions_addclosefrom_np(&files, WORKER_MEMORY_FD + 1);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    char *arguments[] = {(char[]){"tickd"}, (char[]){WORKER_COMMAND}, NULL};
    int error = posix_spawn(pid, "/proc/self/exe", &files, &attributes, arguments, (char *[]){NULL});
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

pid_t process_start(Channel *channel, const Limits *ceilings)
{
    ChannelEnds ends;
    if (!channel_create(channel, ceilings, &ends))
        return 0;
    pid_t pid;
    int error = spawn(&pid, ends);
    close(ends.socket);
    close(ends.memory);
    if (!error)
        return pid;
    channel_close(channel);
    errno = error;
    return 0;
}

int64_t process_cpu_ms(pid_t pid)
{
    clockid_t clock;
    struct timespec used = {0};
    if (!clock_getcpuclockid(pid, &clock))
        clock_gettime(clock, &used);
    return used.tv_sec * 1000 + used.tv_nsec / 1000000;
}

long process_peak_mb(pid_t pid)
{
    static const char KEY[] = "VmHWM:";
    char line[256];
    (void)snprintf(line, sizeof line, "/proc/%d/status", pid);
    FILE *status = fopen(line, "re");
    if (!status)
        return 0;
    long peak_kb = 0;
    while (!peak_kb && fgets(line, sizeof line, status))
        if (!strncmp(line, KEY, strlen(KEY)))
            peak_kb = strtol(line + strlen(KEY), NULL, 10);
    (void)fclose(status);
    return peak_kb / 1024;
}

void process_dismiss(const Channel *channel)
{
    shutdown(channel->socket, SHUT_WR);
    poll(&(struct pollfd){.fd = channel->socket, .events = POLLRDHUP}, 1, DISMISS_MS);
}

const char *process_kill(pid_t pid)
{
    static char words[sizeof "exit status 255"];
    int status = 0;
    kill(pid, SIGKILL);
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    if (WIFSIGNALED(status))
        return strsignal(WTERMSIG(status));
    (void)snprintf(words, sizeof words, "exit status %d", WEXITSTATUS(status));
    return words;
}
