/* The input is a selector. On a small tree, querySelectorAll, querySelector, matches and :not() must agree
 * about it. The linker's --wrap replaces the two calls that would need a running page. */
#include "loop/browser/dom/selector.h"

#include "loop/browser/page.h"
#include "tests/fuzz/target.h"

#include <assert.h>
#include <setjmp.h>
#include <string.h>

/* In document order. An empty name stands for a text. */
static const struct {
    int parent;
    const char *name;
    const char *attributes[2][2];
} TREE[] = {
    {0, ""},
    {0, "html", {{"lang", "en-US"}}},
    {1, "ul", {{"id", "a"}, {"class", " b  c "}}},
    {2, "li", {{"class", "b"}}},
    {3, ""},
    {2, ""},
    {2, "p", {{"title", ""}}},
    {2, "li", {{"lang", "en"}, {"title", "\xC3\xA9 a"}}},
    {7, "input", {{"disabled", ""}, {"type", "Text"}}},
    {7, "button"},
    {2, "li", {{"id", "b"}}},
    {1, "p"},
};

/* A bit for each node. */
typedef uint32_t NodeSet;

static Node nodes[COUNT_OF(TREE)];
static Run run;
static jmp_buf refusal;

_Noreturn void __wrap_run_unsupported(Run *refused, const char *api_name)
{
    longjmp(refusal, 1);
}

JSValue __wrap_collection_fixed(Run *owner, Node **found, size_t count)
{
    NodeSet set = 0;
    for (size_t i = 0; i < count; i++)
        set |= 1U << (found[i] - nodes);
    arena_free((void *)found);
    return JS_NewInt32(owner->ctx, (int32_t)set);
}

static void add_node(size_t index, Page *page)
{
    static Attribute attributes[COUNT_OF(TREE)][2];
    Node *node = &nodes[index];
    Node *parent = &nodes[TREE[index].parent];
    *node = (Node){.type = *TREE[index].name ? NODE_ELEMENT : NODE_TEXT,
                   .text = text_of(*TREE[index].name ? TREE[index].name : "text"),
                   .page = page,
                   .parent = parent,
                   .previous = parent->last_child,
                   .attributes = attributes[index]};
    *(node->previous ? &node->previous->next : &parent->first_child) = parent->last_child = node;
    for (size_t i = 0; i < 2 && TREE[index].attributes[i][0]; i++)
        node->attributes[node->attribute_count++] =
            (Attribute){text_of(TREE[index].attributes[i][0]), text_of(TREE[index].attributes[i][1])};
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static Page page = {.run = &run};
    run.ctx = JS_NewContextRaw(JS_NewRuntime());
    JS_SetContextOpaque(run.ctx, &run);
    nodes[0].type = NODE_DOCUMENT;
    for (size_t i = 1; i < COUNT_OF(TREE); i++)
        add_node(i, &page);
    return 0;
}

static NodeSet search_all(Text text)
{
    return (NodeSet)JS_VALUE_GET_INT(selector_search(run.ctx, text, nodes, SEARCH_ALL));
}

/* One search remembers positions from node to node, and these do not. */
static NodeSet match_each(Text text)
{
    NodeSet set = 0;
    for (size_t i = 0; i < COUNT_OF(TREE); i++)
        set |= (NodeSet)JS_VALUE_GET_BOOL(selector_search(run.ctx, text, &nodes[i], SEARCH_SELF)) << i;
    return set;
}

/* The end of the text closes the parenthesis. */
static Text negation_of(Text text)
{
    Buffer negation = {0};
    buffer_printf(&negation, ":not(%s", text.data);
    Text copy = fuzz_copy(buffer_text(&negation));
    buffer_free(&negation);
    return copy;
}

static void check(Text text)
{
    const Selector *selector = selector_parse(&run, text);
    if (!selector)
        return;
    NodeSet found = search_all(text);
    assert((found ^ search_all(negation_of(text))) == search_all(text_of("*")));
    if (strcasestr(text.data, ":scope"))
        return;
    assert(match_each(text) == found);
    NodeSet under_root = found & ~(1U << 1);
    assert(selector_find(selector, &nodes[1]) == (under_root ? &nodes[__builtin_ctz(under_root)] : NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    arena_clear();
    if (!setjmp(refusal))
        check(fuzz_copy((Text){(const char *)data, size}));
    fuzz_release();
    return 0;
}
