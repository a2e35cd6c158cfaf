#include "api/compare.h"

#include "api/model_fields.h"
#include "api/run.h"
#include "api/writer.h"
#include "loop/explore/blame.h"

#define DEFAULT_MODELS "node10,node11,node,chrome,firefox"

enum { WIDEST_COLUMN = 40 };

typedef struct {
    Run each[MODEL_COUNT];
    Outcome outcomes[MODEL_COUNT];
    size_t count;
    Program program; /* the last; for the names of its files, which are the same under each model */
} Runs;

typedef struct {
    const Model *models[2];
    const Outcome *outcomes[2];
    size_t index;
    const char *trait; /* or NULL */
    const char *why;
} Difference;

static bool run_all(Request *request, Runs *runs)
{
    size_t refused = 0;
    for (; runs->count < request->model_count; runs->count++) {
        RunOptions options;
        if (!request_program_for(request, runs->count, &runs->program, &options))
            return false;
        runs->outcomes[runs->count] = outcome_copy(loop_run(&runs->program, &options));
        runs->each[runs->count] = (Run){options.model, &runs->program, &runs->outcomes[runs->count]};
        refused += runs->outcomes[runs->count].status == STATUS_SYNTAX_ERROR;
    }
    /* Syntax that only some of the models lack is a difference, not a fault. */
    if (refused == runs->count)
        problem_syntax_error(request->root.answer, &runs->outcomes[0]);
    return refused < runs->count;
}

static void explain(Request *request, Difference *difference)
{
    const Model *const *models = difference->models;
    const Outcome *const *outcomes = difference->outcomes;
    request->options.model = models[0];
    RunOptions options = request->options;
    options.limits.cpu_ms = request_cpu_ms_left(request);
    Program program;
    Trait trait = 0;
    if (outcome_was_cut(outcomes[0]) || outcome_was_cut(outcomes[1])) {
        difference->why = "One of the runs was cut short, by a limit or by an API that tickd does not model.";
    } else if (models[0]->host != models[1]->host) {
        difference->why = "Node and the browsers have different loops and different APIs.";
    } else if (request_program(request, &program) &&
               loop_blame(&program, &options, models[1], outcomes[0], outcomes[1], &trait)) {
        difference->trait = trait_name(trait);
        difference->why = trait_meaning(trait);
    } else {
        difference->why =
            request_cpu_ms_left(request) > 2
                ? "No trait of the loop causes this: the two have different APIs or version numbers."
                : "The processor time ran out before the cause was found.";
    }
}

static size_t find_differences(Request *request, const Runs *runs, Difference *differences)
{
    size_t count = 0;
    for (size_t i = 1; i < runs->count; i++) {
        const Outcome *before = &runs->outcomes[i - 1];
        if (outcome_equals(before, before + 1))
            continue;
        differences[count] = (Difference){.models = {request->models[i - 1], request->models[i]},
                                          .outcomes = {before, before + 1},
                                          .index = outcome_common_lines(before, before + 1)};
        explain(request, &differences[count++]);
    }
    return count;
}

static void write_line_at(Buffer *out, const Outcome *outcome, size_t index)
{
    write_separator(out);
    if (index < outcome->log_count)
        write_string(out, outcome_text(outcome, outcome->log[index].text));
    else
        WRITE(out, "null");
}

static void write_difference(Buffer *out, const Difference *difference)
{
    buffer_printf(out, "{\"models\":[\"%s\",\"%s\"],\"index\":%zu,\"output\":[", difference->models[0]->name,
                  difference->models[1]->name, difference->index);
    write_line_at(out, difference->outcomes[0], difference->index);
    write_line_at(out, difference->outcomes[1], difference->index);
    WRITE(out, "],\"trait\":");
    if (difference->trait)
        write_string(out, text_of(difference->trait));
    else
        WRITE(out, "null");
    WRITE(out, ",\"why\":");
    write_string(out, text_of(difference->why));
    WRITE(out, "}");
}

