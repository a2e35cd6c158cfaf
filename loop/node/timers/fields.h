/* What a Timeout or an Immediate shows of itself. Its state is in C, and the program sees it as the own
 * properties that it has in Node, which cost nothing until they are used. */
#pragma once

#include "loop/node/node.h"

typedef enum {
    FIELD_NONE,
    FIELD_CALLED,
    FIELD_IDLE_TIMEOUT,
    FIELD_IDLE_PREV,
    FIELD_IDLE_NEXT,
    FIELD_IDLE_START,
    FIELD_ON_TIMEOUT,
    FIELD_TIMER_ARGS,
    FIELD_REPEAT,
    FIELD_ON_IMMEDIATE,
    FIELD_ARGV,
    FIELD_DESTROYED,
    FIELD_REFED, /* symbols from here on */
    FIELD_UNREFED,
    FIELD_HAS_PRIMITIVE,
    FIELD_ASYNC_ID,
    FIELD_TRIGGER_ID,
    FIELD_CONTEXT,
    FIELD_COUNT,
} Field;

typedef struct {
    const char *class_name;
    const Field *fields; /* of every version, in order, up to FIELD_NONE */
    JSValue (*get)(Node *node, JSValueConst object, Field field);

    /* False if the model cannot follow that assignment. */
    bool (*set)(Node *node, JSValueConst object, Field field, JSValueConst value);
} FieldSet;

extern const FieldSet TIMEOUT_FIELDS;
extern const FieldSet IMMEDIATE_FIELDS;

/* The `exotic` of both classes. */
JSClassExoticMethods *fields_methods(void);

/* The value of a field that both classes derive from their callback and id. */
JSValue fields_get_shared(Node *node, const Callback *callback, uint32_t id, Field field);

/* Puts `function` in the place of the callback's own. */
void fields_set_function(Node *node, Callback *callback, JSValueConst function);

/* Lets go of what the version lets go of when a callback will not be called again. */
void fields_release(Node *node, Callback *callback);

/* The object's data if it is of that class, or is a proxy of one that is. Otherwise NULL. */
void *fields_unwrap(JSContext *ctx, JSValueConst value, JSClassID class_id);

/* Makes a Timeout print without its neighbours. */
void fields_add_inspect(Run *run, JSValueConst prototype);
