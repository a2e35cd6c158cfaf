/* Tasks of the library's JavaScript. Such a task is a generator that yields the events to dispatch, so that
 * their listeners run on an empty stack and a checkpoint follows each. */
#pragma once

#include "loop/browser/page.h"

/* Takes the generator and runs it to its end. The log names its listeners after `queue`. */
void steps_run(Page *page, JSValue steps, const char *queue);

/* 'native:page' */
void steps_fill_module(Run *run, JSValueConst exports);
