/* Scripts that are fetched beside the parser: the async ones, and those that a program inserts. */
#pragma once

#include "loop/browser/script.h"

/* Fetches the script and runs it in its turn. `load` waits for it. */
void late_scripts_fetch(Page *page, Script *script);

bool late_scripts_are_pending(const Page *page);
