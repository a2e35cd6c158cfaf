/* Syntax that an older engine does not know is the error that it is there. */

static bool lacks(JSParseState *parser, Syntax syntax)
{
    return dialect_of(parser->ctx)->lacking_syntax & syntax;
}

static int reject_character(JSParseState *parser, uint8_t character)
{
    return js_parse_error(parser, "stray %c", character);
}

static int reject_current(JSParseState *parser)
{
    return js_parse_error(parser, "Unexpected token");
}

/* An engine that lacks an operator reads it as shorter ones, and stumbles over the last or the second. */
static int check_token(JSParseState *parser)
{
    const uint8_t *text = parser->token.ptr;
    int kind = parser->token.val;
    bool is_optional = kind == TOK_QUESTION_MARK_DOT || kind == TOK_DOUBLE_QUESTION_MARK ||
                       kind == TOK_DOUBLE_QUESTION_MARK_ASSIGN;
    if (is_optional && lacks(parser, SYNTAX_OPTIONAL_CHAINING))
        return reject_character(parser, text[1]);
    if (kind >= TOK_LAND_ASSIGN && kind <= TOK_DOUBLE_QUESTION_MARK_ASSIGN &&
        lacks(parser, SYNTAX_LOGICAL_ASSIGNMENT))
        return lacks(parser, SYNTAX_OPTIONAL_CHAINING) ? reject_character(parser, text[2])
                                                       : reject_current(parser);
    bool is_separated = kind == TOK_NUMBER && memchr(text, '_', parser->buf_ptr - text);
    if ((is_separated && lacks(parser, SYNTAX_NUMERIC_SEPARATORS)) ||
        (kind == TOK_PRIVATE_NAME && lacks(parser, SYNTAX_CLASS_FIELDS)))
        return js_parse_error(parser, "Invalid or unexpected token");
    return 0;
}

static int checked_next_token(JSParseState *parser)
{
    if ((next_token)(parser))
        return -1;
    return dialect_of(parser->ctx)->lacking_syntax ? check_token(parser) : 0;
}

/* The parser calls this at a class's first field, private method or static block. */
static int check_class_member(JSParseState *parser)
{
    return lacks(parser, SYNTAX_CLASS_FIELDS) ? reject_current(parser) : 0;
}

static int check_function_type(JSParseState *parser, int type)
{
    bool is_lacking = type == JS_PARSE_FUNC_CLASS_STATIC_INIT && lacks(parser, SYNTAX_STATIC_BLOCKS);
    return is_lacking ? reject_current(parser) : 0;
}

static int check_declaration(JSParseState *parser, int keyword)
{
    return keyword == TOK_USING && lacks(parser, SYNTAX_USING) ? reject_current(parser) : 0;
}
