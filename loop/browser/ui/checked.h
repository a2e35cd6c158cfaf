/* The state of checkboxes and radio buttons. */
#pragma once

#include "loop/browser/dom/node.h"

bool checked_get(const Node *input);

/* Checking a radio button unchecks the rest of its group. */
void checked_set(Node *input, bool is_checked);

/* Another checked radio button of its group, or NULL. */
Node *checked_peer(const Node *input);

/* HTMLInputElement's `checked`. */
JSValue checked_get_member(JSContext *ctx, JSValueConst this_value);
JSValue checked_set_member(JSContext *ctx, JSValueConst this_value, JSValueConst value);
