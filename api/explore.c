#include "api/explore.h"

#include "api/run.h"
#include "api/writer.h"
#include "loop/explore/digest.h"
#include "loop/explore/explore.h"
#include "loop/explore/token.h"

void explore_write_ordering(Buffer *out, const Run *run, uint64_t program_digest)
{
    WRITE(out, "{\"schedule\":\"");
    token_write(out, program_digest, run->outcome);
    WRITE(out, "\"");
    run_write_ending(out, run);
    WRITE(out, "}");
}

static void write_orderings(Buffer *out, Run run, const Exploration *found, uint64_t program_digest)
{
    WRITE(out, ",\"orderings\":[");
    for (size_t i = 0; i < found->ordering_count; i++) {
        run.outcome = &found->orderings[i];
        write_separator(out);
        explore_write_ordering(out, &run, program_digest);
    }
    WRITE(out, "]");
}

static void write_ordering_text(Buffer *out, const Run *run, size_t index, uint64_t program_digest)
{
    const Outcome *outcome = run->outcome;
    buffer_printf(out, "\nOrder %zu%s: --schedule ", index + 1, index ? "" : " (typical)");
    token_write(out, program_digest, outcome);
    WRITE(out, "\n");
    for (size_t i = 0; i < outcome->log_count; i++) {
        WRITE(out, "    ");
        write_harmless(out, outcome_text(outcome, outcome->log[i].text));
        WRITE(out, "\n");
    }
    if (outcome->has_exit_code && outcome->exit_code)
        buffer_printf(out, "exit code %d\n", outcome->exit_code);
    run_write_remarks(out, run);
}

static void write_side_text(Buffer *out, Run run, const Exploration *found, const Race *race, size_t side)
{
    const LogLine *line = race->sides[side].line;
    run.outcome = &found->orderings[race->sides[side].ordering];
    if (!line) {
        WRITE(out, "the end of the program");
        return;
    }
    WRITE(out, "\"");
    write_harmless(out, outcome_text(run.outcome, line->text));
    buffer_printf(out, "\" (%s, line %u%s", line->task, line->position.line,
                  line->position.file ? " of " : "");
    write_harmless(out, run_file_name(&run, line->position));
    WRITE(out, ")");
}

static void write_race_text(Buffer *out, Run run, const Exploration *found, const Race *race)
{
    write_side_text(out, run, found, race, 0);
    WRITE(out, " races with ");
    write_side_text(out, run, found, race, 1);
    buffer_printf(out, ". %s", race->why);
}

static void write_race(Buffer *out, Run run, const Exploration *found, const Race *race)
{
    WRITE(out, "{\"callbacks\":[");
    for (size_t side = 0; side < 2; side++) {
        run.outcome = &found->orderings[race->sides[side].ordering];
        if (race->sides[side].line) {
            write_separator(out);
            run_write_log_line(out, &run, race->sides[side].line);
        }
    }
    buffer_printf(out, "],\"orderings\":[%zu,%zu],\"why\":", race->sides[0].ordering,
                  race->sides[1].ordering);
    Buffer sentence = {0};
    write_race_text(&sentence, run, found, race);
    write_string(out, buffer_text(&sentence));
    buffer_free(&sentence);
    WRITE(out, "}");
}

static void write_json(Buffer *out, const Request *request, const Program *program, const Exploration *found)
{
    Run run = {request->options.model, program, NULL};
    buffer_printf(out, "{\"model\":\"%s\",\"complete\":%s,\"runs\":%zu", run.model->name,
                  found->bound ? "false" : "true", found->runs);
    if (found->bound)
        buffer_printf(out, ",\"bound\":\"%s\"", found->bound);
    write_orderings(out, run, found, digest_of_program(program, &request->options));
    WRITE(out, ",\"races\":[");
    for (size_t i = 0; i < found->race_count; i++) {
        write_separator(out);
        write_race(out, run, found, &found->races[i]);
    }
    WRITE(out, "]}\n");
}

static void write_text(Buffer *out, const Request *request, const Program *program, const Exploration *found)
{
    Run run = {request->options.model, program, NULL};
    uint64_t program_digest = digest_of_program(program, &request->options);
    buffer_printf(out, "%s: %s%zu order%s", run.model->name, found->bound ? "at least " : "",
                  found->ordering_count, found->ordering_count == 1 ? "" : "s");
    if (found->bound)
        buffer_printf(out, "; the search was cut (%s)", found->bound);
    WRITE(out, "\n");
    for (size_t i = 0; i < found->ordering_count; i++) {
        run.outcome = &found->orderings[i];
        write_ordering_text(out, &run, i, program_digest);
    }
    for (size_t i = 0; i < found->race_count; i++) {
        buffer_add_string(out, i ? "  " : "\nRaces:\n  ");
        write_race_text(out, run, found, &found->races[i]);
        WRITE(out, "\n");
    }
}

void explore_handle(Request *request, ApiAnswer *answer)
{
    Program program;
    if (!request_program(request, &program))
        return;
    Exploration found;
    loop_explore(&program, &request->options, NULL, &found);
    if (found.bound)
        answer->result = strcmp(found.bound, "unsupported") == 0 ? RESULT_UNSUPPORTED : RESULT_LIMIT;
    if (found.orderings[0].status == STATUS_SYNTAX_ERROR)
        problem_syntax_error(answer, &found.orderings[0]);
    else
        (request->format == FORMAT_JSON ? write_json : write_text)(&answer->body, request, &program, &found);
    exploration_free(&found);
}
