#include "api/run_operation.h"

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

static void answer_in_format(ApiAnswer *answer, const Run *run, Format format)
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

/* False once a problem has been answered. */
static bool replay(const Request *request, const Program *program, Buffer *departures,
                   const Outcome **outcome)
{
    static const char *const FAULTS[] = {
        [TOKEN_MALFORMED] = "is not a schedule token. Copy one from the answer of explore or check.",
        [TOKEN_UNKNOWN_VERSION] = "was made by a later release of tickd.",
        [TOKEN_OF_ANOTHER_RUN] =
            "was made for another program, model or jitterMs. Send it with the same ones.",
        [TOKEN_UNREACHABLE] = "names an ordering that this program does not have. Explore it again.",
    };
    Value field = value_member(&request->root, "schedule");
    if (request->options.seeded || request->options.real_clock)
        return value_refuse(&field, "fixes every choice, so it cannot go with a seed or the real clock.");
    TokenResult result = token_replay(request->token, program, &request->options, departures, outcome);
    return result == TOKEN_OK || value_refuse(&field, "%s", FAULTS[result]);
}

/* NULL once a problem has been answered. An event that has been sent cannot be taken back, so a stream tries
 * its token in a run of its own. */
static const Outcome *perform(const Request *request, const Program *program, Buffer *departures,
                              Buffer *events)
{
    const Outcome *replayed = NULL;
    if (request->token.data && !replay(request, program, departures, &replayed))
        return NULL;
    if (!request->outlet)
        return replayed ? replayed : loop_run(program, &request->options);
    Schedule schedule = schedule_of(departures);
    RunOptions options = request->options;
    options.schedule = replayed ? &schedule : NULL;
    return stream_run(program, options, request->outlet, events);
}

static void answer_with(ApiAnswer *answer, const Request *request, const Run *run)
{
    if (run->outcome->status == STATUS_SYNTAX_ERROR) {
        problem_syntax_error(answer, run->outcome);
    } else if (request->outlet) {
        answer->media = MEDIA_EVENTS;
        stream_write_result(&answer->body, run);
    } else {
        answer_in_format(answer, run, request->format);
    }
}

void run_handle(Request *request, ApiAnswer *answer)
{
    Program program;
    if (!request_program(request, &program))
        return;
    if (request->must_not_wait && (request->outlet || request->options.real_clock)) {
        answer->status = API_WAITS;
        return;
    }
    request->options.traces |= request->format == FORMAT_CHROME_TRACE;
    Buffer departures = {0};
    const Outcome *outcome = perform(request, &program, &departures, &answer->body);
    if (outcome)
        answer_with(answer, request, &(Run){request->options.model, &program, outcome});
    buffer_free(&departures);
}
