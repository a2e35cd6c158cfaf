/* Our state inside the runtime, and the clock and chance that a program sees. */

/* The private names under which an object holds what its `stack` is made of. */
enum { KEY_PLACE, KEY_FRAMES, KEY_STACK, KEY_COUNT };

/* The newest error that the engine raised, until a program can see it. */
typedef struct {
    const void *error; /* only compared, since it may be gone */
    char message[256];
    JSValue value;
    JSValue key;
    int rank;
} OpenFault;

typedef struct {
    Dialect dialect;
    JSValue async_context;
    JSValue settled_context;
    bool imports_at_once;
    JSValue iterator_to_close; /* lent by unwrap_step to the `then` that follows it */
    JSValue stack_accessors[2];
    JSAtom keys[KEY_COUNT];
    OpenFault fault;
    const JSFunctionBytecode *indexed_code; /* see lines.inc */
    JSValue indexed_function;
    struct LineMark *marks;
    size_t mark_count;
    EngineJobObserver *job_observer;
    EngineResolveObserver *resolve_observer;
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

static EngineState *new_state(JSRuntime *runtime)
{
    EngineState *state = js_mallocz_rt(runtime, sizeof *state);
    if (!state || JS_AddRuntimeFinalizer(runtime, free_state, state))
        return NULL;
    state->settled_context = JS_UNDEFINED;
    state->async_context = state->iterator_to_close = state->stack_accessors[0] = JS_UNDEFINED;
    state->fault.value = state->fault.key = JS_UNINITIALIZED;
    for (int i = 0; i < KEY_COUNT; i++) {
        state->keys[i] = __JS_NewAtomInit(runtime, "stack", strlen("stack"), JS_ATOM_TYPE_PRIVATE);
        if (state->keys[i] == JS_ATOM_NULL)
            return NULL;
    }
    return state;
}

bool internals_attach(JSRuntime *runtime, const Dialect *dialect)
{
    EngineState *state = runtime->libc_opaque ? runtime->libc_opaque : new_state(runtime);
    if (!state)
        return false;
    state->dialect = *dialect;
    runtime->libc_opaque = state;
    return true;
}

static const Dialect *dialect_of(JSContext *ctx)
{
    return &state_of(ctx)->dialect;
}

static int64_t date_of(JSContext *ctx)
{
    return dialect_of(ctx)->now_us(ctx) / 1000;
}

void engine_seed_random(JSContext *ctx, uint64_t seed)
{
    /* The generator sticks at 0, and small states begin with small numbers. */
    uint64_t state = (seed + 1) * 0x9e3779b97f4a7c15;
    ctx->random_state = state ? state : 1;
}

void engine_restart_interrupts(JSContext *ctx)
{
    ctx->interrupt_counter = JS_INTERRUPT_COUNTER_INIT;
}
