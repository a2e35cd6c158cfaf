#include "loop/core/boot.h"

#include "loop/core/globals.h"
#include "loop/engine/engine.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* Of the 8 MiB that a process has by default. */
enum { STACK_SIZE = 6 << 20 };

/* Each model keeps its plain image. The warm ones are too many to keep all, so they take turns. */
enum { WARM_IMAGES = 12 };

typedef struct {
    ArenaImage image;
    Run *run;
    const Model *model;
    Warmth warmth;
} Booted;

static Booted plain[MODEL_COUNT];
static Booted warm[WARM_IMAGES];
static size_t next_warm;

static void *allocate_zeroed(void *opaque, size_t count, size_t size)
{
    return arena_new(count * size);
}

static void *allocate(void *opaque, size_t size)
{
    return arena_alloc(size);
}

static void deallocate(void *opaque, void *block)
{
    arena_free(block);
}

static void *reallocate(void *opaque, void *block, size_t size)
{
    return arena_resize(block, size);
}

static int64_t now_us(JSContext *ctx)
{
    Run *run = run_of(ctx);
    return clock_epoch_ms(run) * 1000 + clock_read(run) / MICROSECOND;
}

static void track_rejection(JSContext *ctx, JSValueConst promise, JSValueConst reason, bool is_handled,
                            void *opaque)
{
    Run *run = opaque;
    run->host->track_rejection(run, promise, is_handled);
}

static Run *boot(const Model *model, Warmth warmth)
{
    static const JSMallocFunctions ALLOCATOR = {allocate_zeroed, allocate, deallocate, reallocate,
                                                arena_block_size};
    arena_clear();
    Run *run = arena_new(sizeof(Run));
    run->model = model;
    run->host = model->host == HOST_NODE ? &NODE_HOST : &BROWSER_HOST;
    run->phase = run->queue = run->task = "script";

    JSRuntime *runtime = JS_NewRuntime2(&ALLOCATOR, NULL);
    JS_SetRuntimeOpaque(runtime, run);
    JS_SetMaxStackSize(runtime, STACK_SIZE);
    JS_SetHostPromiseRejectionTracker(runtime, track_rejection, run);
    run->ctx = engine_new_context(runtime, &(EngineSettings){.traits = model->traits, .now_us = now_us});
    JS_SetContextOpaque(run->ctx, run);
    run->library = JS_NewObjectProto(run->ctx, JS_NULL);
    run->host->boot(run);
    globals_install(run);
    warmth_load(run, warmth);
    if (JS_HasException(run->ctx))
        abort();
    return run;
}

static Booted *place_of(const Model *model, Warmth warmth)
{
    if (!warmth)
        return &plain[model->index];
    for (size_t i = 0; i < WARM_IMAGES; i++) {
        if (warm[i].model == model && warm[i].warmth == warmth)
            return &warm[i];
    }
    return &warm[next_warm++ % WARM_IMAGES];
}

/* Later runs start from these bytes, so a stray write must fault rather than reach them. */
static ArenaImage save_read_only(void)
{
    ArenaImage saved = {0};
    arena_save(&saved);
    char *pages =
        mmap(NULL, saved.size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    if (pages == MAP_FAILED || mprotect(memcpy(pages, saved.bytes, saved.size), saved.size, PROT_READ))
        abort();
    free(saved.bytes);
    return (ArenaImage){pages, saved.size};
}

Run *boot_fresh_run(const Model *model, Warmth warmth)
{
    if (!ARENA_HAS_IMAGES || model != model_at(model->index))
        return boot(model, warmth);
    Booted *booted = place_of(model, warmth);
    if (booted->model == model && booted->warmth == warmth) {
        arena_restore(&booted->image);
    } else {
        if (booted->image.bytes)
            munmap(booted->image.bytes, booted->image.size);
        Run *run = boot(model, warmth);
        *booted = (Booted){save_read_only(), run, model, warmth};
    }
    return booted->run;
}
