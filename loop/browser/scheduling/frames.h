/* The rendering task: when it comes, how it ranks, and the callbacks of requestAnimationFrame. */
#pragma once

#include "loop/browser/page.h"

#define FRAME_PERIOD (1000 * MILLISECOND / 60)

void frames_install(Page *page, JSValueConst window);

/* Call it after each task of user input. */
void frames_note_input(Page *page);

/* Whether only input may run before the requested frame. */
bool frames_hold_tasks(const Page *page);

/* Makes a requested frame urgent if the page has gone without one for too long. */
void frames_review_rank(Page *page);
