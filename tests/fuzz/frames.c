/* The input is what a worker writes: the counters at the end of the shared memory, and then its answers. */
#include "server/channel.h"
#include "tests/fuzz/target.h"

#include <assert.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ID = 1, COUNTERS_SIZE = 4 * sizeof(uint32_t) };

static void overwrite_counters(int memory, const uint8_t *data)
{
    struct stat status = {0};
    fstat(memory, &status);
    ssize_t written = pwrite(memory, data, COUNTERS_SIZE, status.st_size - COUNTERS_SIZE);
    assert(written == COUNTERS_SIZE);
}

static void read_answer(Channel *daemon, bool is_live)
{
    Buffer bytes = {0};
    Buffer body = {0};
    if (channel_read(daemon, &bytes, sizeof(AnswerHead))) {
        const AnswerHead *head = (const AnswerHead *)bytes.data;
        if (frame_answers(head, ID, is_live)) {
            assert(api_media_type((ApiMedia)head->media));
            channel_read(daemon, &body, head->size);
            assert(body.size <= head->size);
        }
    }
    buffer_free(&bytes);
    buffer_free(&body);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < COUNTERS_SIZE || size > CHANNEL_RING_SIZE)
        return 0;
    Channel daemon;
    Channel worker;
    ChannelEnds ends = {0};
    Limits ceilings = DEFAULT_LIMITS;
    bool is_linked = channel_create(&daemon, &ceilings, &ends) &&
                     channel_attach(&worker, (ChannelEnds){ends.socket, dup(ends.memory)}, &ceilings);
    assert(is_linked);
    channel_offer(&daemon, text_of("request"));
    channel_write(&worker, data + COUNTERS_SIZE, size - COUNTERS_SIZE);
    overwrite_counters(ends.memory, data);

    read_answer(&daemon, false);
    read_answer(&daemon, true);
    channel_wake(&daemon);
    channel_recall(&daemon, 0);
    assert(daemon.count <= 1);

    close(ends.memory);
    channel_close(&worker);
    channel_close(&daemon);
    return 0;
}
