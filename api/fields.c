#include "api/fields.h"

#include "api/check/report.h"
#include "api/files.h"
#include "api/utf8.h"

#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* JavaScript clients can hold no larger whole number. */
#define MAX_SEED 9007199254740991.0

static const struct {
    const char *name;
    size_t offset;
} limit_fields[] = {
    {"cpuMs", offsetof(Limits, cpu_ms)},        {"memoryMb", offsetof(Limits, memory_mb)},
    {"callbacks", offsetof(Limits, callbacks)}, {"logLines", offsetof(Limits, log_lines)},
    {"orderings", offsetof(Limits, orderings)}, {"wallMs", offsetof(Limits, wall_ms)},
};

static Names limit_names(void)
{
    Names names = {0};
    for (size_t i = 0; i < COUNT_OF(limit_fields); i++)
        names_add(&names, limit_fields[i].name);
    return names;
}

static bool read_limit(Request *request, const Value *value, size_t index)
{
    uint32_t limit = 0;
    memcpy(&limit, (const char *)request->ceilings + limit_fields[index].offset, sizeof limit);
    double number = 0;
    if (!value_whole(value, 1, UINT32_MAX, &number))
        return false;
    if (number > limit)
        return value_refuse(value, "is %.0f, above the ceiling of %u. A request can only lower a limit.",
                            number, limit);
    limit = (uint32_t)number;
    memcpy((char *)&request->options.limits + limit_fields[index].offset, &limit, sizeof limit);
    return true;
}

static bool read_limits(Request *request, const Value *value)
{
    Names names = limit_names();
    if (!value_object(value, &names))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        Value limit = value_member(value, names.names[i]);
        if (!value_is_absent(&limit) && !read_limit(request, &limit, i))
            return false;
    }
    return true;
}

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

static bool add_model(Request *request, const Value *value, Text name)
{
    const Model *model = model_find(name);
    if (!model) {
        Names names = {{"node"}, 1};
        for (int i = 0; i < MODEL_COUNT; i++)
            names_add(&names, model_at(i)->name);
        return value_refuse_name(value, "model", name, &names);
    }
    for (size_t i = 0; i < request->model_count; i++)
        if (request->models[i] == model)
            return true;
    request->options.model = request->models[request->model_count++] = model;
    return true;
}

static bool read_model(Request *request, const Value *value)
{
    Text name;
    request->model_count = 0;
    return value_text(value, &name) && add_model(request, value, name);
}

/* Names apart by commas, or by blanks where that gives names: "node 18" is one. */
static bool add_models(Request *request, const Value *value, Text list)
{
    for (size_t start = 0, end = 0; start < list.size; start = end + 1) {
        for (end = start; end < list.size && list.data[end] != ',';)
            end++;
        if (!model_find((Text){list.data + start, end - start}))
            for (end = start; end < list.size && !strchr(", \t", list.data[end]);)
                end++;
        if (end > start && !add_model(request, value, (Text){list.data + start, end - start}))
            return false;
    }
    return true;
}

bool fields_read_models(Request *request, const Value *value)
{
    Text list;
    request->model_count = 0;
    for (size_t i = 0; i < json_array_size(value->json); i++) {
        Value item = value_item(value, i);
        if (!value_text(&item, &list) || !add_model(request, &item, list))
            return false;
    }
    if (!json_is_array(value->json) && !(value_text(value, &list) && add_models(request, value, list)))
        return false;
    return request->model_count || value_refuse(value, "must name a model.");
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

static bool read_word(const Value *object, const char *key, Text *word)
{
    Value value = value_member(object, key);
    return value_text(&value, word) && (word->size || value_refuse(&value, "must not be empty."));
}

static bool read_event(const Value *value, UserEvent *event)
{
    static const Names names = {{"at", "type", "target", "key", "text"}, 5};
    Value at = value_member(value, "at");
    Value key = value_member(value, "key");
    Value text = value_member(value, "text");
    return value_object(value, &names) && (value_is_absent(&key) || read_word(value, "key", &event->key)) &&
           (value_is_absent(&text) || read_word(value, "text", &event->text)) &&
           (value_is_absent(&at) || value_number(&at, 0, MAX_TIME_MS, &event->at_ms)) &&
           read_word(value, "type", &event->type) && read_word(value, "target", &event->target);
}

static bool read_events(Request *request, const Value *value)
{
    if (!value_array(value))
        return false;
    for (size_t i = 0; i < json_array_size(value->json); i++) {
        Value item = value_item(value, i);
        UserEvent event = {0};
        if (!read_event(&item, &event))
            return false;
        buffer_add(&request->draft.events, &event, sizeof event);
    }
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
    {"model", RUN | EXPLORE | CHECK, QUERY_TOO, read_model},
    {"models", COMPARE | CHECK, QUERY_TOO, fields_read_models},
    {"expect", CHECK, BODY_ONLY, read_expect},
    {"strict", CHECK, QUERY_TOO, read_strict},
    {"module", PROGRAM, QUERY_TOO, read_module},
    {"files", PROGRAM, BODY_ONLY, read_files},
    {"html", PROGRAM, QUERY_TOO, read_html},
    {"events", PROGRAM, BODY_ONLY, read_events},
    {"clock", RUN, QUERY_TOO, read_clock},
    {"trace", RUN, QUERY_TOO, read_trace},
    {"schedule", RUN, QUERY_TOO, read_schedule},
    {"seed", RUN | COMPARE, QUERY_TOO, read_seed},
    {"jitterMs", PROGRAM, QUERY_TOO, read_jitter},
    {"limits", PROGRAM, BODY_ONLY, read_limits},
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
    if (in_query && find_field(request, text_of("limits")))
        for (size_t i = 0; i < COUNT_OF(limit_fields); i++)
            names_add(&names, limit_fields[i].name);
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

/* The index of the limit that "cpuMs" or "limits.cpuMs" names, or -1. */
static int find_limit(Text name)
{
    size_t prefix = strlen("limits.");
    if (name.size > prefix && !memcmp(name.data, "limits.", prefix))
        name = (Text){name.data + prefix, name.size - prefix};
    Names names = limit_names();
    return names_find(&names, name);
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
    int limit = find_limit(parameter->name);
    if (limit < 0 || !find_field(request, text_of("limits")))
        return refuse_field(request, parameter->name, true);
    Value limits = value_member(&request->root, "limits");
    value.parent = &limits;
    value.key = limit_fields[limit].name;
    return read_limit(request, &value, (size_t)limit);
}
