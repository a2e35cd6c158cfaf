/* What the members of the DOM's interfaces share: checking `this`, and converting strings. */
#pragma once

#include "loop/browser/dom/node.h"

extern const Interface NODE_INTERFACE;
extern const Interface CHARACTER_DATA_INTERFACE;
extern const Interface TEXT_INTERFACE;
extern const Interface COMMENT_INTERFACE;
extern const Interface DOCTYPE_INTERFACE;
extern const Interface FRAGMENT_INTERFACE;
extern const Interface ELEMENT_INTERFACE;

/* A member whose first `count` arguments are strings. `texts` holds them, lent for the call. */
typedef struct {
    const char *name;
    const Interface *interface;
    int count;
    JSValue (*call)(JSContext *ctx, Node *node, const Text *texts);
} TextMember;

enum { MOST_TEXT_ARGUMENTS = 2 };

JSValue members_call(JSContext *ctx, const TextMember *member, JSValueConst this_value, int argc,
                     JSValueConst *argv);

/* Calls it as a setter. With `is_empty`, the value counts as "". */
JSValue members_set(JSContext *ctx, const TextMember *member, JSValueConst this_value, JSValueConst value,
                    bool is_empty);

/* Each defines `function` as the C function of such a method. */
#define TEXT_METHOD(...) static SHARED_TEXT_METHOD(__VA_ARGS__)
#define SHARED_TEXT_METHOD(function, ...)                                                   \
    JSValue function(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv) \
    {                                                                                       \
        static const TextMember MEMBER = {__VA_ARGS__};                                     \
        return members_call(ctx, &MEMBER, this_value, argc, argv);                          \
    }

/* 'native:attributes': the methods of Element for attributes, out of the program's reach. */
void members_fill_attributes(Run *run, JSValueConst exports);

JSValue members_string(JSContext *ctx, Text text);

typedef enum {
    NODE_GET_TYPE,
    NODE_GET_NAME,
    NODE_GET_PARENT_ELEMENT,
    NODE_GET_IS_CONNECTED,
    NODE_GET_TEXT,
    NODE_GET_DATA,
    NODE_GET_VALUE,
    NODE_GET_OWNER,
    NODE_GET_LOCAL_NAME,
} NodeGetter;

/* The getter of those attributes. */
JSValue members_get(JSContext *ctx, JSValueConst this_value, int what);

/* The setter of textContent, data and nodeValue. */
JSValue members_set_text(JSContext *ctx, JSValueConst this_value, JSValueConst value, int what);
