#include "api/tasks.h"

#include "api/fields.h"
#include "api/task_ops.h"
#include "api/writer.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const Model *model;
    Draft *draft;
    Buffer *out;
    Names op_names;
    unsigned op_count;
    unsigned depth;
    bool after_script;
    size_t script_start; /* where the script that is being written starts in `out` */
    unsigned script_line;
    Buffer earlier_scripts;
} Lowering;

static bool lower_list(Lowering *lowering, const Value *list);

/* "<" is escaped too, since the literal may end up inside a script element. */
static void write_literal(Buffer *out, Text text)
{
    WRITE(out, "'");
    for (size_t i = 0; i < text.size; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        if (byte < ' ' || strchr("'\\<", byte))
            buffer_printf(out, "\\x%02x", byte);
        else
            write_bytes(out, text.data + i, 1);
    }
    WRITE(out, "'");
}

static bool read_number(const Value *value, const OpArgument *argument, double *number)
{
    if (argument->fallback && value_is_absent(value)) {
        *number = strtod(argument->fallback, NULL);
        return true;
    }
    return argument->kind == ARGUMENT_COUNT ? value_whole(value, 1, INT32_MAX, number)
                                            : value_number(value, 0, MAX_TIME_MS, number);
}

static bool write_argument(Buffer *out, const Value *task, const OpArgument *argument)
{
    Value value = value_member(task, argument->name);
    if (argument->kind != ARGUMENT_TEXT) {
        double number = 0;
        bool valid = read_number(&value, argument, &number);
        buffer_printf(out, "%.17g", number);
        return valid;
    }
    Text text = text_of(argument->fallback ? argument->fallback : "");
    if (!(argument->fallback && value_is_absent(&value)) && !value_text(&value, &text))
        return false;
    write_literal(out, text);
    return true;
}

static bool write_placeholder(Lowering *lowering, const Value *task, const TaskOp *op, char name)
{
    if (name == 'n') {
        write_unsigned(lowering->out, lowering->op_count);
        return true;
    }
    if (name == '*') {
        Value children = value_member(task, "do");
        return value_is_absent(&children) || lower_list(lowering, &children);
    }
    return write_argument(lowering->out, task, &op->arguments[name - '0']);
}

static bool write_code(Lowering *lowering, const Value *task, const TaskOp *op)
{
    const char *code = op->code[lowering->model->host];
    for (const char *mark = strchr(code, '$'); mark; mark = strchr(code, '$')) {
        write_bytes(lowering->out, code, (size_t)(mark - code));
        if (!write_placeholder(lowering, task, op, mark[1]))
            return false;
        code = mark + 2;
    }
    buffer_add_string(lowering->out, code);
    return true;
}

static bool add_user_event(Lowering *lowering, const Value *task, const OpArgument *time)
{
    char selector[sizeof "#task-4294967295"];
    (void)snprintf(selector, sizeof selector, "#task-%u", lowering->op_count);
    UserEvent event = {.type = text_of("click"), .target = draft_keep(lowering->draft, selector)};
    Value at = value_member(task, time->name);
    if (!read_number(&at, time, &event.at_ms))
        return false;
    buffer_add(&lowering->draft->events, &event, sizeof event);
    buffer_printf(&lowering->draft->html, "<button id=%s></button>", selector + 1);
    return true;
}

/* Moves the code so far into a script element, which the page runs before the rest. */
static void end_script(Lowering *lowering)
{
    Buffer *out = lowering->out;
    WRITE(&lowering->earlier_scripts, "<script>");
    buffer_add(&lowering->earlier_scripts, out->data + lowering->script_start,
               out->size - lowering->script_start);
    WRITE(&lowering->earlier_scripts, "</script>");
    out->size = lowering->script_start;
    for (; lowering->script_line < lowering->op_count - 1; lowering->script_line++)
        WRITE(out, "\n");
    lowering->script_start = out->size;
}

static void start_line(Lowering *lowering, const TaskOp *op)
{
    if (lowering->depth == 1 && lowering->model->host == HOST_BROWSER) {
        if (lowering->op_count && (op->role == OP_SCRIPT || lowering->after_script))
            end_script(lowering);
        lowering->after_script = op->role == OP_SCRIPT;
    }
    if (lowering->op_count++)
        WRITE(lowering->out, "\n");
}

static bool check_task(const Lowering *lowering, const Value *task, const TaskOp *op)
{
    const char *code = op->code[lowering->model->host];
    if (!code) {
        Value name = value_member(task, "op");
        return value_refuse(&name, "is \"%s\", which %s lacks. Set model to %s.", op->name,
                            lowering->model->name,
                            op->code[HOST_NODE] ? "a Node version" : "chrome, firefox or browser");
    }
    Names fields = {{"op"}, 1};
    for (size_t i = 0; i < MAX_OP_ARGUMENTS && op->arguments[i].name; i++)
        names_add(&fields, op->arguments[i].name);
    if (strstr(code, "$*"))
        names_add(&fields, "do");
    return value_object(task, &fields);
}

static bool lower_task(Lowering *lowering, const Value *task)
{
    Value name = value_member(task, "op");
    int index = 0;
    if (!value_object(task, NULL) || !value_choice(&name, "op", &lowering->op_names, &index))
        return false;
    const TaskOp *op = &task_ops[index];
    if (!check_task(lowering, task, op))
        return false;
    start_line(lowering, op);
    if (op->role == OP_USER_EVENT && !add_user_event(lowering, task, &op->arguments[0]))
        return false;
    return write_code(lowering, task, op);
}

static bool lower_list(Lowering *lowering, const Value *list)
{
    if (!value_array(list))
        return false;
    if (++lowering->depth > MAX_TASK_DEPTH)
        return value_refuse(list, "is nested more than %d deep.", MAX_TASK_DEPTH);
    for (size_t i = 0; i < json_array_size(list->json); i++) {
        Value task = value_item(list, i);
        if (!lower_task(lowering, &task))
            return false;
    }
    lowering->depth--;
    return true;
}

bool tasks_lower(const Value *tasks, const Model *model, Draft *draft)
{
    Lowering lowering = {.model = model, .draft = draft, .out = &draft->lowered};
    for (size_t i = 0; i < TASK_OP_COUNT; i++)
        names_add(&lowering.op_names, task_ops[i].name);
    bool valid = lower_list(&lowering, tasks);
    buffer_add(&draft->html, lowering.earlier_scripts.data, lowering.earlier_scripts.size);
    buffer_free(&lowering.earlier_scripts);
    draft->source = buffer_text(&draft->lowered);
    draft->syntax = SYNTAX_SCRIPT;
    return valid;
}
