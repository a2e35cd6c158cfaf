#include "api/api.h"

#include "api/check/check.h"
#include "api/compare.h"
#include "api/explore.h"
#include "api/models.h"
#include "api/request.h"
#include "api/run.h"
#include "api/stream.h"
#include "api/trace.h"
#include "api/writer.h"
#include "loop/explore/token.h"

static ApiResult result_of(const Outcome *outcome)
{
    if (outcome->status == STATUS_LIMIT)
        return RESULT_LIMIT;
    if (outcome->status == STATUS_UNSUPPORTED)
        return RESULT_UNSUPPORTED;
    bool failed = outcome->error_count || (outcome->has_exit_code && outcome->exit_code);
    return failed ? RESULT_FAILED : RESULT_OK;
}

static void answer_with_run(ApiAnswer *answer, const Run *run, Format format)
{
    Buffer *out = &answer->body;
    answer->result = result_of(run->outcome);
    if (format == FORMAT_JSON) {
        run_write_json(out, run);
        WRITE(out, "\n");
    } else if (format == FORMAT_CHROME_TRACE) {
        answer->media = MEDIA_JSON;
        trace_write_chrome(out, run);
    } else if (format == FORMAT_TEXT) {
        if (run->outcome->trace)
            trace_write_text(out, run);
        run_write_text(out, run);
    } else {
        run_write_output(out, run);
        size_t output_size = out->size;
        run_write_remarks(out, run);
        answer->remarks_size = out->size - output_size;
    }
}

static void run_and_answer(const Request *request, const Program *program, const Schedule *schedule,
                           ApiAnswer *answer)
{
    RunOptions options = request->options;
    options.traces |= request->format == FORMAT_CHROME_TRACE;
    options.schedule = request->token.data ? schedule : NULL;
    Run run = request->outlet ? stream_run(program, options, request->outlet, &answer->body)
                              : (Run){options.model, program, loop_run(program, &options)};
    if (run.outcome->status == STATUS_SYNTAX_ERROR) {
        problem_syntax_error(answer, run.outcome);
    } else if (request->outlet) {
        answer->media = MEDIA_EVENTS;
        stream_write_result(&answer->body, &run);
    } else {
        answer_with_run(answer, &run, request->format);
    }
}

static void handle_run(Request *request, ApiAnswer *answer)
{
    Program program;
    if (!request_program(request, &program))
        return;
    if (request->must_not_wait && (request->outlet || request->options.real_clock)) {
        answer->status = API_WAITS;
        return;
    }
    Buffer departures = {0};
    if (!request->token.data || explore_resolve_token(request, &program, &departures)) {
        Schedule schedule = schedule_of(&departures);
        run_and_answer(request, &program, &schedule, answer);
    }
    buffer_free(&departures);
}

static void handle_models(Request *request, ApiAnswer *answer)
{
    models_write(&answer->body, request->format);
}

void api_handle(const ApiRequest *request, const Limits *ceilings, ApiAnswer *answer)
{
    static void (*const handlers[])(Request *, ApiAnswer *) = {[API_RUN] = handle_run,
                                                               [API_MODELS] = handle_models,
                                                               [API_EXPLORE] = explore_handle,
                                                               [API_COMPARE] = compare_handle,
                                                               [API_CHECK] = check_handle};
    Request valid;
    if (request_read(&valid, request, ceilings, answer)) {
        ApiMedia media = valid.format == FORMAT_JSON ? MEDIA_JSON : MEDIA_TEXT;
        *answer = (ApiAnswer){.status = HTTP_OK, .media = media, .body = answer->body};
        answer->body.size = 0;
        handlers[request->operation](&valid, answer);
    }
    request_free(&valid);
}
