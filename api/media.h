/* The Content-Type and Accept headers. */
#pragma once

#include "loop/buffer.h"

/* Whether the header's value names `type`, in any case and with any parameters. */
bool media_is(Text header, const char *type);

/* Whether Accept ranks text/plain above application/json. Of two equals, the first wins. */
bool media_prefers_text(Text accept);
