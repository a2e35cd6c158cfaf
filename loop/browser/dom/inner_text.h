/* innerText. Reading it is refused wherever the answer would depend on styles or on boxes. */
#pragma once

#include "loop/browser/dom/node.h"

JSValue inner_text_get(JSContext *ctx, JSValueConst this_value);
JSValue inner_text_set(JSContext *ctx, JSValueConst this_value, JSValueConst value);
