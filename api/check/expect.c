#include "api/check/expect.h"

#include "api/writer.h"

static bool read_lines(const Value *value, size_t least)
{
    if (!value_array(value))
        return false;
    for (size_t i = 0; i < json_array_size(value->json); i++) {
        Value item = value_item(value, i);
        if (!value_text(&item, &(Text){0}))
            return false;
    }
    return json_array_size(value->json) >= least ||
           value_refuse(value, "needs at least two lines, the earlier first.");
}

static bool read_chains(const Value *value)
{
    if (!value_array(value))
        return false;
    for (size_t i = 0; i < json_array_size(value->json); i++) {
        Value chain = value_item(value, i);
        if (!read_lines(&chain, 2))
            return false;
    }
    return json_array_size(value->json) || value_refuse(value, "must not be empty.");
}

static json_t *given(const Value *value)
{
    return value_is_absent(value) ? NULL : value->json;
}

bool expect_read(const Value *value, Expectations *expectations)
{
    static const Names names = {{"output", "before", "deterministic", "exitCode"}, 4};
    Value output = value_member(value, "output");
    Value before = value_member(value, "before");
    Value deterministic = value_member(value, "deterministic");
    Value exit_code = value_member(value, "exitCode");
    *expectations = (Expectations){given(&output), given(&before), given(&deterministic), given(&exit_code)};
    return value_object(value, &names) && (!given(&output) || read_lines(&output, 0)) &&
           (!given(&before) || read_chains(&before)) &&
           (!given(&deterministic) || value_boolean(&deterministic, &(bool){false})) &&
           (!given(&exit_code) || value_whole(&exit_code, 0, UINT8_MAX, &(double){0})) &&
           (given(&output) || given(&before) || given(&deterministic) || given(&exit_code) ||
            value_refuse(value, "is empty. Give output, before, deterministic or exitCode."));
}

static bool prints(const Outcome *outcome, size_t index, const json_t *line)
{
    Text printed = outcome_text(outcome, outcome->log[index].text);
    return printed.size == json_string_length(line) &&
           memcmp(printed.data, json_string_value(line), printed.size) == 0;
}

static bool breaks_output(const json_t *lines, const Outcome *outcome, Buffer *reason)
{
    size_t at = 0;
    while (at < outcome->log_count && at < json_array_size(lines) &&
           prints(outcome, at, json_array_get(lines, at)))
        at++;
    if (at == outcome->log_count && (at == json_array_size(lines) || outcome_was_cut(outcome)))
        return false;
    buffer_printf(reason, "The output differs at its line %zu.", at + 1);
    return true;
}

static size_t first_index_of(const Outcome *outcome, const json_t *line)
{
    size_t at = 0;
    while (at < outcome->log_count && !prints(outcome, at, line))
        at++;
    return at;
}

static bool breaks_pair(const json_t *earlier, const json_t *later, const Outcome *outcome, Buffer *reason)
{
    size_t first = first_index_of(outcome, earlier);
    size_t second = first_index_of(outcome, later);
    bool lacks_later = second == outcome->log_count;
    if (lacks_later ? outcome_was_cut(outcome) : first < second)
        return false;
    bool lacks_earlier = first == outcome->log_count;
    write_string(reason, text_of_json(lacks_earlier ? earlier : later));
    buffer_add_string(reason, lacks_earlier || lacks_later ? " is not printed" : " comes before ");
    if (!lacks_earlier && !lacks_later)
        write_string(reason, text_of_json(earlier));
    WRITE(reason, ".");
    return true;
}

static bool breaks_chains(const json_t *chains, const Outcome *outcome, Buffer *reason)
{
    for (size_t i = 0; i < json_array_size(chains); i++) {
        const json_t *chain = json_array_get(chains, i);
        for (size_t at = 1; at < json_array_size(chain); at++)
            if (breaks_pair(json_array_get(chain, at - 1), json_array_get(chain, at), outcome, reason))
                return true;
    }
    return false;
}

/* A page has no exit code, so an error that it reported stands for 1. */
static bool breaks_exit_code(const json_t *expected, const Outcome *outcome, Buffer *reason)
{
    int code = outcome->has_exit_code ? outcome->exit_code : outcome->error_count > 0;
    if (outcome_was_cut(outcome) || code == (int)json_number_value(expected))
        return false;
    buffer_printf(reason, "The exit code is %d, not %d.", code, (int)json_number_value(expected));
    return true;
}

bool expect_is_broken(const Expectations *expectations, const Outcome *outcome, Buffer *reason)
{
    return (expectations->output && breaks_output(expectations->output, outcome, reason)) ||
           breaks_chains(expectations->before, outcome, reason) ||
           (expectations->exit_code && breaks_exit_code(expectations->exit_code, outcome, reason));
}
