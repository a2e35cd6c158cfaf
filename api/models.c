#include "api/models.h"

#include "api/writer.h"

static void write_name(const char *name, void *out)
{
    write_separator(out);
    write_string(out, text_of(name));
}

static void write_member(Buffer *out, const char *key, const char *value)
{
    write_name(key, out);
    WRITE(out, ":");
    write_string(out, text_of(value));
}

static void write_traits(Buffer *out, const Model *model)
{
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (!trait_applies(trait, model->host))
            continue;
        write_separator(out);
        WRITE(out, "{");
        write_member(out, "name", trait_name(trait));
        buffer_printf(out, ",\"value\":%d", model->traits[trait]);
        write_member(out, "meaning", trait_meaning(trait));
        WRITE(out, "}");
    }
}

static void write_model(Buffer *out, const Model *model)
{
    WRITE(out, "{");
    write_member(out, "name", model->name);
    write_member(out, "title", model->title);
    write_member(out, "version", model->version);
    write_member(out, "host", model->host == HOST_NODE ? "node" : "browser");
    WRITE(out, ",\"phases\":[");
    for (const char *const *phase = model_phases(model); *phase; phase++)
        write_name(*phase, out);
    WRITE(out, "],\"traits\":[");
    write_traits(out, model);
    WRITE(out, "],\"apis\":[");
    loop_list_apis(model, write_name, out);
    WRITE(out, "]}");
}

static void write_json(Buffer *out)
{
    WRITE(out, "{");
    write_member(out, "default", model_default()->name);
    write_member(out, "engine", loop_engine_version());
    WRITE(out, ",\"models\":[");
    for (int i = 0; i < MODEL_COUNT; i++) {
        write_separator(out);
        write_model(out, model_at(i));
    }
    WRITE(out, "]}\n");
}

static void write_table(Buffer *out)
{
    static const char row[] = "%-8s %-20s %-10s ";
    buffer_printf(out, row, "model", "runtime", "version");
    WRITE(out, "phases\n");
    for (int i = 0; i < MODEL_COUNT; i++) {
        const Model *model = model_at(i);
        buffer_printf(out, row, model->name, model->title, model->version);
        for (const char *const *phase = model_phases(model); *phase; phase++)
            buffer_printf(out, "%s%s", *phase, phase[1] ? ", " : "\n");
    }
    buffer_printf(out, "\nThe default, also named node, is %s.\n", model_default()->name);
}

void models_write(Buffer *out, Format format)
{
    if (format == FORMAT_JSON)
        write_json(out);
    else if (format == FORMAT_TEXT)
        write_table(out);
    else
        for (int i = 0; i < MODEL_COUNT; i++)
            buffer_printf(out, "%s\n", model_at(i)->name);
}
