/* Turns bytecode back into source text, so that an error can say `a.b is not a function`. The function is
 * run symbolically: each operand is a note of the instruction that pushed it. */

/* Stacks share their tails. Operands are numbered from 1, and 0 is both the empty stack and "unknown". */
typedef struct {
    const uint8_t *origin; /* NULL where two paths push different things */
    int inputs;            /* the stack that `origin` ran on */
    int below;
    bool is_optional; /* was tested for `?.` */
} Operand;

typedef struct {
    JSContext *ctx;
    const JSFunctionBytecode *code;
    DynBuf operands;
    DynBuf pending; /* offsets that are reached but not yet run */
    int *stack_at;  /* for each offset, its stack plus 1, or 0 if it is not reached */
} Flow;

enum { LONGEST_CHAIN = 32 };

static Operand *operand_at(const Flow *flow, int number)
{
    return (Operand *)flow->operands.buf + number;
}

static int push_operand(Flow *flow, int stack, Operand operand)
{
    operand.below = stack;
    return dbuf_put(&flow->operands, &operand, sizeof operand) ? 0 : flow->operands.size / sizeof operand - 1;
}

static int pop_operands(const Flow *flow, int stack, int count)
{
    while (count-- > 0)
        stack = operand_at(flow, stack)->below;
    return stack;
}

static int argument_count(const uint8_t *at)
{
    int format = short_opcode_info(*at).fmt;
    if (format == OP_FMT_npopx)
        return *at - OP_call0;
    return format == OP_FMT_npop || format == OP_FMT_npop_u16 ? get_u16(at + 1) : 0;
}

/* For an instruction that only moves operands: which of its inputs it pushes, 0 being the deepest. */
static const char *const SHUFFLES[OP_COUNT] = {
    [OP_dup] = "00",       [OP_dup1] = "001",       [OP_dup2] = "0101",      [OP_nip] = "1",
    [OP_swap] = "10",      [OP_perm3] = "102",      [OP_insert2] = "101",    [OP_insert3] = "2012",
    [OP_to_propkey] = "0", [OP_to_propkey2] = "01", [OP_check_brand] = "01",
};

static int run_instruction(Flow *flow, const uint8_t *at, int inputs)
{
    const JSOpCode *info = &short_opcode_info(*at);
    int stack = pop_operands(flow, inputs, info->n_pop + argument_count(at));
    for (int i = 0; i < info->n_push; i++) {
        Operand pushed = {.origin = at, .inputs = inputs};
        int kept = SHUFFLES[*at] ? SHUFFLES[*at][i] - '0' : -1;
        if (i == 0 && (*at == OP_get_field2 || *at == OP_get_array_el2))
            kept = 0;
        if (kept >= 0)
            pushed = *operand_at(flow, pop_operands(flow, inputs, info->n_pop - 1 - kept));
        if (*at == OP_get_loc0_loc1) {
            static const uint8_t HALVES[] = {OP_get_loc0, OP_get_loc1};
            pushed.origin = &HALVES[i];
        }
        stack = push_operand(flow, stack, pushed);
    }
    if (*at == OP_is_undefined_or_null)
        operand_at(flow, operand_at(flow, inputs)->below)->is_optional = true;
    return stack;
}

static void reach(Flow *flow, int offset, int stack)
{
    if (offset >= flow->code->byte_code_len)
        return;
    if (!flow->stack_at[offset]) {
        flow->stack_at[offset] = stack + 1;
        dbuf_put(&flow->pending, &offset, sizeof offset);
    } else if (flow->stack_at[offset] != stack + 1) {
        operand_at(flow, flow->stack_at[offset] - 1)->origin = NULL;
    }
}

static int origin_op(const Operand *operand)
{
    return operand->origin ? *operand->origin : OP_invalid;
}

/* A declaration with a pattern pushes undefined, tests for that, and only then jumps to its initializer. */
static bool always_jumps(const Flow *flow, int offset)
{
    int op = flow->code->byte_code_buf[offset];
    const Operand *test = operand_at(flow, flow->stack_at[offset] - 1);
    return (op == OP_if_true || op == OP_if_true8) && origin_op(test) == OP_is_undefined &&
           origin_op(operand_at(flow, test->inputs)) == OP_undefined;
}

