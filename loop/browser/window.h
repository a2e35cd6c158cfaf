/* The global object as a Window: its prototypes, and the members that it has from the start. */
#pragma once

#include "loop/browser/page.h"
#include "loop/web/interface.h"

extern const Interface WINDOW_INTERFACE;

void window_install(Page *page);
