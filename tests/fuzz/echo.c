/* Stands in for the loop, by the linker's --wrap, so that no JavaScript runs. It holds the program and the
 * options to their contract, and prints the program's texts, which takes them through the answer's writers.
 */
#include "api/utf8.h"
#include "loop/explore/explore.h"
#include "loop/trace/step.h"

#include <assert.h>
#include <stdlib.h>

static Buffer texts;
static Buffer lines;

static void print(Text text)
{
    if (!text.data)
        return;
    assert(!utf8_fault(text) && !text.data[text.size]);
    LogLine line = {{(uint32_t)texts.size, (uint32_t)text.size}, "log", "main", "script", .task = "script"};
    buffer_add(&lines, &line, sizeof line);
    buffer_add(&texts, text.data, text.size);
}

static void print_program(const Program *program)
{
    texts.size = lines.size = 0;
    print(program->source);
    print(program->name);
    print(program->html);
    for (size_t i = 0; i < program->file_count; i++) {
        print(program->files[i].name);
        print(program->files[i].text);
    }
    for (size_t i = 0; i < program->event_count; i++) {
        const UserEvent *event = &program->events[i];
        assert(event->at_ms >= 0 && event->type.size && event->target.size);
        print(event->type);
        print(event->target);
        print(event->key);
        print(event->text);
    }
}

static void check_options(const RunOptions *options)
{
    const Schedule *schedule = options->schedule;
    assert(options->model && options->jitter_ms <= MAX_JITTER_MS);
    assert(options->limits.cpu_ms && options->limits.cpu_ms <= DEFAULT_LIMITS.cpu_ms);
    assert(options->limits.memory_mb && options->limits.memory_mb <= DEFAULT_LIMITS.memory_mb);
    for (size_t i = 1; schedule && i < schedule->count; i++)
        assert(schedule->departures[i - 1].position < schedule->departures[i].position);
}

const Outcome *__wrap_loop_run(const Program *program, const RunOptions *options)
{
    static const Trace NO_STEPS = {0};
    static Outcome outcome;
    check_options(options);
    print_program(program);
    outcome = (Outcome){.has_exit_code = options->model->host == HOST_NODE,
                        .schedule = options->schedule ? *options->schedule : (Schedule){0},
                        .text = buffer_text(&texts).data,
                        .text_size = texts.size,
                        .trace = options->traces ? &NO_STEPS : NULL,
                        .log = (const LogLine *)lines.data,
                        .log_count = lines.size / sizeof(LogLine)};
    return &outcome;
}

void __wrap_loop_explore(const Program *program, const RunOptions *options, const Goal *goal,
                         Exploration *result)
{
    *result = (Exploration){.orderings = malloc(sizeof(Outcome)), .ordering_count = 1, .runs = 1};
    assert(result->orderings);
    *result->orderings = outcome_copy(__wrap_loop_run(program, options));
    if (goal && goal->is_met(result->orderings, goal->opaque))
        result->bound = "goal";
}
