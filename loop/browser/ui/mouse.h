/* The mouse's main button. `count` is 1, or 2 for the second half of a double click. */
#pragma once

#include "loop/browser/dom/node.h"

/* Fires one event. `count` is 0 if no mouse is behind it. Returns false if it was canceled. */
bool mouse_fire(Node *target, const char *type, unsigned flags, int count);

void mouse_press(Node *target, int count);
void mouse_release(Node *target, int count);
