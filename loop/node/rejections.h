/* Promises that were rejected with no handler. */
#pragma once

#include "loop/node/node.h"

void rejections_install(Node *node);
void rejections_track(Run *run, JSValueConst promise, bool is_handled);
bool rejections_are_waiting(const Node *node);

/* Emits 'rejectionHandled' and 'unhandledRejection', and sets `*again` if the drain needs another round.
 * Returns false if a listener threw. */
bool rejections_report(Node *node, bool *again);
