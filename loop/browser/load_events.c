#include "loop/browser/load_events.h"

#include "loop/browser/dom/document.h"
#include "loop/browser/messages.h"
#include "loop/web/dispatch.h"

static const JSCFunctionListEntry TRANSITION_FIELDS[] = {EVENT_FIELD("persisted", 0, FIELD_FLAG)};

const Interface PAGE_TRANSITION_EVENT_INTERFACE =
    EVENT_SUBCLASS("PageTransitionEvent", &EVENT_INTERFACE, TRANSITION_FIELDS);

/* A document that nobody has asked for has no listeners. */
static bool is_heard(Page *page, const char *type)
{
    return dispatch_is_heard(page->run, page->document ? &page->document->target : page->run->web->global,
                             type);
}

static void fire_on_document(Page *page, const char *type, unsigned flags)
{
    if (is_heard(page, type))
        dispatch_and_free(page->run, &document_of(page)->target,
                          event_create(page->run, &EVENT_INTERFACE, type, EVENT_TRUSTED | flags));
}

/* These go to the window alone, but name the document as their target. */
static void fire_on_window(Page *page, const Interface *interface, const char *type)
{
    if (!dispatch_is_heard(page->run, page->run->web->global, type))
        return;
    Event *event = event_create(page->run, interface, type, EVENT_TRUSTED | EVENT_KEEPS_TARGET);
    event->target = JS_DupValue(page->run->ctx, document_of(page)->target.object);
    dispatch_and_free(page->run, page->run->web->global, event);
}

void load_events_set_state(Page *page, ReadyState state)
{
    page->ready_state = state;
    fire_on_document(page, "readystatechange", 0);
}

bool load_events_are_observed(Page *page)
{
    return is_heard(page, "readystatechange") || is_heard(page, "DOMContentLoaded") ||
           dispatch_is_heard(page->run, page->run->web->global, "load") || is_heard(page, "pageshow") ||
           messages_are_held(page);
}

void load_events_fire_content_loaded(Page *page)
{
    fire_on_document(page, "DOMContentLoaded", EVENT_BUBBLES);
}

void load_events_fire_load(Page *page)
{
    messages_release(page);
    load_events_set_state(page, READY_COMPLETE);
    fire_on_window(page, &EVENT_INTERFACE, "load");
    fire_on_window(page, &PAGE_TRANSITION_EVENT_INTERFACE, "pageshow");
}
