/* Usage: train ROUNDS FILE...
 * Runs each program that often under a Node model and a browser model, for the profile that guides the
 * engine's compilation. What the programs print does not matter. */
#include "loop/loop.h"
#include "loop/tools/file.h"

#include <stdlib.h>

enum { CPU_MS = 20, CALLBACKS = 1000 };

static void run_under(const Model *model, const char *source)
{
    Program program = {.source = text_of(source), .name = text_of(""), .html = text_of("")};
    RunOptions options = {.model = model, .jitter_ms = DEFAULT_JITTER_MS, .limits = DEFAULT_LIMITS};
    options.limits.cpu_ms = CPU_MS;
    options.limits.callbacks = CALLBACKS;
    loop_run(&program, &options);
}

int main(int argc, char **argv)
{
    for (int i = 2; i < argc; i++) {
        char *source = file_read(argv[i]);
        for (long round = strtol(argv[1], NULL, 10); round > 0; round--) {
            run_under(model_default(), source);
            run_under(model_find(text_of("chrome")), source);
        }
        free(source);
    }
    return EXIT_SUCCESS;
}
