/* The computations behind crypto and zlib. The libraries do them at once; the pool models how long they take.
 */
#pragma once

#include "loop/core/run.h"

/* 'native:crypto' and 'native:zlib', declared in native.d.ts. */
void crypto_fill_module(Run *run, JSValueConst exports);
void zlib_fill_module(Run *run, JSValueConst exports);

typedef struct {
    uint8_t *data;
    size_t size;
} Region;

/* Lends the bytes of `count` Uint8Arrays until JavaScript next runs. Returns false if it threw. */
static inline bool regions_of(JSContext *ctx, JSValueConst *arrays, Region *regions, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        regions[i].data = JS_GetUint8Array(ctx, &regions[i].size, arrays[i]);
        if (!regions[i].data)
            return false;
    }
    return true;
}

/* Returns false if it threw. */
static inline bool integers_of(JSContext *ctx, JSValueConst *values, int32_t *integers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (JS_ToInt32(ctx, &integers[i], values[i]))
            return false;
    return true;
}
