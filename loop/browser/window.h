/* The global object of a page. */
#pragma once

#include "loop/browser/page.h"
#include "loop/core/lazy.h"

/* Those that are made on first use. */
extern const LazyMembers WINDOW_GLOBALS;

void window_install(Page *page);
