#include "server/syscalls.h"

#include "server/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct {
    int call;
    struct scmp_arg_cmp condition; /* zeroed to allow any arguments */
} Rule;

#define ANY(name)       \
    {                   \
        SCMP_SYS(name), \
        {               \
            0           \
        }               \
    }
#define WITH(name, argument, value)                         \
    {                                                       \
        SCMP_SYS(name),                                     \
        {                                                   \
            argument, SCMP_CMP_EQ, (scmp_datum_t)(value), 0 \
        }                                                   \
    }
#define WITHOUT(name, argument, bits)             \
    {                                             \
        SCMP_SYS(name),                           \
        {                                         \
            argument, SCMP_CMP_MASKED_EQ, bits, 0 \
        }                                         \
    }
#define ALLOW(filter, rules) allow(filter, rules, sizeof(rules) / sizeof *(rules))

static const Rule COMPUTING[] = {
    ANY(brk),
    WITHOUT(mmap, 2, PROT_EXEC),
    WITHOUT(mprotect, 2, PROT_EXEC),
    ANY(mremap),
    ANY(munmap),
    WITH(madvise, 2, MADV_DONTNEED),
    WITH(madvise, 2, MADV_HUGEPAGE),
    ANY(futex),   /* pthread_once */
    ANY(sysinfo), /* qsort */
    ANY(getrandom),
    ANY(close),
    ANY(exit_group),
};

/* The clocks, the watchdog's timer, and the libevent base of the real clock. */
static const Rule WAITING[] = {
    ANY(clock_gettime), ANY(clock_getres),    ANY(gettimeofday),   ANY(setitimer),       ANY(rt_sigaction),
    ANY(rt_sigreturn),  ANY(restart_syscall), ANY(epoll_create1),  ANY(epoll_ctl),       ANY(epoll_wait),
    ANY(epoll_pwait),   ANY(epoll_pwait2),    ANY(timerfd_create), ANY(timerfd_settime), ANY(pipe2),
    ANY(getuid),        ANY(geteuid),         ANY(getgid),         ANY(getegid),
};

/* So that a failed assertion ends as SIGABRT, and SIGSYS keeps its meaning. */
static const Rule ABORTING[] = {
    WITH(write, 0, STDERR_FILENO),
    WITH(writev, 0, STDERR_FILENO),
    ANY(rt_sigprocmask),
    ANY(getpid),
    ANY(gettid),
};

static const Rule SANITIZING[] = {
    WITHOUT(open, 1, O_ACCMODE | O_CREAT | O_TRUNC),
    WITHOUT(openat, 2, O_ACCMODE | O_CREAT | O_TRUNC),
    WITH(clone, 0, CLONE_VM | CLONE_FS | CLONE_FILES | CLONE_UNTRACED),
    ANY(read),
    ANY(write),
    ANY(lseek),
    ANY(dup),
    ANY(stat),
    ANY(lstat),
    ANY(fstat),
    ANY(newfstatat),
    ANY(fcntl),
    ANY(ioctl),
    ANY(readlink),
    ANY(readlinkat),
    ANY(getdents),
    ANY(getdents64),
    ANY(pipe),
    ANY(madvise),
    ANY(prctl),
    ANY(ptrace),
    ANY(wait4),
    ANY(getppid),
    ANY(getrlimit),
    ANY(prlimit64),
    ANY(sched_yield),
    ANY(sched_getaffinity),
    ANY(nanosleep),
    ANY(sigaltstack),
    ANY(exit),
};

static bool succeeded(int result)
{
    errno = -result;
    return !result;
}

static bool allow(scmp_filter_ctx filter, const Rule *rules, size_t count)
{
    for (const Rule *rule = rules; rule < rules + count; rule++)
        if (!succeeded(seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, rule->call, rule->condition.op != 0,
                                              &rule->condition)))
            return false;
    return true;
}

bool syscalls_restrict(int socket)
{
    const Rule own[] = {WITH(sendto, 0, socket), WITH(recvfrom, 0, socket), WITH(tgkill, 0, getpid())};
    /* With one thread this kills the process, and unlike SCMP_ACT_KILL_PROCESS every kernel has it. */
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_KILL);
    bool is_loaded = filter && succeeded(seccomp_attr_set(filter, SCMP_FLTATR_API_SYSRAWRC, 1)) &&
                     ALLOW(filter, own) && ALLOW(filter, COMPUTING) && ALLOW(filter, WAITING) &&
                     ALLOW(filter, ABORTING) && (!IS_SANITIZED || ALLOW(filter, SANITIZING)) &&
                     succeeded(seccomp_load(filter));
    seccomp_release(filter);
    return is_loaded;
}
