/* 'native:poll': a watcher is an object that holds a Watcher until it is unwatched. */
#include "loop/core/binding.h"
#include "loop/node/poll.h"

static JSClassID watcher_class;

enum { PORT, DESCRIPTOR };
enum { SIGNAL, WANT, SET_READY, SET_REF, SERVE_LAST, UNWATCH };

static JSValue watch(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int kind)
{
    JSValue object = JS_NewObjectClass(ctx, watcher_class);
    if (!JS_IsException(object))
        JS_SetOpaque(object, (kind == PORT ? poll_watch_port : poll_watch_descriptor)(node_of(ctx), argv[0]));
    return object;
}

static JSValue operate(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int operation)
{
    Node *node = node_of(ctx);
    uint32_t value = 0;
    if (argc > 1 && JS_ToUint32(ctx, &value, argv[1]))
        return JS_EXCEPTION;
    Watcher *watcher = JS_GetOpaque(argv[0], watcher_class);
    if (!watcher)
        return JS_UNDEFINED;
    if (operation == SIGNAL) {
        poll_signal(node, watcher);
    } else if (operation == WANT) {
        poll_want(node, watcher, value);
    } else if (operation == SET_READY) {
        poll_set_ready(node, watcher, value);
    } else if (operation == SET_REF) {
        poll_set_ref(node, watcher, value);
    } else if (operation == SERVE_LAST) {
        poll_serve_last(node, watcher);
    } else {
        JS_SetOpaque(argv[0], NULL);
        poll_unwatch(node, watcher);
    }
    return JS_UNDEFINED;
}

static JSValue watch_expiry(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    poll_watch_expiry(node_of(ctx), JS_ToBool(ctx, argv[0]) > 0);
    return JS_UNDEFINED;
}

void poll_fill_module(Run *run, JSValueConst exports)
{
    static const JSCFunctionListEntry FUNCTIONS[] = {
        JS_CFUNC_MAGIC_DEF("watchPort", 1, watch, PORT),
        JS_CFUNC_MAGIC_DEF("watchDescriptor", 1, watch, DESCRIPTOR),
        JS_CFUNC_MAGIC_DEF("signal", 1, operate, SIGNAL),
        JS_CFUNC_MAGIC_DEF("want", 2, operate, WANT),
        JS_CFUNC_MAGIC_DEF("setReady", 2, operate, SET_READY),
        JS_CFUNC_MAGIC_DEF("setRef", 2, operate, SET_REF),
        JS_CFUNC_MAGIC_DEF("serveLast", 1, operate, SERVE_LAST),
        JS_CFUNC_MAGIC_DEF("unwatch", 1, operate, UNWATCH),
        JS_CFUNC_DEF("watchExpiry", 1, watch_expiry),
    };
    binding_define_class(run, &watcher_class, &(JSClassDef){.class_name = "Watcher"});
    binding_add(run->ctx, exports, FUNCTIONS);
}
