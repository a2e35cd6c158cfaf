#include "api/check/comments.h"

#include "api/check/expect.h"
#include "api/utf8.h"
#include "api/writer.h"
#include "loop/count.h"

/* A line that cannot stand in a comment as it is stands after this, as a JSON string. */
#define QUOTE_MARK "="
#define ARROW " -> "

typedef enum { OUTPUT, BEFORE, DETERMINISTIC, EXIT_CODE, MODELS, NO_KEYWORD } Keyword;

static const struct {
    const char *spelling;
    Keyword keyword;
} KEYWORDS[] = {
    {"Output:", OUTPUT},       {"Before:", BEFORE},      {"Deterministic:", DETERMINISTIC},
    {"Exit code:", EXIT_CODE}, {"ExitCode:", EXIT_CODE}, {"Models:", MODELS},
    {"Model:", MODELS},
};

static Text skip(Text text, size_t size)
{
    return (Text){text.data + size, text.size - size};
}

static Text trim_end(Text text)
{
    while (text.size && text.data[text.size - 1] && strchr(" \t\r\n", text.data[text.size - 1]))
        text.size--;
    return text;
}

static Text trim(Text text)
{
    while (text.size && (text.data[0] == ' ' || text.data[0] == '\t'))
        text = skip(text, 1);
    return trim_end(text);
}

static bool take_prefix(Text *text, const char *prefix)
{
    bool has_it = text->size >= strlen(prefix) && memcmp(text->data, prefix, strlen(prefix)) == 0;
    *text = skip(*text, has_it ? strlen(prefix) : 0);
    return has_it;
}

static Keyword take_keyword(Text *comment)
{
    Text rest = trim(*comment);
    if (text_equals(rest, "Deterministic")) {
        *comment = text_of("true");
        return DETERMINISTIC;
    }
    for (size_t i = 0; i < COUNT_OF(KEYWORDS); i++) {
        if (take_prefix(&rest, KEYWORDS[i].spelling)) {
            *comment = trim(rest);
            return KEYWORDS[i].keyword;
        }
    }
    return NO_KEYWORD;
}

static json_t *string_of(Text text)
{
    return json_stringn_nocheck(text.data, text.size);
}

