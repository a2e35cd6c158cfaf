/* Leads the engine's calls of a function NAME to hooked_NAME, which reaches the original as (NAME)(...).
 * A declaration is told from a call by its first token, which is a type, and is left as it is. */
#include <cutils.h>
#include <math.h>

#define DECLARES_JSContext ~, AS_DECLARED,
#define DECLARES_JSFunctionDef ~, AS_DECLARED,
#define DECLARES_JSParseState ~, AS_DECLARED,
#define DECLARES_JSRuntime ~, AS_DECLARED,
#define DECLARES_JSValue ~, AS_DECLARED,
#define DECLARES_void ~, AS_DECLARED,
#define AS_DECLARED(declaration, call) declaration
#define AS_CALLED(declaration, call) call
#define SECOND(first, second, ...) second
#define CHOOSE(...) SECOND(__VA_ARGS__)
#define BY_FIRST(first, ...) CHOOSE(DECLARES_##first, AS_CALLED, ~)
#define HOOK(name, ...) BY_FIRST(__VA_ARGS__, ~)((name)(__VA_ARGS__), hooked_##name(__VA_ARGS__))

/* The same, but the hook is first told the name of the calling function. */
#define HOOK_FROM(name, ...) \
    BY_FIRST(__VA_ARGS__, ~)((name)(__VA_ARGS__), hooked_##name(__func__, __VA_ARGS__))

struct JSAsyncGeneratorData;
struct JSFunctionDef;
struct JSONParseRecord;
struct JSONStringifyContext;
struct JSParseState;

/* state.inc */

static int64_t date_of(JSContext *ctx);
#define date_now(first) BY_FIRST(first, ~)(inline(date_now)(void), date_of(ctx))
#define js__gettimeofday_us() 1
#define localtime_r gmtime_r

/* jobs.inc */

#define JS_ExecutePendingJob execute_job

static int hooked_perform_promise_then(const char *caller, JSContext *ctx, JSValueConst promise,
                                       JSValueConst *handlers, JSValueConst *resolvers);
#define perform_promise_then(...) HOOK_FROM(perform_promise_then, __VA_ARGS__)

static int hooked_JS_EnqueueJob(JSContext *ctx, JSJobFunc *job, int argc, JSValueConst *argv);
#define JS_EnqueueJob(...) HOOK(JS_EnqueueJob, __VA_ARGS__)

/* promises.inc */

static inline int hooked_js_create_resolving_functions(JSContext *ctx, JSValue *resolvers,
                                                       JSValueConst promise);
#define js_create_resolving_functions(...) HOOK(js_create_resolving_functions, __VA_ARGS__)

static inline JSValue hooked_js_new_promise_capability(const char *caller, JSContext *ctx, JSValue *resolvers,
                                                       JSValueConst constructor);
#define js_new_promise_capability(...) HOOK_FROM(js_new_promise_capability, __VA_ARGS__)

static JSValue hooked_js_promise_resolve(const char *caller, JSContext *ctx, JSValueConst constructor,
                                         int argc, JSValueConst *argv, int is_reject);
#define js_promise_resolve(...) HOOK_FROM(js_promise_resolve, __VA_ARGS__)

/* iteration.inc */

static inline void hooked_emit_op(const char *caller, struct JSParseState *s, uint8_t op);
#define emit_op(...) HOOK_FROM(emit_op, __VA_ARGS__)

static int hooked_emit_goto(struct JSParseState *s, int op, int label);
#define emit_goto(...) HOOK(emit_goto, __VA_ARGS__)

static void hooked_emit_return(const char *caller, struct JSParseState *s, bool has_value);
#define emit_return(...) HOOK_FROM(emit_return, __VA_ARGS__)

static void hooked_js_async_generator_resume_next(JSContext *ctx, struct JSAsyncGeneratorData *generator);
#define js_async_generator_resume_next(...) HOOK(js_async_generator_resume_next, __VA_ARGS__)

static void hooked_js_async_generator_resolve_or_reject(JSContext *ctx,
                                                        struct JSAsyncGeneratorData *generator,
                                                        JSValueConst result, int is_reject);
#define js_async_generator_resolve_or_reject(...) HOOK(js_async_generator_resolve_or_reject, __VA_ARGS__)

static JSValue unwrap_step(JSContext *ctx, bool is_done, JSValueConst iterator, int method);
#define hooked_js_async_from_sync_iterator_unwrap_func_create(...) \
    unwrap_step(__VA_ARGS__, s->sync_iter, magic)
#define js_async_from_sync_iterator_unwrap_func_create(...) \
    HOOK(js_async_from_sync_iterator_unwrap_func_create, __VA_ARGS__)

/* objects.inc */

struct JSWeakRefRecord;
static void hooked_insert_weakref_record(JSValueConst target, struct JSWeakRefRecord *record);
#define insert_weakref_record(...) HOOK(insert_weakref_record, __VA_ARGS__)

/* The C library's cbrt(27) is not 3. */
#define cbrt(number) ((double)cbrtl(number))

/* scopes.inc */

struct JSGlobalVar;
struct LabelSlot;

/* The engine's own table of names stays empty. */
#define hooked_update_var_htab(ctx, function) (false && (update_var_htab)(ctx, function))
#define update_var_htab(...) HOOK(update_var_htab, __VA_ARGS__)

static int hooked_find_var(JSContext *ctx, struct JSFunctionDef *function, JSAtom name);
#define find_var(...) HOOK(find_var, __VA_ARGS__)

static int hooked_find_var_in_child_scope(JSContext *ctx, struct JSFunctionDef *function, JSAtom name,
                                          int scope);
#define find_var_in_child_scope(...) HOOK(find_var_in_child_scope, __VA_ARGS__)

static struct JSGlobalVar *hooked_find_global_var(struct JSFunctionDef *function, JSAtom name);
#define find_global_var(...) HOOK(find_global_var, __VA_ARGS__)

static int hooked_find_lexical_decl(const char *caller, JSContext *ctx, struct JSFunctionDef *function,
                                    JSAtom name, int first, bool takes_catch);
#define find_lexical_decl(...) HOOK_FROM(find_lexical_decl, __VA_ARGS__)

static bool hooked_has_with_scope(struct JSFunctionDef *inner, int inner_scope);
#define has_with_scope(...) HOOK(has_with_scope, __VA_ARGS__)

static int hooked_resolve_scope_var(JSContext *ctx, struct JSFunctionDef *function, JSAtom name, int scope,
                                    int op, DynBuf *out, uint8_t *code, struct LabelSlot *label, int next);
#define resolve_scope_var(...) HOOK(resolve_scope_var, __VA_ARGS__)

static int hooked_resolve_variables(JSContext *ctx, struct JSFunctionDef *function);
#define resolve_variables(...) HOOK(resolve_variables, __VA_ARGS__)

/* block_functions.inc */

static bool is_in_sloppy_block(const struct JSFunctionDef *function);

static int hooked_js_parse_statement_or_decl(struct JSParseState *s, int allowed);
#define js_parse_statement_or_decl(...) HOOK(js_parse_statement_or_decl, __VA_ARGS__)

static int prepare_copy(struct JSParseState *s, int type);
#define hooked_js_parse_function_decl(s, type, ...) \
    ((js_parse_function_decl)(s, type, __VA_ARGS__) ? -1 : prepare_copy(s, type))
#define js_parse_function_decl(...) HOOK(js_parse_function_decl, __VA_ARGS__)

static JSValue hooked_js_create_function(JSContext *ctx, struct JSFunctionDef *function);
#define js_create_function(...) HOOK(js_create_function, __VA_ARGS__)

/* sort.inc */

static void sort_in_dialect(JSContext *ctx, void *base, size_t count, size_t size, cmp_f compare,
                            void *opaque);
#define rqsort(...) sort_in_dialect(ctx, __VA_ARGS__)

/* stack.inc */

static void hooked_build_backtrace(JSContext *ctx, JSValueConst error, JSValueConst above, const char *file,
                                   int line, int column, int flags);
#define build_backtrace(...) HOOK(build_backtrace, __VA_ARGS__)

static inline JSValue hooked_JS_NewObjectProtoClass(JSContext *ctx, JSValueConst prototype,
                                                    JSClassID class_id);
#define JS_NewObjectProtoClass(...) HOOK(JS_NewObjectProtoClass, __VA_ARGS__)

/* faults.inc */

static JSValue hooked_JS_MakeError2(JSContext *ctx, int kind, bool add_backtrace, const char *message);
#define JS_MakeError2(...) HOOK(JS_MakeError2, __VA_ARGS__)

static JSValue hooked_js_aggregate_error_constructor(JSContext *ctx, JSValueConst errors);
#define js_aggregate_error_constructor(...) HOOK(js_aggregate_error_constructor, __VA_ARGS__)

static inline int hooked_check_function(JSContext *ctx, JSValueConst value);
#define check_function(...) HOOK(check_function, __VA_ARGS__)

static inline JSValue hooked_JS_ToObject(JSContext *ctx, JSValueConst value);
#define JS_ToObject(...) HOOK(JS_ToObject, __VA_ARGS__)

static inline JSValue hooked_JS_GetIterator(JSContext *ctx, JSValueConst value, bool is_async);
#define JS_GetIterator(...) HOOK(JS_GetIterator, __VA_ARGS__)

static inline int hooked_JS_SetPropertyInternal2(JSContext *ctx, JSValueConst object, JSAtom key,
                                                 JSValue value, JSValueConst receiver, int flags);
#define JS_SetPropertyInternal2(...) HOOK(JS_SetPropertyInternal2, __VA_ARGS__)

static inline int hooked_JS_DefineProperty(JSContext *ctx, JSValueConst object, JSAtom key,
                                           JSValueConst value, JSValueConst getter, JSValueConst setter,
                                           int flags);
#define JS_DefineProperty(...) HOOK(JS_DefineProperty, __VA_ARGS__)

static inline int hooked_JS_DeleteProperty(JSContext *ctx, JSValueConst object, JSAtom key, int flags);
#define JS_DeleteProperty(...) HOOK(JS_DeleteProperty, __VA_ARGS__)

static int hooked_JS_IsInstanceOf(JSContext *ctx, JSValueConst value, JSValueConst type);
#define JS_IsInstanceOf(...) HOOK(JS_IsInstanceOf, __VA_ARGS__)

static int hooked_js_operator_in(JSContext *ctx, JSValue *sp);
#define js_operator_in(...) HOOK(js_operator_in, __VA_ARGS__)

static JSValue hooked_JS_ParseJSON_internal(JSContext *ctx, const char *text, size_t size, const char *file,
                                            struct JSONParseRecord *record);
#define JS_ParseJSON_internal(...) HOOK(JS_ParseJSON_internal, __VA_ARGS__)

static inline int hooked_js_json_to_str(JSContext *ctx, struct JSONStringifyContext *writer,
                                        JSValueConst holder, JSValue value, JSValueConst indent);
#define js_json_to_str(...) HOOK(js_json_to_str, __VA_ARGS__)

static int hooked_define_var(struct JSParseState *s, struct JSFunctionDef *function, JSAtom name, int kind);
#define define_var(...) HOOK(define_var, __VA_ARGS__)

/* faults_parser.inc */

static int blame_token(const char *caller, struct JSParseState *s, int result);
#define hooked_js_parse_error(caller, s, ...) blame_token(caller, s, (js_parse_error)(s, __VA_ARGS__))
#define js_parse_error(...) HOOK_FROM(js_parse_error, __VA_ARGS__)

static int hooked_js_parse_expect(const char *caller, struct JSParseState *s, int token);
#define js_parse_expect(...) HOOK_FROM(js_parse_expect, __VA_ARGS__)

/* members.inc */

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
#define ONLY_OBJECT(...) _Generic((__VA_ARGS__), struct JSObject * : (__VA_ARGS__), default : NULL)
#define NOTED_DELETE(ctx, object, name) (ctx, object, note_deletion(ctx, ONLY_OBJECT(object), name))
#define delete_property(first, object, name)                                      \
    delete_property CHOOSE(DECLARES_##first, AS_CALLED, ~)((first, object, name), \
                                                           NOTED_DELETE(first, (object), name))

static int hooked_JS_DefineGlobalVar(JSContext *ctx, JSAtom name, int flags);
#define JS_DefineGlobalVar(...) HOOK(JS_DefineGlobalVar, __VA_ARGS__)

/* memory.inc */

static inline void *hooked_js_arena_malloc(JSRuntime *runtime, size_t size);
#define js_arena_malloc(...) HOOK(js_arena_malloc, __VA_ARGS__)

static inline void hooked_js_arena_free(JSRuntime *runtime, void *memory);
#define js_arena_free(...) HOOK(js_arena_free, __VA_ARGS__)

static void hooked_js_dbuf_init(JSContext *ctx, DynBuf *buffer);
#define js_dbuf_init(...) HOOK(js_dbuf_init, __VA_ARGS__)

/* syntax.inc */

static int checked_next_token(struct JSParseState *parser);
#define next_token(first) \
    CHOOSE(DECLARES_##first, AS_CALLED, ~)((next_token)(first), checked_next_token(first))

static int check_class_member(struct JSParseState *parser);
#define hooked_emit_class_init_start(s, ...) \
    (check_class_member(s) || (emit_class_init_start)(s, __VA_ARGS__))
#define emit_class_init_start(...) HOOK(emit_class_init_start, __VA_ARGS__)

static int check_function_type(struct JSParseState *parser, int type);
#define hooked_js_parse_function_decl2(s, type, ...) \
    (check_function_type(s, type) ? -1 : (js_parse_function_decl2)(s, type, __VA_ARGS__))
#define js_parse_function_decl2(...) HOOK(js_parse_function_decl2, __VA_ARGS__)

static int check_declaration(struct JSParseState *parser, int keyword);
#define hooked_js_parse_var(s, flags, keyword, ...) \
    (check_declaration(s, keyword) ? -1 : (js_parse_var)(s, flags, keyword, __VA_ARGS__))
#define js_parse_var(...) HOOK(js_parse_var, __VA_ARGS__)

/* numbers.inc */

struct JSBigInt;
static int hooked_js_bigint_float64_cmp(JSContext *ctx, const struct JSBigInt *a, double b);
#define js_bigint_float64_cmp(...) HOOK(js_bigint_float64_cmp, __VA_ARGS__)
