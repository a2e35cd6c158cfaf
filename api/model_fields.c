#include "api/model_fields.h"

#include <string.h>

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

bool model_fields_read_one(Request *request, const Value *value)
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

bool model_fields_read_list(Request *request, const Value *value)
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
