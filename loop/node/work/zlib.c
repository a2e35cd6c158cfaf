/* zlib allocates from the arena, so a run may end in the middle of any of its calls. */
#include "loop/core/binding.h"
#include "loop/node/work/work.h"

#include <zlib.h>

typedef struct {
    z_stream stream;
    bool compresses;
} Coder;

static JSClassID coder_class;

static void *allocate(void *opaque, unsigned count, unsigned size)
{
    return arena_alloc((size_t)count * size);
}

static void release(void *opaque, void *block)
{
    arena_free(block);
}

static void finalize(JSRuntime *runtime, JSValueConst object)
{
    Coder *coder = JS_GetOpaque(object, coder_class);
    (coder->compresses ? deflateEnd : inflateEnd)(&coder->stream);
    arena_free(coder);
}

static JSValue start(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    enum { COMPRESSES, WINDOW_BITS, LEVEL, MEMORY_LEVEL, STRATEGY, SETTING_COUNT };
    int32_t settings[SETTING_COUNT];
    if (!integers_of(ctx, argv, settings, SETTING_COUNT))
        return JS_EXCEPTION;
    Coder *coder = arena_alloc(sizeof(Coder));
    *coder = (Coder){{.zalloc = allocate, .zfree = release}, settings[COMPRESSES]};
    int status = coder->compresses
                     ? deflateInit2(&coder->stream, settings[LEVEL], Z_DEFLATED, settings[WINDOW_BITS],
                                    settings[MEMORY_LEVEL], settings[STRATEGY])
                     : inflateInit2(&coder->stream, settings[WINDOW_BITS]);
    if (status != Z_OK) {
        arena_free(coder);
        return JS_UNDEFINED;
    }
    JSValue object = JS_NewObjectClass(ctx, coder_class);
    JS_SetOpaque(object, coder);
    return object;
}

static JSValue step(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Coder *coder = JS_GetOpaque2(ctx, argv[0], coder_class);
    int32_t flush = 0;
    Region regions[2];
    if (!coder || JS_ToInt32(ctx, &flush, argv[3]) || !regions_of(ctx, argv + 1, regions, COUNT_OF(regions)))
        return JS_EXCEPTION;
    z_stream *stream = &coder->stream;
    stream->next_in = regions[0].data;
    stream->avail_in = (unsigned)regions[0].size;
    stream->next_out = regions[1].data;
    stream->avail_out = (unsigned)regions[1].size;
    int status = (coder->compresses ? deflate : inflate)(stream, flush);
    JSValue results[] = {JS_NewInt32(ctx, status), JS_NewUint32(ctx, stream->avail_in),
                         JS_NewUint32(ctx, stream->avail_out),
                         JS_NewString(ctx, stream->msg ? stream->msg : "")};
    return JS_NewArrayFrom(ctx, COUNT_OF(results), results);
}

void zlib_fill_module(Run *run, JSValueConst exports)
{
    static const JSClassDef CLASS = {"Coder", .finalizer = finalize};
    static const JSCFunctionListEntry FUNCTIONS[] = {JS_CFUNC_DEF("start", 5, start),
                                                     JS_CFUNC_DEF("step", 4, step)};
    binding_define_class(run, &coder_class, &CLASS);
    binding_add(run->ctx, exports, FUNCTIONS);
}
