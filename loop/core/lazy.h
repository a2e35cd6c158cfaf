/* Members that are made when they are first looked for, and cost nothing until then. To the program they are
 * ordinary own properties: `in`, Object.keys, assignment and `delete` all see them. */
#pragma once

#include "loop/core/run.h"
#include "loop/models/surface/table.h"

typedef struct LazyMembers {
    /* Defines `name` on the object if it is one of these members. Called at most once for a name, and only
     * if the object lacks it. Returns false if it threw. */
    bool (*make)(Run *run, JSValueConst object, const char *name, const void *data);

    /* Visits every name that `make` may define. All are made when the object's keys are listed. */
    void (*list)(Run *run, const void *data, NameVisitor *visit, void *opaque);
} LazyMembers;

/* The `list` of members that no list of keys shows. */
void lazy_list_none(Run *run, const void *data, NameVisitor *visit, void *opaque);

/* The object then lives as long as the run. An exotic one, such as an array, gets all its members at once.
 * Several sets may be attached to one object, and are asked in that order. */
void lazy_attach(Run *run, JSValueConst object, const LazyMembers *members, const void *data);

/* Whether `members` is attached to the object. */
bool lazy_is_attached(Run *run, JSValueConst object, const LazyMembers *members);
