#include "loop/browser/dom/selector_parser.h"

#include "loop/browser/dom/words.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\n\f\r"

/* Matching recurses once for each combinator and each parenthesis. */
enum { MOST_STEPS = 1000, DEEPEST = 4 };

/* HTML compares the values of these without regard to case. */
static const char CASELESS[] =
    "accept charset checked dir disabled enctype lang media method multiple readonly rel "
    "scope selected target type align color";

typedef struct {
    Run *run;
    const char *at;
    int step_count;
    int depth;
} Reader;

static const Selector *read_list(Reader *reader);

static bool skip(Reader *reader, char wanted)
{
    bool is_there = *reader->at == wanted;
    reader->at += is_there;
    return is_there;
}

static bool skip_spaces(Reader *reader)
{
    size_t count = strspn(reader->at, SPACES);
    reader->at += count;
    return count > 0;
}

static bool read_name(Reader *reader, Text *name)
{
    const char *start = reader->at;
    while (isalnum((unsigned char)*reader->at) || *reader->at == '-' || *reader->at == '_' ||
           (*reader->at & 0x80))
        reader->at++;
    if (*reader->at && strchr("\\|/&", *reader->at) && reader->at[1] != '=')
        run_unsupported(reader->run, "A selector with an escape, a comment, nesting or a namespace");
    *name = (Text){start, (size_t)(reader->at - start)};
    return name->size && !isdigit((unsigned char)start[start[0] == '-']);
}

static bool read_value(Reader *reader, Text *value)
{
    if (*reader->at != '"' && *reader->at != '\'')
        return read_name(reader, value);
    const char stops[] = {*reader->at++, '\\', '\0'};
    *value = (Text){reader->at, strcspn(reader->at, stops)};
    reader->at += value->size;
    if (*reader->at == '\\')
        run_unsupported(reader->run, "A selector with an escape");
    skip(reader, stops[0]);
    return true;
}

/* The end of the text closes whatever is open. */
static bool skip_closer(Reader *reader, char closer)
{
    skip_spaces(reader);
    return skip(reader, closer) || !*reader->at;
}

static bool read_attribute(Reader *reader, Step *step)
{
    step->test = TEST_ATTRIBUTE;
    skip_spaces(reader);
    if (!read_name(reader, &step->name))
        return false;
    skip_spaces(reader);
    if (*reader->at && strchr("=~|^$*", *reader->at)) {
        step->comparison = *reader->at++;
        if (step->comparison != '=' && !skip(reader, '='))
            return false;
        skip_spaces(reader);
        if (!read_value(reader, &step->value))
            return false;
        skip_spaces(reader);
        if (tolower((unsigned char)*reader->at) == 's')
            run_unsupported(reader->run, "A selector with the 's' flag");
        step->ignores_case = skip(reader, 'i') || skip(reader, 'I') || words_list_name(CASELESS, step->name);
    }
    return skip_closer(reader, ']');
}

/* Returns false, with 1, if there are no digits. */
static bool read_digits(Reader *reader, long *number)
{
    size_t count = strspn(reader->at, "0123456789");
    if (count > 8)
        run_unsupported(reader->run, "A selector with a number of more than 8 digits");
    *number = count ? strtol(reader->at, NULL, 10) : 1;
    reader->at += count;
    return count > 0;
}

/* 0 if there is none. */
static int read_sign(Reader *reader)
{
    return skip(reader, '-') ? -1 : skip(reader, '+');
}

static bool read_formula(Reader *reader, Step *step)
{
    int sign = read_sign(reader) < 0 ? -1 : 1;
    long number;
    bool has_digits = read_digits(reader, &number);
    if (!skip(reader, 'n') && !skip(reader, 'N')) {
        step->offset = sign * number;
        return has_digits;
    }
    step->stride = sign * number;
    skip_spaces(reader);
    sign = read_sign(reader);
    skip_spaces(reader);
    has_digits = read_digits(reader, &number);
    step->offset = sign * number;
    return has_digits == (sign != 0);
}

static bool read_positions(Reader *reader, Step *step)
{
    skip_spaces(reader);
    Text word = {reader->at, strcspn(reader->at, SPACES ")")};
    if (words_list_name("odd even", word)) {
        step->stride = 2;
        step->offset = word.size == strlen("odd");
        reader->at += word.size;
    } else if (!read_formula(reader, step)) {
        return false;
    }
    skip_spaces(reader);
    if (tolower((unsigned char)*reader->at) == 'o')
        run_unsupported(reader->run, "A selector with ':nth-child(... of ...)'");
    return true;
}

