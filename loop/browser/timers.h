/* setTimeout, setInterval and their clearing. */
#pragma once

#include "loop/browser/page.h"

void page_timers_install(Page *page, JSValueConst window);
