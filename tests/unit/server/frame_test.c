#include "server/frame.h"

#include <criterion/criterion.h>
#include <string.h>

Test(frame, carries_a_request_with_any_bytes)
{
    Buffer frame = {0};
    Buffer scratch = {0};
    frame_begin(&frame, 1, API_MODELS, text_of("an earlier request"), text_of("*/*"));
    frame_begin(&frame, 7, API_RUN, text_of("text/javascript"), text_of(""));
    frame_add_parameter(&frame, text_of("model"), (Text){"a\0b", 3});
    frame_add_parameter(&frame, text_of("trace"), (Text){0});
    buffer_add(&frame, "x\0y", 3);

    ApiRequest request = {.default_limits = &(Limits){0}};
    cr_assert_eq(frame_read_request(buffer_text(&frame), &scratch, &request), 7);
    cr_assert_eq(request.operation, API_RUN);
    cr_assert_null(request.default_limits);
    cr_assert_str_eq(request.content_type.data, "text/javascript");
    cr_assert_eq(request.accept.size, 0);
    cr_assert_eq(request.parameter_count, 2);
    cr_assert(text_equals(request.parameters[0].name, "model"));
    cr_assert(request.parameters[0].value.size == 3 && !memcmp(request.parameters[0].value.data, "a\0b", 4));
    cr_assert_str_eq(request.parameters[1].value.data, "");
    cr_assert(request.body.size == 3 && !memcmp(request.body.data, "x\0y", 4));
    buffer_free(&frame);
    buffer_free(&scratch);
}

Test(frame, checks_each_field_of_an_answer)
{
    cr_assert(frame_answers(&(AnswerHead){7, 200, MEDIA_JSON, FRAME_MAX_ANSWER, false}, 7, false));
    cr_assert_not(frame_answers(&(AnswerHead){8, 200, MEDIA_JSON, 1, false}, 7, false));
    cr_assert_not(frame_answers(&(AnswerHead){7, 101, MEDIA_JSON, 1, false}, 7, false));
    cr_assert_not(frame_answers(&(AnswerHead){7, 600, MEDIA_JSON, 1, false}, 7, false));
    cr_assert_not(frame_answers(&(AnswerHead){7, 200, MEDIA_COUNT, 1, false}, 7, false));
    cr_assert_not(frame_answers(&(AnswerHead){7, 200, MEDIA_JSON, FRAME_MAX_ANSWER + 1, false}, 7, false));
    cr_assert(frame_answers(&(AnswerHead){7, FRAME_PART, MEDIA_EVENTS, 1, false}, 7, true));
    cr_assert_not(frame_answers(&(AnswerHead){7, FRAME_PART, MEDIA_EVENTS, 1, false}, 7, false));
    cr_assert_not(frame_answers(&(AnswerHead){7, FRAME_PART, MEDIA_EVENTS, 0, false}, 7, true));
    cr_assert_not(frame_answers(&(AnswerHead){7, API_WAITS, MEDIA_JSON, 0, false}, 7, true));
}