static bool read_argument(Reader *reader, Step *step)
{
    if (step->test == TEST_NTH)
        return read_positions(reader, step);
    if (++reader->depth > DEEPEST)
        run_unsupported(reader->run, "A selector that is nested more than 4 deep");
    step->inner = read_list(reader);
    reader->depth--;
    if (!step->inner && step->test == TEST_IS)
        run_unsupported(reader->run, "An invalid selector inside ':is()' or ':where()'");
    return step->inner != NULL;
}

static const struct {
    const char *name;
    Test test;
    bool has_argument;
    unsigned counts;
} PSEUDO_CLASSES[] = {
    {"is", TEST_IS, true, 0},
    {"where", TEST_IS, true, 0},
    {"not", TEST_NOT, true, 0},
    {"nth-child", TEST_NTH, true, 0},
    {"nth-last-child", TEST_NTH, true, COUNTS_FROM_END},
    {"nth-of-type", TEST_NTH, true, COUNTS_OF_TYPE},
    {"nth-last-of-type", TEST_NTH, true, COUNTS_FROM_END | COUNTS_OF_TYPE},
    {"first-child", TEST_NTH, false, 0},
    {"last-child", TEST_NTH, false, COUNTS_FROM_END},
    {"first-of-type", TEST_NTH, false, COUNTS_OF_TYPE},
    {"last-of-type", TEST_NTH, false, COUNTS_FROM_END | COUNTS_OF_TYPE},
    {"only-child", TEST_ONLY, false, 0},
    {"only-of-type", TEST_ONLY, false, COUNTS_OF_TYPE},
    {"empty", TEST_EMPTY, false, 0},
    {"root", TEST_ROOT, false, 0},
    {"scope", TEST_SCOPE, false, 0},
    {"disabled", TEST_DISABLED, false, 0},
    {"enabled", TEST_ENABLED, false, 0},
};

static bool read_pseudo_class(Reader *reader, Step *step)
{
    const char *start = reader->at - 1;
    bool is_element = skip(reader, ':');
    if (!read_name(reader, &step->name))
        return false;
    for (size_t i = 0; !is_element && i < COUNT_OF(PSEUDO_CLASSES); i++) {
        if (!node_names_equal(step->name, text_of(PSEUDO_CLASSES[i].name)))
            continue;
        step->test = PSEUDO_CLASSES[i].test;
        step->counts = PSEUDO_CLASSES[i].counts;
        step->offset = 1;
        return !PSEUDO_CLASSES[i].has_argument ||
               (skip(reader, '(') && read_argument(reader, step) && skip_closer(reader, ')'));
    }
    char what[80];
    snprintf(what, sizeof what, "The selector %.*s", (int)(reader->at - start), start);
    run_unsupported(reader->run, what);
}

static bool read_step(Reader *reader, Step *step)
{
    if (skip(reader, '['))
        return read_attribute(reader, step);
    if (skip(reader, ':'))
        return read_pseudo_class(reader, step);
    if (*reader->at == '#' || *reader->at == '.') {
        bool is_id = *reader->at++ == '#';
        step->test = TEST_ATTRIBUTE;
        step->comparison = is_id ? '=' : '~';
        step->name = text_of(is_id ? "id" : "class");
        return read_name(reader, &step->value);
    }
    step->test = skip(reader, '*') ? TEST_ANY : TEST_TAG;
    return (step->test == TEST_ANY || read_name(reader, &step->name)) && step->joint;
}

static char read_joint(Reader *reader)
{
    char joint = skip_spaces(reader) ? ' ' : '\0';
    if (*reader->at && strchr(",>+~", *reader->at))
        joint = *reader->at++;
    skip_spaces(reader);
    return joint;
}

static const Selector *read_list(Reader *reader)
{
    Selector *selector = arena_new(sizeof *selector);
    skip_spaces(reader);
    for (char joint = ',';; joint = read_joint(reader)) {
        if (++reader->step_count > MOST_STEPS)
            run_unsupported(reader->run, "A selector of more than 1,000 parts");
        selector->steps = arena_grow(selector->steps, selector->count, sizeof(Step));
        Step *step = &selector->steps[selector->count++];
        *step = (Step){.joint = joint};
        if (!read_step(reader, step))
            break;
        char next = reader->at[strspn(reader->at, SPACES)];
        if (!next || next == ')')
            return selector;
    }
    selector_free(selector);
    return NULL;
}

const Selector *selector_parse(Run *run, Text text)
{
    Reader reader = {.run = run, .at = text.data};
    const Selector *selector = read_list(&reader);
    skip_spaces(&reader);
    if (reader.at == text.data + text.size)
        return selector;
    selector_free(selector);
    return NULL;
}

void selector_free(const Selector *selector)
{
    if (!selector)
        return;
    for (size_t i = 0; i < selector->count; i++)
        selector_free(selector->steps[i].inner);
    arena_free(selector->steps);
    arena_free((void *)selector);
}
