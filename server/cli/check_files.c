#include "server/cli/check_files.h"

#include "api/check/comments.h"
#include "server/cli/command.h"
#include "server/cli/input.h"

#include <fts.h>
#include <string.h>

static int compare_names(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

/* A script that cannot be read is taken, so that the check says why instead of passing without it. */
static bool expects_something(const char *path)
{
    if (!input_has_suffix(path, ".js") && !input_has_suffix(path, ".mjs") && !input_has_suffix(path, ".cjs"))
        return false;
    Buffer contents = {0};
    bool is_unreadable = input_read(path, &contents) != NULL;
    Comments comments = comments_read(is_unreadable ? text_of("") : buffer_text(&contents));
    bool expects = is_unreadable || comments.fault || json_object_size(comments.expect);
    json_decref(comments.expect);
    buffer_free(&contents);
    return expects;
}

static bool visit(FTS *tree, FTSENT *entry, json_t *paths)
{
    bool is_operand = entry->fts_level == FTS_ROOTLEVEL;
    if (entry->fts_info == FTS_NS || entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR) {
        command_complain("%s cannot be read: %s", entry->fts_path, strerror(entry->fts_errno));
        return false;
    }
    if (entry->fts_info == FTS_D && !is_operand &&
        (entry->fts_name[0] == '.' || !strcmp(entry->fts_name, "node_modules")))
        fts_set(tree, entry, FTS_SKIP);
    bool is_file = entry->fts_info == FTS_F || entry->fts_info == FTS_SL;
    if (!is_file || (!is_operand && !expects_something(entry->fts_path)))
        return true;
    if (json_array_append_new(paths, json_string(entry->fts_path)) == 0)
        return true;
    command_complain("the name of a file in %s is not UTF-8",
                     is_operand ? "the arguments" : entry->fts_parent->fts_name);
    return false;
}

bool check_files_find(char **operands, json_t *paths)
{
    FTS *tree = fts_open(operands, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, compare_names);
    if (!tree)
        return !command_complain("check needs the names of files or folders");
    bool is_sound = true;
    for (FTSENT *entry = fts_read(tree); entry && is_sound; entry = fts_read(tree))
        is_sound = visit(tree, entry, paths);
    fts_close(tree);
    return is_sound;
}
