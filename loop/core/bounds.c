#include "loop/core/bounds.h"

#include "loop/core/arena.h"

enum { ORIGIN = 1 };

#define NO_LEAST INT64_MIN
#define NO_MOST INT64_MAX

/* In every solution it is from `least` to `most` after the origin. That range may be wider than it need be.
 */
typedef struct Unknown {
    Nanos value;
    Nanos least;
    Nanos most;
    uint32_t first_edge; /* from 1 */
} Unknown;

/* `to` is at least `gap` after the unknown that owns the edge. */
typedef struct Edge {
    Nanos gap;
    uint32_t to;
    uint32_t next;
} Edge;

/* The moves are both the queue of unknowns whose edges need another look, and the record that undoes them. */
typedef struct Move {
    Nanos old_value;
    uint32_t unknown;
} Move;

void bounds_init(Bounds *bounds)
{
    *bounds = (Bounds){0};
    bounds_add_unknown(bounds, 0);
}

Moment bounds_add_unknown(Bounds *bounds, Nanos value)
{
    bounds->unknowns = arena_grow(bounds->unknowns, bounds->unknown_count, sizeof(Unknown));
    bool is_origin = bounds->unknown_count == ORIGIN;
    bounds->unknowns[bounds->unknown_count] =
        (Unknown){.value = value, .least = is_origin ? 0 : NO_LEAST, .most = is_origin ? 0 : NO_MOST};
    return (Moment){bounds->unknown_count++, 0};
}

Nanos bounds_value(const Bounds *bounds, Moment moment)
{
    return bounds->unknowns[moment.unknown].value + moment.offset;
}

static void move(Bounds *bounds, uint32_t unknown, Nanos value)
{
    bounds->moves = arena_grow(bounds->moves, bounds->move_count, sizeof(Move));
    bounds->moves[bounds->move_count++] = (Move){bounds->unknowns[unknown].value, unknown};
    bounds->unknowns[unknown].value = value;
}

/* Moves b up to a, and whatever must follow. If a itself has to follow, b can never catch up. */
static bool catch_up(Bounds *bounds, Moment a, Moment b)
{
    bounds->move_count = 0;
    if (bounds_value(bounds, a) <= bounds_value(bounds, b))
        return true;
    if (a.unknown == b.unknown || !a.unknown || !b.unknown)
        return false;
    move(bounds, b.unknown, bounds_value(bounds, a) - b.offset);
    for (uint32_t i = 0; i < bounds->move_count; i++) {
        const Unknown *from = &bounds->unknowns[bounds->moves[i].unknown];
        for (uint32_t e = from->first_edge; e; e = bounds->edges[e - 1].next) {
            const Edge *edge = &bounds->edges[e - 1];
            if (from->value + edge->gap <= bounds->unknowns[edge->to].value)
                continue;
            if (edge->to == a.unknown)
                return false;
            move(bounds, edge->to, from->value + edge->gap);
        }
    }
    return true;
}

/* Moments that are far apart need no search, which could visit every unknown. */
static bool is_surely_later(const Bounds *bounds, Moment a, Moment b)
{
    Nanos least = bounds->unknowns[a.unknown].least;
    Nanos most = bounds->unknowns[b.unknown].most;
    return least != NO_LEAST && most != NO_MOST && least + a.offset > most + b.offset;
}

static void narrow_ranges(Unknown *from, Unknown *to, Nanos gap)
{
    if (from->least != NO_LEAST && from->least + gap > to->least)
        to->least = from->least + gap;
    if (to->most != NO_MOST && to->most - gap < from->most)
        from->most = to->most - gap;
}

bool bounds_allow(Bounds *bounds, Moment a, Moment b)
{
    if (is_surely_later(bounds, a, b))
        return false;
    bool allowed = catch_up(bounds, a, b);
    while (bounds->move_count) {
        const Move *undone = &bounds->moves[--bounds->move_count];
        bounds->unknowns[undone->unknown].value = undone->old_value;
    }
    return allowed;
}

void bounds_require(Bounds *bounds, Moment a, Moment b)
{
    if (a.unknown == b.unknown || !a.unknown || !b.unknown)
        return;
    catch_up(bounds, a, b);
    Unknown *from = &bounds->unknowns[a.unknown];
    narrow_ranges(from, &bounds->unknowns[b.unknown], a.offset - b.offset);
    bounds->edges = arena_grow(bounds->edges, bounds->edge_count, sizeof(Edge));
    bounds->edges[bounds->edge_count++] = (Edge){a.offset - b.offset, b.unknown, from->first_edge};
    from->first_edge = bounds->edge_count;
}
