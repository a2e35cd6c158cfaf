#include "server/cli/siblings.h"

#include "api/files.h"
#include "api/utf8.h"
#include "loop/count.h"
#include "server/cli/command.h"
#include "server/cli/input.h"

#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void siblings_open(Siblings *siblings, const char *program)
{
    char path[PATH_MAX];
    char resolved[PATH_MAX];
    /* Node looks for modules beside the file that a link leads to. */
    (void)snprintf(path, sizeof path, "%s", realpath(program, resolved) ? resolved : ".");
    *siblings = (Siblings){.files = json_object(), .tried = json_object()};
    memcpy(siblings->program, path, strlen(path));
    const char *slash = strrchr(siblings->program, '/');
    siblings->is_page = input_has_suffix(program, ".html") || input_has_suffix(program, ".htm");
    if (slash && !siblings->is_page && file_name_suits_program(text_of(slash + 1)))
        siblings->name = slash + 1;
    if (realpath(dirname(path), siblings->folder) && !input_has_suffix(siblings->folder, "/"))
        strncat(siblings->folder, "/", sizeof siblings->folder - strlen(siblings->folder) - 1);
}

void siblings_close(Siblings *siblings)
{
    json_decref(siblings->files);
    json_decref(siblings->tried);
    listing_free(&siblings->listing);
}

/* What follows the program's folder in a resolved path, or NULL if the path lies elsewhere. */
static const char *within_folder(const Siblings *siblings, const char *path)
{
    size_t size = strlen(siblings->folder);
    return size && !strncmp(path, siblings->folder, size) ? path + size : NULL;
}

/* Whether the name is a regular file that, with every link resolved, lies under the folder. */
static bool locate(const Siblings *siblings, const char *name, char *resolved)
{
    char path[PATH_MAX + MAX_FILE_NAME];
    struct stat status;
    return snprintf(path, sizeof path, "%s%s", siblings->folder, name) < PATH_MAX && !stat(path, &status) &&
           S_ISREG(status.st_mode) && realpath(path, resolved) && within_folder(siblings, resolved);
}

static const char *add(Siblings *siblings, const char *name, const char *path)
{
    if (siblings->name && !strcmp(name, siblings->name))
        return strcmp(path, siblings->program) ? "has the name of the program" : NULL;
    Buffer contents = {0};
    const char *fault = input_read(path, &contents);
    if (!fault &&
        json_object_set_new(siblings->files, name, json_stringn_nocheck(contents.data, contents.size)))
        fault = "has a name that is not UTF-8";
    json_object_set_new(siblings->tried, name, json_true());
    buffer_free(&contents);
    return fault;
}

bool siblings_offer(Siblings *siblings, const char *path)
{
    char normal[MAX_FILE_NAME + 1];
    char resolved[PATH_MAX];
    const char *fault = NULL;
    if (!file_name_normalise(text_of(path), normal) && locate(siblings, normal, resolved)) {
        fault = add(siblings, normal, resolved);
    } else {
        const char *name = realpath(path, resolved) ? within_folder(siblings, resolved) : NULL;
        const char *slash = strrchr(path, '/');
        const char *last_step = slash ? slash + 1 : path;
        fault = add(siblings, name ? name : last_step, path);
    }
    if (fault)
        command_complain("%s %s", path, fault);
    return !fault;
}

/* A run knows a program that has no name as main.js or main.mjs. Says so where that could change what a name
 * leads to, and is false for a file that the run has already. */
static bool check_identity(const Siblings *siblings, const char *name, const char *resolved)
{
    if (siblings->name || siblings->is_page)
        return true;
    bool is_program = !strcmp(resolved, siblings->program);
    bool has_main_name = !strcmp(name, "main.js") || !strcmp(name, "main.mjs");
    if (is_program && !has_main_name)
        command_complain("the program runs as main.js or main.mjs, so loading %s would run it again", name);
    if (has_main_name && !is_program)
        command_complain("the program runs as main.js or main.mjs, which may hide the file %s", name);
    return !(is_program && has_main_name);
}

static void try_name(Siblings *siblings, Text folder, Text literal, const char *suffix)
{
    char joined[3 * MAX_FILE_NAME];
    char name[MAX_FILE_NAME + 1];
    char resolved[PATH_MAX];
    char *end = stpcpy(mempcpy(stpcpy(joined, "./"), folder.data, folder.size), "/");
    stpcpy(mempcpy(end, literal.data, literal.size), suffix);
    if (file_name_normalise(text_of(joined), name) ||
        !listing_may_hold(&siblings->listing, siblings->folder, name) ||
        json_object_get(siblings->tried, name))
        return;
    json_object_set_new(siblings->tried, name, json_true());
    if (!locate(siblings, name, resolved) || !check_identity(siblings, name, resolved))
        return;
    const char *fault = add(siblings, name, resolved);
    if (fault)
        command_complain("the program will not see %s, which %s", name, fault);
}

