#include "server/cli/program.h"

#include "api/request.h"
#include "api/utf8.h"
#include "api/writer.h"
#include "server/cli/input.h"
#include "server/cli/siblings.h"

const char *program_title(const char *path)
{
    return strcmp(path, "-") != 0 ? path : "standard input";
}

bool program_read(const char *path, Buffer *contents)
{
    const char *fault = input_read(path, contents);
    if (fault)
        command_complain("%s %s", program_title(path), fault);
    return !fault;
}

/* Adds `"field": the file's text,` to the body, and looks for the files that the text names. */
static bool add_code(Buffer *body, const char *field, const char *path, Siblings *siblings)
{
    Buffer contents = {0};
    bool valid = program_read(path, &contents);
    Text text = buffer_text(&contents);
    if (valid && request_is_json(utf8_without_bom(text))) {
        command_complain("%s looks like JSON, not like a program; give a request with --request",
                         program_title(path));
        valid = false;
    }
    if (valid) {
        buffer_printf(body, "\"%s\":", field);
        write_string(body, text);
        WRITE(body, ",");
        siblings_scan(siblings, text);
    }
    buffer_free(&contents);
    return valid;
}

static bool add_files(Buffer *body, const Arguments *arguments, Siblings *siblings)
{
    for (size_t i = 0; arguments_own(arguments, "file", i); i++)
        if (!siblings_offer(siblings, arguments_own(arguments, "file", i)))
            return false;
    siblings_follow(siblings);
    siblings_add_package_type(siblings);
    WRITE(body, "\"files\":{");
    const char *name = NULL;
    json_t *text = NULL;
    json_object_foreach (siblings->files, name, text) {
        write_separator(body);
        write_string(body, text_of(name));
        WRITE(body, ":");
        write_string(body, (Text){json_string_value(text), json_string_length(text)});
    }
    WRITE(body, "}");
    return true;
}

bool program_describe(Buffer *body, const Arguments *arguments, const char *path)
{
    const char *html = arguments_own(arguments, "html", 0);
    Siblings siblings;
    siblings_open(&siblings, path);
    if (siblings.is_page && html) {
        siblings_close(&siblings);
        command_complain("%s is a page already, so it goes with no --html", path);
        return false;
    }
    WRITE(body, "{");
    if (siblings.name) {
        WRITE(body, "\"name\":");
        write_string(body, text_of(siblings.name));
        WRITE(body, ",");
    }
    bool valid = add_code(body, siblings.is_page ? "html" : "source", path, &siblings) &&
                 (!html || add_code(body, "html", html, &siblings)) && add_files(body, arguments, &siblings);
    WRITE(body, "}");
    siblings_close(&siblings);
    return valid;
}

json_t *program_ask(const Arguments *arguments, const char *path, const char *members)
{
    Buffer body = {0};
    ApiAnswer answer = {0};
    json_t *parsed = NULL;
    if (program_describe(&body, arguments, path)) {
        body.size -= strlen("}");
        buffer_printf(&body, "%s}", members);
        command_call(arguments, buffer_text(&body), &answer);
        parsed = json_loadb(answer.body.data, answer.body.size, JSON_ALLOW_NUL, NULL);
    }
    buffer_free(&body);
    buffer_free(&answer.body);
    return parsed;
}
