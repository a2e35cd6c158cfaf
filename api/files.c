#include "api/files.h"

#include "api/utf8.h"

#include <string.h>

static const char *spelling_fault(Text name)
{
    if (name.size > MAX_FILE_NAME)
        return "is longer than 255 bytes";
    if (name.size && name.data[0] == '/')
        return "is absolute; name it from the program's folder";
    for (size_t i = 0; i < name.size; i++) {
        if (name.data[i] == '\\')
            return "holds a backslash; write folders with /";
        if ((unsigned char)name.data[i] < ' ')
            return "holds a control character";
    }
    return NULL;
}

/* Follows one step of a path from `normal`. False if it leads out of the folder. */
static bool follow(char *normal, Text step)
{
    size_t size = strlen(normal);
    if (text_equals(step, "..")) {
        char *slash = strrchr(normal, '/');
        *(slash ? slash : normal) = '\0';
        return size > 0;
    }
    if (step.size && !text_equals(step, ".")) {
        if (size)
            normal[size++] = '/';
        memcpy(normal + size, step.data, step.size);
        normal[size + step.size] = '\0';
    }
    return true;
}

const char *file_name_normalise(Text name, char normal[static MAX_FILE_NAME + 1])
{
    normal[0] = '\0';
    const char *fault = spelling_fault(name);
    for (size_t start = 0, end = 0; !fault && end <= name.size; end++) {
        if (end < name.size && name.data[end] != '/')
            continue;
        if (!follow(normal, (Text){name.data + start, end - start}))
            fault = "leads out of the program's folder";
        start = end + 1;
    }
    return fault;
}

/* `taken` maps each name so far to true for a file and to false for a folder. */
static const char *claim(json_t *taken, const char *name)
{
    static const char both[] = "makes one name both a file and a folder";
    const json_t *earlier = json_object_get(taken, name);
    if (earlier)
        return json_is_true(earlier) ? "names the same file as an earlier one" : both;
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
        if (json_is_true(json_object_getn(taken, name, (size_t)(slash - name))))
            return both;
        json_object_setn_new_nocheck(taken, name, (size_t)(slash - name), json_false());
    }
    json_object_set_new_nocheck(taken, name, json_true());
    return NULL;
}

static bool read_file(const Value *file, json_t *taken, Draft *draft)
{
    char normal[MAX_FILE_NAME + 1];
    Text name = text_of(file->key);
    const char *fault = file_name_normalise(name, normal);
    if (!fault)
        fault = !*normal || name.data[name.size - 1] == '/' ? "names no file" : claim(taken, normal);
    if (fault)
        return value_refuse(file->parent, "has a bad name: \"%.*s\" %s.", QUOTED(name), fault);
    Text text;
    if (!value_text(file, &text))
        return false;
    buffer_add(&draft->files, &(ProgramFile){draft_keep(draft, normal), utf8_without_bom(text)},
               sizeof(ProgramFile));
    return true;
}

bool files_read(const Value *files, Draft *draft)
{
    bool valid = value_object(files, NULL);
    json_t *taken = json_object();
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (files->json, key, member) {
        Value file = value_member(files, key);
        valid = valid && read_file(&file, taken, draft);
    }
    json_decref(taken);
    return valid;
}

bool file_name_suits_program(Text name)
{
    const char *dot = strrchr(name.data, '.');
    return name.size <= MAX_FILE_NAME && strcspn(name.data, "/\\") == name.size && !utf8_fault(name) && dot &&
           (!strcmp(dot, ".js") || !strcmp(dot, ".mjs") || !strcmp(dot, ".cjs"));
}
