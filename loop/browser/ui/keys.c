#include "loop/browser/ui/keys.h"

#include <ctype.h>
#include <stdio.h>

static const Key OTHERS[] = {
    {"Backspace", "Backspace", CODE_BACKSPACE, 0},
    {"Enter", "Enter", CODE_ENTER, '\r'},
    {"Escape", "Escape", CODE_ESCAPE, 0},
    {" ", "Space", CODE_SPACE, ' '},
    {"ArrowLeft", "ArrowLeft", 37, 0},
    {"ArrowUp", "ArrowUp", 38, 0},
    {"ArrowRight", "ArrowRight", 39, 0},
    {"ArrowDown", "ArrowDown", 40, 0},
    {",", "Comma", 188, ','},
    {".", "Period", 190, '.'},
    {"/", "Slash", 191, '/'},
    {"?", "Slash", 191, '?'},
    {"'", "Quote", 222, '\''},
    {"!", "Digit1", '1', '!'},
    {"@", "Digit2", '2', '@'},
};

Key keys_find(Run *run, Text name)
{
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++)
        if (text_equals(name, OTHERS[i].name))
            return OTHERS[i];
    unsigned char first = (unsigned char)name.data[0];
    if (name.size != 1 || !isalnum(first))
        run_unsupported(run, "A key other than a letter, a digit, one of ,./?'!@, a space, an arrow, Enter, "
                             "Escape or Backspace");
    Key key = {.name = {(char)first}, .code = toupper(first), .character = (char)first};
    snprintf(key.place, sizeof key.place, "%s%c", isdigit(first) ? "Digit" : "Key", key.code);
    return key;
}