static json_t *parse(Text text)
{
    return json_loadb(text.data, text.size, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
}

typedef struct {
    Comments found;
    json_t *open_output; /* while the lines of Output go on */
    size_t blank_lines;  /* count only if more follows */
} Reader;

static const char *add_output_line(Reader *reader, Text comment)
{
    if (!comment.size) {
        reader->blank_lines++;
        return NULL;
    }
    for (; reader->blank_lines; reader->blank_lines--)
        json_array_append_new(reader->open_output, json_string(""));
    bool is_quoted = take_prefix(&comment, QUOTE_MARK " ");
    take_prefix(&comment, " ");
    json_t *line = is_quoted ? parse(comment) : string_of(comment);
    json_array_append_new(reader->open_output, line);
    return json_is_string(line) ? NULL : "must hold a JSON string after //" QUOTE_MARK;
}

static const char *add_chain(json_t *expect, Text rest)
{
    if (!json_object_get(expect, "before"))
        json_object_set_new(expect, "before", json_array());
    json_t *chain = json_array();
    json_array_append_new(json_object_get(expect, "before"), chain);
    for (const char *arrow = NULL; (arrow = memmem(rest.data, rest.size, ARROW, strlen(ARROW)));) {
        json_array_append_new(chain, string_of(trim((Text){rest.data, (size_t)(arrow - rest.data)})));
        rest = skip(rest, (size_t)(arrow - rest.data) + strlen(ARROW));
    }
    json_array_append_new(chain, string_of(trim(rest)));
    return json_array_size(chain) > 1 ? NULL : "needs two lines, as in: Before: first" ARROW "second";
}

static const char *set_once(json_t *expect, const char *key, json_t *value)
{
    bool is_repeated = json_object_get(expect, key) != NULL;
    json_object_set_new(expect, key, value);
    return is_repeated ? "repeats an earlier one"
           : value     ? NULL
                       : "has a value that is not true, false or a number";
}

static const char *read_directive(Reader *reader, Keyword keyword, Text value, Text line)
{
    Comments *found = &reader->found;
    if (keyword == MODELS) {
        found->models = value;
        return NULL;
    }
    if (keyword == BEFORE)
        return add_chain(found->expect, value);
    if (keyword == EXIT_CODE)
        found->exit_code_line = line;
    if (keyword != OUTPUT)
        return set_once(found->expect, keyword == EXIT_CODE ? "exitCode" : "deterministic", parse(value));
    found->output_block = line;
    reader->open_output = json_array();
    reader->blank_lines = 0;
    if (value.size)
        json_array_append_new(reader->open_output, string_of(value));
    return set_once(found->expect, "output", reader->open_output);
}

static const char *read_line(Reader *reader, Text line)
{
    Text comment = trim(line);
    bool is_comment = take_prefix(&comment, "//");
    Text value = comment;
    Keyword keyword = is_comment ? take_keyword(&value) : NO_KEYWORD;
    if (!is_comment || keyword != NO_KEYWORD)
        reader->open_output = NULL;
    if (keyword != NO_KEYWORD)
        return read_directive(reader, keyword, value, line);
    if (!reader->open_output)
        return NULL;
    reader->found.output_block.size += line.size;
    return add_output_line(reader, comment);
}

static bool is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

/* With its end, which is LF, CR LF or CR. */
static Text first_line(Text text)
{
    size_t size = 0;
    while (size < text.size && !is_line_end(text.data[size]))
        size++;
    size += size + 1 < text.size && text.data[size] == '\r' && text.data[size + 1] == '\n';
    return (Text){text.data, size + (size < text.size)};
}

Comments comments_read(Text source)
{
    Reader reader = {.found.expect = json_object()};
    source = utf8_without_bom(source);
    for (size_t number = 1; source.size && !reader.found.fault; number++) {
        Text line = first_line(source);
        reader.found.fault = read_line(&reader, line);
        reader.found.fault_line = number;
        if (!reader.found.first_line && json_object_size(reader.found.expect))
            reader.found.first_line = number;
        source = skip(source, line.size);
    }
    return reader.found;
}

static bool needs_quotes(Text line, bool is_last)
{
    Buffer harmless = {0};
    write_harmless(&harmless, line);
    bool is_plain = harmless.size == line.size && trim_end(line).size == line.size && (line.size || !is_last);
    buffer_free(&harmless);
    return !is_plain || take_keyword(&line) != NO_KEYWORD;
}

static void write_output(Buffer *out, const json_t *output, const char *newline)
{
    buffer_printf(out, "// Output:%s", newline);
    for (size_t i = 0; i < json_array_size(output); i++) {
        const json_t *line = json_array_get(output, i);
        /* ASCII, since U+2028 would end the comment. */
        char *quoted = needs_quotes(text_of_json(line), i + 1 == json_array_size(output))
                           ? json_dumps(line, JSON_ENCODE_ANY | JSON_ENSURE_ASCII)
                           : NULL;
        const char *opening = quoted ? "//" QUOTE_MARK " " : json_string_length(line) ? "// " : "//";
        buffer_printf(out, "%s%s%s", opening, quoted ? quoted : json_string_value(line), newline);
        free(quoted);
    }
}

/* Appends the part of the source from `start` to `end`, without `dropped` if that lies within. */
static void add_part(Buffer *out, const char *start, const char *end, Text dropped)
{
    bool is_within = dropped.data && dropped.data >= start && dropped.data < end;
    buffer_add(out, start, (size_t)((is_within ? dropped.data : end) - start));
    if (is_within)
        buffer_add(out, dropped.data + dropped.size, (size_t)(end - dropped.data) - dropped.size);
}

void comments_update(Buffer *out, Text source, const json_t *output, int exit_code)
{
    const char *newline = memchr(source.data, '\r', source.size) ? "\r\n" : "\n";
    const char *end = source.data + source.size;
    Comments old = comments_read(source);
    json_decref(old.expect);
    Text block = old.output_block.data ? old.output_block : (Text){end, 0};
    add_part(out, source.data, block.data, old.exit_code_line);
    if (!old.output_block.data && out->size)
        buffer_printf(out, "%s%s", is_line_end(out->data[out->size - 1]) ? "" : newline, newline);
    if (exit_code || old.exit_code_line.data)
        buffer_printf(out, "// Exit code: %d%s", exit_code, newline);
    write_output(out, output, newline);
    Buffer rest = {0};
    add_part(&rest, block.data + block.size, end, old.exit_code_line);
    /* A comment that followed the dropped line must not become output. */
    if (rest.size && old.exit_code_line.data == block.data + block.size)
        buffer_add_string(out, newline);
    buffer_add(out, buffer_text(&rest).data, rest.size);
    buffer_free(&rest);
}
