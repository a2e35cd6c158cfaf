/* Forms: which controls belong to one, and submitting and resetting it. */
#pragma once

#include "loop/browser/dom/node.h"

extern const Interface FORM_INTERFACE;

/* A button, an input, a select or a text area. */
bool form_is_control(const Node *node);
bool form_is_disabled(const Node *element);

/* Each gives NULL if there is none. */
Node *form_owner(const Node *element);
Node *form_labelled_control(Node *label);

/* The control after `previous`, or the first for NULL, of the form that `member` is or belongs to. For a
 * control without a form, those of its tree that have none. */
Node *form_next_control(const Node *member, const Node *previous);

/* Ends the run as unsupported unless a listener cancels `submit`. `submitter` may be NULL. */
void form_submit(Node *form, const Node *submitter);
void form_reset(Node *form);
