#include "server/frame.h"

#include <string.h>

typedef struct {
    uint32_t id;
    ApiOperation operation;
    uint32_t parameter_count;
    uint32_t is_live;
} RequestHead;

static void add_field(Buffer *frame, Text text)
{
    uint32_t size = (uint32_t)text.size;
    buffer_add(frame, &size, sizeof size);
    buffer_add(frame, text.data, text.size);
    buffer_add(frame, "", 1);
}

static Text read_field(const char **cursor)
{
    uint32_t size;
    memcpy(&size, *cursor, sizeof size);
    Text text = {*cursor + sizeof size, size};
    *cursor = text.data + size + 1;
    return text;
}

void frame_begin(Buffer *frame, uint32_t id, ApiOperation operation, Text content_type, Text accept)
{
    RequestHead head = {.id = id, .operation = operation};
    frame->size = 0;
    buffer_add(frame, &head, sizeof head);
    add_field(frame, content_type);
    add_field(frame, accept);
}

void frame_add_parameter(Buffer *frame, Text name, Text value)
{
    add_field(frame, name);
    add_field(frame, value);
    ((RequestHead *)frame->data)->parameter_count++;
}

void frame_make_live(Buffer *frame)
{
    ((RequestHead *)frame->data)->is_live = true;
}

uint32_t frame_read_request(Text frame, Buffer *parameters, ApiRequest *request)
{
    RequestHead head;
    memcpy(&head, frame.data, sizeof head);
    const char *cursor = frame.data + sizeof head;
    *request = (ApiRequest){.operation = head.operation, .must_not_wait = !head.is_live};
    request->content_type = read_field(&cursor);
    request->accept = read_field(&cursor);

    ApiParameter *list = (ApiParameter *)buffer_reserve(parameters, head.parameter_count * sizeof *list);
    for (uint32_t i = 0; i < head.parameter_count; i++) {
        list[i].name = read_field(&cursor);
        list[i].value = read_field(&cursor);
    }
    request->parameters = list;
    request->parameter_count = head.parameter_count;
    request->body = (Text){cursor, (size_t)(frame.data + frame.size - cursor)};
    return head.id;
}

bool frame_answers(const AnswerHead *head, uint32_t id, bool is_live)
{
    if (head->status == API_WAITS && is_live)
        return false;
    if (head->status == FRAME_PART && !(is_live && head->media == MEDIA_EVENTS && head->size))
        return false;
    return head->id == id && head->status >= 200 && head->status <= 599 && head->media < MEDIA_COUNT &&
           head->size <= FRAME_MAX_ANSWER;
}
