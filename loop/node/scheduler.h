/* Node's event loop. */
#pragma once

#include "loop/node/node.h"

bool scheduler_is_alive(const Node *node);

/* Turns the loop until nothing keeps it alive. */
void scheduler_run(Node *node);
