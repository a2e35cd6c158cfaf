/* A small heap for a short run, which spends much of its time allocating and having its image copied. */

enum { CHUNK_SIZE = 4096, MOST_CHUNKS = 256, IN_CHUNK = JS_ARENA_FREE_NIL - 1, LEAST_BUFFER = 120 };

/* The engine has slabs for each size of block, and in a small heap those are half empty. So the first blocks
 * of all sizes lie side by side in chunks. These are never given back, which is why there are few. */
typedef struct {
    uint8_t *rest;
    size_t rest_size;
    size_t count;
    void *freed[JS_ARENA_BLOCK_SIZE_COUNT]; /* each leads to the next */
} Chunks;

static bool add_chunk(JSRuntime *runtime, Chunks *chunks)
{
    uint8_t *chunk = chunks->count < MOST_CHUNKS ? runtime->mf.js_malloc(NULL, CHUNK_SIZE) : NULL;
    if (!chunk)
        return false;
    chunks->rest = chunk;
    chunks->rest_size = CHUNK_SIZE;
    chunks->count++;
    return true;
}

static void *cut_block(JSRuntime *runtime, Chunks *chunks, int size_class)
{
    size_t size = arena_block_sizes[size_class];
    if (chunks->rest_size < size && !add_chunk(runtime, chunks))
        return NULL;
    JSMallocBlockHeader *block = (JSMallocBlockHeader *)chunks->rest;
    chunks->rest += size;
    chunks->rest_size -= size;
    block->u.block_idx = IN_CHUNK;
    block->block_size_idx = size_class;
    return block->user_data;
}

/* Our allocators have no use for their opaque pointer, so it holds the chunks. */
static inline Chunks *chunks_of(JSRuntime *runtime)
{
    if (!runtime->malloc_state.opaque)
        runtime->malloc_state.opaque = runtime->mf.js_calloc(NULL, 1, sizeof(Chunks));
    return runtime->malloc_state.opaque;
}

static inline void *hooked_js_arena_malloc(JSRuntime *runtime, size_t size)
{
    bool is_small = size && size <= JS_ARENA_MAX_SMALL_SIZE - sizeof(JSMallocBlockHeader);
    Chunks *chunks = is_small && !JS_ARENA_LARGE_BLOCKS_ONLY ? chunks_of(runtime) : NULL;
    if (!chunks)
        return (js_arena_malloc)(runtime, size);
    int size_class = arena_get_size_index(size + sizeof(JSMallocBlockHeader));
    void *memory = chunks->freed[size_class];
    if (memory)
        chunks->freed[size_class] = *(void **)memory;
    else
        memory = cut_block(runtime, chunks, size_class);
    return memory ? memory : (js_arena_malloc)(runtime, size);
}

static inline void hooked_js_arena_free(JSRuntime *runtime, void *memory)
{
    const JSMallocBlockHeader *block = memory ? container_of(memory, JSMallocBlockHeader, user_data) : NULL;
    if (!block || block->u.block_idx != IN_CHUNK) {
        (js_arena_free)(runtime, memory);
        return;
    }
    void **freed = &chunks_of(runtime)->freed[block->block_size_idx];
    *(void **)memory = *freed;
    *freed = memory;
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
