#include "loop/core/source.h"

#include "loop/core/map.h"
#include "loop/engine/engine.h"

#include <string.h>

/* The engine's atoms serve as the hashes of names. */
typedef struct Sources {
    Map files;
    char *named_path;
    JSAtom last_path;
    uint32_t last_file;
    bool last_is_known;
} Sources;

static Sources *sources_of(Run *run)
{
    if (run->sources)
        return run->sources;
    run->sources = arena_new(sizeof(Sources));
    for (size_t i = 0; i < run->program->file_count; i++) {
        const ProgramFile *file = &run->program->files[i];
        map_add(&run->sources->files, JS_NewAtomLen(run->ctx, file->name.data, file->name.size),
                (void *)file);
    }
    return run->sources;
}

const char *source_main_path(Run *run, bool is_module)
{
    Text name = run->program->name;
    if (!name.size)
        return is_module ? SOURCE_MODULE : SOURCE_SCRIPT;
    Sources *sources = sources_of(run);
    if (!sources->named_path) {
        sources->named_path = arena_new(sizeof SOURCE_FOLDER + name.size);
        memcpy(stpcpy(sources->named_path, SOURCE_FOLDER), name.data, name.size);
    }
    return sources->named_path;
}

const ProgramFile *source_find(Run *run, Text name)
{
    if (!run->program->file_count)
        return NULL;
    JSAtom atom = JS_NewAtomLen(run->ctx, name.data, name.size);
    const ProgramFile *file = map_get(&sources_of(run)->files, atom);
    JS_FreeAtom(run->ctx, atom);
    return file;
}

static bool find_file_number(Run *run, const char *path, uint32_t *number)
{
    if (strncmp(path, SOURCE_FOLDER, strlen(SOURCE_FOLDER)) != 0)
        return false;
    const char *name = path + strlen(SOURCE_FOLDER);
    const ProgramFile *file = source_find(run, text_of(name));
    /* A page's script goes by the query of its URL too. */
    file = file ? file : source_find(run, (Text){name, strcspn(name, "?#")});
    *number = run->program->html.size && strcmp(path, SOURCE_HTML) == 0 ? POSITION_IN_HTML
              : file ? (uint32_t)(file - run->program->files) + 1
                     : 0;
    return true;
}

Position source_position_of_place(Run *run, EnginePlace place)
{
    if (!place.line)
        return (Position){0};
    Sources *sources = sources_of(run);
    if (place.file != sources->last_path) {
        const char *path = JS_AtomToCString(run->ctx, place.file);
        sources->last_is_known = find_file_number(run, path, &sources->last_file);
        sources->last_path = JS_DupAtom(run->ctx, place.file);
        JS_FreeCString(run->ctx, path);
    }
    return sources->last_is_known ? (Position){place.line, place.column, sources->last_file} : (Position){0};
}

Position source_position(Run *run)
{
    return source_position_of_place(run, engine_current_place(run->ctx));
}

Position source_position_of_error(Run *run, JSValueConst error)
{
    return source_position_of_place(run, engine_error_place(run->ctx, error));
}
