#include "server/cli/listing.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

/* The folder may be huge, so it is read only for a program that has many strings. */
enum { QUESTIONS_BEFORE_READING = 500 };

/* Some file systems ignore case. */
static int compare_entries(const struct dirent **a, const struct dirent **b)
{
    return strcasecmp((*a)->d_name, (*b)->d_name);
}

static int compare_step(const void *step, const void *entry)
{
    const Text *text = step;
    const char *name = (*(const struct dirent *const *)entry)->d_name;
    int order = strncasecmp(text->data, name, text->size);
    return order ? order : -(name[text->size] != '\0');
}

/* Beyond ASCII, a file system may take several spellings for one name. */
static bool is_ascii(Text text)
{
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] & 0x80)
            return false;
    return true;
}

bool listing_may_hold(Listing *listing, const char *folder, const char *path)
{
    if (++listing->questions == QUESTIONS_BEFORE_READING) {
        int count = scandir(folder, &listing->entries, NULL, compare_entries);
        listing->count = count > 0 ? (size_t)count : 0;
    }
    Text step = {path, strcspn(path, "/")};
    return !listing->count || !is_ascii(step) ||
           bsearch(&step, (const void *)listing->entries, listing->count, sizeof(struct dirent *),
                   compare_step);
}

void listing_free(Listing *listing)
{
    for (size_t i = 0; i < listing->count; i++)
        free(listing->entries[i]);
    free((void *)listing->entries);
}
