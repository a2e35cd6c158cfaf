/* The compiler's search for a name. The engine goes through a function's names one by one, which takes
 * quadratic time, so a function with many has a hash table that tells each search where to begin. */

enum { MANY_NAMES = 32, GLOBAL_SCOPE = -1 };

typedef struct {
    JSAtom name; /* JS_ATOM_NULL in a free slot */
    int scope;
    int index; /* into vars, or into global_vars for GLOBAL_SCOPE */
} NameSlot;

/* It takes the place of the engine's vars_htab, and is freed as that. */
typedef struct {
    int var_count;
    int global_count;
    uint32_t size;
    NameSlot slots[];
} NameTable;

static bool has_many_names(const JSFunctionDef *function)
{
    return function->vars_htab || function->var_count + function->global_var_count >= MANY_NAMES;
}

static NameSlot *slot_of(NameTable *table, JSAtom name, int scope)
{
    for (uint32_t at = hash64((uint64_t)scope << 32 | name) >> 32;; at++) {
        NameSlot *slot = &table->slots[at & (table->size - 1)];
        if (slot->name == JS_ATOM_NULL || (slot->name == name && slot->scope == scope))
            return slot;
    }
}

/* In a block the last declaration of a name counts, and elsewhere the first. */
static void enter_name(NameTable *table, JSAtom name, int scope, int index)
{
    NameSlot *slot = slot_of(table, name, scope);
    if (slot->name == JS_ATOM_NULL || scope > 0)
        *slot = (NameSlot){name, scope, index};
}

static NameTable *table_with_room(JSFunctionDef *function)
{
    NameTable *table = (NameTable *)function->vars_htab;
    uint32_t needed = 2 * (function->var_count + function->global_var_count);
    if (table && table->size >= needed)
        return table;
    uint32_t size = 1U << (32 - clz32(needed));
    js_free(function->ctx, table);
    table = js_mallocz(function->ctx, sizeof *table + size * sizeof(NameSlot));
    table->size = size;
    function->vars_htab = (uint32_t *)table;
    return table;
}

/* Names are entered here and not as they are added, since the engine sets their scope after that. */
static int find_declared(JSFunctionDef *function, JSAtom name, int scope)
{
    NameTable *table = table_with_room(function);
    for (int *i = &table->var_count; *i < function->var_count; ++*i)
        enter_name(table, function->vars[*i].var_name, function->vars[*i].scope_level, *i);
    for (int *i = &table->global_count; *i < function->global_var_count; ++*i)
        enter_name(table, function->global_vars[*i].var_name, GLOBAL_SCOPE, *i);
    const NameSlot *slot = slot_of(table, name, scope);
    return slot->name == JS_ATOM_NULL ? -1 : slot->index;
}

/* Where the engine's walk from `scope` outwards meets `name`, or the negative mark at which it ends. */
static int find_visible(JSFunctionDef *function, JSAtom name, int scope)
{
    if (!has_many_names(function)) {
        int index = function->scopes[scope].first;
        while (index >= 0 && function->vars[index].var_name != name)
            index = function->vars[index].scope_next;
        return index;
    }
    for (; scope > 0; scope = function->scopes[scope].parent) {
        int index = find_declared(function, name, scope);
        if (index >= 0)
            return index;
        if (scope == ARG_SCOPE_INDEX && function->has_parameter_expressions)
            return ARG_SCOPE_END;
    }
    return -1;
}

static bool is_own_name(const JSFunctionDef *function, int index)
{
    return index >= 0 && index == function->func_var_idx;
}

/* A function's own name is declared last, and any variable or parameter hides it. */
static int hooked_find_var(JSContext *ctx, JSFunctionDef *function, JSAtom name)
{
    if (!has_many_names(function)) {
        int index = (find_var)(ctx, function, name);
        if (!is_own_name(function, index))
            return index;
    }
    int index = find_declared(function, name, 0);
    int parameter = index < 0 || is_own_name(function, index) ? find_arg(ctx, function, name) : -1;
    return parameter >= 0 ? parameter : index;
}

