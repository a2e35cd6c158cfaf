/* Stand-ins for what a real runtime has and we lack. Each has the real type, and ends the run as unsupported
 * when it is used. A `path` is a surface's name, and the run's error gives it without "node:". */
#pragma once

#include "loop/core/lazy.h"

/* A function, a class with its prototype, or an object, by the MemberFlags. It has no members yet. */
JSValue refusal_new(Run *run, const char *path, uint32_t flags);

/* Makes any look at a member that the object lacks refuse, for when the real members are not recorded. */
void refusal_cover(Run *run, JSValueConst object, const char *path);

/* Defines `name` as an accessor that refuses. Returns false if it threw. */
bool refusal_define_value(Run *run, JSValueConst object, const char *name, const char *path, uint32_t flags);

/* Calls a getter. Where that would refuse, gives a covered object instead. */
JSValue refusal_defer(Run *run, JSValueConst getter, JSValueConst this_value);
