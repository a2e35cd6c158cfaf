/* Properties that mirror an attribute. */
#pragma once

#include "loop/browser/dom/node.h"

typedef enum {
    REFLECT_ID,
    REFLECT_CLASS,
    REFLECT_TITLE,
    REFLECT_LANG,
    REFLECT_NAME,
    REFLECT_PLACEHOLDER,
    REFLECT_VALUE,
    REFLECT_FOR,
    REFLECT_TYPE,
    REFLECT_HIDDEN, /* From here on they are flags. */
    REFLECT_DISABLED,
    REFLECT_REQUIRED,
    REFLECT_READ_ONLY,
} Reflected;

JSValue reflection_get(JSContext *ctx, JSValueConst this_value, int which);
JSValue reflection_set(JSContext *ctx, JSValueConst this_value, JSValueConst value, int which);

#define REFLECTED(property, which) WEB_ATTRIBUTE_FOR(property, reflection_get, reflection_set, which)

/* classList, dataset and style, which the library implements. Assigning goes to `value` or `cssText`. */
typedef enum { VIEW_CLASSES, VIEW_DATA, VIEW_STYLE } AttributeView;

JSValue reflection_get_view(JSContext *ctx, JSValueConst this_value, int view);
JSValue reflection_set_view(JSContext *ctx, JSValueConst this_value, JSValueConst value, int view);
