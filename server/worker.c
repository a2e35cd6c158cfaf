#include "server/worker.h"

#include "server/channel.h"
#include "server/sandbox.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>

typedef struct {
    Channel *channel;
    uint32_t id;
} Reply;

static bool send_frame(const Reply *reply, int status, ApiMedia media, Text body, bool hit_limit)
{
    AnswerHead head = {reply->id, (uint32_t)status, media, (uint32_t)body.size, hit_limit};
    return channel_write(reply->channel, &head, sizeof head) &&
           channel_write(reply->channel, body.data, body.size);
}

static void send_events(void *opaque, Text events)
{
    const Reply *reply = opaque;
    if (send_frame(reply, FRAME_PART, MEDIA_EVENTS, events, false))
        channel_flush(reply->channel);
}

static bool send_answer(const Reply *reply, ApiAnswer *answer)
{
    if (answer->body.size > FRAME_MAX_ANSWER)
        api_problem(answer, 422, "The answer is larger than %d bytes. Print less.", FRAME_MAX_ANSWER);
    return send_frame(reply, answer->status, answer->media, (Text){answer->body.data, answer->body.size},
                      answer->result == RESULT_LIMIT);
}

static void answer_requests(Channel *channel, const Limits *ceilings)
{
    Buffer parameters = {0};
    ApiAnswer answer = {0};
    Text frame;
    while (channel_take(channel, &frame)) {
        ApiRequest request;
        Reply reply = {channel, frame_read_request(frame, &parameters, &request)};
        request.outlet = &(ApiOutlet){send_events, &reply};
        api_handle(&request, ceilings, &answer);
        if (!send_answer(&reply, &answer))
            break;
        if (answer.body.capacity > KEPT_BUFFER_SIZE)
            buffer_free(&answer.body);
    }
    buffer_free(&parameters);
    buffer_free(&answer.body);
}

int worker_main(int argc, char **argv)
{
    prctl(PR_SET_NAME, "tickd-worker");
    /* A woken worker then lets the daemon finish its turn instead of preempting it. */
    sched_setscheduler(0, SCHED_BATCH, &(struct sched_param){0});

    Channel channel;
    Limits ceilings;
    if (!channel_attach(&channel, (ChannelEnds){WORKER_SOCKET_FD, WORKER_MEMORY_FD}, &ceilings)) {
        perror("tickd: a worker needs the channel that `tickd serve` gives it");
        return EXIT_FAILURE;
    }
    if (!sandbox_enter(channel.socket, &ceilings))
        return EXIT_FAILURE;
    loop_prepare(model_default());
    answer_requests(&channel, &ceilings);
    channel_close(&channel);
    return EXIT_SUCCESS;
}
