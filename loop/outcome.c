#include "loop/loop.h"

#include <stdlib.h>
#include <string.h>

size_t outcome_common_lines(const Outcome *a, const Outcome *b)
{
    size_t count = 0;
    for (; count < a->log_count && count < b->log_count; count++) {
        Text first = outcome_text(a, a->log[count].text);
        Text second = outcome_text(b, b->log[count].text);
        if (first.size != second.size || memcmp(first.data, second.data, first.size) != 0)
            break;
    }
    return count;
}

bool outcome_equals(const Outcome *a, const Outcome *b)
{
    return a->status == b->status && a->log_count == b->log_count &&
           outcome_common_lines(a, b) == a->log_count &&
           (!a->has_exit_code || !b->has_exit_code || a->exit_code == b->exit_code);
}

static void *copy(const void *data, size_t size)
{
    char *kept = calloc(size + 1, 1);
    if (!kept)
        abort();
    return size ? memcpy(kept, data, size) : kept;
}

Outcome outcome_copy(const Outcome *outcome)
{
    Outcome kept = *outcome;
    kept.trace = NULL;
    kept.text = copy(outcome->text, outcome->text_size);
    kept.log = copy(outcome->log, outcome->log_count * sizeof(LogLine));
    kept.errors = copy(outcome->errors, outcome->error_count * sizeof(Report));
    kept.warnings = copy(outcome->warnings, outcome->warning_count * sizeof(Report));
    kept.schedule.departures =
        copy(outcome->schedule.departures, outcome->schedule.count * sizeof(Departure));
    return kept;
}

void outcome_free(Outcome *outcome)
{
    free((void *)outcome->text);
    free((void *)outcome->log);
    free((void *)outcome->errors);
    free((void *)outcome->warnings);
    free((void *)outcome->schedule.departures);
    *outcome = (Outcome){0};
}
