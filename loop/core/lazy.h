/* Members that are made when they are first looked for, and cost nothing until then. To the program they are
 * ordinary own properties: `in`, Object.keys, assignment and `delete` all see them. */
#pragma once

#include "loop/core/run.h"

typedef void NameVisitor(Text name, void *opaque);

typedef struct {
    /* Defines `name` on the object if it is one of these members. Called at most once for a name, and only
     * if the object lacks it. Returns false if it threw. */
    bool (*make)(Run *run, JSValueConst object, const char *name, const void *data);

    /* Visits every name that `make` may define. All are made when the object's keys are listed. */
    void (*list)(Run *run, const void *data, NameVisitor *visit, void *opaque);
} LazyMembers;

/* `object` is a plain object, a function, or of a class with no exotic behaviour; it then lives as long as
 * the run. Several sets may be attached to one object, and are asked in that order. */
void lazy_attach(Run *run, JSValueConst object, const LazyMembers *members, const void *data);

/* Whether `members` is attached to the object. */
bool lazy_is_attached(Run *run, JSValueConst object, const LazyMembers *members);

/* Removes a member without making it first, and for good. */
void lazy_remove(Run *run, JSValueConst object, JSAtom name);
