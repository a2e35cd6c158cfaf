/* MutationRecord. */
#pragma once

#include "loop/browser/dom/node.h"

typedef enum { CHANGE_CHILDREN, CHANGE_ATTRIBUTE, CHANGE_DATA } ChangeType;

typedef struct {
    Node **nodes;
    size_t count;
} ChangedNodes;

typedef struct {
    ChangeType type;
    Node *target;
    ChangedNodes added;
    ChangedNodes removed;
    Node *previous;
    Node *next;
    Text attribute;
    const Text *old_value;
} Change;

extern const Interface MUTATION_RECORD_INTERFACE;

/* Copies what it needs of the change. */
JSValue mutation_record_new(Run *run, const Change *change, bool keeps_old_value);
