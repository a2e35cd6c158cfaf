#include "api/fields.h"

#include "api/check/report.h"
#include "api/events.h"
#include "api/files.h"
#include "api/limit_fields.h"
#include "api/model_fields.h"
#include "api/utf8.h"
#include "loop/count.h"

/* JavaScript clients can hold no larger whole number. */
#define MAX_SEED 9007199254740991.0

static bool read_source(Request *request, const Value *value)
{
    Text source;
    if (!value_text(value, &source))
        return false;
    request->draft.source = utf8_without_bom(source);
    return true;
}

static bool read_name(Request *request, const Value *value)
{
    return value_text(value, &request->draft.name) &&
           (file_name_suits_program(request->draft.name) ||
            value_refuse(value, "must be a file name with no folder that ends in .js, .mjs or .cjs."));
}

static bool read_tasks(Request *request, const Value *value)
{
    request->tasks = *value;
    return value_array(value);
}

static bool read_expect(Request *request, const Value *value)
{
    request->expect = *value;
    return value_object(value, NULL);
}

static bool read_strict(Request *request, const Value *value)
{
    request->is_strict = !value->json && !value->query.size;
    return request->is_strict || value_boolean(value, &request->is_strict);
}

static bool read_module(Request *request, const Value *value)
{
    bool is_module = false;
    bool valid = value_boolean(value, &is_module);
    request->draft.syntax = is_module ? SYNTAX_MODULE : SYNTAX_SCRIPT;
    return valid;
}

static bool read_files(Request *request, const Value *value)
{
    return files_read(value, &request->draft);
}

static bool read_html(Request *request, const Value *value)
{
    Text html;
    if (!value_text(value, &html))
        return false;
    html = utf8_without_bom(html);
    request->draft.html.size = 0;
    buffer_add(&request->draft.html, html.data, html.size);
    return true;
}

static bool read_clock(Request *request, const Value *value)
{
    static const Names names = {{"virtual", "real"}, 2};
    int index = 0;
    bool valid = value_choice(value, "clock", &names, &index);
    request->options.real_clock = index == 1;
    request->names_clock = true;
    return valid;
}

static bool read_seed(Request *request, const Value *value)
{
    double seed = 0;
    if (!value_whole(value, 0, MAX_SEED, &seed))
        return false;
    request->options.seeded = true;
    request->options.seed = (uint64_t)seed;
    return true;
}

static bool read_schedule(Request *request, const Value *value)
{
    return value_text(value, &request->token);
}

static bool read_trace(Request *request, const Value *value)
{
    return value_boolean(value, &request->options.traces);
}

static bool read_jitter(Request *request, const Value *value)
{
    double jitter = 0;
    if (!value_whole(value, 0, MAX_JITTER_MS, &jitter))
        return false;
    request->options.jitter_ms = (uint32_t)jitter;
    return true;
}

static bool read_format(Request *request, const Value *value)
{
    static const Names names = {{"json", "text", "plain", "chrome-trace"}, 4};
    Names valid = request->operation == API_CHECK ? REPORT_FORMAT_NAMES : names;
    if (request->operation == API_EXPLORE || request->operation == API_COMPARE)
        valid.count = FORMAT_PLAIN;
    if (request->operation == API_MODELS)
        valid.count = FORMAT_CHROME_TRACE;
    int index = 0;
    if (!value_choice(value, "format", &valid, &index))
        return false;
    request->format = request->operation == API_CHECK ? REPORT_FORMATS[index] : (Format)index;
    return true;
}

enum {
    RUN = 1 << API_RUN,
    MODELS = 1 << API_MODELS,
    EXPLORE = 1 << API_EXPLORE,
    COMPARE = 1 << API_COMPARE,
    CHECK = 1 << API_CHECK,
    PROGRAM = RUN | EXPLORE | COMPARE | CHECK
};
typedef enum { BODY_ONLY, QUERY_TOO } Place;

typedef struct {
    const char *name;
    unsigned operations;
    Place place;
    bool (*read)(Request *request, const Value *value);
} Field;

static const Field fields[] = {
    {"source", PROGRAM, BODY_ONLY, read_source},
    {"tasks", PROGRAM, BODY_ONLY, read_tasks},
    {"name", PROGRAM, QUERY_TOO, read_name},
    {"model", RUN | EXPLORE | CHECK, QUERY_TOO, model_fields_read_one},
    {"models", COMPARE | CHECK, QUERY_TOO, model_fields_read_list},
    {"expect", CHECK, BODY_ONLY, read_expect},
    {"strict", CHECK, QUERY_TOO, read_strict},
    {"module", PROGRAM, QUERY_TOO, read_module},
    {"files", PROGRAM, BODY_ONLY, read_files},
    {"html", PROGRAM, QUERY_TOO, read_html},
    {"events", PROGRAM, BODY_ONLY, events_read},
    {"clock", RUN, QUERY_TOO, read_clock},
    {"trace", RUN, QUERY_TOO, read_trace},
    {"schedule", RUN, QUERY_TOO, read_schedule},
    {"seed", RUN | COMPARE, QUERY_TOO, read_seed},
    {"jitterMs", PROGRAM, QUERY_TOO, read_jitter},
    {"limits", PROGRAM, BODY_ONLY, limit_fields_read},
    {"format", PROGRAM | MODELS, QUERY_TOO, read_format},
};

static bool takes(const Request *request, const Field *field)
{
    return field->operations & 1U << request->operation;
}

static const Field *find_field(const Request *request, Text name)
{
    for (const Field *field = fields; field < fields + COUNT_OF(fields); field++)
        if (takes(request, field) && text_equals(name, field->name))
            return field;
    return NULL;
}

static bool refuse_field(const Request *request, Text name, bool in_query)
{
    Names names = {0};
    for (const Field *field = fields; field < fields + COUNT_OF(fields); field++)
        if (takes(request, field) && (!in_query || field->place == QUERY_TOO))
            names_add(&names, field->name);
    Names limits = limit_fields_names();
    if (in_query && find_field(request, text_of("limits")))
        for (size_t i = 0; i < limits.count; i++)
            names_add(&names, limits.names[i]);
    return value_refuse_name(&request->root, in_query ? "query field" : "field", name, &names);
}

bool fields_read_json(Request *request)
{
    if (!value_object(&request->root, NULL))
        return false;
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (request->root.json, key, member) {
        const Field *field = find_field(request, text_of(key));
        if (!field)
            return refuse_field(request, text_of(key), false);
        Value value = {request->root.answer, &request->root, .key = key, .json = member};
        if (!value_is_absent(&value) && !field->read(request, &value))
            return false;
    }
    return true;
}

bool fields_read_parameter(Request *request, const ApiParameter *parameter)
{
    Value value = {request->root.answer, &request->root,
                   .query = parameter->value.size ? parameter->value : text_of("")};
    const Field *field = find_field(request, parameter->name);
    if (field) {
        value.key = field->name;
        return field->place == QUERY_TOO ? field->read(request, &value)
                                         : value_refuse(&value, "goes in the body, not in the query.");
    }
    int limit = limit_fields_find(parameter->name);
    if (limit < 0 || !find_field(request, text_of("limits")))
        return refuse_field(request, parameter->name, true);
    return limit_fields_read_one(request, limit, value.query);
}
