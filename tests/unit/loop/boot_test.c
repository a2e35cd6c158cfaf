#include "loop/core/arena.h"
#include "loop/loop.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_read_only_copy(const char *mapping, const ArenaImage *image)
{
    void *start;
    void *end;
    char rights[5];
    return sscanf(mapping, "%p-%p %4s", &start, &end, rights) == 3 && strcmp(rights, "r--p") == 0 &&
           memmem(start, (size_t)((char *)end - (char *)start), image->bytes, image->size);
}

Test(boot, keeps_the_pristine_image_in_read_only_memory)
{
    if (!ARENA_HAS_IMAGES)
        cr_skip("A sanitized build boots anew for each run.");
    loop_prepare(model_default());
    ArenaImage image = {0};
    arena_save(&image);
    FILE *maps = fopen("/proc/self/maps", "r");
    cr_assert(maps);
    bool found = false;
    for (char line[512]; !found && fgets(line, sizeof line, maps);)
        found = !strpbrk(line, "/[") && is_read_only_copy(line, &image);
    cr_assert(found);
    (void)fclose(maps);
    free(image.bytes);
}