/* The path in `${__dirname}/a.txt` or in the URL "a.json?v=1". */
static Text path_in(Text literal)
{
    const char *brace = memchr(literal.data, '}', literal.size);
    if (brace)
        literal = (Text){brace + 1, literal.size - (size_t)(brace + 1 - literal.data)};
    const char *query = memchr(literal.data, '?', literal.size);
    return (Text){literal.data, query ? (size_t)(query - literal.data) : literal.size};
}

/* Modules are found from the folder of the file that names them, and data from the program's. */
static void try_literal(Siblings *siblings, Text folder, Text literal)
{
    static const char *const module_suffixes[] = {".js", ".json", "/index.js", "/index.json"};
    Text path = path_in(literal);
    if (!path.size)
        return;
    try_name(siblings, folder, path, "");
    if (folder.size)
        try_name(siblings, text_of(""), path, "");
    if (path.data[0] == '.' || path.data[0] == '/')
        for (size_t i = 0; i < COUNT_OF(module_suffixes); i++)
            try_name(siblings, folder, path, module_suffixes[i]);
}

/* The characters that would end a name which starts at `at`, or NULL if none starts there. */
static const char *closers_at(Text text, size_t at)
{
    static const char *const quotes[] = {"'\n", "\"\n", "`\n"};
    for (size_t i = 0; i < COUNT_OF(quotes); i++)
        if (text.data[at - 1] == quotes[i][0])
            return quotes[i];
    size_t size = strlen("src=");
    return at >= size && !memcmp(text.data + at - size, "src=", size) ? " \t\r\n>" : NULL;
}

/* Takes every quote for an opening one. That finds too much rather than too little, where telling a string
 * from a comment or a regular expression would take a parser. */
static void scan_from(Siblings *siblings, Text folder, Text text)
{
    for (size_t at = 1; at < text.size; at++) {
        const char *closers = closers_at(text, at);
        if (!closers)
            continue;
        size_t size = 0;
        while (size <= MAX_FILE_NAME && at + size < text.size && !strchr(closers, text.data[at + size]))
            size++;
        if (size <= MAX_FILE_NAME)
            try_literal(siblings, folder, (Text){text.data + at, size});
    }
}

void siblings_scan(Siblings *siblings, Text text)
{
    scan_from(siblings, text_of(""), text);
}

void siblings_follow(Siblings *siblings)
{
    const char *name = NULL;
    json_t *text = NULL;
    /* jansson keeps members in order of insertion, so the loop reaches those that it adds. */
    json_object_foreach (siblings->files, name, text) {
        const char *slash = strrchr(name, '/');
        if (input_has_suffix(name, ".js") || input_has_suffix(name, ".mjs") || input_has_suffix(name, ".cjs"))
            scan_from(siblings, (Text){name, slash ? (size_t)(slash - name) : 0},
                      (Text){json_string_value(text), json_string_length(text)});
    }
}

static json_t *nearest_package(const Siblings *siblings)
{
    char path[PATH_MAX + sizeof "package.json"];
    for (size_t size = strlen(siblings->folder); size; size--) {
        if (siblings->folder[size - 1] != '/')
            continue;
        (void)snprintf(path, sizeof path, "%.*spackage.json", (int)size, siblings->folder);
        struct stat status;
        if (stat(path, &status) || !S_ISREG(status.st_mode))
            continue;
        Buffer contents = {0};
        Text text = input_read(path, &contents) ? text_of("") : utf8_without_bom(buffer_text(&contents));
        json_t *package = json_loadb(text.data, text.size, 0, NULL);
        buffer_free(&contents);
        return package;
    }
    return NULL;
}

void siblings_add_package_type(Siblings *siblings)
{
    if (!strcmp(siblings->program, ".") || json_object_get(siblings->files, "package.json"))
        return;
    json_t *package = nearest_package(siblings);
    const char *type = json_string_value(json_object_get(package, "type"));
    if (type && !strcmp(type, "module"))
        json_object_set_new(siblings->files, "package.json", json_string("{\"type\": \"module\"}"));
    json_decref(package);
}
