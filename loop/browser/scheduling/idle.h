/* Idle periods and requestIdleCallback. */
#pragma once

#include "loop/browser/page.h"
#include "loop/web/interface.h"

extern const Interface IDLE_DEADLINE_INTERFACE;

void idle_install(Page *page, JSValueConst window);
