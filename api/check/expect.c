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

static json_t *place_of(const json_t *places, Text line)
{
    return json_object_getn(places, line.data, line.size);
}

/* Maps each line of the chains to the index at which it is first printed, or to the length of the log. */
static json_t *find_places(const json_t *chains, const Outcome *outcome)
{
    json_t *places = json_object();
    for (size_t i = 0; i < json_array_size(chains); i++) {
        const json_t *chain = json_array_get(chains, i);
        for (size_t at = 0; at < json_array_size(chain); at++) {
            Text line = text_of_json(json_array_get(chain, at));
            json_object_setn_new_nocheck(places, line.data, line.size,
                                         json_integer((json_int_t)outcome->log_count));
        }
    }
    for (size_t at = outcome->log_count; at--;)
        json_integer_set(place_of(places, outcome_text(outcome, outcome->log[at].text)), (json_int_t)at);
    return places;
}

static bool breaks_pair(const json_t *earlier, const json_t *later, const json_t *places,
                        const Outcome *outcome, Buffer *reason)
{
    size_t first = (size_t)json_integer_value(place_of(places, text_of_json(earlier)));
    size_t second = (size_t)json_integer_value(place_of(places, text_of_json(later)));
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
    json_t *places = find_places(chains, outcome);
    bool is_broken = false;
    for (size_t i = 0; i < json_array_size(chains); i++) {
        const json_t *chain = json_array_get(chains, i);
        for (size_t at = 1; at < json_array_size(chain) && !is_broken; at++)
            is_broken = breaks_pair(json_array_get(chain, at - 1), json_array_get(chain, at), places, outcome,
                                    reason);
    }
    json_decref(places);
    return is_broken;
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
           (expectations->before && breaks_chains(expectations->before, outcome, reason)) ||
           (expectations->exit_code && breaks_exit_code(expectations->exit_code, outcome, reason));
}
