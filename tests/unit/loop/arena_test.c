#include "loop/core/arena.h"

#include "loop/core/map.h"
#include "random.h"

#include <criterion/criterion.h>
#include <setjmp.h>
#include <string.h>

TestSuite(arena, .init = arena_clear);

static bool is_filled(const unsigned char *block, size_t size, int byte)
{
    for (size_t i = 0; i < size; i++) {
        if (block[i] != byte)
            return false;
    }
    return true;
}

static jmp_buf exhausted;

static void jump(void)
{
    longjmp(exhausted, 1);
}

Test(arena, blocks_keep_their_bytes_and_freed_room_is_used_again)
{
    enum { SLOTS = 200 };
    static unsigned char *blocks[SLOTS];
    static size_t sizes[SLOTS];
    arena_limit(1 << 20, abort);
    for (int step = 0; step < 50000; step++) {
        int slot = random_below(SLOTS);
        size_t size = (size_t)random_below(1 << random_below(14));
        if (random_below(2)) {
            arena_free(blocks[slot]);
            blocks[slot] = NULL;
            sizes[slot] = 0;
        }
        blocks[slot] = arena_resize(blocks[slot], size);
        if (!is_filled(blocks[slot], size < sizes[slot] ? size : sizes[slot], slot) ||
            (uintptr_t)blocks[slot] % 16)
            cr_assert_fail("block %d is damaged at step %d", slot, step);
        memset(blocks[slot], slot, sizes[slot] = size);
    }
}

Test(arena, the_limit_calls_its_handler)
{
    arena_limit(1 << 20, jump);
    static int count;
    if (!setjmp(exhausted)) {
        for (count = 0; count < 100; count++)
            arena_alloc(100000);
    }
    cr_assert_eq(count, 10);
}

Test(arena, a_map_agrees_with_an_array)
{
    static int present[500];
    Map map = {0};
    for (int step = 0; step < 20000; step++) {
        int index = random_below(500);
        uint64_t key = (uint64_t)index * 4096;
        if (map_get(&map, key) != (present[index] ? &present[index] : NULL))
            cr_assert_fail("key %d is wrong at step %d", index, step);
        if (present[index])
            map_remove(&map, key);
        else
            map_add(&map, key, &present[index]);
        present[index] = !present[index];
    }
}
