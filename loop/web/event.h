/* Event, and the means to declare its subclasses as tables. */
#pragma once

#include "loop/web/interface.h"

typedef enum {
    EVENT_BUBBLES = 1 << 0,
    EVENT_CANCELABLE = 1 << 1,
    EVENT_COMPOSED = 1 << 2,
    EVENT_TRUSTED = 1 << 3,
    EVENT_CANCELED = 1 << 4,
    EVENT_STOPPED = 1 << 5,
    EVENT_STOPPED_AT_ONCE = 1 << 6,
    EVENT_IN_PASSIVE_LISTENER = 1 << 7,
    EVENT_KEEPS_TARGET = 1 << 8,  /* the next dispatch leaves `target` as it is */
    EVENT_UNINITIALIZED = 1 << 9, /* from createEvent(), until initEvent() */
} EventFlag;

typedef enum { PHASE_NONE, PHASE_CAPTURING, PHASE_AT_TARGET, PHASE_BUBBLING } EventPhase;

enum { EVENT_SLOT_COUNT = 13 };

/* Owned by `object`. */
typedef struct {
    JSValue object;
    const Interface *interface;
    JSAtom type;
    unsigned flags;
    EventPhase phase;
    Nanos time;
    JSValue target;
    EventTarget *current_target;
    EventTarget **path; /* from the target outwards, while it is being dispatched; otherwise NULL */
    size_t path_length;
    JSValue slots[EVENT_SLOT_COUNT]; /* the fields of subclasses; undefined stands for a field's default */
} Event;

extern const Interface EVENT_INTERFACE;
extern const Interface CUSTOM_EVENT_INTERFACE;

/* A subclass lists its read-only attributes as EVENT_FIELD rows and has `event_construct` for a constructor,
 * which fills them from its options. */
typedef enum {
    FIELD_ANY,
    FIELD_NULLABLE,
    FIELD_STRING,
    FIELD_NULLABLE_STRING,
    FIELD_INTEGER,
    FIELD_NUMBER,
    FIELD_FLAG,
    FIELD_TYPE_COUNT
} FieldType;
#define EVENT_FIELD(name, slot, type) \
    WEB_ATTRIBUTE_FOR(name, event_get_field, NULL, (slot)*FIELD_TYPE_COUNT + (type))
#define EVENT_SUBCLASS(class_name, base, fields)                                               \
    {                                                                                          \
        .name = (class_name), .parent = (base), MEMBERS(fields), .construct = event_construct, \
        .required_arguments = 1                                                                \
    }

JSValue event_get_field(JSContext *ctx, JSValueConst this_value, int field);
JSValue event_construct(Run *run, const Interface *interface, JSValueConst prototype, int argc,
                        JSValueConst *argv);

/* The caller holds one reference to its `object`. */
Event *event_create(Run *run, const Interface *interface, const char *type, unsigned flags);

/* NULL if the value is no event. */
Event *event_of(JSValueConst value);

/* As preventDefault() does. */
void event_cancel(Event *event);

void event_define_class(Run *run);
