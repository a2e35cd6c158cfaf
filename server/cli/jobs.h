/* Does many independent jobs on every core, each core in a process of its own. */
#pragma once

#include <jansson.h>

/* Returns an array with what `job` gave for each index, or null where its process died. On a terminal,
 * standard error shows how many are done. */
json_t *jobs_run(size_t count, json_t *(*job)(size_t index, const void *opaque), const void *opaque);
