/* The Content-Type and Accept headers. */
#pragma once

#include "loop/buffer.h"

/* Whether the header's value names `type`, in any case and with any parameters. */
bool media_is(Text header, const char *type);

/* Whether Accept ranks `type` above application/json. Of two equals, the first wins. */
bool media_prefers(Text accept, const char *type);

/* Takes what precedes the next `separator` off `list`, and returns it without blanks around it. */
Text media_take_item(Text *list, char separator);
