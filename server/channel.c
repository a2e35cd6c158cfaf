#include "server/channel.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/socket.h>
#include <unistd.h>

enum { BELLS_AT_ONCE = 64, LARGEST_PAGE = 1 << 16 };

typedef enum { WANTS_NOTHING, WANTS_REQUEST, WANTS_ROOM } Want;

/* Pages cost memory only once they are touched, so every slot can fit the largest request. */
struct ChannelMemory {
    char slots[CHANNEL_SLOTS][FRAME_MAX_REQUEST];
    char ring[CHANNEL_RING_SIZE];
    uint32_t sizes[CHANNEL_SLOTS];
    Limits ceilings;
    atomic_uint unstarted; /* whoever lowers this owns that many requests */
    atomic_uint want;      /* what the worker sleeps for */
    atomic_uint written;
    atomic_uint read;
};

_Static_assert(FRAME_MAX_REQUEST % LARGEST_PAGE == 0, "slots are released by the page");

static bool map(Channel *channel, int memory)
{
    void *address = mmap(NULL, sizeof(ChannelMemory), PROT_READ | PROT_WRITE, MAP_SHARED, memory, 0);
    *channel = (Channel){.memory = address};
    return address != MAP_FAILED;
}

static void ring_bell(const Channel *channel)
{
    /* A full socket already holds a wake-up, and a closed one shows when it is read. */
    (void)send(channel->socket, "", 1, MSG_DONTWAIT | MSG_NOSIGNAL);
}

static bool hear_bell(const Channel *channel, int flags)
{
    char bells[BELLS_AT_ONCE];
    ssize_t size = recv(channel->socket, bells, sizeof bells, flags);
    return size > 0 || (size < 0 && (errno == EAGAIN || errno == EINTR));
}

static bool is_there(const ChannelMemory *memory, Want want)
{
    if (want == WANTS_REQUEST)
        return memory->unstarted > 0;
    return want == WANTS_ROOM && memory->written - memory->read < CHANNEL_RING_SIZE;
}

/* How many of `size` bytes lie between this side's position and the end of the ring. */
static uint32_t before_wrap(const Channel *channel, size_t size)
{
    return (uint32_t)MIN(size, CHANNEL_RING_SIZE - channel->position % CHANNEL_RING_SIZE);
}

void channel_close(Channel *channel)
{
    munmap(channel->memory, sizeof(ChannelMemory));
    close(channel->socket);
    *channel = (Channel){0};
}

/* The seal keeps a worker from shrinking the file, which would fault the daemon. */
static bool size_memory(int memory)
{
    return !ftruncate(memory, sizeof(ChannelMemory)) && !fcntl(memory, F_ADD_SEALS, F_SEAL_SHRINK);
}

bool channel_create(Channel *channel, const Limits *ceilings, ChannelEnds *ends)
{
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets))
        return false;
    int memory = memfd_create("tickd-channel", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (memory < 0 || !size_memory(memory) || !map(channel, memory)) {
        close(sockets[0]);
        close(sockets[1]);
        if (memory >= 0)
            close(memory);
        return false;
    }
    channel->socket = sockets[0];
    channel->memory->ceilings = *ceilings;
    *ends = (ChannelEnds){.socket = sockets[1], .memory = memory};
    return true;
}

void channel_offer(Channel *channel, Text frame)
{
    ChannelMemory *memory = channel->memory;
    uint32_t slot = (channel->first + channel->count++) % CHANNEL_SLOTS;
    memcpy(memory->slots[slot], frame.data, frame.size);
    memory->slots[slot][frame.size] = '\0';
    memory->sizes[slot] = (uint32_t)frame.size;
    channel->large[slot] = frame.size > KEPT_BUFFER_SIZE;
    memory->unstarted++;
}

static void release_slot(Channel *channel, uint32_t slot)
{
    if (channel->large[slot])
        madvise(channel->memory->slots[slot], FRAME_MAX_REQUEST, MADV_REMOVE);
}

void channel_recall(Channel *channel, uint32_t keep)
{
    uint32_t unstarted = atomic_exchange(&channel->memory->unstarted, 0);
    for (; unstarted && channel->count > keep; unstarted--)
        release_slot(channel, (channel->first + --channel->count) % CHANNEL_SLOTS);
    channel->memory->unstarted += unstarted;
}

bool channel_read(Channel *channel, Buffer *into, size_t size)
{
    ChannelMemory *memory = channel->memory;
    uint32_t unread = memory->written - channel->position;
    size_t left = MIN(MIN(unread, CHANNEL_RING_SIZE), size - into->size);
    while (left) {
        uint32_t part = before_wrap(channel, left);
        buffer_add(into, memory->ring + channel->position % CHANNEL_RING_SIZE, part);
        channel->position += part;
        memory->read = channel->position;
        left -= part;
    }
    return into->size == size;
}

void channel_retire(Channel *channel)
{
    release_slot(channel, channel->first);
    channel->first = (channel->first + 1) % CHANNEL_SLOTS;
    channel->count--;
}

void channel_wake(Channel *channel)
{
    ChannelMemory *memory = channel->memory;
    if (is_there(memory, memory->want) && atomic_exchange(&memory->want, WANTS_NOTHING) != WANTS_NOTHING)
        ring_bell(channel);
}

bool channel_hear(Channel *channel)
{
    return hear_bell(channel, MSG_DONTWAIT);
}

bool channel_attach(Channel *channel, ChannelEnds ends, Limits *ceilings)
{
    bool mapped = map(channel, ends.memory);
    close(ends.memory);
    if (!mapped) {
        close(ends.socket);
        return false;
    }
    channel->socket = ends.socket;
    channel->has_news = true;
    *ceilings = channel->memory->ceilings;
    return true;
}

void channel_flush(Channel *channel)
{
    if (channel->has_news)
        ring_bell(channel);
    channel->has_news = false;
}

/* The want is set before the last look, so either this side sees the change or the daemon sees the want. */
static bool wait_for(Channel *channel, Want want)
{
    ChannelMemory *memory = channel->memory;
    bool alive = true;
    while (alive && !is_there(memory, want)) {
        channel_flush(channel);
        memory->want = want;
        alive = is_there(memory, want) || hear_bell(channel, 0);
        memory->want = WANTS_NOTHING;
    }
    return alive;
}

bool channel_take(Channel *channel, Text *frame)
{
    ChannelMemory *memory = channel->memory;
    unsigned unstarted;
    do {
        if (!wait_for(channel, WANTS_REQUEST))
            return false;
        unstarted = memory->unstarted;
    } while (!unstarted || !atomic_compare_exchange_weak(&memory->unstarted, &unstarted, unstarted - 1));
    *frame = (Text){memory->slots[channel->first], memory->sizes[channel->first]};
    channel->first = (channel->first + 1) % CHANNEL_SLOTS;
    return true;
}

bool channel_write(Channel *channel, const void *data, size_t size)
{
    ChannelMemory *memory = channel->memory;
    for (size_t done = 0; done < size;) {
        if (!wait_for(channel, WANTS_ROOM))
            return false;
        uint32_t room = CHANNEL_RING_SIZE - (channel->position - memory->read);
        uint32_t part = before_wrap(channel, MIN(room, size - done));
        memcpy(memory->ring + channel->position % CHANNEL_RING_SIZE, (const char *)data + done, part);
        channel->position += part;
        memory->written = channel->position;
        channel->has_news = true;
        done += part;
    }
    return true;
}
