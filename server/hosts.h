/* Which Host names the daemon answers. A page can point its own name at 127.0.0.1 and so pass the browser's
 * same-origin rule, but its requests still bear that name. */
#pragma once

#include "loop/loop.h"

/* Whether the value of a Host header is empty, an IP address, localhost, a name under localhost or one of
 * the comma-separated `names`, in which * stands for all. The port is not judged. */
bool hosts_allow(const char *names, Text host);

/* Whether the list is well formed. If not, says why on standard error. */
bool hosts_check_names(const char *names);
