#include "api/check/check.h"

#include "api/check/comments.h"
#include "api/check/expect.h"
#include "api/check/report.h"
#include "api/explore.h"
#include "api/model_fields.h"
#include "api/run.h"
#include "api/writer.h"
#include "loop/explore/digest.h"
#include "loop/explore/explore.h"

typedef struct {
    const Expectations *expectations;
    Buffer reason;
    size_t whole_orderings; /* those of runs that were not cut short */
} Judge;

static bool is_counterexample(const Outcome *outcome, void *opaque)
{
    Judge *judge = opaque;
    if (expect_is_broken(judge->expectations, outcome, &judge->reason))
        return true;
    judge->whole_orderings += !outcome_was_cut(outcome);
    if (!json_is_true(judge->expectations->deterministic) || judge->whole_orderings < 2)
        return false;
    buffer_add_string(&judge->reason, "The program has more than one order.");
    return true;
}

static void explain_cut(Buffer *reason, Run run, const Exploration *found)
{
    buffer_printf(reason, "The search was cut (%s) after %zu run%s.", found->bound, found->runs,
                  found->runs == 1 ? "" : "s");
    for (size_t i = 0; i < found->ordering_count; i++) {
        run.outcome = &found->orderings[i];
        if (outcome_was_cut(run.outcome)) {
            WRITE(reason, "\n");
            run_write_remarks(reason, &run);
            reason->size--;
            return;
        }
    }
}

static Verdict decide(Judge *judge, Run run, const Exploration *found)
{
    if (judge->reason.size)
        return VERDICT_FAIL;
    if (found->bound) {
        explain_cut(&judge->reason, run, found);
        return VERDICT_INCONCLUSIVE;
    }
    if (!json_is_false(judge->expectations->deterministic) || found->ordering_count > 1)
        return VERDICT_PASS;
    buffer_add_string(&judge->reason, "The program has only one order.");
    return VERDICT_FAIL;
}

static void write_ordering(Buffer *out, const char *key, Run run, const Outcome *outcome,
                           const RunOptions *options)
{
    run.outcome = outcome;
    buffer_printf(out, ",\"%s\":", key);
    explore_write_ordering(out, &run, digest_of_program(run.program, options));
}

static Verdict write_result(Buffer *out, Judge *judge, const Program *program, const RunOptions *options,
                            const Exploration *found)
{
    Run run = {options->model, program, NULL};
    Verdict verdict = decide(judge, run, found);
    write_separator(out);
    buffer_printf(out, "{\"model\":\"%s\",\"verdict\":\"%s\",\"complete\":%s,\"orderings\":%zu",
                  run.model->name, VERDICT_NAMES[verdict], found->bound ? "false" : "true",
                  found->ordering_count);
    if (verdict == VERDICT_INCONCLUSIVE)
        buffer_printf(out, ",\"bound\":\"%s\"", found->bound);
    if (verdict != VERDICT_PASS) {
        WRITE(out, ",\"reason\":");
        write_string(out, buffer_text(&judge->reason));
    }
    write_ordering(out, "typical", run, &found->orderings[0], options);
    if (verdict == VERDICT_FAIL)
        write_ordering(out, "counterexample", run, &found->orderings[found->ordering_count - 1], options);
    WRITE(out, "}");
    return verdict;
}

/* Appends each model's result, and raises `*worst`. False once a problem has been answered. */
static bool judge_models(Request *request, const Expectations *expectations, Buffer *out, Verdict *worst)
{
    bool parses = true;
    for (size_t i = 0; i < request->model_count && parses; i++) {
        Program program;
        RunOptions options;
        if (!request_program_for(request, i, &program, &options))
            return false;
        Judge judge = {.expectations = expectations};
        Exploration found;
        loop_explore(&program, &options, &(Goal){is_counterexample, &judge}, &found);
        parses = found.orderings[0].status != STATUS_SYNTAX_ERROR;
        Verdict verdict = write_result(out, &judge, &program, &options, &found);
        *worst = verdict > *worst ? verdict : *worst;
        if (!parses)
            problem_syntax_error(request->root.answer, &found.orderings[0]);
        exploration_free(&found);
        buffer_free(&judge.reason);
    }
    return parses;
}

static void reformat(Request *request, ApiAnswer *answer)
{
    json_t *checked = json_loadb(answer->body.data, answer->body.size, JSON_ALLOW_NUL, NULL);
    json_object_set_new(checked, "name",
                        json_string(request->draft.name.size ? request->draft.name.data : "main.js"));
    json_t *programs = json_pack("[o]", checked);
    answer->body.size = 0;
    answer->media = request->format == FORMAT_JUNIT ? MEDIA_XML : MEDIA_TEXT;
    report_write(&answer->body, request->format, programs, "");
    json_decref(programs);
}

static void check(Request *request, const Value *expect, size_t line, ApiAnswer *answer)
{
    Expectations expectations;
    if (!expect_read(expect, &expectations))
        return;
    if (!request->model_count)
        request->models[request->model_count++] = request->options.model;
    Buffer results = {0};
    Verdict verdict = VERDICT_PASS;
    WRITE(&results, "[");
    if (judge_models(request, &expectations, &results, &verdict)) {
        char *expected = json_dumps(expect->json, JSON_COMPACT);
        buffer_printf(&answer->body, "{\"verdict\":\"%s\",\"results\":%s],\"expect\":%s",
                      VERDICT_NAMES[verdict], buffer_text(&results).data, expected);
        buffer_printf(&answer->body, line ? ",\"line\":%zu}\n" : "}\n", line);
        free(expected);
        answer->result = verdict == VERDICT_PASS ? RESULT_OK : RESULT_FAILED;
        answer->status = verdict != VERDICT_PASS && request->is_strict ? HTTP_UNPROCESSABLE : HTTP_OK;
        if (request->format != FORMAT_JSON)
            reformat(request, answer);
    }
    buffer_free(&results);
}

void check_handle(Request *request, ApiAnswer *answer)
{
    Comments comments = comments_read(request->draft.source.data ? request->draft.source : text_of(""));
    Value from_comments = {answer, &request->root, .key = "expect", .json = comments.expect};
    Value models = {answer, &request->root, .key = "The Models comment", .query = comments.models};
    bool has_own = request->expect.json != NULL;
    if (comments.fault && !has_own)
        api_problem(answer, HTTP_BAD_REQUEST, "The comment at line %zu %s.", comments.fault_line,
                    comments.fault);
    else if (!has_own && !json_object_size(comments.expect))
        api_problem(answer, HTTP_BAD_REQUEST,
                    "Nothing is expected. Send expect, or end the program with a comment such as // Output:");
    else if (request->model_count || !comments.models.data || model_fields_read_list(request, &models))
        check(request, has_own ? &request->expect : &from_comments, has_own ? 0 : comments.first_line,
              answer);
    json_decref(comments.expect);
}
