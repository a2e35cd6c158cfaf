#include "server/journal.h"

#include "server/metrics.h"

#include <err.h>
#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_PENDING = 1 << 20, GATHER_MS = 20, STOP_SECONDS = 1 };

static struct {
    pthread_t writer;
    pthread_mutex_t lock; /* over the rest */
    pthread_cond_t changed;
    Buffer pending;
    bool is_stopping;
} journal = {.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};

static void write_batch(const Buffer *batch)
{
    for (size_t done = 0; done < batch->size;) {
        ssize_t size = write(STDOUT_FILENO, batch->data + done, batch->size - done);
        if (size >= 0)
            done += (size_t)size;
        else if (errno == EAGAIN || errno == EINTR)
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        else
            return;
    }
}

/* Waits for lines and trades the batch for them. Returns whether more may follow. */
static bool take_batch(Buffer *batch)
{
    pthread_mutex_lock(&journal.lock);
    while (!journal.pending.size && !journal.is_stopping)
        pthread_cond_wait(&journal.changed, &journal.lock);
    Buffer emptied = {.data = batch->data, .capacity = batch->capacity};
    *batch = journal.pending;
    journal.pending = emptied;
    bool goes_on = !journal.is_stopping;
    pthread_mutex_unlock(&journal.lock);
    return goes_on;
}

static void *write_batches(void *unused)
{
    Buffer batch = {0};
    while (take_batch(&batch)) {
        write_batch(&batch);
        poll(NULL, 0, GATHER_MS);
    }
    write_batch(&batch);
    buffer_free(&batch);
    return NULL;
}

void journal_start(void)
{
    errno = pthread_create(&journal.writer, NULL, write_batches, NULL);
    if (errno)
        err(EXIT_FAILURE, "cannot start the request log");
}

void journal_add(Text line)
{
    pthread_mutex_lock(&journal.lock);
    if (journal.pending.size + line.size <= MAX_PENDING)
        buffer_add(&journal.pending, line.data, line.size);
    else
        metrics.dropped_log_lines++;
    pthread_mutex_unlock(&journal.lock);
    pthread_cond_signal(&journal.changed);
}

void journal_stop(void)
{
    pthread_mutex_lock(&journal.lock);
    journal.is_stopping = true;
    pthread_mutex_unlock(&journal.lock);
    pthread_cond_signal(&journal.changed);
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += STOP_SECONDS;
    pthread_timedjoin_np(journal.writer, NULL, &deadline);
}
