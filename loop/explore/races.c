#include "loop/explore/races.h"

#include <string.h>

enum { MOST_RACES = 100 };

#define ANY "*"

/* By the tasks of the two lines, in either order. The first row that fits is the reason. */
static const struct {
    const char *tasks[2];
    const char *why;
} REASONS[] = {
    {{"timer", "immediate"},
     "Whether the timer is due when the loop looks depends on how much time has passed, and the immediate "
     "does "
     "not wait for it."},
    {{"timer", "timer"},
     "A timer counts from its own call and can run late, so which timers are due together depends on how "
     "much "
     "time has passed."},
    {{"io", "io"}, "These operations run at the same time, and either can finish first."},
    {{"io", "timer"}, "The operation can finish before or after the timer is due."},
    {{"io", ANY}, "The operation can finish in this turn of the loop or in a later one."},
    {{"requestAnimationFrame", ANY},
     "Frames follow the display's clock, so one can come before or after this task."},
    {{"requestIdleCallback", ANY}, "An idle period can start before or after this task becomes ready."},
    {{"script", ANY}, "Scripts arrive over the network, and the parser can pause between them."},
    {{"timer", ANY}, "The timer can fall due before or after this task is queued."},
    {{ANY, ANY}, "The runtime promises no order between these two sources of tasks."},
};

static bool fits(const char *pattern, const LogLine *line)
{
    return strcmp(pattern, ANY) == 0 || strcmp(pattern, line->task) == 0;
}

static bool is_same_place(const LogLine *a, const LogLine *b)
{
    return a && b ? memcmp(&a->position, &b->position, sizeof(Position)) == 0 : a == b;
}

static const char *reason_for(const LogLine *a, const LogLine *b)
{
    if (!a && !b)
        return "The same lines are printed, but the exit code depends on the timing.";
    if (!a || !b)
        return "Whether this runs before the program ends depends on the timing.";
    for (size_t i = 0;; i++) {
        const char *const *tasks = REASONS[i].tasks;
        if ((fits(tasks[0], a) && fits(tasks[1], b)) || (fits(tasks[0], b) && fits(tasks[1], a)))
            return REASONS[i].why;
    }
}

static bool is_known(const Buffer *races, const LogLine *a, const LogLine *b)
{
    for (size_t i = 0; i < races->size / sizeof(Race); i++) {
        const Race *race = (const Race *)races->data + i;
        const LogLine *first = race->sides[0].line;
        const LogLine *second = race->sides[1].line;
        if ((is_same_place(first, a) && is_same_place(second, b)) ||
            (is_same_place(first, b) && is_same_place(second, a)))
            return true;
    }
    return false;
}

void races_add(Buffer *races, const Outcome *orderings, size_t first, size_t second)
{
    size_t at = outcome_common_lines(&orderings[first], &orderings[second]);
    const LogLine *a = at < orderings[first].log_count ? &orderings[first].log[at] : NULL;
    const LogLine *b = at < orderings[second].log_count ? &orderings[second].log[at] : NULL;
    if (races->size < MOST_RACES * sizeof(Race) && !is_known(races, a, b))
        buffer_add(races, &(Race){{{a, first}, {b, second}}, reason_for(a, b)}, sizeof(Race));
}
