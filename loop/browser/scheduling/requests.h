/* Callbacks that wait in order under an id: those of frames, and those of idle periods. */
#pragma once

#include "loop/browser/page.h"
#include "loop/core/callback.h"

typedef struct {
    Link link;
    Callback callback;
    int32_t id;
} Requested;

typedef struct {
    Link list; /* oldest first */
    Map by_id;
    int32_t last_id;
} Requests;

/* Check the receiver and the first argument of a window's `method`. They return false if they threw. */
bool requests_check_callback(JSContext *ctx, const char *method, JSValueConst receiver, int argc,
                             JSValueConst *argv);
bool requests_read_id(JSContext *ctx, const char *method, JSValueConst receiver, int argc, JSValueConst *argv,
                      int32_t *id);

/* Gives the request its id, and puts it last. */
void requests_add(Page *page, Requests *requests, Requested *request, JSValueConst function);

/* The oldest request, or NULL if there is none up to that id. */
Requested *requests_first(const Requests *requests, int32_t last_id);

/* Tells the trace that the requests are ready. */
void requests_trace_ready(Page *page, const Requests *requests);

/* Takes the request out and releases its callback. Its memory stays the caller's. */
void requests_remove(Page *page, Requests *requests, Requested *request);

/* Removes it, calls it with `argument` in the asynchronous `context`, and ends with a checkpoint. Takes both
 * values. */
void requests_run(Page *page, Requests *requests, Requested *request, const char *queue, JSValue argument,
                  JSValue context);
