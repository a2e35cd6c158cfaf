#include "loop/node/immediates.h"

#include "loop/core/binding.h"
#include "loop/core/choice.h"
#include "loop/engine/engine.h"
#include "loop/node/timers/fields.h"
#include "loop/node/timers/setter.h"
#include "loop/node/timers/timers.h"
#include "loop/trace/trace.h"

/* Its object owns it, and a queue holds a reference to the object. */
typedef struct {
    Link link;
    JSValue object;
    Callback callback;
    uint32_t id;
    bool has_ref;
    bool ran_with_others; /* Node leaves it linked to them */
} Immediate;

typedef struct Immediates {
    Link queued;
    Link batch; /* what is left of this check phase */
    uint32_t ref_count;
    bool is_batch_of_one;
    bool is_miscounted;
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
    immediate->id = timers_new_id(node);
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
    immediate->ran_with_others = call && !node->immediates->is_batch_of_one;
    bool returned = !call || JS_IsUndefined(immediate->callback.function) ||
                    callback_call(node->run, &immediate->callback, "immediate", immediate->object);
    fields_release(node, &immediate->callback);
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
    return run->turn == 1 && is_work_left && !choice_make(run, 2);
}

static void take_batch(Immediates *immediates)
{
    list_move(&immediates->batch, &immediates->queued);
    immediates->is_batch_of_one = immediates->batch.next == immediates->batch.previous;
}

