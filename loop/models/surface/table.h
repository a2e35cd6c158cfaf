/* What the real runtimes have: the members of their global objects, classes and built-in modules.
 *
 * The generated files beside this one hold SurfaceRows, sorted by owner. The owner of the globals is "". The
 * owners "(require)", "(import)" and "(builtinModules)" hold the specifiers that `require` takes, those that
 * only `import` takes, and those that Node lists. */
#pragma once

#include "loop/models/model.h"

typedef enum {
    MEMBER_VALUE = 0, /* a primitive, an array, or what a getter computes for an instance */
    MEMBER_FUNCTION = 1,
    MEMBER_CLASS = 2,
    MEMBER_OBJECT = 4,
    MEMBER_LISTED = 8,       /* own and enumerable */
    MEMBER_REPLACEABLE = 16, /* a global that an assignment just replaces */
    MEMBER_UNSURE = 32,      /* the major was not asked, and its neighbours differ */
    MEMBER_VARIES = 64,      /* other models have these names in other rows */
} MemberFlags;

typedef struct {
    const char *owner;
    uint32_t models; /* bit n stands for model_at(n) */
    uint32_t flags;
    const char *names; /* sorted; each is followed by a space */
} SurfaceRow;

/* The rows of one owner, or of several. */
typedef struct {
    const SurfaceRow *begin;
    const SurfaceRow *end;
} Surface;

typedef void NameVisitor(Text name, void *opaque);

/* Empty if nothing is recorded. */
Surface surface_named(const char *owner);

/* The rows of every owner that starts with `prefix`. */
Surface surface_under(const char *prefix);

bool surface_row_applies(const SurfaceRow *row, const Model *model);

/* Whether the model has any member of the surface. */
bool surface_exists(Surface surface, const Model *model);

/* The row that gives the model this member, or NULL. */
const SurfaceRow *surface_find(Surface surface, const Model *model, Text name);

/* Steps `*name`, which starts zeroed, through the row's names. False after the last. */
bool surface_next_name(const SurfaceRow *row, Text *name);

void surface_list(Surface surface, const Model *model, NameVisitor *visit, void *opaque);