static void reach_successors(Flow *flow, int offset, int stack)
{
    const uint8_t *at = flow->code->byte_code_buf + offset;
    const JSOpCode *info = &short_opcode_info(*at);
    if (info->fmt == OP_FMT_label)
        reach(flow, offset + 1 + get_i32(at + 1), stack);
    if (info->fmt == OP_FMT_label16)
        reach(flow, offset + 1 + get_i16(at + 1), stack);
    if (info->fmt == OP_FMT_label8)
        reach(flow, offset + 1 + get_i8(at + 1), stack);
    static const uint8_t ENDS[] = {
        OP_goto,        OP_goto8, OP_goto16,    OP_return,           OP_return_undef, OP_throw,
        OP_throw_error, OP_ret,   OP_tail_call, OP_tail_call_method, OP_return_async};
    if (!memchr(ENDS, *at, sizeof ENDS) && !always_jumps(flow, offset))
        reach(flow, offset + info->size, stack);
}

/* False if memory ran out. Must be followed by free_flow either way. */
static bool trace_flow(Flow *flow, JSContext *ctx, const JSFunctionBytecode *code)
{
    *flow = (Flow){ctx, code, .stack_at = js_mallocz_rt(ctx->rt, code->byte_code_len * sizeof(int))};
    js_dbuf_init(ctx, &flow->operands);
    js_dbuf_init(ctx, &flow->pending);
    if (!flow->stack_at || dbuf_put(&flow->operands, &(Operand){0}, sizeof(Operand)))
        return false;
    reach(flow, 0, 0);
    while (flow->pending.size) {
        flow->pending.size -= sizeof(int);
        int offset = get_i32(flow->pending.buf + flow->pending.size);
        int stack = run_instruction(flow, code->byte_code_buf + offset, flow->stack_at[offset] - 1);
        reach_successors(flow, offset, stack);
    }
    return true;
}

static void free_flow(Flow *flow)
{
    js_free(flow->ctx, flow->stack_at);
    dbuf_free(&flow->operands);
    dbuf_free(&flow->pending);
}

/* The input that an instruction calls, reads from, writes to or iterates, counted from the top. */
static int subject_depth(const uint8_t *at)
{
    static const uint8_t DEPTHS[OP_COUNT] = {
        [OP_call_constructor] = 1, [OP_apply] = 2,     [OP_get_array_el] = 1, [OP_get_array_el2] = 1,
        [OP_put_array_el] = 2,     [OP_put_field] = 1, [OP_to_propkey2] = 1,  [OP_delete] = 1,
    };
    return DEPTHS[*at] + argument_count(at);
}

static const Operand *subject_of(const Flow *flow, const uint8_t *at, int inputs)
{
    return operand_at(flow, pop_operands(flow, inputs, subject_depth(at)));
}

static bool is_call(int op)
{
    return op == OP_call || op == OP_call_method || op == OP_tail_call || op == OP_tail_call_method ||
           op == OP_apply || (op >= OP_call0 && op <= OP_call3);
}

static JSAtom variable_name(const JSFunctionBytecode *code, const uint8_t *at)
{
    const JSVarDef *locals = code->vardefs + code->arg_count;
    if (*at >= OP_get_loc0 && *at <= OP_get_loc3)
        return locals[*at - OP_get_loc0].var_name;
    if (*at >= OP_get_arg0 && *at <= OP_get_arg3)
        return code->vardefs[*at - OP_get_arg0].var_name;
    if (*at >= OP_get_var_ref0 && *at <= OP_get_var_ref3)
        return code->closure_var[*at - OP_get_var_ref0].var_name;
    if (*at == OP_get_loc8)
        return locals[at[1]].var_name;
    if (*at == OP_get_loc || *at == OP_get_loc_check)
        return locals[get_u16(at + 1)].var_name;
    if (*at == OP_get_arg)
        return code->vardefs[get_u16(at + 1)].var_name;
    if (*at == OP_get_var_ref || *at == OP_get_var_ref_check)
        return code->closure_var[get_u16(at + 1)].var_name;
    if (*at == OP_get_var)
        return get_u32(at + 1);
    return *at == OP_push_this ? JS_ATOM_this : JS_ATOM_NULL;
}

