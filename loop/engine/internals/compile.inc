/* Compiling a file as the body of a function. */

/* The head of the function stands on line 0, so the body keeps its own lines and columns. In
 * parentheses, all of it would be scanned once more to see whether an arrow follows. */
static JSValue compile_wrapped(JSContext *ctx, const char *parameters, const char *source, size_t size,
                               const char *file, size_t *function_size)
{
    DynBuf text;
    js_dbuf_init(ctx, &text);
    size_t shebang = size >= 2 && source[0] == '#' && source[1] == '!' ? 2 : 0;
    dbuf_putstr(&text, "0,function (");
    dbuf_putstr(&text, parameters);
    dbuf_putstr(&text, shebang ? ") {\n//" : ") {\n");
    dbuf_put(&text, source + shebang, size - shebang);
    dbuf_put(&text, "\n}", sizeof "\n}");
    *function_size = text.size - sizeof "0,";
    JSValue script = dbuf_error(&text)
                         ? JS_ThrowOutOfMemory(ctx)
                         : JS_EvalInternal(ctx, ctx->global_obj, (char *)text.buf, text.size - 1, file, 0,
                                           JS_EVAL_FLAG_COMPILE_ONLY, -1);
    dbuf_free(&text);
    return script;
}

static bool is_one_function(JSValueConst script, size_t function_size)
{
    const JSFunctionBytecode *code = JS_VALUE_GET_PTR(script);
    if (code->cpool_count != 1 || JS_VALUE_GET_TAG(code->cpool[0]) != JS_TAG_FUNCTION_BYTECODE)
        return false;
    const JSFunctionBytecode *function = JS_VALUE_GET_PTR(code->cpool[0]);
    return (size_t)function->source_len == function_size;
}

/* Parses the body alone, which finds a stray or missing brace where it is and not in the wrapper. If that
 * fails, its error replaces the pending one. */
static void diagnose_body(JSContext *ctx, const char *source, size_t size, const char *file)
{
    JSParseState parser;
    js_parse_init(ctx, &parser, source, size, file, 1);
    skip_shebang(&parser.buf_ptr, parser.buf_end);
    JSFunctionDef *body = js_new_function_def(ctx, NULL, false, false, file, 1, 1);
    if (!body)
        return;
    body->has_this_binding = body->new_target_allowed = body->arguments_allowed = true;
    parser.cur_func = body;
    parser.allow_html_comments = true;
    body->body_scope = push_scope(&parser);
    if (js_parse_program(&parser))
        free_token(&parser, &parser.token);
    js_free_function_def(ctx, body);
}

JSValue engine_compile_function(JSContext *ctx, const char *parameters, const char *source, size_t size,
                                const char *file)
{
    size_t function_size;
    JSValue script = compile_wrapped(ctx, parameters, source, size, file, &function_size);
    if (!JS_IsException(script)) {
        if (is_one_function(script, function_size))
            return JS_EvalFunction(ctx, script);
        JS_FreeValue(ctx, script);
        JS_ThrowSyntaxError(ctx, "Unexpected token '}'");
    }
    diagnose_body(ctx, source, size, file);
    return JS_EXCEPTION;
}
