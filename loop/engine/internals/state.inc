/* Our state inside the runtime, and the clock and chance that a program sees. */

typedef struct {
    Dialect dialect;
    JSValue async_context;
    JSAtom place_key; /* a private name, under which an error holds its EnginePlace */
} EngineState;

/* The slot belongs to quickjs-libc, which is not linked. */
static EngineState *state_of(JSContext *ctx)
{
    return ctx->rt->libc_opaque;
}

static void free_state(JSRuntime *runtime, void *state)
{
    js_free_rt(runtime, state);
}

bool internals_attach(JSRuntime *runtime, const Dialect *dialect)
{
    EngineState *state = runtime->libc_opaque;
    if (!state) {
        state = js_malloc_rt(runtime, sizeof *state);
        if (!state || JS_AddRuntimeFinalizer(runtime, free_state, state))
            return false;
        state->async_context = JS_UNDEFINED;
        state->place_key = __JS_NewAtomInit(runtime, "place", strlen("place"), JS_ATOM_TYPE_PRIVATE);
        runtime->libc_opaque = state;
    }
    state->dialect = *dialect;
    return state->place_key != JS_ATOM_NULL;
}

static int64_t date_of(JSContext *ctx)
{
    return state_of(ctx)->dialect.now_us(ctx) / 1000;
}

void engine_seed_random(JSContext *ctx, uint64_t seed)
{
    /* The generator sticks at 0, and small states begin with small numbers. */
    uint64_t state = (seed + 1) * 0x9e3779b97f4a7c15;
    ctx->random_state = state ? state : 1;
}
