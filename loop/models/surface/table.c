#include "loop/models/surface/table.h"

#include <string.h>

enum {
    VALUE = MEMBER_VALUE,
    FUNCTION = MEMBER_FUNCTION,
    CLASS = MEMBER_CLASS,
    OBJECT = MEMBER_OBJECT,
    LISTED = MEMBER_LISTED,
    REPLACEABLE = MEMBER_REPLACEABLE,
    UNSURE = MEMBER_UNSURE,
    VARIES = MEMBER_VARIES,
};

static const SurfaceRow GLOBALS[] = {
#include "loop/models/surface/globals.def"
};

static const SurfaceRow MODULES[] = {
#include "loop/models/surface/modules.def"
};

static Surface table_of(const char *owner)
{
    if (strncmp(owner, "node:", strlen("node:")) == 0)
        return (Surface){MODULES, MODULES + (sizeof MODULES / sizeof *MODULES)};
    return (Surface){GLOBALS, GLOBALS + (sizeof GLOBALS / sizeof *GLOBALS)};
}

/* The rows whose owners begin with those `size` bytes. */
static Surface rows_matching(const char *key, size_t size)
{
    Surface table = table_of(key);
    Surface found = table;
    while (found.begin < found.end) {
        const SurfaceRow *middle = found.begin + ((found.end - found.begin) / 2);
        if (strncmp(middle->owner, key, size) < 0)
            found.begin = middle + 1;
        else
            found.end = middle;
    }
    while (found.end < table.end && strncmp(found.end->owner, key, size) == 0)
        found.end++;
    return found;
}

Surface surface_named(const char *owner)
{
    return rows_matching(owner, strlen(owner) + 1);
}

Surface surface_under(const char *prefix)
{
    return rows_matching(prefix, strlen(prefix));
}

bool surface_row_applies(const SurfaceRow *row, const Model *model)
{
    return row->models >> model->index & 1;
}

bool surface_exists(Surface surface, const Model *model)
{
    for (const SurfaceRow *row = surface.begin; row < surface.end; row++)
        if (surface_row_applies(row, model) && !(row->flags & MEMBER_UNSURE))
            return true;
    return false;
}

bool surface_next_name(const SurfaceRow *row, Text *name)
{
    const char *start = name->data ? name->data + name->size + 1 : row->names;
    if (!*start)
        return false;
    *name = (Text){start, strchr(start, ' ') - start};
    return true;
}

static int compare_names(Text a, Text b)
{
    int order = memcmp(a.data, b.data, a.size < b.size ? a.size : b.size);
    return order ? order : (a.size > b.size) - (a.size < b.size);
}

/* It bisects, for a browser's globals hold a thousand names in one row. */
static bool row_holds(const SurfaceRow *row, Text wanted)
{
    for (const char *begin = row->names, *end = strchr(begin, '\0'); begin < end;) {
        const char *start = begin + ((end - begin) / 2);
        while (start > begin && start[-1] != ' ')
            start--;
        Text name = {start, strchr(start, ' ') - start};
        int order = compare_names(name, wanted);
        if (!order)
            return true;
        if (order < 0)
            begin = start + name.size + 1;
        else
            end = start;
    }
    return false;
}

const SurfaceRow *surface_find(Surface surface, const Model *model, Text name)
{
    for (const SurfaceRow *row = surface.begin; row < surface.end; row++)
        if (surface_row_applies(row, model) && row_holds(row, name))
            return row;
    return NULL;
}

void surface_list(Surface surface, const Model *model, NameVisitor *visit, void *opaque)
{
    for (const SurfaceRow *row = surface.begin; row < surface.end; row++)
        for (Text name = {0}; surface_row_applies(row, model) && surface_next_name(row, &name);)
            visit(name, opaque);
}
