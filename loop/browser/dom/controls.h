/* The interfaces of form controls. */
#pragma once

#include "loop/browser/dom/node.h"

extern const Interface INPUT_INTERFACE;
extern const Interface TEXT_AREA_INTERFACE;
extern const Interface BUTTON_INTERFACE;
extern const Interface LABEL_INTERFACE;
