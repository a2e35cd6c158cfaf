/* A trace as a table, for people. */
#include "api/trace.h"
#include "api/writer.h"

/* The widths of the columns. */
enum { STEP_WIDTH = 6, TIME_WIDTH = 10, TURN_WIDTH = 4, WORD_WIDTH = 8 };

static void write_number(Buffer *out, void (*write)(Buffer *, uint64_t), uint64_t number, size_t width)
{
    size_t start = out->size;
    write(out, number);
    write_align_right(out, start, width);
    WRITE(out, " ");
}

static void write_word(Buffer *out, const char *word, size_t width)
{
    size_t size = strlen(word);
    WRITE(out, " ");
    write_bytes(out, word, size);
    write_spaces(out, size < width ? width - size : 0);
}

static void write_subject(Buffer *out, const Outcome *outcome, const Step *step)
{
    if (step->what)
        write_word(out, step->what, 0);
    if (step->item != NO_STEP) {
        WRITE(out, " #");
        write_unsigned(out, step->item);
    }
    if (step->kind == STEP_LOG || step->callback.name.size) {
        WRITE(out, " ");
        write_harmless(out, step->kind == STEP_LOG ? outcome_text(outcome, outcome->log[step->index].text)
                                                   : trace_name(outcome->trace, &step->callback));
    }
}

static void write_step(Buffer *out, const Outcome *outcome, size_t index)
{
    const Step *step = &outcome->trace->steps[index];
    write_number(out, write_unsigned, index, STEP_WIDTH);
    write_number(out, write_thousandths, (uint64_t)step->time_ns / NS_PER_US, TIME_WIDTH);
    write_number(out, write_unsigned, step->turn, TURN_WIDTH);
    write_word(out, step->phase, WORD_WIDTH);
    write_word(out, STEP_NAMES[step->kind], WORD_WIDTH);
    write_subject(out, outcome, step);
    if (step->due_ns != NOT_DUE) {
        WRITE(out, " until ");
        write_thousandths(out, (uint64_t)step->due_ns / NS_PER_US);
    }
    uint32_t line = trace_position(outcome->trace, step).line;
    if (line) {
        WRITE(out, " (line ");
        write_unsigned(out, line);
        WRITE(out, ")");
    }
    WRITE(out, "\n");
}

void trace_write_text(Buffer *out, const Run *run)
{
    const Trace *trace = run->outcome->trace;
    WRITE(out, "  step         ms turn  phase    kind\n");
    for (size_t i = 0; i < trace->step_count; i++)
        write_step(out, run->outcome, i);
    buffer_add_string(out, trace->is_cut ? "(the trace is full)\n\n" : "\n");
}