static void write_atom(const Flow *flow, DynBuf *text, const char *before, JSAtom atom, const char *after)
{
    char name[256];
    dbuf_printf(text, "%s%s%s", before, JS_AtomGetStr(flow->ctx, name, sizeof name, atom), after);
}

static bool write_literal(const Flow *flow, DynBuf *text, const uint8_t *at)
{
    static const char *const WORDS[OP_COUNT] = {[OP_undefined] = "undefined",
                                                [OP_null] = "null",
                                                [OP_push_true] = "true",
                                                [OP_push_false] = "false",
                                                [OP_push_empty_string] = "\"\""};
    if (WORDS[*at])
        dbuf_putstr(text, WORDS[*at]);
    else if (*at == OP_push_atom_value)
        write_atom(flow, text, "\"", get_u32(at + 1), "\"");
    else if (*at >= OP_push_minus1 && *at <= OP_push_7)
        dbuf_printf(text, "%d", *at - OP_push_0);
    else if (*at == OP_push_i8 || *at == OP_push_i16 || *at == OP_push_i32)
        dbuf_printf(text, "%d",
                    *at == OP_push_i8    ? get_i8(at + 1)
                    : *at == OP_push_i16 ? get_i16(at + 1)
                                         : get_i32(at + 1));
    else
        return false;
    return true;
}

static void write_operand(const Flow *flow, DynBuf *text, const Operand *operand, int room);

static void write_array(const Flow *flow, DynBuf *text, const Operand *array, int room)
{
    dbuf_putc(text, '[');
    for (int depth = argument_count(array->origin) - 1; depth >= 0; depth--) {
        write_operand(flow, text, operand_at(flow, pop_operands(flow, array->inputs, depth)), room);
        if (depth)
            dbuf_putstr(text, dialect_of(flow->ctx)->is_spidermonkey ? ", " : ",");
    }
    dbuf_putc(text, ']');
}

static void write_member(const Flow *flow, DynBuf *text, const Operand *member, int room)
{
    const Operand *object = subject_of(flow, member->origin, member->inputs);
    const Operand *key = operand_at(flow, member->inputs);
    bool is_optional = object->is_optional && !dialect_of(flow->ctx)->is_spidermonkey;
    write_operand(flow, text, object, room);
    if (object == key) {
        JSAtom name = *member->origin == OP_get_length ? JS_ATOM_length : get_u32(member->origin + 1);
        write_atom(flow, text, is_optional ? "?." : ".", name, "");
    } else if (origin_op(key) == OP_push_atom_value) {
        write_atom(flow, text, is_optional ? "?." : ".", get_u32(key->origin + 1), "");
    } else {
        dbuf_putstr(text, is_optional ? "?.[" : "[");
        write_operand(flow, text, key, room / 2);
        dbuf_putc(text, ']');
    }
}

static void write_operand(const Flow *flow, DynBuf *text, const Operand *operand, int room)
{
    bool is_spidermonkey = dialect_of(flow->ctx)->is_spidermonkey;
    int op = room > 0 ? origin_op(operand) : OP_invalid;
    JSAtom name = op == OP_invalid ? JS_ATOM_NULL : variable_name(flow->code, operand->origin);
    if (name != JS_ATOM_NULL) {
        write_atom(flow, text, "", name, "");
    } else if (op == OP_get_field || op == OP_get_field2 || op == OP_get_length || op == OP_get_array_el ||
               op == OP_get_array_el2) {
        write_member(flow, text, operand, room - 1);
    } else if (is_call(op)) {
        write_operand(flow, text, subject_of(flow, operand->origin, operand->inputs), room - 1);
        dbuf_putstr(text,
                    is_spidermonkey && op != OP_apply && !argument_count(operand->origin) ? "()" : "(...)");
    } else if (op == OP_array_from) {
        write_array(flow, text, operand, room / 2);
    } else if (op == OP_object && !is_spidermonkey) {
        dbuf_putstr(text, "{}");
    } else if (op == OP_invalid || !write_literal(flow, text, operand->origin)) {
        dbuf_putstr(text, "(intermediate value)");
    }
}