void immediates_run_phase(Node *node)
{
    Immediates *immediates = node->immediates;
    if (opens_with_drain(node))
        node_drain(node);
    if (list_is_empty(&immediates->queued))
        return;
    take_batch(immediates);
    /* Old versions note that work is left only at a throw that leaves some, but the note then stays. */
    bool restarts = TRAIT_OF(node->run, THROW_RESTARTS_CHECK);
    while (!run_batch(node)) {
        restarts |= !list_is_empty(&immediates->batch);
        if (!list_is_empty(&immediates->batch))
            continue;
        if (!restarts)
            return;
        take_batch(immediates);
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

static _Noreturn void refuse_miscount(Node *node)
{
    run_unsupported(node->run, "clearImmediate of something that is not an Immediate");
}

static JSValue set_immediate(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    if (!node_check_callback(node_of(ctx), argv[0]))
        return JS_EXCEPTION;
    if (node_of(ctx)->immediates->is_miscounted)
        refuse_miscount(node_of(ctx));
    return JS_DupValue(ctx, add(node_of(ctx), argv[0], argc - 1, argv + 1)->object);
}

/* Older versions take anything for an Immediate, and their count of immediates goes wrong. That is harmless
 * only as long as there is none. */
static JSValue clear_stranger(Node *node, JSValueConst stranger)
{
    JSContext *ctx = node->run->ctx;
    JSValue destroyed = JS_GetPropertyStr(ctx, stranger, "_destroyed");
    bool is_ignored = JS_ToBool(ctx, destroyed) > 0;
    if (!binding_succeeded(ctx, destroyed))
        return JS_EXCEPTION;
    if (is_ignored)
        return JS_UNDEFINED;
    if (!JS_IsObject(stranger) || immediates_count(node) ||
        !TRAIT_OF(node->run, CLEAR_IMMEDIATE_TAKES_OBJECTS))
        refuse_miscount(node);
    node->immediates->is_miscounted = true;
    return JS_SetPropertyStr(ctx, stranger, "_destroyed", JS_TRUE) < 0 ? JS_EXCEPTION : JS_UNDEFINED;
}

static JSValue clear_immediate(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Immediate *immediate = fields_unwrap(ctx, argv[0], class_id);
    if (immediate && link_is_listed(&immediate->link))
        end(node_of(ctx), immediate, false);
    if (!immediate && JS_ToBool(ctx, argv[0]) && !TRAIT_OF(run_of(ctx), CLEAR_IMMEDIATE_CHECKS))
        return clear_stranger(node_of(ctx), argv[0]);
    return JS_UNDEFINED;
}

enum { REF, UNREF, HAS_REF, DISPOSE };

static JSValue call_method(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int method)
{
    if (method == DISPOSE)
        return clear_immediate(ctx, JS_UNDEFINED, 1, &this_value);
    Immediate *immediate = fields_unwrap(ctx, this_value, class_id);
    if (!immediate)
        run_unsupported(run_of(ctx), "Calling a method of Immediate on something else");
    if (method == HAS_REF)
        return JS_NewBool(ctx, immediate->has_ref);
    set_ref(node_of(ctx), immediate, method == REF);
    return JS_DupValue(ctx, this_value);
}

static JSValue neighbour(Node *node, const Immediate *immediate, Link *link)
{
    if (immediate->ran_with_others || (link && !list_is_empty(&node->immediates->batch)))
        run_unsupported(node->run, "The links of an Immediate to others that have run");
    if (!link || link == &node->immediates->queued)
        return JS_NULL;
    return JS_DupValue(node->run->ctx, owner_of(link, Immediate, link)->object);
}

static JSValue get_field(Node *node, JSValueConst object, Field field)
{
    const Immediate *immediate = JS_GetOpaque(object, class_id);
    bool is_queued = link_is_listed(&immediate->link);
    switch (field) {
    case FIELD_IDLE_NEXT:
        return neighbour(node, immediate, immediate->link.next);
    case FIELD_IDLE_PREV:
        return neighbour(node, immediate, immediate->link.previous);
    case FIELD_DESTROYED:
        return JS_NewBool(node->run->ctx, !is_queued);
    case FIELD_REFED:
        if (is_queued)
            return JS_NewBool(node->run->ctx, immediate->has_ref);
        return TRAIT_OF(node->run, HAS_REF_METHOD) ? JS_NULL : JS_UNDEFINED;
    default:
        return fields_get_shared(node, &immediate->callback, immediate->id, field);
    }
}

static bool set_field(Node *node, JSValueConst object, Field field, JSValueConst value)
{
    Immediate *immediate = JS_GetOpaque(object, class_id);
    if (field != FIELD_ON_IMMEDIATE || !JS_IsFunction(node->run->ctx, value))
        return false;
    fields_set_function(node, &immediate->callback, value);
    return true;
}

static const Field FIELDS[] = {FIELD_IDLE_NEXT, FIELD_IDLE_PREV, FIELD_ON_IMMEDIATE, FIELD_ARGV,
                               FIELD_DESTROYED, FIELD_REFED,     FIELD_ASYNC_ID,     FIELD_TRIGGER_ID,
                               FIELD_CONTEXT,   FIELD_NONE};

const FieldSet IMMEDIATE_FIELDS = {"Immediate", FIELDS, get_field, set_field};

static void mark(JSRuntime *runtime, JSValueConst object, JS_MarkFunc *mark_function)
{
    const Immediate *immediate = JS_GetOpaque(object, class_id);
    if (immediate)
        callback_mark(runtime, &immediate->callback, mark_function);
}

static void finalize(JSRuntime *runtime, JSValueConst object)
{
    Immediate *immediate = JS_GetOpaque(object, class_id);
    callback_free(JS_GetRuntimeOpaque(runtime), &immediate->callback);
    arena_free(immediate);
}

void immediates_install(Node *node, JSValueConst global)
{
    static const JSCFunctionListEntry METHODS[] = {
        JS_CFUNC_MAGIC_DEF("ref", 0, call_method, REF),
        JS_CFUNC_MAGIC_DEF("unref", 0, call_method, UNREF),
    };
    static const JSCFunctionListEntry WITH_HAS_REF[] = {
        JS_CFUNC_MAGIC_DEF("hasRef", 0, call_method, HAS_REF)};
    static const JSCFunctionListEntry WITH_DISPOSE[] = {
        JS_CFUNC_MAGIC_DEF("[Symbol.dispose]", 0, call_method, DISPOSE)};
    JSContext *ctx = node->run->ctx;
    node->immediates = arena_new(sizeof(Immediates));
    list_init(&node->immediates->queued);
    list_init(&node->immediates->batch);

    JSValueConst prototype = binding_define_plain_class(
        node->run, &class_id,
        &(JSClassDef){"Immediate", .finalizer = finalize, .gc_mark = mark, .exotic = fields_methods()});
    binding_add(ctx, prototype, METHODS);
    if (TRAIT_OF(node->run, HAS_REF_METHOD))
        binding_add(ctx, prototype, WITH_HAS_REF);
    if (TRAIT_OF(node->run, DISPOSABLE_TIMERS))
        binding_add(ctx, prototype, WITH_DISPOSE);
    setter_define(node->run, global, "setImmediate", 1, set_immediate);
    binding_set_function(ctx, global, "clearImmediate", 1, clear_immediate);
    setter_add_promise_form(node->run, global, "setImmediate");
}
