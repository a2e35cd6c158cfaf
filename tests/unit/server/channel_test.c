#include "server/channel.h"

#include <criterion/criterion.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

static Channel front;
static Channel back;
static Limits ceilings;

static void open_both(void)
{
    ChannelEnds ends;
    cr_assert(channel_create(&front, &(Limits){.cpu_ms = 123}, &ends));
    cr_assert(channel_attach(&back, ends, &ceilings));
}

static void close_both(void)
{
    channel_close(&front);
    channel_close(&back);
}

TestSuite(channel, .init = open_both, .fini = close_both, .timeout = 60);

static void expect_next(const char *expected)
{
    Text frame;
    cr_assert(channel_take(&back, &frame));
    cr_assert_eq(frame.size, strlen(expected));
    cr_assert_str_eq(frame.data, expected);
}

static void offer_three(void)
{
    channel_offer(&front, text_of("first"));
    channel_offer(&front, text_of("second"));
    channel_offer(&front, text_of("third"));
}

Test(channel, gives_the_worker_its_ceilings)
{
    cr_assert_eq(ceilings.cpu_ms, 123);
}

Test(channel, recalls_only_requests_that_have_not_started)
{
    offer_three();
    expect_next("first");
    channel_recall(&front, 0);
    cr_assert_eq(front.count, 1);
    channel_offer(&front, text_of("new"));
    expect_next("new");
}

Test(channel, leaves_the_requests_that_it_is_told_to_keep)
{
    offer_three();
    channel_recall(&front, 1);
    cr_assert_eq(front.count, 1);
    expect_next("first");
}

Test(channel, tells_each_side_that_the_other_is_gone)
{
    cr_assert(channel_hear(&front));
    shutdown(front.socket, SHUT_RDWR);
    cr_assert_not(channel_take(&back, &(Text){0}));
    cr_assert_not(channel_hear(&front));
}

Test(channel, stays_in_bounds_when_the_worker_overwrites_the_memory)
{
    offer_three();
    /* The counters lie in the page that follows the slots and the ring. */
    memset(back.memory, 0x7f, CHANNEL_SLOTS * FRAME_MAX_REQUEST + CHANNEL_RING_SIZE + 4096);
    Buffer answer = {0};
    cr_assert_not(channel_read(&front, &answer, FRAME_MAX_ANSWER));
    cr_assert_eq(answer.size, CHANNEL_RING_SIZE);
    channel_recall(&front, 0);
    cr_assert_eq(front.count, 0);
    buffer_free(&answer);
}

static void *echo(void *unused)
{
    Text frame;
    while (channel_take(&back, &frame) && channel_write(&back, frame.data, frame.size))
        continue;
    return NULL;
}

static void expect_echo(Text sent)
{
    Buffer answer = {0};
    while (!channel_read(&front, &answer, sent.size)) {
        channel_wake(&front);
        poll(&(struct pollfd){.fd = front.socket, .events = POLLIN}, 1, -1);
        cr_assert(channel_hear(&front));
    }
    channel_retire(&front);
    cr_assert(!memcmp(answer.data, sent.data, sent.size));
    buffer_free(&answer);
}

/* A lost wake-up shows as a timeout. */
Test(channel, echoes_batches_of_any_size_in_order)
{
    static char noise[FRAME_MAX_REQUEST + CHANNEL_SLOTS];
    unsigned seed = 1;
    for (size_t i = 0; i < sizeof noise; i++)
        noise[i] = (char)rand_r(&seed);
    pthread_t worker;
    pthread_create(&worker, NULL, echo, NULL);
    for (int round = 0; round < 300; round++) {
        Text sent[CHANNEL_SLOTS];
        int count = 1 + rand_r(&seed) % CHANNEL_SLOTS;
        for (int i = 0; i < count; i++) {
            sent[i] = (Text){noise + i, round % 50 ? 1 + rand_r(&seed) % 999 : FRAME_MAX_REQUEST - 1};
            channel_offer(&front, sent[i]);
        }
        for (int i = 0; i < count; i++)
            expect_echo(sent[i]);
    }
    shutdown(front.socket, SHUT_WR);
    pthread_join(worker, NULL);
}
