/* Uncaught errors: the window's `error` event, then the log. The page goes on. */
#pragma once

#include "loop/browser/page.h"
#include "loop/web/event.h"

extern const Interface ERROR_EVENT_INTERFACE;

void errors_report(Run *run, JSValueConst thrown);

/* The same for the exception in the context, which it takes. */
void errors_report_exception(Run *run);

/* Puts an error that no listener has canceled in the log. */
void errors_log(Run *run, JSValueConst thrown);

/* What follows each callback: the report if it threw, and a checkpoint. */
void errors_end_callback(Run *run, bool threw);

/* The window's `call_handler`: `onerror` takes five arguments, and cancels by returning true. */
JSValue errors_call_handler(Run *run, JSValueConst handler, Event *event);
