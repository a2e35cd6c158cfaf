#include "loop/browser/dom/words.h"

#include "loop/browser/dom/node.h"

#include <ctype.h>

static bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\f' || c == '\r';
}

Text words_take(Text *rest)
{
    size_t start = 0;
    while (start < rest->size && is_space(rest->data[start]))
        start++;
    size_t end = start;
    while (end < rest->size && !is_space(rest->data[end]))
        end++;
    Text word = {rest->data + start, end - start};
    *rest = (Text){rest->data + end, rest->size - end};
    return word;
}

bool words_include(Text words, Text wanted)
{
    for (Text word = words_take(&words); word.size; word = words_take(&words))
        if (node_texts_equal(word, wanted))
            return true;
    return false;
}

bool words_list_name(const char *names, Text name)
{
    for (const char *end; *names; names = end + (*end == ' ')) {
        for (end = names; *end && *end != ' ';)
            end++;
        if ((size_t)(end - names) == name.size &&
            tolower((unsigned char)*names) == tolower((unsigned char)*name.data) &&
            node_names_equal((Text){names, name.size}, name))
            return true;
    }
    return false;
}
