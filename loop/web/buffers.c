#include "loop/web/buffers.h"

#include "loop/core/binding.h"

static JSValue detach(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    JS_DetachArrayBuffer(ctx, argv[0]);
    return JS_UNDEFINED;
}

void buffers_fill_module(Run *run, JSValueConst exports)
{
    binding_set_function(run->ctx, exports, "detach", 1, detach);
}
