/* CSS selectors, from text to steps. */
#pragma once

#include "loop/browser/dom/node.h"

typedef enum {
    TEST_ANY,
    TEST_TAG,
    TEST_ATTRIBUTE,
    TEST_IS,
    TEST_NOT,
    TEST_NTH,
    TEST_ONLY,
    TEST_EMPTY,
    TEST_ROOT,
    TEST_SCOPE,
    TEST_DISABLED,
    TEST_ENABLED,
} Test;

enum { COUNTS_FROM_END = 1, COUNTS_OF_TYPE = 2 };

/* The last two also rule out every earlier sibling, or every ancestor, which bounds the backtracking. */
typedef enum { MATCHED, UNMATCHED, OUT_OF_SIBLINGS, OUT_OF_ANCESTORS } Match;

typedef struct Selector Selector;

/* One simple selector. */
typedef struct {
    char joint; /* to the step before: a combinator, ',' at a selector's start, or 0 for the same element */
    Test test;
    Text name;
    Text value;
    char comparison; /* '=', the sign before the '=', or 0 if the attribute only has to be there */
    bool ignores_case;
    const Selector *inner;

    /* The positions are stride * n + offset. The last one found spares its later siblings most of the count.
     */
    unsigned counts;
    long stride;
    long offset;
    const Node *counted;
    long position;

    /* Where the last search across the joint began. One that gets there ends the same way. */
    const Node *searched;
    Match outcome;
} Step;

struct Selector {
    Step *steps;
    size_t count;
};

/* NULL if it is not valid. It borrows the text, which is followed by a NUL, and serves one search. Rare
 * pseudo-classes, escapes and namespaces end the run as unsupported. */
const Selector *selector_parse(Run *run, Text text);
void selector_free(const Selector *selector);
