#include "loop/core/bounds.h"

#include "loop/core/arena.h"
#include "random.h"

#include <criterion/criterion.h>

enum { UNKNOWNS = 7, UNBOUNDED = -1000000 };

/* least[a][b] is the least that b - a can be, kept closed under paths. */
static void close_under_paths(Nanos least[][UNKNOWNS + 1])
{
    for (int via = 1; via <= UNKNOWNS; via++) {
        for (int a = 1; a <= UNKNOWNS; a++) {
            for (int b = 1; b <= UNKNOWNS; b++) {
                if (least[a][via] + least[via][b] > least[a][b])
                    least[a][b] = least[a][via] + least[via][b];
            }
        }
    }
}

static bool is_solution(const Bounds *bounds, Nanos least[][UNKNOWNS + 1])
{
    for (uint32_t a = 1; a <= UNKNOWNS; a++) {
        for (uint32_t b = 1; b <= UNKNOWNS; b++) {
            if (bounds_value(bounds, (Moment){b, 0}) < bounds_value(bounds, (Moment){a, least[a][b]}))
                return false;
        }
    }
    return true;
}

static void try_random_bounds(void)
{
    Bounds bounds;
    Nanos least[UNKNOWNS + 1][UNKNOWNS + 1];
    bounds_init(&bounds);
    for (int a = 1; a <= UNKNOWNS; a++) {
        bounds_add_unknown(&bounds, random_below(10));
        for (int b = 1; b <= UNKNOWNS; b++)
            least[a][b] = a == b ? 0 : UNBOUNDED;
    }
    for (int step = 0; step < 30; step++) {
        Moment a = {(uint32_t)random_below(UNKNOWNS) + 1, random_below(21) - 10};
        Moment b = {(uint32_t)random_below(UNKNOWNS) + 1, 0};
        bool possible = least[b.unknown][a.unknown] + a.offset <= 0;
        cr_assert_eq(bounds_allow(&bounds, a, b), possible);
        if (possible)
            bounds_require(&bounds, a, b);
        if (possible && a.offset > least[a.unknown][b.unknown])
            least[a.unknown][b.unknown] = a.offset;
        close_under_paths(least);
        cr_assert(is_solution(&bounds, least));
    }
}

Test(bounds, agree_with_all_pairs_longest_paths, .init = arena_clear)
{
    for (int round = 0; round < 200; round++)
        try_random_bounds();
}
