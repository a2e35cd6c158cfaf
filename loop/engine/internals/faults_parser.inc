/* The facts of a syntax error: the token at which the parser stopped. */

static const char *token_kind(const JSToken *token)
{
    switch (token->val) {
    case TOK_IDENT:
        return "identifier";
    case TOK_NUMBER:
        return "number";
    case TOK_STRING:
        return "string";
    case TOK_TEMPLATE:
        return "template";
    case TOK_EOF:
        return "end";
    default:
        return token_is_ident(token->val) ? "keyword" : "other";
    }
}

static bool follows_word(const JSParseState *s, const char *word)
{
    size_t size = strlen(word);
    const uint8_t *start =
        s->last_ptr && (size_t)(s->last_ptr - s->buf_start) >= size ? s->last_ptr - size : NULL;
    return start && !memcmp(start, word, size) && (start == s->buf_start || !lre_js_is_ident_next(start[-1]));
}

static no_inline void reword_at_token(const char *caller, JSParseState *s)
{
    char token[128];
    int size = s->token.ptr && s->buf_ptr > s->token.ptr ? s->buf_ptr - s->token.ptr : 0;
    snprintf(token, sizeof token, "%.*s", size, size ? (const char *)s->token.ptr : "");
    Fault fault = known_facts(s->ctx);
    fault.site = follows_word(s, "await") ? "await" : follows_word(s, "import") ? "import" : caller;
    fault.token = token;
    fault.token_kind = token_kind(&s->token);
    reword(s->ctx, s->ctx->rt->current_exception, &fault);
}

/* JSON shares the parser's state, but is in no function. */
static int blame_token(const char *caller, JSParseState *s, int result)
{
    if (unlikely(result) && s->cur_func && is_fault_open(s->ctx))
        reword_at_token(caller, s);
    return result;
}

static int hooked_js_parse_expect(const char *caller, JSParseState *s, int token)
{
    bool is_in_arguments = token == ',' && strcmp(caller, "js_parse_postfix_expr") == 0;
    return blame_token(is_in_arguments ? "arguments" : caller, s, (js_parse_expect)(s, token));
}
