/* Gathers the files that a program may see. It is untrusted, so it gets only the regular files under its own
 * folder that it names, and those that the user offers. */
#pragma once

#include "server/cli/listing.h"

#include <jansson.h>
#include <limits.h>

typedef struct {
    char program[PATH_MAX]; /* resolved; "." for standard input */
    char folder[PATH_MAX];  /* resolved, with a slash at the end */
    const char *name;       /* the request's `name`, or NULL if the program's file has none that suits */
    bool is_page;           /* the program's file is HTML */
    json_t *files;          /* the request's `files` */
    json_t *tried;          /* every name that has been looked for */
    Listing listing;
} Siblings;

/* `program` is an existing file, or "-" for a program whose folder is the current one. */
void siblings_open(Siblings *siblings, const char *program);
void siblings_close(Siblings *siblings);

/* Adds a file that the user named, from the program's folder or else from the current one. False once it has
 * complained. */
bool siblings_offer(Siblings *siblings, const char *path);

/* Adds the files that string literals and src attributes in `text` name. */
void siblings_scan(Siblings *siblings, Text text);

/* Scans each script that has been added, and each that this adds. */
void siblings_follow(Siblings *siblings);

/* Passes on that the nearest package.json has "type": "module", and nothing else that it holds. */
void siblings_add_package_type(Siblings *siblings);
