#include "loop/browser/dom/words.h"

#include "loop/browser/dom/node.h"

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

static bool has(Text words, Text wanted, bool (*equal)(Text, Text))
{
    for (Text word = words_take(&words); word.size; word = words_take(&words))
        if (equal(word, wanted))
            return true;
    return false;
}

bool words_include(Text words, Text wanted)
{
    return has(words, wanted, node_texts_equal);
}

bool words_list_name(const char *names, Text name)
{
    return has(text_of(names), name, node_names_equal);
}
