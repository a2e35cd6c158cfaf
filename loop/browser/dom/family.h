/* The members that several kinds of node share: those of a parent, and those of a child. */
#pragma once

#include "loop/browser/dom/live.h"

typedef enum {
    PUT_FIRST,
    PUT_LAST,
    PUT_FOR_CHILDREN,
    PUT_BEFORE,
    PUT_AFTER,
    PUT_INSTEAD,
} Placement;

typedef enum { FIRST_ELEMENT, LAST_ELEMENT, PREVIOUS_ELEMENT, NEXT_ELEMENT } ElementLink;

JSValue family_put(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int placement);
JSValue family_remove(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv);
JSValue family_get_element(JSContext *ctx, JSValueConst this_value, int link);
JSValue family_get_children(JSContext *ctx, JSValueConst this_value, int kind);
JSValue family_count_elements(JSContext *ctx, JSValueConst this_value);
JSValue family_query(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv);
JSValue family_query_all(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv);
JSValue family_get_by_tag(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv);
JSValue family_get_by_class(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv);

/* clang-format off */
#define PARENT_MEMBERS \
    WEB_ATTRIBUTE_FOR("children", family_get_children, NULL, LIVE_CHILDREN), \
    WEB_ATTRIBUTE_FOR("firstElementChild", family_get_element, NULL, FIRST_ELEMENT), \
    WEB_ATTRIBUTE_FOR("lastElementChild", family_get_element, NULL, LAST_ELEMENT), \
    WEB_ATTRIBUTE("childElementCount", family_count_elements, NULL), \
    WEB_METHOD_FOR("prepend", 0, family_put, PUT_FIRST), \
    WEB_METHOD_FOR("append", 0, family_put, PUT_LAST), \
    WEB_METHOD_FOR("replaceChildren", 0, family_put, PUT_FOR_CHILDREN), \
    WEB_METHOD("querySelector", 1, family_query), \
    WEB_METHOD("querySelectorAll", 1, family_query_all)

#define CHILD_MEMBERS \
    WEB_ATTRIBUTE_FOR("previousElementSibling", family_get_element, NULL, PREVIOUS_ELEMENT), \
    WEB_ATTRIBUTE_FOR("nextElementSibling", family_get_element, NULL, NEXT_ELEMENT), \
    WEB_METHOD_FOR("before", 0, family_put, PUT_BEFORE), \
    WEB_METHOD_FOR("after", 0, family_put, PUT_AFTER), \
    WEB_METHOD_FOR("replaceWith", 0, family_put, PUT_INSTEAD), \
    WEB_METHOD("remove", 0, family_remove)

#define SEARCH_MEMBERS \
    WEB_METHOD("getElementsByTagName", 1, family_get_by_tag), \
    WEB_METHOD("getElementsByClassName", 1, family_get_by_class)
/* clang-format on */
