#include "loop/browser/specifier.h"

#include "loop/core/source.h"

#include <stdio.h>
#include <string.h>

char *specifier_path_of(const Resource *resource)
{
    const char *name = resource->file->name.data;
    const char *query = strchr(name, '?') ? "" : resource->url + strcspn(resource->url, "?#");
    size_t size = sizeof SOURCE_FOLDER + strlen(name) + strlen(query);
    char *path = arena_alloc(size);
    (void)snprintf(path, size, SOURCE_FOLDER "%s%s", name, query);
    return path;
}

static bool throw_unresolved(Run *run, const char *specifier)
{
    if (TRAIT_OF(run, SPIDERMONKEY))
        JS_ThrowTypeError(run->ctx,
                          "The specifier “%s” was a bare specifier, but was not remapped to anything. "
                          "Relative module specifiers must start with “./”, “../” or “/”.",
                          specifier);
    else
        JS_ThrowTypeError(run->ctx,
                          "Failed to resolve module specifier \"%s\". "
                          "Relative references must start with either \"/\", \"./\", or \"../\".",
                          specifier);
    return false;
}

static bool is_bare(const char *specifier)
{
    size_t dots = strspn(specifier, ".");
    return !(dots <= 2 && specifier[dots] == '/') && specifier[strcspn(specifier, ":/")] != ':';
}

/* The URL of code in a folder, in the arena. NULL for any other, to which the page's own URL does as well. */
static char *base_of(const char *path)
{
    size_t prefix = strlen(SOURCE_FOLDER);
    if (strncmp(path, SOURCE_FOLDER, prefix) != 0 || !strchr(path + prefix, '/'))
        return NULL;
    size_t size = sizeof NETWORK_PAGE_URL + strlen(path);
    char *base = arena_alloc(size);
    (void)snprintf(base, size, NETWORK_PAGE_URL "%s", path + prefix);
    return base;
}

bool specifier_resolve(Run *run, const char *specifier, const char *path, Resource *resource)
{
    if (is_bare(specifier))
        return throw_unresolved(run, specifier);
    char *base = base_of(path);
    *resource = network_resolve(run, text_of(specifier), base);
    arena_free(base);
    return resource->url || throw_unresolved(run, specifier);
}
