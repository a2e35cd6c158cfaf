/* setImmediate and the check phase. */
#pragma once

#include "loop/node/node.h"

void immediates_install(Node *node, JSValueConst global);
void immediates_run_phase(Node *node);

/* Queues one that does nothing, so that the loop turns once more. */
void immediates_add_empty(Node *node);

bool immediates_keep_alive(const Node *node);
bool immediates_are_queued(const Node *node);
size_t immediates_count(const Node *node);
uint32_t immediates_ref_count(const Node *node);
