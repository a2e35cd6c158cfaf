/* Leads the engine's calls of a function NAME to hooked_NAME, which reaches the original as (NAME)(...).
 * A declaration is told from a call by its first token, which is a type, and is left as it is. */
#include <cutils.h>

#define DECLARES_JSContext ~, AS_DECLARED,
#define DECLARES_JSParseState ~, AS_DECLARED,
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
#define ONLY_OBJECT(...) _Generic((__VA_ARGS__), struct JSObject *: (__VA_ARGS__), default: NULL)
#define NOTED_DELETE(ctx, object, name) (ctx, object, note_deletion(ctx, ONLY_OBJECT(object), name))
#define delete_property(first, object, name) \
    delete_property CHOOSE(DECLARES_##first, AS_CALLED, ~)((first, object, name), NOTED_DELETE(first, (object), name))

static int hooked_JS_DefineGlobalVar(JSContext *ctx, JSAtom name, int flags);
#define JS_DefineGlobalVar(...) HOOK(JS_DefineGlobalVar, __VA_ARGS__)

struct JSParseState;
static int checked_next_token(struct JSParseState *parser);
#define next_token(first) CHOOSE(DECLARES_##first, AS_CALLED, ~)((next_token)(first), checked_next_token(first))

static int check_class_member(struct JSParseState *parser);
#define hooked_emit_class_init_start(s, ...) (check_class_member(s) || (emit_class_init_start)(s, __VA_ARGS__))
#define emit_class_init_start(...) HOOK(emit_class_init_start, __VA_ARGS__)

static int check_function_type(struct JSParseState *parser, int type);
#define hooked_js_parse_function_decl2(s, type, ...) \
    (check_function_type(s, type) ? -1 : (js_parse_function_decl2)(s, type, __VA_ARGS__))
#define js_parse_function_decl2(...) HOOK(js_parse_function_decl2, __VA_ARGS__)

static int check_declaration(struct JSParseState *parser, int keyword);
#define hooked_js_parse_var(s, flags, keyword, ...) \
    (check_declaration(s, keyword) ? -1 : (js_parse_var)(s, flags, keyword, __VA_ARGS__))
#define js_parse_var(...) HOOK(js_parse_var, __VA_ARGS__)

static int64_t date_of(JSContext *ctx);
#define date_now(first) CHOOSE(DECLARES_##first, AS_CALLED, ~)(inline(date_now)(void), date_of(ctx))

#define JS_ExecutePendingJob execute_job
#define js__gettimeofday_us() 1
#define localtime_r gmtime_r