static void write_json(Buffer *out, const Runs *runs, const Difference *differences, size_t count)
{
    buffer_printf(out, "{\"same\":%s,\"runs\":[", count ? "false" : "true");
    for (size_t i = 0; i < runs->count; i++) {
        write_separator(out);
        run_write_json(out, &runs->each[i]);
    }
    WRITE(out, "],\"differences\":[");
    for (size_t i = 0; i < count; i++) {
        write_separator(out);
        write_difference(out, &differences[i]);
    }
    WRITE(out, "]}\n");
}

/* Row 0 is the heading, and the row after the last line says how the run ended. */
static void fill_cell(Buffer *cell, const Run *run, size_t row)
{
    const Outcome *outcome = run->outcome;
    cell->size = 0;
    if (!row)
        buffer_add_string(cell, run->model->name);
    else if (row <= outcome->log_count)
        write_harmless(cell, outcome_text(outcome, outcome->log[row - 1].text));
    else if (row == outcome->log_count + 1 && outcome->status != STATUS_COMPLETED)
        buffer_printf(cell, "(%s)", run_status_name(run));
    else if (row == outcome->log_count + 1 && outcome->exit_code)
        buffer_printf(cell, "(exit code %d)", outcome->exit_code);
}

/* Returns the column's width, and raises `*rows` to its height. */
static size_t measure_column(Buffer *cell, const Run *run, size_t *rows)
{
    size_t widest = 0;
    for (size_t row = 0; row < run->outcome->log_count + 2; row++) {
        fill_cell(cell, run, row);
        size_t width = write_width(cell);
        if (width > widest && width <= WIDEST_COLUMN)
            widest = width;
        if (cell->size && row >= *rows)
            *rows = row + 1;
    }
    return widest;
}

static void write_row(Buffer *out, Buffer *cell, const Runs *runs, const size_t *widths, size_t row)
{
    for (size_t i = 0; i < runs->count; i++) {
        fill_cell(cell, &runs->each[i], row);
        buffer_add(out, cell->data, cell->size);
        if (i + 1 < runs->count) {
            size_t width = write_width(cell);
            write_spaces(out, width < widths[i] ? widths[i] - width : 0);
            WRITE(out, " | ");
        }
    }
    WRITE(out, "\n");
}

static void write_columns(Buffer *out, const Runs *runs)
{
    Buffer cell = {0};
    size_t widths[MODEL_COUNT] = {0};
    size_t rows = 0;
    for (size_t i = 0; i < runs->count; i++)
        widths[i] = measure_column(&cell, &runs->each[i], &rows);
    for (size_t row = 0; row < rows; row++)
        write_row(out, &cell, runs, widths, row);
    buffer_free(&cell);
}

static void write_text(Buffer *out, const Runs *runs, const Difference *differences, size_t count)
{
    write_columns(out, runs);
    buffer_add_string(out, count ? "\n" : "\nAll the same.\n");
    for (const Difference *difference = differences; difference < differences + count; difference++) {
        buffer_printf(out, "%s and %s part at printed line %zu. ", difference->models[0]->name,
                      difference->models[1]->name, difference->index + 1);
        if (difference->trait)
            buffer_printf(out, "They differ in %s: ", difference->trait);
        buffer_printf(out, "%s\n", difference->why);
    }
    for (size_t i = 0; i < runs->count; i++) {
        if (runs->outcomes[i].error_count || runs->outcomes[i].status == STATUS_LIMIT) {
            buffer_printf(out, "\n%s:\n", runs->each[i].model->name);
            run_write_remarks(out, &runs->each[i]);
        }
    }
}

void compare_handle(Request *request, ApiAnswer *answer)
{
    Value models = value_member(&request->root, "models");
    models.query =
        text_of(request->draft.html.size || request->draft.events.size ? "chrome,firefox" : DEFAULT_MODELS);
    if (!request->model_count)
        model_fields_read_list(request, &models);
    Runs runs = {0};
    if (run_all(request, &runs)) {
        Difference differences[MODEL_COUNT];
        size_t count = find_differences(request, &runs, differences);
        answer->result = count ? RESULT_FAILED : RESULT_OK;
        (request->format == FORMAT_JSON ? write_json : write_text)(&answer->body, &runs, differences, count);
    }
    for (size_t i = 0; i < runs.count; i++)
        outcome_free(&runs.outcomes[i]);
}
