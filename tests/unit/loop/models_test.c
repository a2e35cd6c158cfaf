#include "loop/models/model.h"
#include "loop/models/surface/table.h"

#include <criterion/criterion.h>

Test(models, each_is_found_by_its_name)
{
    for (int index = 0; index < MODEL_COUNT; index++)
        cr_assert_eq(model_find(text_of(model_at(index)->name)), model_at(index));
}

Test(models, a_node_major_has_many_spellings)
{
    const char *spellings[] = {"NODE18", "node-18", "node 18", "v18.20.5", "v18", "Node v18.1.0", "node18.x"};
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
        cr_assert_eq(model_find(text_of(spellings[i])), model_find(text_of("node18")), "%s", spellings[i]);
    cr_assert_eq(model_find(text_of("node")), model_default());
}

Test(models, other_names_are_unknown)
{
    const char *names[] = {"", "node9", "node1", "node27", "node180", "node18b", "18", "v", "node-", "deno"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        cr_assert_null(model_find(text_of(names[i])), "%s", names[i]);
}

Test(models, a_trait_belongs_to_its_versions)
{
    cr_assert_not(model_find(text_of("node10"))->traits[TRAIT_DRAIN_PER_CALLBACK]);
    cr_assert(model_find(text_of("node11"))->traits[TRAIT_DRAIN_PER_CALLBACK]);
    cr_assert_not(trait_applies(TRAIT_DRAIN_PER_CALLBACK, HOST_BROWSER));
}

static void expect_names_found(const SurfaceRow *row, const Model *model)
{
    for (Text name = {0}; surface_next_name(row, &name);)
        if (surface_find((Surface){row, row + 1}, model, name) != row)
            cr_assert_fail("%s lacks %.*s", row->owner, (int)name.size, name.data);
}

Test(models, each_name_of_the_surface_is_found_in_its_row)
{
    const Surface tables[] = {surface_under(""), surface_under("node:")};
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        cr_assert_lt(tables[i].begin, tables[i].end);
        for (const SurfaceRow *row = tables[i].begin; row < tables[i].end; row++)
            expect_names_found(row, model_at(__builtin_ctz(row->models)));
    }
}
