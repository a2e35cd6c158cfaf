#include "loop/browser/dom/builder.h"

#include <string.h>

void builder_add(Builder *builder, Text text)
{
    size_t size = builder->size + text.size;
    if (!builder->data || size > arena_block_size(builder->data))
        builder->data = arena_resize(builder->data, 2 * size + 32);
    memcpy(builder->data + builder->size, text.data, text.size);
    builder->size = size;
}

Text builder_text(const Builder *builder)
{
    return (Text){builder->data ? builder->data : "", builder->size};
}

JSValue builder_finish(JSContext *ctx, Builder *builder)
{
    JSValue string = JS_NewStringLen(ctx, builder_text(builder).data, builder->size);
    arena_free(builder->data);
    return string;
}
