/* Usage: embed OUTPUT.c ROOT FILE...
 * Compiles the library's JavaScript files to bytecode and writes the table of loop/core/library.h. */
#include "loop/engine/internals.h"
#include "loop/tools/file.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* On the file's first line, so that an error has the file's own line number. */
#define HEAD "(function (exports, require, module, globalThis) {'use strict';"

typedef struct {
    const char *path;
    char *name;
} Input;

static int by_name(const void *left, const void *right)
{
    return strcmp(((const Input *)left)->name, ((const Input *)right)->name);
}

static char *name_under(const char *root, const char *path)
{
    size_t start = strlen(root) + 1;
    const char *extension = strrchr(path, '.');
    if (strncmp(path, root, start - 1) != 0 || !extension || extension < path + start)
        errx(EXIT_FAILURE, "%s is not a JavaScript file under %s", path, root);
    return strndup(path + start, extension - path - start);
}

static char *read_wrapped(const char *path)
{
    char *body = file_read(path);
    char *wrapped;
    if (asprintf(&wrapped, HEAD "%s\n})", body) < 0)
        err(EXIT_FAILURE, "%s", path);
    free(body);
    return wrapped;
}

static JSValue compile(JSContext *ctx, const char *path)
{
    char *source = read_wrapped(path);
    JSValue script = JS_Eval(ctx, source, strlen(source), path, JS_EVAL_FLAG_COMPILE_ONLY);
    free(source);
    if (JS_IsException(script)) {
        JSValue error = JS_GetException(ctx);
        errx(EXIT_FAILURE, "%s:%u: %s", path, engine_error_place(ctx, error).line, JS_ToCString(ctx, error));
    }
    return script;
}

static void write_entry(FILE *output, JSContext *ctx, const Input *input)
{
    JSValue script = compile(ctx, input->path);
    size_t size;
    int flags = JS_WRITE_OBJ_BYTECODE | JS_WRITE_OBJ_STRIP_SOURCE | JS_WRITE_OBJ_STRIP_DEBUG;
    uint8_t *bytecode = JS_WriteObject(ctx, &size, script, flags);
    if (!bytecode)
        errx(EXIT_FAILURE, "%s: cannot write its bytecode", input->path);
    fprintf(output, "    {\"%s\", (const uint8_t *)\"", input->name);
    for (size_t i = 0; i < size; i++)
        fprintf(output, "\\%o", bytecode[i]);
    fprintf(output, "\", %zu},\n", size);
    js_free(ctx, bytecode);
    JS_FreeValue(ctx, script);
}

static void write_table(FILE *output, const Input *inputs, int count)
{
    /* Never freed: the engine's state holds objects for as long as a runtime lives. */
    static JSRuntime *volatile runtime;
    runtime = JS_NewRuntime();
    JSContext *ctx = runtime && internals_attach(runtime, &(Dialect){0}) ? JS_NewContext(runtime) : NULL;
    if (!ctx)
        errx(EXIT_FAILURE, "out of memory");
    fputs("#include \"loop/core/library.h\"\n\nconst LibraryFile LIBRARY_FILES[] = {\n", output);
    for (int i = 0; i < count; i++)
        write_entry(output, ctx, &inputs[i]);
    fprintf(output, "    {0},\n};\nconst size_t LIBRARY_FILE_COUNT = %d;\n", count);
}

int main(int argc, char **argv)
{
    if (argc < 3)
        errx(EXIT_FAILURE, "usage: embed OUTPUT.c ROOT FILE...");
    int count = argc - 3;
    Input inputs[count + 1];
    for (int i = 0; i < count; i++)
        inputs[i] = (Input){argv[i + 3], name_under(argv[2], argv[i + 3])};
    qsort(inputs, count, sizeof *inputs, by_name);

    FILE *output = fopen(argv[1], "w");
    if (!output)
        err(EXIT_FAILURE, "%s", argv[1]);
    write_table(output, inputs, count);
    if (fclose(output))
        err(EXIT_FAILURE, "%s", argv[1]);
    for (int i = 0; i < count; i++)
        free(inputs[i].name);
    return EXIT_SUCCESS;
}
