/* The document's tree. A node and its object live as long as the run. Text is UTF-8 in the arena. */
#pragma once

#include "loop/web/event_target.h"

typedef enum {
    NODE_ELEMENT = 1,
    NODE_TEXT = 3,
    NODE_COMMENT = 8,
    NODE_DOCUMENT = 9,
    NODE_DOCTYPE = 10,
    NODE_FRAGMENT = 11
} NodeType;

typedef struct {
    Text name;
    Text value;
} Attribute;

typedef enum { CHECKED_BY_DEFAULT, CHECKED_OFF, CHECKED_ON } Checkedness;

typedef struct Node Node;

struct Node {
    EventTarget target;
    const Interface *interface;
    NodeType type;
    Checkedness checkedness;
    bool is_clicking;
    bool is_passing_click;
    bool is_submitting;
    bool is_resetting;
    bool is_connected;
    bool is_moving; /* while it is an argument of before() and its like */
    struct Live *lives;
    struct Page *page;
    struct Watch *watch;
    Node *parent;
    Node *first_child;
    Node *last_child;
    Node *previous;
    Node *next;
    Text text;  /* an element's name in lower case, or the data of a text or a comment */
    Text value; /* of a form control, once it is set */
    Attribute *attributes;
    size_t attribute_count;
};

/* Copies `text`. */
Node *node_new(Run *run, const Interface *interface, NodeType type, Text text);

/* NULL unless the value is a node of that interface. */
Node *node_of(JSContext *ctx, JSValueConst value, const Interface *interface);

/* A new reference to its object, or null for NULL. */
JSValue node_value(JSContext *ctx, const Node *node);

/* Every change to the tree goes through these five. `before` is NULL for the end. Those of edits.h build on
 * them. */
void node_insert(Node *parent, Node *child, Node *before);
void node_remove(Node *node);
void node_set_data(Node *node, Text data);
void node_set_attribute(Node *element, Text name, Text value);
void node_remove_attribute(Node *element, Text name);

/* NULL if it is absent. Names ignore ASCII case. */
const Text *node_attribute(const Node *element, Text name);
bool node_has(const Node *element, const char *attribute);

void node_append_data(Node *node, Text more);

/* Whether it is a text or a comment. */
bool node_has_data(const Node *node);

bool node_is_named(const Node *node, const char *name);

/* A node contains itself. */
bool node_contains(const Node *ancestor, const Node *node);

Node *node_root(const Node *node);

/* The next node under `root` in document order, or NULL. */
Node *node_following(const Node *node, const Node *root);

bool node_texts_equal(Text a, Text b);
bool node_names_equal(Text a, Text b);
