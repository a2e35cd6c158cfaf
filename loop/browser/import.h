/* import() in a page. */
#pragma once

#include "loop/browser/page.h"

void import_install(Page *page);
