#include "loop/models/model.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BROWSER = MODEL_COUNT - 3, DEFAULT_MODEL = 16 };

/* clang-format off */
#define NODE(major, release) {"node" #major, "Node.js " #major, #major "." release, HOST_NODE, 0, NULL}
static Model models[MODEL_COUNT] = {
    NODE(10, "22.0"), NODE(11, "14.0"), NODE(12, "22.6"), NODE(13, "14.0"), NODE(14, "20.1"), NODE(15, "14.0"),
    NODE(16, "20.2"), NODE(17, "9.1"),  NODE(18, "20.5"), NODE(19, "9.0"),  NODE(20, "20.2"), NODE(21, "7.3"),
    NODE(22, "22.3"), NODE(23, "11.1"), NODE(24, "16.0"), NODE(25, "9.0"),  NODE(26, "10.0"),
    {"chrome", "Chrome", "156", HOST_BROWSER, 0, NULL},
    {"firefox", "Firefox", "153", HOST_BROWSER, 0, NULL},
    {"browser", "the HTML standard", "living", HOST_BROWSER, 0, NULL},
};
/* clang-format on */

static const struct {
    const char *name;
    const char *meaning;
} TRAITS[] = {
#define TRAIT(name, value, meaning) {#name, meaning},
#include "loop/models/traits.def"

#include "loop/models/library_traits.def"
#undef TRAIT
};

const Trait TRAIT_COUNT = sizeof TRAITS / sizeof *TRAITS;
static short rows[MODEL_COUNT][sizeof TRAITS / sizeof *TRAITS];
static Trait by_name[sizeof TRAITS / sizeof *TRAITS];

/* Functions, not expressions, so that a row of traits has no branch in it. */
static int between(int index, int first, int last)
{
    return index < FIRST_BROWSER && index + 10 >= first && index + 10 <= last;
}

static int by_browser(int index, int chrome, int firefox, int standard)
{
    return index < FIRST_BROWSER ? 0 : (int[]){chrome, firefox, standard}[index - FIRST_BROWSER];
}

#define BETWEEN(first, last) between(index, first, last)
#define SINCE(first) between(index, first, 99)
#define UNTIL(last) between(index, 0, last)
#define BROWSERS(chrome, firefox, standard) by_browser(index, chrome, firefox, standard)

__attribute__((constructor)) static void fill_rows(void)
{
    for (int index = 0; index < MODEL_COUNT; index++) {
        short *next = rows[index];
        models[index].index = index;
        models[index].traits = next;
#define TRAIT(name, value, meaning) *next++ = (short)(value);
#include "loop/models/traits.def"

#include "loop/models/library_traits.def"
#undef TRAIT
    }
}

static int compare_name(const void *name, const void *trait)
{
    return strcmp(name, trait_name(*(const Trait *)trait));
}

static int compare_traits(const void *first, const void *second)
{
    return compare_name(trait_name(*(const Trait *)first), second);
}

__attribute__((constructor)) static void sort_traits(void)
{
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        by_name[trait] = trait;
    qsort(by_name, TRAIT_COUNT, sizeof *by_name, compare_traits);
}

const Model *model_at(int index)
{
    return &models[index];
}

const Model *model_default(void)
{
    return &models[DEFAULT_MODEL];
}

static const char *after_prefix(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0 ? string + strlen(prefix) : string;
}

static const Model *find_release(const char *name)
{
    const char *release = after_prefix(name, "node");
    release = after_prefix(release + (release != name && *release && strchr("-_@ ", *release)), "v");
    if (release == name || release[strspn(release, "0123456789.x")])
        return NULL;
    for (int index = 0; index < FIRST_BROWSER; index++) {
        if (strncmp(release, models[index].version, 2) == 0 && (!release[2] || release[2] == '.'))
            return &models[index];
    }
    return NULL;
}

const Model *model_find(Text name)
{
    char lower[32] = {0};
    if (!name.size || name.size >= sizeof lower || memchr(name.data, '\0', name.size))
        return NULL;
    for (size_t i = 0; i < name.size; i++)
        lower[i] = (char)tolower((unsigned char)name.data[i]);
    if (strcmp(lower, "node") == 0)
        return model_default();
    for (int index = FIRST_BROWSER; index < MODEL_COUNT; index++) {
        if (strcmp(lower, models[index].name) == 0)
            return &models[index];
    }
    return find_release(lower);
}

const char *const *model_phases(const Model *model)
{
    static const char *const NODE_PHASES[] = {"timers", "pending", "idle",  "prepare",
                                              "poll",   "check",   "close", NULL};
    static const char *const BROWSER_PHASES[] = {"task", "render", "idle", NULL};
    return model->host == HOST_NODE ? NODE_PHASES : BROWSER_PHASES;
}

const Trait *trait_find(const char *name)
{
    return bsearch(name, by_name, TRAIT_COUNT, sizeof *by_name, compare_name);
}

const char *trait_name(Trait trait)
{
    return TRAITS[trait].name;
}

const char *trait_meaning(Trait trait)
{
    return TRAITS[trait].meaning;
}

bool trait_applies(Trait trait, HostKind host)
{
    for (int index = 0; index < MODEL_COUNT; index++) {
        if (models[index].host == host && models[index].traits[trait])
            return true;
    }
    return false;
}
