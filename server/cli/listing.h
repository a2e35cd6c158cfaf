/* The names in a folder, so that a large program does not cost a system call for each of its strings. */
#pragma once

#include "loop/buffer.h"

/* Zeroed, it has read nothing. */
typedef struct {
    struct dirent **entries; /* sorted; NULL until they are read, and if they cannot be */
    size_t count;
    size_t questions;
} Listing;

/* False only if the first step of the relative `path` is certainly not in `folder`, which must be the same
 * each time. */
bool listing_may_hold(Listing *listing, const char *folder, const char *path);

void listing_free(Listing *listing);
