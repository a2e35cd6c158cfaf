/* What a key does to the element that has the focus. Typing happens at the end of a field. */
#pragma once

#include "loop/browser/page.h"
#include "loop/browser/ui/keys.h"

void keyboard_press(Page *page, const Key *key);
void keyboard_release(Page *page, const Key *key);
