/* MutationObserver, as the program sees it. */
#pragma once

#include "loop/browser/dom/mutation_record.h"

extern const Interface MUTATION_OBSERVER_INTERFACE;
