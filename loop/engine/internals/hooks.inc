/* Leads the engine's calls of a function NAME to hooked_NAME, which reaches the original as (NAME)(...).
 * A declaration is told from a call by its first token, which is a type, and is left as it is. */
#include <cutils.h>

#define DECLARES_JSContext ~, AS_DECLARED,
#define DECLARES_void ~, AS_DECLARED,
#define AS_DECLARED(declaration, call) declaration
#define AS_CALLED(declaration, call) call
#define SECOND(first, second, ...) second
#define CHOOSE(...) SECOND(__VA_ARGS__)
#define HOOK(name, first, ...) \
    CHOOSE(DECLARES_##first, AS_CALLED, ~)((name)(first, __VA_ARGS__), hooked_##name(first, __VA_ARGS__))

static void hooked_build_backtrace(JSContext *ctx, JSValueConst error, JSValueConst above, const char *file,
                                   int line, int column, int flags);
#define build_backtrace(...) HOOK(build_backtrace, __VA_ARGS__)

static int hooked_perform_promise_then(JSContext *ctx, JSValueConst promise, JSValueConst *handlers,
                                       JSValueConst *resolvers);
#define perform_promise_then(...) HOOK(perform_promise_then, __VA_ARGS__)

static int hooked_JS_EnqueueJob(JSContext *ctx, JSJobFunc *job, int argc, JSValueConst *argv);
#define JS_EnqueueJob(...) HOOK(JS_EnqueueJob, __VA_ARGS__)

static JSValue resolve_for(const char *caller, JSContext *ctx, JSValueConst constructor, int argc,
                           JSValueConst *argv, int is_reject);
#define hooked_js_promise_resolve(...) resolve_for(__func__, __VA_ARGS__)
#define js_promise_resolve(...) HOOK(js_promise_resolve, __VA_ARGS__)

struct JSObject;
struct JSProperty;
struct JSShape;

static inline JSValue hooked_JS_NewObjectFromShape(JSContext *ctx, struct JSShape *shape, JSClassID class_id,
                                                   struct JSProperty *properties);
#define JS_NewObjectFromShape(...) HOOK(JS_NewObjectFromShape, __VA_ARGS__)

static int hooked_JS_GetOwnPropertyNamesInternal(JSContext *ctx, JSPropertyEnum **names, uint32_t *count,
                                                 struct JSObject *object, int flags);
#define JS_GetOwnPropertyNamesInternal(...) HOOK(JS_GetOwnPropertyNamesInternal, __VA_ARGS__)

static int hooked_JS_PreventExtensions(JSContext *ctx, JSValueConst object);
#define JS_PreventExtensions(...) HOOK(JS_PreventExtensions, __VA_ARGS__)

/* An exotic method has the same name and takes a JSValue, so this hook rides on an argument. */
static JSAtom note_deletion(JSContext *ctx, struct JSObject *object, JSAtom name);
#define ONLY_OBJECT(object) _Generic(object, struct JSObject *: object, default: NULL)
#define delete_property(first, object, name)                                    \
    CHOOSE(DECLARES_##first, AS_CALLED, ~)(delete_property(first, object, name), \
                                           delete_property(first, object, note_deletion(first, ONLY_OBJECT(object), name)))

static int hooked_JS_DefineGlobalVar(JSContext *ctx, JSAtom name, int flags);
#define JS_DefineGlobalVar(...) HOOK(JS_DefineGlobalVar, __VA_ARGS__)

static int64_t date_of(JSContext *ctx);
#define date_now(first) CHOOSE(DECLARES_##first, AS_CALLED, ~)(inline(date_now)(void), date_of(ctx))

#define JS_ExecutePendingJob execute_job
#define js__gettimeofday_us() 1
#define localtime_r gmtime_r
