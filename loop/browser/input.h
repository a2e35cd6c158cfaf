/* The user's input, from the request's `events`. */
#pragma once

#include "loop/browser/page.h"

/* Call it when the page has loaded. */
void input_start(Page *page);
