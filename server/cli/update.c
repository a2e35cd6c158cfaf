#include "server/cli/update.h"

#include "api/check/comments.h"
#include "server/cli/program.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool wants_output(Text source)
{
    Comments comments = comments_read(source);
    bool wants = !comments.fault && (comments.output_block.data || comments.exit_code_line.data ||
                                     !json_object_size(comments.expect));
    json_decref(comments.expect);
    return wants;
}

static int exit_code_of(const json_t *ordering)
{
    const json_t *code = json_object_get(ordering, "exitCode");
    return json_is_null(code) ? json_object_get(ordering, "error") != NULL : (int)json_integer_value(code);
}

/* The one ordering that every model gives, or NULL. */
static const json_t *only_ordering(const json_t *results)
{
    const json_t *first = json_object_get(json_array_get(results, 0), "typical");
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i);
        const json_t *typical = json_object_get(result, "typical");
        if (json_object_get(result, "reason") || exit_code_of(typical) != exit_code_of(first) ||
            !json_equal(json_object_get(typical, "output"), json_object_get(first, "output")))
            return NULL;
    }
    return first;
}

/* Through a new file, so that a failure cannot leave half of one. */
static bool replace_file(const char *link, Text contents)
{
    char path[PATH_MAX];
    struct stat status;
    if (!realpath(link, path) || stat(path, &status))
        return false;
    Buffer fresh = {0};
    buffer_printf(&fresh, "%s.XXXXXX", path);
    int file = mkstemp((char *)buffer_text(&fresh).data);
    bool is_written = file >= 0 && write(file, contents.data, contents.size) == (ssize_t)contents.size &&
                      !fchmod(file, status.st_mode & ALLPERMS) && !close(file) && !rename(fresh.data, path);
    int error = errno;
    if (!is_written && file >= 0)
        unlink(fresh.data);
    buffer_free(&fresh);
    errno = error;
    return is_written;
}

static void rewrite(const char *path, Text source, const json_t *ordering)
{
    Buffer updated = {0};
    comments_update(&updated, source, json_object_get(ordering, "output"), exit_code_of(ordering));
    if (updated.size != source.size || memcmp(updated.data, source.data, source.size) != 0) {
        if (replace_file(path, buffer_text(&updated)))
            command_complain("updated %s", path);
        else
            command_complain("%s cannot be written: %s", path, strerror(errno));
    }
    buffer_free(&updated);
}

void update_file(const char *path, const Arguments *arguments)
{
    Buffer source = {0};
    bool is_wanted = program_read(path, &source) && wants_output(buffer_text(&source));
    json_t *checked = is_wanted ? program_ask(arguments, path, ",\"expect\":{\"deterministic\":true}") : NULL;
    const json_t *results = json_object_get(checked, "results");
    if (only_ordering(results))
        rewrite(path, buffer_text(&source), only_ordering(results));
    else if (results)
        command_complain(
            "%s is left as it is: it has no one output in every order and model; see tickd explore", path);
    json_decref(checked);
    buffer_free(&source);
}
