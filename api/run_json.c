#include "api/run.h"
#include "api/trace.h"
#include "api/writer.h"

static void write_span(Buffer *out, const Run *run, Span span)
{
    write_string(out, outcome_text(run->outcome, span));
}

static void write_place(Buffer *out, const Run *run, Position position)
{
    if (!position.line) {
        WRITE(out, ",\"line\":null");
        return;
    }
    WRITE(out, ",\"line\":");
    write_unsigned(out, position.line);
    if (position.file) {
        WRITE(out, ",\"file\":");
        write_string(out, run_file_name(run, position));
    }
}

/* The level, phase and queue are our own words, which need no escapes. */
void run_write_log_line(Buffer *out, const Run *run, const LogLine *line)
{
    WRITE(out, "{\"text\":");
    write_span(out, run, line->text);
    WRITE(out, ",\"level\":\"");
    write_bytes(out, line->level, strlen(line->level));
    WRITE(out, "\",\"phase\":\"");
    write_bytes(out, line->phase, strlen(line->phase));
    WRITE(out, "\",\"queue\":\"");
    write_bytes(out, line->queue, strlen(line->queue));
    WRITE(out, "\",\"turn\":");
    write_unsigned(out, line->turn);
    WRITE(out, ",\"time\":");
    write_milliseconds(out, line->time_ns);
    write_place(out, run, line->position);
    WRITE(out, "}");
}

static void write_log(Buffer *out, const Run *run)
{
    const Outcome *outcome = run->outcome;
    WRITE(out, ",\"log\":[");
    for (size_t i = 0; i < outcome->log_count; i++) {
        write_separator(out);
        run_write_log_line(out, run, &outcome->log[i]);
    }
    WRITE(out, "]");
}

static void write_report(Buffer *out, const Run *run, const Report *report)
{
    WRITE(out, "{\"name\":");
    write_span(out, run, report->name);
    WRITE(out, ",\"message\":");
    write_span(out, run, report->message);
    write_place(out, run, report->position);
    if (report->position.column) {
        WRITE(out, ",\"column\":");
        write_unsigned(out, report->position.column);
    }
    if (report->hint.size) {
        WRITE(out, ",\"hint\":");
        write_span(out, run, report->hint);
    }
    WRITE(out, "}");
}

static void write_reports(Buffer *out, const Run *run, const Report *reports, size_t count)
{
    WRITE(out, "[");
    for (size_t i = 0; i < count; i++) {
        write_separator(out);
        write_report(out, run, &reports[i]);
    }
    WRITE(out, "]");
}

static void write_errors(Buffer *out, const Run *run)
{
    const Outcome *outcome = run->outcome;
    bool unsupported = outcome->status == STATUS_UNSUPPORTED;
    if (outcome->error_count && (unsupported || outcome->status == STATUS_UNCAUGHT)) {
        WRITE(out, ",\"error\":");
        write_report(out, run, &outcome->errors[outcome->error_count - 1]);
    }
    if (run->model->host == HOST_BROWSER) {
        WRITE(out, ",\"errors\":");
        write_reports(out, run, outcome->errors,
                      outcome->error_count - (unsupported && outcome->error_count));
    }
    WRITE(out, ",\"warnings\":");
    write_reports(out, run, outcome->warnings, outcome->warning_count);
}

static void write_limit(Buffer *out, const Run *run)
{
    WRITE(out, ",\"limit\":{\"name\":");
    write_string(out, text_of(run->outcome->limit.name));
    WRITE(out, ",\"value\":");
    write_unsigned(out, run->outcome->limit.value);
    WRITE(out, ",\"message\":");
    write_span(out, run, run->outcome->limit.message);
    write_place(out, run, run->outcome->limit.position);
    WRITE(out, "}");
}

static void write_status(Buffer *out, const Run *run)
{
    WRITE(out, ",\"status\":");
    write_string(out, text_of(run_status_name(run)));
    WRITE(out, ",\"exitCode\":");
    if (run->outcome->has_exit_code)
        write_integer(out, run->outcome->exit_code);
    else
        WRITE(out, "null");
}

static void write_output(Buffer *out, const Run *run)
{
    WRITE(out, ",\"output\":[");
    for (size_t i = 0; i < run->outcome->log_count; i++) {
        write_separator(out);
        write_span(out, run, run->outcome->log[i].text);
    }
    WRITE(out, "]");
}

static void write_troubles(Buffer *out, const Run *run)
{
    write_errors(out, run);
    if (run->outcome->status == STATUS_LIMIT)
        write_limit(out, run);
}

void run_write_ending(Buffer *out, const Run *run)
{
    write_status(out, run);
    write_output(out, run);
    write_troubles(out, run);
}

void run_write_json(Buffer *out, const Run *run)
{
    WRITE(out, "{\"model\":");
    write_string(out, text_of(run->model->name));
    write_status(out, run);
    WRITE(out, ",\"choices\":");
    write_unsigned(out, run->outcome->choices);
    write_output(out, run);
    write_log(out, run);
    write_troubles(out, run);
    if (run->outcome->trace)
        trace_write_json(out, run);
    WRITE(out, "}");
}
