#include "api/request.h"

#include "api/fields.h"
#include "api/media.h"
#include "api/tasks.h"
#include "api/utf8.h"

#include <string.h>

static const char *skip_space(const char *at)
{
    return at + strspn(at, " \t\r\n");
}

static bool parses_as_json(Text text)
{
    json_t *json = json_loadb(text.data, text.size, JSON_ALLOW_NUL, NULL);
    bool parses = json != NULL;
    json_decref(json);
    return parses;
}

bool request_is_json(Text text)
{
    const char *at = skip_space(text.data);
    /* A program may well start with an array of objects, but none starts with {"name": */
    if (*at == '[')
        return *skip_space(at + 1) == '{' && parses_as_json(text);
    if (*at != '{' || *(at = skip_space(at + 1)) != '"')
        return false;
    const char *quote = at + 1 + strcspn(at + 1, "\"\\\n");
    return *quote == '"' && *skip_space(quote + 1) == ':';
}

static bool read_json_body(Request *request, Text body)
{
    json_error_t error;
    request->root.json =
        json_loadb(body.data, body.size, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, &error);
    if (request->root.json)
        return fields_read_json(request);
    bool is_object = *skip_space(body.data) == '{';
    return value_refuse(&request->root, "is not valid JSON: %s, at line %d, column %d.%s", error.text,
                        error.line, error.column,
                        is_object ? "" : " To send a bare program, use Content-Type: text/javascript.");
}

static bool read_body(Request *request, const ApiRequest *input)
{
    const Value *root = &request->root;
    Text body = utf8_without_bom(input->body);
    if (!body.size)
        return value_refuse(root, "is empty. Send a program, as in curl --data-binary @program.js, or JSON.");
    if (media_is(input->content_type, "multipart/form-data"))
        return value_refuse(root,
                            "is a form. Send the program itself, as in curl --data-binary @program.js.");
    const char *fault = utf8_fault(body);
    if (fault)
        return value_refuse(root, "%s.", fault);
    if (media_is(input->content_type, "application/json"))
        return read_json_body(request, body);
    if (request_is_json(body))
        return value_refuse(root, "looks like JSON, not like a program. Add Content-Type: application/json.");
    if (media_is(input->content_type, "text/html"))
        buffer_add(&request->draft.html, body.data, body.size);
    else
        request->draft.source = body;
    return true;
}

/* A schedule fixes every choice, which only the virtual clock can follow. */
static bool settle_stream(Request *request)
{
    if (!request->names_clock && !request->token.data)
        request->options.real_clock = true;
    return request->format == FORMAT_JSON ||
           REFUSE(request->root.answer,
                  "A stream's events are JSON. Leave out format, or the Accept header.");
}

bool request_read(Request *request, const ApiRequest *input, const Limits *ceilings, ApiAnswer *answer)
{
    bool streams = input->operation == API_RUN && media_prefers(input->accept, api_media_type(MEDIA_EVENTS));
    *request = (Request){
        .operation = input->operation,
        .format = !streams && media_prefers(input->accept, "text/plain") ? FORMAT_TEXT : FORMAT_JSON,
        .options = {.model = model_default(),
                    .jitter_ms = DEFAULT_JITTER_MS,
                    .limits = input->default_limits ? *input->default_limits : *ceilings},
        .ceilings = ceilings,
        .outlet = streams ? input->outlet : NULL,
        .must_not_wait = input->must_not_wait,
        .root = {.answer = answer},
    };
    if (input->operation != API_MODELS && !read_body(request, input))
        return false;
    for (size_t i = 0; i < input->parameter_count; i++)
        if (!fields_read_parameter(request, &input->parameters[i]))
            return false;
    bool is_page = request->draft.html.size && !request->draft.source.data && !request->tasks.json;
    if (is_page && !request->model_count)
        request->options.model = model_find(text_of("chrome"));
    return !request->outlet || settle_stream(request);
}

static bool has_namesake(const Draft *draft)
{
    const ProgramFile *files = (const void *)draft->files.data;
    for (size_t i = 0; draft->name.size && i < draft->files.size / sizeof *files; i++)
        if (text_equals(files[i].name, draft->name.data))
            return true;
    return false;
}

