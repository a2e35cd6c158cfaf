/* Lists of words with ASCII white space between them, such as a `class` attribute. */
#pragma once

#include "loop/buffer.h"

/* Cuts the first word off `rest`. It is empty if there is none. */
Text words_take(Text *rest);

bool words_include(Text words, Text wanted);

/* Whether the name is among `names`, which have one space between them. It ignores ASCII case. */
bool words_list_name(const char *names, Text name);
