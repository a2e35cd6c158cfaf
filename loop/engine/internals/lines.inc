/* From a place in bytecode to a line. The engine reads a function's table from its start each time, which
 * takes quadratic time in a long script, so the last long function has an index. */

enum { LONG_TABLE = 1024, ENTRIES_PER_MARK = 32 };

/* The state of the table's reader before the entry at `offset`. */
typedef struct LineMark {
    uint32_t offset;
    uint32_t pc;
    int line;
    int column;
} LineMark;

static void read_line_entry(const JSFunctionBytecode *code, LineMark *mark)
{
    const uint8_t *at = code->pc2line_buf + mark->offset;
    const uint8_t *end = code->pc2line_buf + code->pc2line_len;
    unsigned op = *at++;
    uint32_t pc_step = (op - PC2LINE_OP_FIRST) / PC2LINE_RANGE;
    int32_t line_step = (int32_t)((op - PC2LINE_OP_FIRST) % PC2LINE_RANGE) + PC2LINE_BASE;
    int32_t column_step = 0;
    if (!op) {
        at += get_leb128(&pc_step, at, end);
        at += get_sleb128(&line_step, at, end);
    }
    at += get_sleb128(&column_step, at, end);
    *mark = (LineMark){at - code->pc2line_buf, mark->pc + pc_step, mark->line + line_step,
                       mark->column + column_step};
}

/* Holds the function, so that its address cannot come to stand for another. */
static void index_lines(JSContext *ctx, JSValueConst function, const JSFunctionBytecode *code)
{
    EngineState *state = state_of(ctx);
    state->indexed_code = NULL;
    set_value(ctx, &state->indexed_function, js_dup(function));
    state->marks =
        js_realloc(ctx, state->marks, (code->pc2line_len / ENTRIES_PER_MARK + 1) * sizeof(LineMark));
    state->mark_count = 0;
    LineMark mark = {0, 0, code->line_num, code->col_num};
    for (int entry = 0; mark.offset < (uint32_t)code->pc2line_len; entry++) {
        if (entry % ENTRIES_PER_MARK == 0)
            state->marks[state->mark_count++] = mark;
        read_line_entry(code, &mark);
    }
    state->indexed_code = code;
}

static int find_line(JSContext *ctx, JSValueConst function, JSFunctionBytecode *code, uint32_t pc,
                     int *column)
{
    if (code->pc2line_len < LONG_TABLE)
        return find_line_num(ctx, code, pc, column);
    const EngineState *state = state_of(ctx);
    if (state->indexed_code != code)
        index_lines(ctx, function, code);
    const LineMark *mark = state->marks;
    for (size_t count = state->mark_count; count > 1; count -= count / 2)
        mark += mark[count / 2].pc <= pc ? count / 2 : 0;
    JSFunctionBytecode rest = {.pc2line_buf = code->pc2line_buf + mark->offset,
                               .pc2line_len = code->pc2line_len - (int)mark->offset,
                               .line_num = mark->line,
                               .col_num = mark->column};
    return find_line_num(ctx, &rest, pc - mark->pc, column);
}