static int hooked_find_var_in_child_scope(JSContext *ctx, JSFunctionDef *function, JSAtom name, int scope)
{
    if (has_many_names(function) && find_declared(function, name, 0) < 0)
        return -1;
    return (find_var_in_child_scope)(ctx, function, name, scope);
}

static JSGlobalVar *hooked_find_global_var(JSFunctionDef *function, JSAtom name)
{
    if (!has_many_names(function))
        return (find_global_var)(function, name);
    int index = find_declared(function, name, GLOBAL_SCOPE);
    return index < 0 ? NULL : &function->global_vars[index];
}

static int hooked_find_lexical_decl(const char *caller, JSContext *ctx, JSFunctionDef *function, JSAtom name,
                                    int first, bool takes_catch)
{
    /* A name that seems taken is left to block_functions.inc. */
    if (strcmp(caller, "js_parse_function_decl2") == 0 && is_in_sloppy_block(function))
        return 0;
    if (has_many_names(function) && first == function->scope_first)
        first = find_visible(function, name, function->scope_level);
    return (find_lexical_decl)(ctx, function, name, first, takes_catch);
}

static bool hooked_has_with_scope(JSFunctionDef *inner, int inner_scope)
{
    int scope = inner_scope;
    for (JSFunctionDef *outer = inner; outer; scope = outer->parent_scope_level, outer = outer->parent)
        if (find_visible(outer, JS_ATOM__with_, scope) >= 0)
            return (has_with_scope)(inner, inner_scope);
    return false;
}

/* The arguments of resolve_scope_var. */
typedef struct {
    JSContext *ctx;
    JSFunctionDef *function;
    JSAtom name;
    int scope;
    int op;
    DynBuf *out;
    uint8_t *code;
    LabelSlot *label;
    int next;
} NameUse;

/* Calls the engine while the scope of each long function, from `function` outwards, seems to begin at the
 * name. A walk that passes a `with` has work to do there, and stays whole. */
static int resolve_name(const NameUse *use, JSFunctionDef *function, int scope)
{
    for (; function; scope = function->parent_scope_level, function = function->parent) {
        if (!has_many_names(function) || find_visible(function, JS_ATOM__with_, scope) >= 0)
            continue;
        int first = function->scopes[scope].first;
        function->scopes[scope].first = find_visible(function, use->name, scope);
        int next = resolve_name(use, function->parent, function->parent_scope_level);
        function->scopes[scope].first = first;
        return next;
    }
    return (resolve_scope_var)(use->ctx, use->function, use->name, use->scope, use->op, use->out, use->code,
                               use->label, use->next);
}

/* Assigning to a constant that is not yet initialized fails as reading it does, so a read goes first. */
static void read_before_refusal(NameUse use)
{
    uint8_t refusal[1 + sizeof(JSAtom) + 1];
    use.out->size -= sizeof refusal;
    memcpy(refusal, use.out->buf + use.out->size, sizeof refusal);
    use.op = OP_scope_get_var;
    resolve_name(&use, use.function, use.scope);
    dbuf_putc(use.out, OP_drop);
    dbuf_put(use.out, refusal, sizeof refusal);
}

static int hooked_resolve_scope_var(JSContext *ctx, JSFunctionDef *function, JSAtom name, int scope, int op,
                                    DynBuf *out, uint8_t *code, LabelSlot *label, int next)
{
    NameUse use = {ctx, function, name, scope, op, out, code, label, next};
    size_t start = out->size;
    next = resolve_name(&use, function, scope);
    if (!dbuf_error(out) && out->size > start && out->buf[start] == OP_throw_error)
        read_before_refusal(use);
    return next;
}

/* A module's variables exist by now. The engine would search for each twice more, to hoist the functions. */
static int hooked_resolve_variables(JSContext *ctx, JSFunctionDef *function)
{
    if (function->module) {
        int kept = 0;
        for (int i = 0; i < function->global_var_count; i++) {
            if (function->global_vars[i].cpool_idx >= 0)
                function->global_vars[kept++] = function->global_vars[i];
            else
                JS_FreeAtom(ctx, function->global_vars[i].var_name);
        }
        function->global_var_count = kept;
    }
    return (resolve_variables)(ctx, function);
}
