#include "loop/models/model.h"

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
