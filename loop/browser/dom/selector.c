#include "loop/browser/dom/selector.h"

#include <ctype.h>
#include <string.h>

#define SPACES " \t\n\f\r"

/* Matching recurses once for each combinator. */
enum { MOST_STEPS = 1000 };

typedef enum { TEST_ANY, TEST_TAG, TEST_PRESENT, TEST_EQUAL, TEST_WORD } Test;

/* One simple selector. */
typedef struct {
    char joint; /* to the step before: a combinator, ',' at the start of a selector, or 0 for the same element
                 */
    Test test;
    Text name;
    Text value;
} Step;

struct Selector {
    Step *steps;
    size_t count;
};

typedef struct {
    Run *run;
    const char *at;
} Reader;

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
    if (*reader->at && strchr(":\\|", *reader->at))
        run_unsupported(reader->run, "A selector with a pseudo-class, an escape or a namespace");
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
    return true;
}

static bool read_attribute(Reader *reader, Step *step)
{
    skip_spaces(reader);
    if (!read_name(reader, &step->name))
        return false;
    skip_spaces(reader);
    step->test = skip(reader, '~') ? TEST_WORD : *reader->at == '=' ? TEST_EQUAL : TEST_PRESENT;
    if (step->test != TEST_PRESENT) {
        if (!skip(reader, '='))
            return false;
        skip_spaces(reader);
        char quote = *reader->at;
        if (!read_value(reader, &step->value))
            return false;
        if (quote == '"' || quote == '\'')
            skip(reader, quote);
        skip_spaces(reader);
    }
    if (!skip(reader, ']') && *reader->at)
        run_unsupported(reader->run, "An attribute selector other than [a], [a=b] and [a~=b]");
    return true;
}

static bool read_step(Reader *reader, Step *step)
{
    if (skip(reader, '['))
        return read_attribute(reader, step);
    if (*reader->at == '#' || *reader->at == '.') {
        bool is_id = *reader->at++ == '#';
        step->test = is_id ? TEST_EQUAL : TEST_WORD;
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

const Selector *selector_parse(Run *run, Text text)
{
    Selector *selector = arena_new(sizeof *selector);
    Reader reader = {run, text.data};
    skip_spaces(&reader);
    for (Step step = {.joint = ','}; read_step(&reader, &step);) {
        if (selector->count == MOST_STEPS)
            run_unsupported(run, "A selector of more than 1,000 parts");
        selector->steps = arena_grow(selector->steps, selector->count, sizeof step);
        selector->steps[selector->count++] = step;
        if (reader.at + strspn(reader.at, SPACES) == text.data + text.size)
            return selector;
        step = (Step){.joint = read_joint(&reader)};
    }
    selector_free(selector);
    return NULL;
}

void selector_free(const Selector *selector)
{
    if (selector)
        arena_free(selector->steps);
    arena_free((void *)selector);
}

static bool has_word(Text words, Text wanted)
{
    for (size_t at = 0; at < words.size; at++) {
        Text word = {words.data + at, strcspn(words.data + at, SPACES)};
        if (word.size && node_texts_equal(word, wanted))
            return true;
        at += word.size;
    }
    return false;
}

static bool passes(const Step *step, const Node *element)
{
    if (step->test == TEST_ANY || step->test == TEST_TAG)
        return step->test == TEST_ANY || node_names_equal(element->text, step->name);
    const Text *value = node_attribute(element, step->name);
    if (!value || step->test == TEST_PRESENT)
        return value != NULL;
    return step->test == TEST_EQUAL ? node_texts_equal(*value, step->value) : has_word(*value, step->value);
}

static const Node *element_before(const Node *node, char joint)
{
    do
        node = joint == ' ' || joint == '>' ? node->parent : node->previous;
    while (node && node->type != NODE_ELEMENT);
    return node;
}

/* The last two also rule out every earlier sibling, or every ancestor, which bounds the backtracking. */
typedef enum { MATCHED, UNMATCHED, OUT_OF_SIBLINGS, OUT_OF_ANCESTORS } Match;

static Match match(const Step *step, const Node *element);

/* Looks across the combinator before `step`. */
static Match match_before(const Step *step, const Node *element)
{
    char joint = step->joint;
    while ((element = element_before(element, joint))) {
        Match result = match(step - 1, element);
        if (result == MATCHED || result == OUT_OF_ANCESTORS || joint == '+')
            return result;
        if (joint == '>' || (joint == '~' && result == OUT_OF_SIBLINGS))
            return OUT_OF_SIBLINGS;
    }
    return joint == ' ' || joint == '>' ? OUT_OF_ANCESTORS : OUT_OF_SIBLINGS;
}

/* Matches from right to left, starting with the last step of a selector. */
static Match match(const Step *step, const Node *element)
{
    for (; passes(step, element); step--)
        if (step->joint)
            return step->joint == ',' ? MATCHED : match_before(step, element);
    return UNMATCHED;
}

static bool matches(const Selector *selector, const Node *node)
{
    for (size_t i = 0; node->type == NODE_ELEMENT && i < selector->count; i++) {
        bool ends_selector = i + 1 == selector->count || selector->steps[i + 1].joint == ',';
        if (ends_selector && match(&selector->steps[i], node) == MATCHED)
            return true;
    }
    return false;
}

Node *selector_find(const Selector *selector, Node *root)
{
    Node *node = root->first_child;
    while (node && !matches(selector, node))
        node = node_following(node, root);
    return node;
}

Node *selector_closest(const Selector *selector, Node *element)
{
    while (element && !matches(selector, element))
        element = element->parent;
    return element;
}

JSValue selector_search(JSContext *ctx, Text text, Node *from, Node *(*search)(const Selector *, Node *))
{
    const Selector *selector = selector_parse(run_of(ctx), text);
    if (!selector)
        return interface_throw_dom_exception(ctx, "SyntaxError", "The selector is not valid.");
    const Node *found = search(selector, from);
    selector_free(selector);
    return node_value(ctx, found);
}
