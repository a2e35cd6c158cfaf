#include "server/cli/jobs.h"

#include "loop/loop.h"

#include <err.h>
#include <fcntl.h>
#include <sched.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_TROUBLE = 2 };

/* In memory that all the processes share. */
typedef struct {
    atomic_size_t next;
    atomic_size_t done;
    size_t count;
    json_t *(*job)(size_t index, const void *opaque);
    const void *opaque;
    int results; /* a file that takes each result in one appending write */
} Board;

static _Noreturn void work(Board *board)
{
    bool shows_progress = isatty(STDERR_FILENO);
    for (size_t index = board->next++; index < board->count; index = board->next++) {
        json_t *result = json_pack("[Io]", (json_int_t)index, board->job(index, board->opaque));
        char *text = json_dumps(result, JSON_COMPACT);
        if (!text || write(board->results, text, text_of(text).size) < 0)
            _exit(EXIT_TROUBLE);
        free(text);
        json_decref(result);
        size_t done = ++board->done;
        if (shows_progress)
            (void)fprintf(stderr, "\r%zu of %zu", done, board->count);
    }
    _exit(0);
}

static void start_worker(Board *board)
{
    pid_t pid = fork();
    if (pid < 0)
        err(EXIT_TROUBLE, "cannot start a process");
    if (!pid)
        work(board);
}

static json_t *collect(const Board *board)
{
    json_t *results = json_array();
    while (json_array_size(results) < board->count)
        json_array_append_new(results, json_null());
    FILE *file = fdopen(board->results, "r");
    if (!file || fseek(file, 0, SEEK_SET))
        err(EXIT_TROUBLE, "cannot read the results");
    for (json_t *pair = NULL; (pair = json_loadf(file, JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL, NULL));
         json_decref(pair))
        json_array_set(results, (size_t)json_integer_value(json_array_get(pair, 0)), json_array_get(pair, 1));
    (void)fclose(file);
    return results;
}

json_t *jobs_run(size_t count, json_t *(*job)(size_t index, const void *opaque), const void *opaque)
{
    Board *board = mmap(NULL, sizeof(Board), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int file = memfd_create("results", MFD_CLOEXEC);
    cpu_set_t cores;
    if (board == MAP_FAILED || file < 0 || fcntl(file, F_SETFL, O_APPEND) ||
        sched_getaffinity(0, sizeof cores, &cores))
        err(EXIT_TROUBLE, "cannot share the work");
    *board = (Board){.count = count, .job = job, .opaque = opaque, .results = file};
    for (size_t started = 0; started < count && started < (size_t)CPU_COUNT(&cores); started++)
        start_worker(board);
    while (wait(NULL) > 0) {
        if (board->next < count)
            start_worker(board);
    }
    if (isatty(STDERR_FILENO))
        (void)fputs("\r\033[K", stderr);
    json_t *results = collect(board);
    munmap(board, sizeof(Board));
    return results;
}