static SourceSyntax syntax_of(const Draft *draft)
{
    if (draft->syntax != SYNTAX_DETECT || !draft->name.size)
        return draft->syntax;
    const char *extension = strrchr(draft->name.data, '.');
    return !strcmp(extension, ".mjs")   ? SYNTAX_MODULE
           : !strcmp(extension, ".cjs") ? SYNTAX_SCRIPT
                                        : SYNTAX_DETECT;
}

static bool check_parts(const Request *request)
{
    const Draft *draft = &request->draft;
    const Model *model = request->options.model;
    const Value *tasks = &request->tasks;
    if (tasks->json && draft->source.data)
        return value_refuse(&request->root, "has both source and tasks; send one of them.");
    if (!tasks->json && !draft->source.data && !draft->html.size)
        return value_refuse(&request->root, "has no program; send source or tasks.");
    if (tasks->json && draft->name.size)
        return value_refuse(tasks, "are no file; leave out name.");
    if (has_namesake(draft))
        return value_refuse(&request->root, "has %s both as name and in files; leave it out of files.",
                            draft->name.data);
    if (tasks->json && draft->syntax == SYNTAX_MODULE)
        return value_refuse(tasks, "always run as a classic script; leave out module.");
    if (model->host != HOST_BROWSER && (draft->html.size || draft->events.size))
        return REFUSE(request->root.answer,
                      "%s needs a page, and %s has none. Set model to chrome, firefox or browser.",
                      draft->html.size ? "html" : "events", model->name);
    return true;
}

/* Lowering adds to the page, and may be done again for another model. */
static bool lower(Request *request)
{
    Draft *draft = &request->draft;
    if (!draft->is_lowered) {
        draft->own_html_size = draft->html.size;
        draft->own_events_size = draft->events.size;
    }
    draft->is_lowered = true;
    return tasks_lower(&request->tasks, request->options.model, draft);
}

static void unlower(Draft *draft)
{
    draft->source = (Text){0};
    draft->lowered.size = 0;
    draft->html.size = draft->own_html_size;
    draft->events.size = draft->own_events_size;
}

bool request_program(Request *request, Program *program)
{
    Draft *draft = &request->draft;
    if (draft->is_lowered)
        unlower(draft);
    if (!check_parts(request))
        return false;
    if (request->tasks.json && !lower(request))
        return false;
    *program = (Program){
        .source = draft->source.data ? draft->source : text_of(""),
        .name = draft->name.size ? draft->name : text_of(""),
        .syntax = syntax_of(draft),
        .files = (const void *)draft->files.data,
        .file_count = draft->files.size / sizeof(ProgramFile),
        .html = draft->html.size ? buffer_text(&draft->html) : text_of(""),
        .events = (const void *)draft->events.data,
        .event_count = draft->events.size / sizeof(UserEvent),
    };
    return true;
}

uint32_t request_cpu_ms_left(const Request *request)
{
    int64_t left = request->options.limits.cpu_ms - (clock() - request->started) * 1000 / CLOCKS_PER_SEC;
    return left > 1 ? (uint32_t)left : 1;
}

bool request_program_for(Request *request, size_t model_index, Program *program, RunOptions *options)
{
    if (!model_index)
        request->started = clock();
    request->options.model = request->models[model_index];
    *options = request->options;
    size_t models_left = request->model_count - model_index;
    options->limits.cpu_ms = (uint32_t)((request_cpu_ms_left(request) + models_left - 1) / models_left);
    return request_program(request, program);
}

void request_free(Request *request)
{
    buffer_free(&request->draft.html);
    buffer_free(&request->draft.files);
    buffer_free(&request->draft.events);
    buffer_free(&request->draft.lowered);
    json_decref(request->draft.strings);
    json_decref(request->root.json);
}

Text draft_keep(Draft *draft, const char *string)
{
    if (!draft->strings)
        draft->strings = json_array();
    json_t *copy = json_string_nocheck(string);
    json_array_append_new(draft->strings, copy);
    return text_of(json_string_value(copy));
}
