/* The focus, and the events of its moves. */
#pragma once

#include "loop/browser/ui/interaction.h"

bool focus_is_possible(const Node *element);

/* NULL takes it from whatever has it. */
void focus_move(Page *page, Node *element);

/* Each does nothing where the element cannot take the focus, or does not have it. */
void focus_give(Node *element);
void focus_take(Node *element);

/* The focused element, or else the body. NULL if there is neither. */
Node *focus_active_element(Page *page);

/* Call the first before the user edits the focused field. The second fires `change` if edits have changed it.
 */
void focus_note_edit(Node *field);
void focus_commit_edits(Node *field);

/* Call it before a node leaves its parent. */
void focus_note_removal(Node *node);

/* HTMLElement's focus() and blur(), and Document's activeElement. */
JSValue focus_call(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int gives);
JSValue focus_get_active(JSContext *ctx, JSValueConst this_value);
