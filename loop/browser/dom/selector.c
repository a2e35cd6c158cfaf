#include "loop/browser/dom/selector.h"

#include "loop/browser/dom/collection.h"
#include "loop/browser/dom/ids.h"
#include "loop/browser/dom/words.h"
#include "loop/browser/page.h"
#include "loop/browser/ui/form.h"

static bool matches(const Selector *selector, const Node *node, const Node *scope);

static bool has_at(const Step *step, Text value, size_t at)
{
    if (at > value.size || step->value.size > value.size - at)
        return false;
    return (step->ignores_case ? node_names_equal
                               : node_texts_equal)((Text){value.data + at, step->value.size}, step->value);
}

static bool has_word(const Step *step, Text value)
{
    for (Text word = words_take(&value); word.size; word = words_take(&value))
        if (word.size == step->value.size && has_at(step, word, 0))
            return true;
    return false;
}

static bool has_part(const Step *step, Text value)
{
    for (size_t at = 0; at < value.size; at++)
        if (has_at(step, value, at))
            return true;
    return false;
}

static bool compares(const Step *step, Text value)
{
    size_t size = step->value.size;
    switch (step->comparison) {
    case '=':
        return value.size == size && has_at(step, value, 0);
    case '~':
        return has_word(step, value);
    case '|':
        return has_at(step, value, 0) && (value.size == size || value.data[size] == '-');
    case '^':
        return size && has_at(step, value, 0);
    case '$':
        return size && has_at(step, value, value.size - size);
    case '*':
        return size && has_part(step, value);
    default:
        return true;
    }
}

/* The next sibling of those among which the step counts, or NULL. */
static const Node *counted_sibling(const Step *step, const Node *element, bool is_forward)
{
    const Node *node = element;
    do
        node = is_forward ? node->next : node->previous;
    while (node && (node->type != NODE_ELEMENT ||
                    ((step->counts & COUNTS_OF_TYPE) && !node_texts_equal(node->text, element->text))));
    return node;
}

static long position_of(const Step *step, const Node *element)
{
    bool is_from_end = step->counts & COUNTS_FROM_END;
    long distance = 0;
    for (const Node *node = element; node; node = counted_sibling(step, node, false), distance++)
        if (node == step->counted)
            return step->position + (is_from_end ? -distance : distance);
    if (!is_from_end)
        return distance;
    for (distance = 0; element; element = counted_sibling(step, element, true))
        distance++;
    return distance;
}

static bool is_nth(Step *step, const Node *element)
{
    if (!step->stride) {
        long left = step->offset;
        for (; element && left >= 0; left--)
            element = counted_sibling(step, element, step->counts & COUNTS_FROM_END);
        return left == 0;
    }
    step->position = position_of(step, element);
    step->counted = element;
    long beyond = step->position - step->offset;
    return beyond % step->stride == 0 && beyond / step->stride >= 0;
}

static bool is_empty(const Node *element)
{
    for (const Node *child = element->first_child; child; child = child->next)
        if (child->type == NODE_ELEMENT || (child->type == NODE_TEXT && child->text.size))
            return false;
    return true;
}

static bool passes_state(const Step *step, const Node *element)
{
    if (words_list_name("fieldset option", element->text))
        run_unsupported(element->page->run, "':disabled' or ':enabled' on a <fieldset> or an <option>");
    return form_is_control(element) && form_is_disabled(element) == (step->test == TEST_DISABLED);
}

static bool passes(Step *step, const Node *element, const Node *scope)
{
    const Text *value = step->test == TEST_ATTRIBUTE ? node_attribute(element, step->name) : NULL;
    bool is_root = element->parent && element->parent->type == NODE_DOCUMENT;
    switch (step->test) {
    case TEST_ANY:
        return true;
    case TEST_TAG:
        return node_names_equal(element->text, step->name);
    case TEST_ATTRIBUTE:
        return value && compares(step, *value);
    case TEST_IS:
    case TEST_NOT:
        return matches(step->inner, element, scope) == (step->test == TEST_IS);
    case TEST_NTH:
        return is_nth(step, element);
    case TEST_ONLY:
        return !counted_sibling(step, element, false) && !counted_sibling(step, element, true);
    case TEST_EMPTY:
        return is_empty(element);
    case TEST_ROOT:
        return is_root;
    case TEST_SCOPE:
        return scope->type == NODE_DOCUMENT ? is_root : element == scope;
    default:
        return passes_state(step, element);
    }
}

