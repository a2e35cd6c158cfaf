#include "server/sandbox.h"

#include "server/syscalls.h"

#include <err.h>
#include <grp.h>
#include <jansson.h>
#include <linux/capability.h>
#include <signal.h>
#include <sys/param.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum {
    NOBODY = 65534,
    MOST_DESCRIPTORS = 16,
    /* Address space beside the arena, which is reserved whole: code, images, logs, checkpoints, the answer.
     */
    SPARE_MB = 3072,
    SPARE_HEAPS = 16,
};

/* These libraries would open /etc/localtime and /dev/urandom on first use. */
static void read_files_early(void)
{
    tzset();
    json_object_seed(0);
}

static bool leave_root(void)
{
    if (getuid() && geteuid())
        return true;
    return !setgroups(0, NULL) && !setresgid(NOBODY, NOBODY, NOBODY) && !setresuid(NOBODY, NOBODY, NOBODY);
}

/* Another user may hold some too, such as the one for listening on port 80. */
static bool drop_capabilities(void)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {0};
    return !syscall(SYS_capset, &header, none);
}

static bool lower(int resource, rlim_t most)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit))
        return false;
    most = MIN(most, limit.rlim_cur);
    return !setrlimit(resource, &(struct rlimit){most, most});
}

static bool limit_resources(const Limits *ceilings)
{
    if (!lower(RLIMIT_CORE, 0) || !lower(RLIMIT_MEMLOCK, 0) || !lower(RLIMIT_NOFILE, MOST_DESCRIPTORS))
        return false;
    rlim_t space_mb = MAX_MEMORY_MB + SPARE_MB + (rlim_t)SPARE_HEAPS * ceilings->memory_mb;
    return IS_SANITIZED || (lower(RLIMIT_AS, space_mb << 20) && lower(RLIMIT_NPROC, 0));
}

/* Returns the step that failed, or NULL. */
static const char *confine(int socket, const Limits *ceilings)
{
    if (!leave_root())
        return "cannot change from root to user 65534 (start tickd as another user)";
    if (!drop_capabilities())
        return "cannot drop capabilities";
    if (!limit_resources(ceilings))
        return "cannot set resource limits";
    /* A change of user clears this. If the parent has died already, the closed socket ends the worker. */
    if (prctl(PR_SET_PDEATHSIG, SIGKILL))
        return "cannot tie the worker's life to the daemon's";
    if (!syscalls_restrict(socket))
        return "cannot install the seccomp filter (the kernel, and any container, must allow one)";
    return NULL;
}

bool sandbox_enter(int socket, const Limits *ceilings)
{
    read_files_early();
    const char *failure = confine(socket, ceilings);
    if (failure) {
        warn("no program runs without the sandbox: %s", failure);
        return false;
    }
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
    if (!IS_SANITIZED)
        close(STDERR_FILENO);
    return true;
}
