#include "api/run.h"

const char *run_status_name(const Run *run)
{
    static const char *const names[STATUS_SYNTAX_ERROR + 1] = {
        [STATUS_COMPLETED] = "completed",     [STATUS_UNCAUGHT] = "uncaught",        [STATUS_LIMIT] = "limit",
        [STATUS_UNSUPPORTED] = "unsupported", [STATUS_SYNTAX_ERROR] = "syntaxError",
    };
    return names[run->outcome->status];
}

Text run_file_name(const Run *run, Position position)
{
    if (position.file == POSITION_IN_HTML)
        return text_of("html");
    return position.file ? run->program->files[position.file - 1].name : text_of("");
}
