/* What is known of some unknown moments: bounds of the form a <= b, and one solution that meets them all.
 * A new bound moves the solution later, as little as it can. */
#pragma once

#include "loop/core/clock.h"

/* Unknown 0 is the number 0, and stands in no bound: a moment on it is plain time. */
typedef struct {
    struct Unknown *unknowns;
    struct Edge *edges;
    struct Move *moves;
    uint32_t unknown_count;
    uint32_t edge_count;
    uint32_t move_count;
} Bounds;

void bounds_init(Bounds *bounds);

/* A new unknown, with its value in the solution. */
Moment bounds_add_unknown(Bounds *bounds, Nanos value);

Nanos bounds_value(const Bounds *bounds, Moment moment);

/* Whether a <= b has a solution together with the bounds so far. */
bool bounds_allow(Bounds *bounds, Moment a, Moment b);

/* Adds a <= b, which must be allowed. */
void bounds_require(Bounds *bounds, Moment a, Moment b);
