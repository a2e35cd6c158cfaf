#include "api/check/report.h"

#include "api/check/diff.h"
#include "api/check/expect.h"
#include "api/writer.h"

const char *const VERDICT_NAMES[VERDICT_COUNT] = {"pass", "inconclusive", "fail"};

const Names REPORT_FORMAT_NAMES = {{"json", "text", "tap", "junit", "github"}, 5};
const Format REPORT_FORMATS[] = {FORMAT_JSON, FORMAT_TEXT, FORMAT_TAP, FORMAT_JUNIT, FORMAT_GITHUB};

/* One program under one model. Its texts are harmless in a terminal, and `details` is whole lines. */
typedef struct {
    Buffer name;
    const char *model;
    Verdict verdict;
    long long line;
    Buffer details;
} Entry;

typedef struct {
    Entry *entries;
    size_t count;
    size_t tally[VERDICT_COUNT];
} Entries;

void report_write_shell_word(Buffer *out, Text word)
{
    static const char SAFE[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./:=,+@";
    const char *quote = word.size && strspn(word.data, SAFE) == word.size ? "" : "'";
    buffer_add_string(out, quote);
    for (size_t i = 0; i < word.size; i++)
        buffer_printf(out, word.data[i] == '\'' ? "'\\''" : "%c", word.data[i]);
    buffer_add_string(out, quote);
}

static Text take_line(Text *lines)
{
    const char *end = memchr(lines->data, '\n', lines->size);
    Text line = {lines->data, end ? (size_t)(end - lines->data) : lines->size};
    size_t taken = line.size + (end != NULL);
    *lines = (Text){lines->data + taken, lines->size - taken};
    return line;
}

static void write_indented(Buffer *out, const char *indent, Text lines)
{
    while (lines.size) {
        buffer_add_string(out, indent);
        write_harmless(out, take_line(&lines));
        WRITE(out, "\n");
    }
}

static void describe_counterexample(Entry *entry, const json_t *program, const json_t *result,
                                    const char *replay_options)
{
    const json_t *example = json_object_get(result, "counterexample");
    const json_t *expect = json_object_get(program, "expect");
    const json_t *expected = json_object_get(expect, "output");
    const json_t *typical = json_object_get(json_object_get(result, "typical"), "output");
    const json_t *error = json_object_get(example, "error");
    if (expected || json_object_get(expect, "deterministic"))
        buffer_printf(&entry->details, "(- %s, + this order)\n", expected ? "expected" : "the typical order");
    diff_write(&entry->details, expected ? expected : typical, json_object_get(example, "output"));
    if (error)
        write_indented(&entry->details, "error: ", text_of_json(json_object_get(error, "message")));
    WRITE(&entry->details, "Replay: tickd run ");
    report_write_shell_word(&entry->details, buffer_text(&entry->name));
    buffer_printf(&entry->details, "%s --model %s --schedule %s\n", replay_options, entry->model,
                  json_string_value(json_object_get(example, "schedule")));
}

/* A program that could not be checked is its own result. */
static Entry entry_of(const json_t *program, const json_t *result, const char *replay_options)
{
    const json_t *model = json_object_get(result, "model");
    Entry entry = {.model = model ? json_string_value(model) : "",
                   .line = json_integer_value(json_object_get(program, "line"))};
    write_harmless(&entry.name, text_of_json(json_object_get(program, "name")));
    while (entry.verdict < VERDICT_FAIL &&
           !text_equals(text_of_json(json_object_get(result, "verdict")), VERDICT_NAMES[entry.verdict]))
        entry.verdict++;
    write_indented(&entry.details, "", text_of_json(json_object_get(result, model ? "reason" : "detail")));
    if (json_object_get(result, "counterexample"))
        describe_counterexample(&entry, program, result, replay_options);
    return entry;
}

static void write_title(Buffer *out, Entry *entry)
{
    buffer_printf(out, *entry->model ? "%s [%s]" : "%s", buffer_text(&entry->name).data, entry->model);
}

static void write_summary(Buffer *out, const Entries *all)
{
    buffer_printf(out, "%zu passed, %zu failed, %zu inconclusive\n", all->tally[VERDICT_PASS],
                  all->tally[VERDICT_FAIL], all->tally[VERDICT_INCONCLUSIVE]);
}

static void write_text(Buffer *out, const Entries *all)
{
    for (Entry *entry = all->entries; entry < all->entries + all->count; entry++) {
        if (entry->verdict == VERDICT_PASS)
            continue;
        buffer_add_string(out, entry->verdict == VERDICT_FAIL ? "FAIL " : "INCONCLUSIVE ");
        write_title(out, entry);
        WRITE(out, "\n");
        write_indented(out, "    ", buffer_text(&entry->details));
        WRITE(out, "\n");
    }
    write_summary(out, all);
}

/* Writes each character of `specials` as the escape in the same place. */
static void write_escaped(Buffer *out, Text text, const char *specials, const char *const *escapes)
{
    for (size_t i = 0; i < text.size; i++) {
        const char *special = strchr(specials, text.data[i]);
        if (special)
            buffer_add_string(out, escapes[special - specials]);
        else
            buffer_add(out, &text.data[i], 1);
    }
}

static void write_tap(Buffer *out, const Entries *all)
{
    buffer_printf(out, "TAP version 13\n1..%zu\n", all->count);
    for (Entry *entry = all->entries; entry < all->entries + all->count; entry++) {
        buffer_printf(out, "%sok %td - ", entry->verdict == VERDICT_PASS ? "" : "not ",
                      entry - all->entries + 1);
        write_escaped(out, buffer_text(&entry->name), "#\\", (const char *[]){"\\#", "\\\\"});
        buffer_printf(out, *entry->model ? " [%s]\n" : "\n", entry->model);
        write_indented(out, "# ", buffer_text(&entry->details));
    }
}

static void write_xml(Buffer *out, Text text)
{
    size_t start = out->size;
    write_escaped(out, text, "&<>\"", (const char *[]){"&amp;", "&lt;", "&gt;", "&quot;"});
    /* XML has no U+FFFE or U+FFFF, so they become U+FFFD. */
    for (size_t i = start + 2; i < out->size; i++)
        if (memcmp(out->data + i - 2, "\xEF\xBF", 2) == 0 && (uint8_t)out->data[i] >= 0xBE)
            out->data[i] = '\xBD';
}

static void write_junit_case(Buffer *out, Entry *entry)
{
    WRITE(out, "    <testcase classname=\"");
    write_xml(out, buffer_text(&entry->name));
    buffer_printf(out, "\" name=\"%s\"", *entry->model ? entry->model : "program");
    if (entry->verdict == VERDICT_PASS) {
        WRITE(out, "/>\n");
        return;
    }
    const char *tag = entry->verdict == VERDICT_FAIL ? "failure" : "error";
    Text details = buffer_text(&entry->details);
    buffer_printf(out, "><%s type=\"%s\" message=\"", tag, VERDICT_NAMES[entry->verdict]);
    write_xml(out, take_line(&details));
    WRITE(out, "\">");
    write_xml(out, buffer_text(&entry->details));
    buffer_printf(out, "</%s></testcase>\n", tag);
}

static void write_junit(Buffer *out, const Entries *all)
{
    buffer_printf(out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                  "  <testsuite name=\"tickd\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n",
                  all->count, all->tally[VERDICT_FAIL], all->tally[VERDICT_INCONCLUSIVE]);
    for (Entry *entry = all->entries; entry < all->entries + all->count; entry++)
        write_junit_case(out, entry);
    WRITE(out, "  </testsuite>\n</testsuites>\n");
}

static void write_github(Buffer *out, const Entries *all)
{
    static const char *const ESCAPES[] = {"%25", "%0A", "%3A", "%2C"};
    for (Entry *entry = all->entries; entry < all->entries + all->count; entry++) {
        if (entry->verdict == VERDICT_PASS)
            continue;
        WRITE(out, "::error file=");
        write_escaped(out, buffer_text(&entry->name), "%\n:,", ESCAPES);
        buffer_printf(out, ",line=%lld,title=tickd %s %s::", entry->line ? entry->line : 1, entry->model,
                      VERDICT_NAMES[entry->verdict]);
        write_escaped(out, buffer_text(&entry->details), "%\n", ESCAPES);
        WRITE(out, "\n");
    }
    write_summary(out, all);
}

void report_write(Buffer *out, Format format, const json_t *programs, const char *replay_options)
{
    static void (*const WRITERS[])(Buffer *, const Entries *) = {[FORMAT_TEXT] = write_text,
                                                                 [FORMAT_TAP] = write_tap,
                                                                 [FORMAT_JUNIT] = write_junit,
                                                                 [FORMAT_GITHUB] = write_github};
    Buffer entries = {0};
    Entries all = {0};
    for (size_t i = 0; i < json_array_size(programs); i++) {
        const json_t *program = json_array_get(programs, i);
        const json_t *results = json_object_get(program, "results");
        for (size_t at = 0; at < (results ? json_array_size(results) : 1); at++, all.count++) {
            Entry entry = entry_of(program, results ? json_array_get(results, at) : program, replay_options);
            all.tally[entry.verdict]++;
            buffer_add(&entries, &entry, sizeof entry);
        }
    }
    all.entries = (Entry *)buffer_reserve(&entries, 1) - all.count;
    WRITERS[format](out, &all);
    for (size_t i = 0; i < all.count; i++) {
        buffer_free(&all.entries[i].name);
        buffer_free(&all.entries[i].details);
    }
    buffer_free(&entries);
}
