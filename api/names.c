#include "api/names.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

enum { MAX_COMPARED = 32 };

void names_add(Names *names, const char *name)
{
    assert(names->count < MAX_NAMES);
    names->names[names->count++] = name;
}

int names_find(const Names *names, Text name)
{
    for (size_t i = 0; i < names->count; i++)
        if (text_equals(name, names->names[i]))
            return (int)i;
    return -1;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Insertions, deletions, replacements and swaps of neighbours, ignoring case. */
static size_t edit_distance(Text a, Text b)
{
    size_t cost[MAX_COMPARED + 1][MAX_COMPARED + 1] = {0};
    for (size_t i = 0; i <= a.size; i++) {
        for (size_t j = 0; j <= b.size; j++) {
            cost[i][j] = i + j;
            if (!i || !j)
                continue;
            size_t replaced = cost[i - 1][j - 1] + !same_letter(a.data[i - 1], b.data[j - 1]);
            cost[i][j] = least(replaced, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] && a.data[i - 2] == b.data[j - 1])
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.size][b.size];
}

static const char *nearest(const Names *names, Text given)
{
    if (given.size > MAX_COMPARED)
        return NULL;
    const char *best = NULL;
    size_t best_distance = (given.size + 1) / 3 + 1;
    for (size_t i = 0; i < names->count; i++) {
        size_t distance =
            edit_distance(given, (Text){names->names[i], strnlen(names->names[i], MAX_COMPARED)});
        if (distance < best_distance) {
            best = names->names[i];
            best_distance = distance;
        }
    }
    return best;
}

void names_advise(Buffer *out, const Names *names, const char *noun, Text given)
{
    const char *near = nearest(names, given);
    if (near)
        buffer_printf(out, "Did you mean \"%s\"? ", near);
    buffer_printf(out, "Valid %ss: ", noun);
    for (size_t i = 0; i < names->count; i++)
        buffer_printf(out, "%s%s", names->names[i], i + 1 < names->count ? ", " : ".");
}
