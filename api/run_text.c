#include "api/run.h"
#include "api/writer.h"

enum { COLUMN_TIME, COLUMN_TURN, COLUMN_PHASE, COLUMN_QUEUE, COLUMN_LINE, COLUMN_COUNT };

static const struct {
    const char *heading;
    bool right_aligned;
} columns[COLUMN_COUNT] = {{"ms", true}, {"turn", true}, {"phase", false}, {"queue", false}, {"line", true}};

static void write_place(Buffer *out, const Run *run, Position position)
{
    if (position.file) {
        write_harmless(out, run_file_name(run, position));
        WRITE(out, ":");
    }
    write_unsigned(out, position.line);
}

/* Replaces `cell` with the line's entry in a column, or with the heading if `line` is NULL. */
static void fill_cell(Buffer *cell, const Run *run, const LogLine *line, int column)
{
    cell->size = 0;
    if (!line)
        buffer_add_string(cell, columns[column].heading);
    else if (column == COLUMN_TIME)
        write_thousandths(cell, (uint64_t)line->time_ns / NS_PER_US);
    else if (column == COLUMN_TURN)
        write_unsigned(cell, line->turn);
    else if (column != COLUMN_LINE)
        buffer_add_string(cell, column == COLUMN_PHASE ? line->phase : line->queue);
    else if (line->position.line)
        write_place(cell, run, line->position);
}

static void write_row(Buffer *out, const Run *run, const LogLine *line, const size_t *widths, Buffer *cell)
{
    for (int column = 0; column < COLUMN_COUNT; column++) {
        fill_cell(cell, run, line, column);
        size_t padding = widths[column] - write_width(cell);
        size_t before = columns[column].right_aligned ? padding : 0;
        write_spaces(out, before);
        buffer_add(out, cell->data, cell->size);
        write_spaces(out, padding - before + 2);
    }
    write_harmless(out, line ? outcome_text(run->outcome, line->text) : text_of("output"));
    WRITE(out, "\n");
}

/* Row 0 is the heading. */
static const LogLine *line_of_row(const Run *run, size_t row)
{
    return row ? &run->outcome->log[row - 1] : NULL;
}

static void write_table(Buffer *out, const Run *run)
{
    Buffer cell = {0};
    size_t widths[COLUMN_COUNT] = {0};
    for (size_t row = 0; row <= run->outcome->log_count; row++) {
        for (int column = 0; column < COLUMN_COUNT; column++) {
            fill_cell(&cell, run, line_of_row(run, row), column);
            if (write_width(&cell) > widths[column])
                widths[column] = write_width(&cell);
        }
    }
    for (size_t row = 0; row <= run->outcome->log_count; row++)
        write_row(out, run, line_of_row(run, row), widths, &cell);
    buffer_free(&cell);
}

/* Keeps the message's line breaks, and indents what follows them so that it cannot pass for our own lines. */
static void write_message(Buffer *out, const Run *run, Span message, Position position)
{
    Text rest = outcome_text(run->outcome, message);
    for (const char *end = NULL; rest.size && (end = memchr(rest.data, '\n', rest.size));) {
        size_t size = (size_t)(end - rest.data);
        write_harmless(out, (Text){rest.data, size});
        WRITE(out, "\n    ");
        rest = (Text){end + 1, rest.size - size - 1};
    }
    write_harmless(out, rest);
    if (position.line) {
        buffer_add_string(out, position.file ? " (" : " (line ");
        write_place(out, run, position);
        WRITE(out, ")");
    }
    WRITE(out, "\n");
}

static void write_report(Buffer *out, const Run *run, const char *label, const Report *report)
{
    buffer_printf(out, "%s: ", label);
    write_harmless(out, outcome_text(run->outcome, report->name));
    if (report->name.size && report->message.size)
        WRITE(out, ": ");
    write_message(out, run, report->message, report->position);
    if (report->hint.size) {
        WRITE(out, "hint: ");
        write_message(out, run, report->hint, (Position){0});
    }
}

void run_write_remarks(Buffer *out, const Run *run)
{
    const Outcome *outcome = run->outcome;
    for (size_t i = 0; i < outcome->warning_count; i++)
        write_report(out, run, "warning", &outcome->warnings[i]);
    for (size_t i = 0; i < outcome->error_count; i++)
        write_report(out, run, "error", &outcome->errors[i]);
    if (outcome->status == STATUS_LIMIT) {
        buffer_printf(out, "limit: %s = %llu: ", outcome->limit.name,
                      (unsigned long long)outcome->limit.value);
        write_message(out, run, outcome->limit.message, outcome->limit.position);
    }
}

void run_write_text(Buffer *out, const Run *run)
{
    const Outcome *outcome = run->outcome;
    if (outcome->log_count)
        write_table(out, run);
    else
        WRITE(out, "(no output)\n");
    buffer_printf(out, "\n%s: %s", run->model->name, run_status_name(run));
    if (outcome->has_exit_code)
        buffer_printf(out, ", exit code %d", outcome->exit_code);
    WRITE(out, "\n");
    run_write_remarks(out, run);
    if (outcome->choices)
        buffer_printf(out, "The run could have gone another way at %u point%s; explore lists every order.\n",
                      outcome->choices, outcome->choices == 1 ? "" : "s");
}

void run_write_output(Buffer *out, const Run *run)
{
    for (size_t i = 0; i < run->outcome->log_count; i++) {
        Text line = outcome_text(run->outcome, run->outcome->log[i].text);
        buffer_add(out, line.data, line.size);
        WRITE(out, "\n");
    }
}
