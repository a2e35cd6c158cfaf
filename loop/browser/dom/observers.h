/* A page's mutation observers: what each watches, and the one microtask that calls them. */
#pragma once

#include "loop/browser/dom/mutation_record.h"
#include "loop/browser/page.h"

/* Each set has the bit 1 << ChangeType. */
typedef struct {
    unsigned types;
    unsigned old_values;
    bool has_subtree;
    JSValue filter; /* an object whose keys are the attributes' names, or undefined for all */
} Interest;

/* It lives as long as the run. */
typedef struct Observer {
    JSValue object;
    JSValue callback;
    uint32_t age;
    JSValue *records;
    size_t record_count;
    Link registrations;
    Link transients;
    bool is_pending;
    bool awaits_call;

    /* While one change is matched against the registrations. */
    bool is_interested;
    bool wants_old_value;
    struct Observer *next_interested;
} Observer;

typedef struct Registration {
    Observer *observer;
    Node *node;
    Interest interest;
    struct Registration *source; /* Itself, unless it is transient. */
    Link in_node;
    Link in_observer;
} Registration;

/* What a node gets once it is observed, or changed on a page with observers. */
typedef struct Watch {
    Link registrations;
    Node *watched_ancestor; /* the nearest with registrations, if `epoch` is the page's */
    uint64_t epoch;
    uint32_t batch_depth;
    Change *batch;
} Watch;

typedef struct Observers {
    uint32_t made_count;
    uint64_t epoch;
    Observer **pending;
    size_t pending_count;
} Observers;

Observer *observers_new(Page *page, JSValueConst callback);
Watch *observers_watch_of(Node *node);

/* Takes the interest's filter. */
void observers_observe(Observer *observer, Node *node, Interest interest);

/* Keeps a removed node under the eyes of a registration until its observer's next delivery. */
void observers_add_transient(Registration *registration, Node *node);
void observers_disconnect(JSContext *ctx, Observer *observer);

/* Takes the record. */
void observers_queue(Page *page, Observer *observer, JSValue record);

/* As an array. */
JSValue observers_take_records(JSContext *ctx, Observer *observer);
