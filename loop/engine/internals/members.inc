/* Objects whose missing members someone else may supply. They use the engine's exotic path, which is a
 * property of the class, so each class keeps its other objects off that path. */

static const EngineWatcher *watcher;

static bool holds(JSObject *object, JSAtom name)
{
    return find_own_property1(object, name) != NULL;
}

static int get_missing(JSContext *ctx, JSPropertyDescriptor *descriptor, JSValueConst value, JSAtom name)
{
    JSObject *object = JS_VALUE_GET_OBJ(value);
    if (JS_AtomGetKind(ctx, name) != JS_ATOM_KIND_STRING || __JS_AtomIsTaggedInt(name))
        return false;
    if (!watcher->missed(ctx, value, name))
        return -1;
    return holds(object, name) ? JS_GetOwnPropertyInternal(ctx, descriptor, object, name) : false;
}

/* The member is made first, so that the attributes which the definition leaves out are its own. */
static int define_missing(JSContext *ctx, JSValueConst object, JSAtom name, JSValueConst value,
                          JSValueConst getter, JSValueConst setter, int flags)
{
    if (get_missing(ctx, NULL, object, name) < 0)
        return -1;
    return JS_DefineProperty(ctx, object, name, value, getter, setter, flags | JS_PROP_NO_EXOTIC);
}

static const JSClassExoticMethods WATCHED = {.get_own_property = get_missing,
                                             .define_own_property = define_missing};

static bool is_watched(JSContext *ctx, const JSObject *object)
{
    return object->is_exotic && ctx->rt->class_array[object->class_id].exotic == &WATCHED;
}

bool engine_watch_members(JSContext *ctx, JSValueConst value, const EngineWatcher *new_watcher)
{
    JSObject *object = JS_VALUE_GET_OBJ(value);
    if (object->is_exotic)
        return is_watched(ctx, object);
    watcher = new_watcher;
    object->is_exotic = true;
    ctx->rt->class_array[object->class_id].exotic = &WATCHED;
    return true;
}

bool engine_holds_member(JSValueConst object, JSAtom name)
{
    return holds(JS_VALUE_GET_OBJ(object), name);
}

void engine_remove_member(JSContext *ctx, JSValueConst value, JSAtom name)
{
    JSObject *object = JS_VALUE_GET_OBJ(value);
    JSShapeProperty *held = find_own_property1(object, name);
    if (!held || js_update_property_flags(ctx, object, &held, held->flags | JS_PROP_CONFIGURABLE) == 0)
        delete_property(ctx, object, name);
}

static inline JSValue hooked_JS_NewObjectFromShape(JSContext *ctx, JSShape *shape, JSClassID class_id,
                                                   JSProperty *properties)
{
    JSValue value = (JS_NewObjectFromShape)(ctx, shape, class_id, properties);
    if (class_id != JS_CLASS_OBJECT && JS_IsObject(value) && is_watched(ctx, JS_VALUE_GET_OBJ(value)))
        JS_VALUE_GET_OBJ(value)->is_exotic = false;
    return value;
}

static bool complete(JSContext *ctx, JSObject *object)
{
    return !is_watched(ctx, object) || watcher->listed(ctx, JS_MKPTR(JS_TAG_OBJECT, object));
}

static int hooked_JS_GetOwnPropertyNamesInternal(JSContext *ctx, JSPropertyEnum **names, uint32_t *count,
                                                 JSObject *object, int flags)
{
    *names = NULL;
    *count = 0;
    if ((flags & JS_GPN_STRING_MASK) && !complete(ctx, object))
        return -1;
    return (JS_GetOwnPropertyNamesInternal)(ctx, names, count, object, flags);
}

static int hooked_JS_PreventExtensions(JSContext *ctx, JSValueConst object)
{
    if (JS_IsObject(object) && !complete(ctx, JS_VALUE_GET_OBJ(object)))
        return -1;
    return (JS_PreventExtensions)(ctx, object);
}

static JSAtom note_deletion(JSContext *ctx, JSObject *object, JSAtom name)
{
    if (object && is_watched(ctx, object))
        watcher->deleted(ctx, JS_MKPTR(JS_TAG_OBJECT, object), name);
    return name;
}

/* `var fetch` leaves the value that is there. */
static int hooked_JS_DefineGlobalVar(JSContext *ctx, JSAtom name, int flags)
{
    if (!(flags & DEFINE_GLOBAL_LEX_VAR) && JS_GetOwnProperty(ctx, NULL, ctx->global_obj, name) < 0)
        return -1;
    return (JS_DefineGlobalVar)(ctx, name, flags);
}

bool engine_caller_is_library(JSContext *ctx)
{
    const JSStackFrame *frame = ctx->rt->current_stack_frame;
    const JSFunctionBytecode *code =
        frame && frame->prev_frame ? JS_GetFunctionBytecode(frame->prev_frame->cur_func) : NULL;
    return code && code->filename == JS_ATOM_NULL;
}
