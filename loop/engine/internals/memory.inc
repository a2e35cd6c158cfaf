/* Fewer trips to the allocator, which a short run spends much of its time in. */

enum { SMALL_HEAP = 1 << 20, LEAST_BUFFER = 120 };

/* The engine frees a slab with its last block, and often needs it again at once. While the heap is small, a
 * block that does not exist keeps each slab in use. */
static JSArena *hooked_arena_new(JSRuntime *runtime, int size_class)
{
    JSArena *slab = (arena_new)(runtime, size_class);
    if (slab && runtime->malloc_state.malloc_size < SMALL_HEAP) {
        slab->n_blocks++;
        slab->n_used_blocks++;
    }
    return slab;
}

/* The compiler's buffers start empty and grow by half, which takes a dozen steps to a small function. */
static void *grow_buffer(void *opaque, void *bytes, size_t size)
{
    JSContext *ctx = opaque;
    if (size && size <= js_malloc_usable_size(ctx, bytes))
        return bytes;
    return js_realloc(ctx, bytes, size && size < LEAST_BUFFER ? LEAST_BUFFER : size);
}

static void hooked_js_dbuf_init(JSContext *ctx, DynBuf *buffer)
{
    dbuf_init2(buffer, ctx, grow_buffer);
}