static const Node *element_before(const Node *node, char joint)
{
    do
        node = joint == ' ' || joint == '>' ? node->parent : node->previous;
    while (node && node->type != NODE_ELEMENT);
    return node;
}

static Match match(Step *step, const Node *element, const Node *scope);

/* Looks across the combinator before `step`. */
static Match search_before(Step *step, const Node *element, const Node *scope)
{
    char joint = step->joint;
    while ((element = element_before(element, joint))) {
        Match result = match(step - 1, element, scope);
        if (result == MATCHED || result == OUT_OF_ANCESTORS || joint == '+')
            return result;
        if (joint == '>' || (joint == '~' && result == OUT_OF_SIBLINGS))
            return OUT_OF_SIBLINGS;
        if (element == step->searched)
            return step->outcome;
    }
    return joint == ' ' || joint == '>' ? OUT_OF_ANCESTORS : OUT_OF_SIBLINGS;
}

static Match match_before(Step *step, const Node *element, const Node *scope)
{
    step->outcome = search_before(step, element, scope);
    step->searched = element;
    return step->outcome;
}

/* Matches from right to left, starting with the last step of a selector. */
static Match match(Step *step, const Node *element, const Node *scope)
{
    for (; passes(step, element, scope); step--)
        if (step->joint)
            return step->joint == ',' ? MATCHED : match_before(step, element, scope);
    return UNMATCHED;
}

static bool matches(const Selector *selector, const Node *node, const Node *scope)
{
    for (size_t i = 0; node->type == NODE_ELEMENT && i < selector->count; i++) {
        bool ends_selector = i + 1 == selector->count || selector->steps[i + 1].joint == ',';
        if (ends_selector && match(&selector->steps[i], node, scope) == MATCHED)
            return true;
    }
    return false;
}

static Node *first_match(const Selector *selector, Node *node, const Node *root)
{
    while (node && !matches(selector, node, root))
        node = node_following(node, root);
    return node;
}

Node *selector_find(const Selector *selector, Node *root)
{
    const Step *step = selector->steps;
    bool is_id =
        step->comparison == '=' && !step->ignores_case && step->value.size && text_equals(step->name, "id");
    if (selector->count == 1 && is_id && root->type == NODE_DOCUMENT)
        return ids_find(root->page->run, step->value);
    return first_match(selector, root->first_child, root);
}

static JSValue find_all(Run *run, const Selector *selector, const Node *root)
{
    Node **nodes = NULL;
    size_t count = 0;
    for (Node *node = root->first_child; (node = first_match(selector, node, root));
         node = node_following(node, root)) {
        nodes = arena_grow((void *)nodes, count, sizeof(Node *));
        nodes[count++] = node;
    }
    return collection_fixed(run, nodes, count);
}

static const Node *find_closest(const Selector *selector, const Node *from)
{
    const Node *element = from;
    while (element && !matches(selector, element, from))
        element = element->parent;
    return element;
}

JSValue selector_search(JSContext *ctx, Text text, Node *from, Search search)
{
    const Selector *selector = selector_parse(run_of(ctx), text);
    if (!selector)
        return interface_throw_dom_exception(ctx, "SyntaxError", "The selector is not valid.");
    JSValue found;
    if (search == SEARCH_ALL)
        found = find_all(run_of(ctx), selector, from);
    else if (search == SEARCH_SELF)
        found = JS_NewBool(ctx, matches(selector, from, from));
    else
        found = node_value(ctx, search == SEARCH_FIRST ? selector_find(selector, from)
                                                       : find_closest(selector, from));
    selector_free(selector);
    return found;
}
