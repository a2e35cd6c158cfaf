/* In sloppy code, a function that is declared in a block is also copied to a variable outside it, unless a
 * lexical name is in the way. The engine decides that before it has seen all names, and makes a second
 * function instead of the copy, so it is kept from both. */

static bool is_in_sloppy_block(const JSFunctionDef *function)
{
    return !function->is_strict_mode && function->scope_level != function->body_scope;
}

/* A function that is a whole branch of an `if` has a block of its own. */
static int hooked_js_parse_statement_or_decl(JSParseState *s, int allowed)
{
    if (allowed != DECL_MASK_FUNC || s->token.val != TOK_FUNCTION)
        return (js_parse_statement_or_decl)(s, allowed);
    if (push_scope(s) < 0 || (js_parse_statement_or_decl)(s, allowed))
        return -1;
    pop_scope(s);
    return 0;
}

static void emit_use(JSParseState *s, int op, JSAtom name)
{
    emit_op(s, op);
    emit_atom(s, name);
    emit_u16(s, s->cur_func->scope_level);
}

/* Follows the declaration with `f = f`. The function's constant is empty until it is compiled, and holds the
 * place of the target's scope meanwhile. */
static int prepare_copy(JSParseState *s, int type)
{
    JSFunctionDef *function = s->cur_func;
    if (type != JS_PARSE_FUNC_VAR || !is_in_sloppy_block(function))
        return 0;
    const JSVarDef *declared = &function->vars[function->var_count - 1];
    if (declared->var_kind != JS_VAR_FUNCTION_DECL)
        return 0;
    emit_use(s, OP_scope_get_var, declared->var_name);
    emit_use(s, OP_scope_put_var, declared->var_name);
    function->cpool[declared->func_pool_idx] = js_int32(function->byte_code.size - sizeof(uint16_t));
    return dbuf_error(&function->byte_code) ? -1 : 0;
}

static bool is_name_taken(JSContext *ctx, JSFunctionDef *function, JSAtom name, int block)
{
    for (int scope = function->scopes[block].parent; scope > 0; scope = function->scopes[scope].parent) {
        int index = find_declared(function, name, scope);
        if (index >= 0 && function->vars[index].is_lexical &&
            !(function->vars[index].var_kind == JS_VAR_FUNCTION_DECL &&
              dialect_of(ctx)->hoists_past_block_functions))
            return true;
    }
    return find_lexical_global_var(function, name) || find_arg(ctx, function, name) >= 0 ||
           (name == JS_ATOM_arguments && function->has_arguments_binding);
}

static bool add_outer_variable(JSContext *ctx, JSFunctionDef *function, JSAtom name)
{
    if (!function->is_global_var)
        return find_var(ctx, function, name) >= 0 || add_var(ctx, function, name) >= 0;
    JSGlobalVar *variable = add_global_var(ctx, function, name);
    if (variable)
        variable->scope_level = 0;
    return variable;
}

static JSValue hooked_js_create_function(JSContext *ctx, JSFunctionDef *function)
{
    for (int i = 0; i < function->var_count; i++) {
        JSVarDef declared = function->vars[i];
        JSValue place =
            declared.var_kind == JS_VAR_FUNCTION_DECL ? function->cpool[declared.func_pool_idx] : JS_NULL;
        if (JS_IsNull(place) || is_name_taken(ctx, function, declared.var_name, declared.scope_level))
            continue;
        if (!add_outer_variable(ctx, function, declared.var_name)) {
            js_free_function_def(ctx, function);
            return JS_EXCEPTION;
        }
        put_u16(function->byte_code.buf + JS_VALUE_GET_INT(place), 0);
    }
    return (js_create_function)(ctx, function);
}
