/* The members of an element that read or write its content as markup or text. */
#pragma once

#include "loop/browser/dom/node.h"

JSValue markup_get(JSContext *ctx, JSValueConst this_value, int is_outer);
JSValue markup_set(JSContext *ctx, JSValueConst this_value, JSValueConst value, int is_outer);

JSValue markup_insert_html(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv);
JSValue markup_insert_text(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv);
JSValue markup_insert_element(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv);
