/* How changes to the tree reach mutation observers. The primitives of node.h report each change here. */
#pragma once

#include "loop/browser/dom/node.h"

/* Call the first after the child is linked, and the others before the change. `old_value` may be NULL. */
void mutation_child_added(Node *child);
void mutation_child_removed(Node *child);
void mutation_attribute(Node *element, Text name, const Text *old_value);
void mutation_data(Node *node);

/* Between these two, all changes to the children of `parent` make one record, as for textContent, innerHTML,
 * replaceChild or a fragment. Batches nest, also on one parent. No JavaScript may run inside one. */
void mutation_begin_batch(Node *parent);
void mutation_end_batch(Node *parent);
