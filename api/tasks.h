/* Lowers the `tasks` tree to JavaScript. */
#pragma once

#include "api/request.h"

enum { MAX_TASK_DEPTH = 64 };

/* Sets the draft's source, in which the nth op in reading order stands on line n, and adds the markup and
 * the user's input that the ops need. False once a problem has been answered. */
bool tasks_lower(const Value *tasks, const Model *model, Draft *draft);
