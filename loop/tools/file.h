/* For the programs that the build runs. */
#pragma once

#include <err.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The whole text, which the caller frees. Exits if the file cannot be read. */
static inline char *file_read(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file)
        err(EXIT_FAILURE, "%s", path);
    char *text = NULL;
    size_t capacity = 0;
    bool is_empty = getdelim(&text, &capacity, '\0', file) < 0;
    if (ferror(file) || fclose(file))
        err(EXIT_FAILURE, "%s", path);
    if (!is_empty)
        return text;
    free(text);
    return strdup("");
}
