/* Each test forks a child that enters the sandbox and makes one call, on a file, a socket or a process that
 * the test has made. */
#include "server/sandbox.h"

#include <criterion/criterion.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <seccomp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOT_ENTERED = 77, PAGE = 4096 };

static char path[] = "/tmp/tickd-sandbox-XXXXXX";
static int file;
static int channel[2];
static int other[2];
static pid_t bystander;

static void set_up(void)
{
    file = mkstemp(path);
    cr_assert(file >= 0 && !fchmod(file, 0666));
    cr_assert(!socketpair(AF_UNIX, SOCK_STREAM, 0, channel) && !socketpair(AF_UNIX, SOCK_STREAM, 0, other));
    bystander = fork();
    cr_assert(bystander >= 0);
    if (!bystander) {
        close(other[0]);
        _exit((int)read(other[1], &(char){0}, 1));
    }
}

static void tear_down(void)
{
    unlink(path);
    close(other[0]);
    waitpid(bystander, NULL, 0);
}

TestSuite(sandbox, .init = set_up, .fini = tear_down, .timeout = 60);

static pid_t fork_confined(void)
{
    pid_t child = fork();
    cr_assert(child >= 0);
    if (!child && !sandbox_enter(channel[1], &DEFAULT_LIMITS))
        _exit(NOT_ENTERED);
    return child;
}

static int ending_of(pid_t child)
{
    int status;
    cr_assert_eq(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

/* The child exits with whether the condition holds. A signal is expected as its negative. */
#define EXPECT_ENDING(expected, condition)                                      \
    do {                                                                        \
        pid_t child = fork_confined();                                          \
        if (!child)                                                             \
            _exit(condition);                                                   \
        int ending = ending_of(child);                                          \
        cr_expect_eq(ending, expected, "%s ended with %d", #condition, ending); \
    } while (0)

#define EXPECT_TRUE(condition) EXPECT_ENDING(true, condition)
#define EXPECT_KILLED(call) EXPECT_ENDING(-SIGSYS, (call) != 0)

static void *map(size_t size, int protection)
{
    return mmap(NULL, size, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
}

Test(sandbox, lets_a_worker_allocate_and_use_its_socket)
{
    EXPECT_TRUE(map(PAGE, PROT_READ | PROT_WRITE) != MAP_FAILED && send(channel[1], "x", 1, 0) == 1);
    cr_assert_eq(recv(channel[0], &(char){0}, 1, MSG_DONTWAIT), 1);
}

Test(sandbox, lets_a_worker_abort)
{
    EXPECT_ENDING(-SIGABRT, (abort(), 0));
}

Test(sandbox, is_never_root)
{
    EXPECT_TRUE(getuid() && geteuid());
}

Test(sandbox, closes_the_standard_streams)
{
    EXPECT_TRUE(close(STDIN_FILENO) && close(STDOUT_FILENO) && (IS_SANITIZED || close(STDERR_FILENO)));
}

Test(sandbox, bounds_the_address_space, .disabled = IS_SANITIZED)
{
    EXPECT_TRUE(map((size_t)8 << 30, PROT_NONE) == MAP_FAILED);
}

Test(sandbox, forbids_reading_files, .disabled = IS_SANITIZED)
{
    EXPECT_KILLED(open(path, O_RDONLY));
    EXPECT_KILLED(stat(path, &(struct stat){0}));
    EXPECT_KILLED(read(file, &(char){0}, 1));
}

Test(sandbox, forbids_changing_files)
{
    EXPECT_KILLED(open(path, O_WRONLY));
    EXPECT_KILLED(ftruncate(file, 1));
    EXPECT_KILLED(unlink(path));
}

Test(sandbox, forbids_other_sockets)
{
    EXPECT_KILLED(socket(AF_INET, SOCK_STREAM, 0));
    EXPECT_KILLED(socketpair(AF_UNIX, SOCK_STREAM, 0, (int[2]){0}));
    EXPECT_KILLED(send(other[0], "x", 1, 0));
    EXPECT_KILLED(recv(other[0], &(char){0}, 1, MSG_DONTWAIT));
}

Test(sandbox, forbids_running_programs)
{
    char *arguments[] = {path, NULL};
    EXPECT_KILLED(execve(path, arguments, arguments + 1));
    EXPECT_KILLED(fexecve(file, arguments, arguments + 1));
}

Test(sandbox, forbids_new_processes)
{
    EXPECT_KILLED(fork());
}

Test(sandbox, forbids_signals_to_others)
{
    EXPECT_KILLED(kill(bystander, SIGCONT));
    EXPECT_KILLED(tgkill(bystander, bystander, SIGCONT));
}

Test(sandbox, forbids_tracing_others, .disabled = IS_SANITIZED)
{
    EXPECT_KILLED(ptrace(PTRACE_SEIZE, bystander, NULL, NULL));
}

Test(sandbox, forbids_executable_memory)
{
    EXPECT_KILLED(map(PAGE, PROT_READ | PROT_EXEC));
    EXPECT_KILLED(mprotect(map(PAGE, PROT_READ), PAGE, PROT_READ | PROT_EXEC));
}

Test(sandbox, forbids_changing_user)
{
    EXPECT_KILLED(syscall(SYS_setuid, getuid()));
}

/* Runs the daemon of this build as on a kernel without seccomp filters. Its standard error goes to `file`. */
static _Noreturn void serve_without_seccomp(void)
{
    char self[PATH_MAX];
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(seccomp), 0);
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(EINVAL), SCMP_SYS(prctl), 1,
                     SCMP_A0(SCMP_CMP_EQ, PR_SET_SECCOMP));
    dup2(file, STDERR_FILENO);
    alarm(30);
    if (realpath("/proc/self/exe", self) && !chdir(dirname(self)) && !seccomp_load(filter))
        execl("../tickd", "tickd", "serve", "--port", "0", "--workers", "1", NULL);
    _exit(NOT_ENTERED);
}

Test(sandbox, is_a_condition_for_the_daemon_to_start)
{
    pid_t daemon = fork();
    cr_assert(daemon >= 0);
    if (!daemon)
        serve_without_seccomp();
    cr_expect_eq(ending_of(daemon), EXIT_FAILURE);
    char said[PAGE] = "";
    cr_assert(pread(file, said, sizeof said - 1, 0) > 0);
    cr_assert(strstr(said, "cannot install the seccomp filter") && !strstr(said, "listening"), "%s", said);
}
