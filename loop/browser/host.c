/* The browser as a kind of runtime. */
#include "loop/console/console.h"
#include "loop/core/run.h"

static void run_page(Run *run)
{
    run_unsupported(run, "window");
}

static const NativeModule NATIVES[] = {{0}};

const Host BROWSER_HOST = {.clock_grain = 1, .natives = NATIVES, .boot = console_install, .run = run_page};
