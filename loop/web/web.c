#include "loop/web/web.h"

#include "loop/web/event.h"
#include "loop/web/event_target.h"

void web_install(Run *run, const WebHost *host)
{
    run->web = arena_new(sizeof *run->web);
    run->web->host = host;
    event_define_class(run);
    event_target_define_class(run);
}
