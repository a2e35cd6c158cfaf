#include "loop/node/immediates.h"

#include "loop/core/binding.h"
#include "loop/core/choice.h"
#include "loop/engine/engine.h"
#include "loop/node/timers/fields.h"
#include "loop/trace/trace.h"

/* Its object owns it, and a queue holds a reference to the object. */
typedef struct {
    Link link;
    JSValue object;
    Callback callback;
    bool has_ref;
} Immediate;

typedef struct Immediates {
    Link queued;
    Link batch; /* what is left of this check phase */
    uint32_t ref_count;
} Immediates;

static JSClassID class_id;

static void set_ref(Node *node, Immediate *immediate, bool has_ref)
{
    if (!link_is_listed(&immediate->link))
        return;
    node->immediates->ref_count += (uint32_t)(has_ref - immediate->has_ref);
    immediate->has_ref = has_ref;
}

static Immediate *add(Node *node, JSValueConst function, int argc, JSValueConst *argv)
{
    Immediate *immediate = arena_new(sizeof(Immediate));
    callback_init(node->run, &immediate->callback, function, argc, argv);
    immediate->object = JS_NewObjectClass(node->run->ctx, class_id);
    JS_SetOpaque(immediate->object, immediate);
    list_append(&node->immediates->queued, &immediate->link);
    set_ref(node, immediate, true);
    TRACE(node->run, trace_enqueue(node->run, immediate, "immediate", "immediate", function));
    return immediate;
}

/* Takes it off its queue for good. Returns false if it was to be called and threw. */
static bool end(Node *node, Immediate *immediate, bool call)
{
    set_ref(node, immediate, false);
    list_remove(&immediate->link);
    TRACE(node->run, (call ? trace_dequeue : trace_cancel)(node->run, immediate));
    bool returned = !call || JS_IsUndefined(immediate->callback.function) ||
                    callback_call(node->run, &immediate->callback, "immediate", immediate->object);
    callback_free(node->run, &immediate->callback);
    JS_FreeValue(node->run->ctx, immediate->object);
    return returned;
}

/* Returns false if a throw interrupted it. */
static bool run_batch(Node *node)
{
    Link *batch = &node->immediates->batch;
    while (!list_is_empty(batch)) {
        if (!end(node, owner_of(batch->next, Immediate, link), true)) {
            node_finish_call(node, false);
            return false;
        }
        if (!list_is_empty(batch) && TRAIT_OF(node->run, DRAIN_PER_CALLBACK) && !node_drain(node))
            return false;
    }
    node_drain(node);
    return true;
}

static bool opens_with_drain(Node *node)
{
    Run *run = node->run;
    if (!TRAIT_OF(run, FIRST_CHECK_MAY_DRAIN))
        return TRAIT_OF(run, CHECK_OPENS_WITH_DRAIN);
    bool is_work_left = !list_is_empty(&node->ticks) || engine_next_job(run->ctx) != JOB_NONE;
    return run->turn == 1 && is_work_left && choice_make(run, 2);
}

void immediates_run_phase(Node *node)
{
    Immediates *immediates = node->immediates;
    if (opens_with_drain(node))
        node_drain(node);
    if (list_is_empty(&immediates->queued))
        return;
    list_move(&immediates->batch, &immediates->queued);
    /* Old versions note that work is left only at a throw that leaves some, but the note then stays. */
    bool restarts = TRAIT_OF(node->run, THROW_RESTARTS_CHECK);
    while (!run_batch(node)) {
        restarts |= !list_is_empty(&immediates->batch);
        if (!list_is_empty(&immediates->batch))
            continue;
        if (!restarts)
            return;
        list_move(&immediates->batch, &immediates->queued);
    }
}

void immediates_add_empty(Node *node)
{
    add(node, JS_UNDEFINED, 0, NULL);
}

bool immediates_keep_alive(const Node *node)
{
    return node->immediates->ref_count > 0;
}

bool immediates_are_queued(const Node *node)
{
    return !list_is_empty(&node->immediates->queued);
}

uint32_t immediates_ref_count(const Node *node)
{
    return node->immediates->ref_count;
}

size_t immediates_count(const Node *node)
{
    return list_length(&node->immediates->queued) + list_length(&node->immediates->batch);
}

static JSValue set_immediate(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    if (!node_check_callback(node_of(ctx), argv[0]))
        return JS_EXCEPTION;
    return JS_DupValue(ctx, add(node_of(ctx), argv[0], argc - 1, argv + 1)->object);
}

static JSValue dispose(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Immediate *immediate = JS_GetOpaque(this_value, class_id);
    if (immediate && link_is_listed(&immediate->link))
        end(node_of(ctx), immediate, false);
    return JS_UNDEFINED;
}

static JSValue clear_immediate(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return dispose(ctx, argv[0], 0, NULL);
}

static JSValue change_ref(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int has_ref)
{
    Immediate *immediate = JS_GetOpaque2(ctx, this_value, class_id);
    if (!immediate)
        return JS_EXCEPTION;
    set_ref(node_of(ctx), immediate, has_ref);
    return JS_DupValue(ctx, this_value);
}

static JSValue has_ref(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const Immediate *immediate = JS_GetOpaque2(ctx, this_value, class_id);
    return immediate ? JS_NewBool(ctx, immediate->has_ref) : JS_EXCEPTION;
}

static JSValue is_destroyed(JSContext *ctx, JSValueConst this_value)
{
    const Immediate *immediate = JS_GetOpaque(this_value, class_id);
    return immediate ? JS_NewBool(ctx, !link_is_listed(&immediate->link)) : JS_UNDEFINED;
}

static void finalize(JSRuntime *runtime, JSValueConst object)
{
    arena_free(JS_GetOpaque(object, class_id));
}

void immediates_install(Node *node, JSValueConst global)
{
    static const JSCFunctionListEntry METHODS[] = {
        JS_CFUNC_MAGIC_DEF("ref", 0, change_ref, true),
        JS_CFUNC_MAGIC_DEF("unref", 0, change_ref, false),
        JS_CGETSET_DEF("_destroyed", is_destroyed, NULL),
    };
    static const JSCFunctionListEntry HAS_REF[] = {JS_CFUNC_DEF("hasRef", 0, has_ref)};
    static const JSCFunctionListEntry DISPOSE[] = {JS_CFUNC_DEF("[Symbol.dispose]", 0, dispose)};
    JSContext *ctx = node->run->ctx;
    node->immediates = arena_new(sizeof(Immediates));
    list_init(&node->immediates->queued);
    list_init(&node->immediates->batch);

    JSValueConst prototype =
        binding_define_plain_class(node->run, &class_id, &(JSClassDef){"Immediate", .finalizer = finalize});
    binding_add(ctx, prototype, METHODS);
    if (TRAIT_OF(node->run, HAS_REF_METHOD))
        binding_add(ctx, prototype, HAS_REF);
    if (TRAIT_OF(node->run, DISPOSABLE_TIMERS))
        binding_add(ctx, prototype, DISPOSE);
    binding_set_function(ctx, global, "setImmediate", 1, set_immediate);
    binding_set_function(ctx, global, "clearImmediate", 1, clear_immediate);
    fields_add_customs(node->run, prototype, global, "setImmediate");
}
