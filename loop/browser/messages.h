/* MessageEvent, and the tasks that carry messages. The ports and channels are in loop/browser/lib. */
#pragma once

#include "loop/browser/page.h"
#include "loop/web/interface.h"

extern const Interface MESSAGE_EVENT_INTERFACE;

/* Whether window messages are held back for the page to load. */
bool messages_are_held(const Page *page);

/* Whether a message is on a round trip outside the page. */
bool messages_are_away(const Page *page);

/* Makes ordinary tasks of them. */
void messages_release(Page *page);

/* 'native:messages' */
void messages_fill_module(Run *run, JSValueConst exports);
