#include "loop/engine/messages.h"

#include "loop/engine/phrase.h"

#include <string.h>

typedef struct {
    const char *pattern;
    const char *site;
    Trait trait;
    const char *v8;
    const char *spidermonkey;
} Wording;

#define TRAIT_ALWAYS FIRST_LIBRARY_TRAIT

static const Wording WORDINGS[] = {
#define SAY(pattern, site, trait, v8, spidermonkey) {pattern, site, TRAIT_##trait, v8, spidermonkey},
#include "loop/engine/messages.def"
#undef SAY
};

typedef struct {
    const Fault *fault;
    Text wildcards[2];
} Match;

static bool matches(const char *pattern, const char *text, Text *wildcards)
{
    for (; *pattern != '*'; pattern++, text++)
        if (*pattern != *text || !*text)
            return *pattern == *text;
    for (size_t size = strlen(text) + 1; size-- > 0;) {
        *wildcards = (Text){text, size};
        if (matches(pattern + 1, text + size, wildcards + 1))
            return true;
    }
    return false;
}

static bool add_string(Phrase *phrase, const char *text)
{
    if (text)
        phrase_add(phrase, "%s", text);
    return text != NULL;
}

static bool add_with(Phrase *phrase, void (*add)(Phrase *, JSValueConst), JSValueConst value)
{
    if (!JS_IsUninitialized(value))
        add(phrase, value);
    return !JS_IsUninitialized(value);
}

static bool is_unnamed(const char *expression)
{
    return !expression || !strcmp(expression, "(intermediate value)") || !strcmp(expression, "undefined") ||
           !strcmp(expression, "null");
}

/* The engine's message does not say what kind of key it names. */
static void add_property(Phrase *phrase, Text name, bool is_spidermonkey)
{
    bool is_symbol = name.size > strlen("Symbol.") && !strncmp(name.data, "Symbol.", strlen("Symbol."));
    bool is_index = name.size && strspn(name.data, "0123456789") == name.size;
    const char *format = is_symbol ? "Symbol(%.*s)" : "%.*s";
    if (is_spidermonkey)
        format = is_symbol || is_index ? "%.*s" : "\"%.*s\"";
    phrase_add(phrase, format, (int)name.size, name.data);
}

static bool add_unexpected(Phrase *phrase, const Fault *fault)
{
    const Run *run = run_of(phrase->ctx);
    const char *kind = fault->token_kind;
    if (!kind)
        return false;
    if (!strcmp(kind, "end"))
        phrase_add(phrase, "Unexpected end of input");
    else if (!strcmp(kind, "other") && strchr("@#\\", *fault->token))
        phrase_add(phrase, "Invalid or unexpected token");
    else if (!strcmp(kind, "other") || !strcmp(kind, "keyword"))
        phrase_add(phrase, TRAIT_OF(run, EARLY_V8_MESSAGES) ? "Unexpected token %s" : "Unexpected token '%s'",
                   fault->token);
    else if (!strcmp(kind, "identifier") && TRAIT_OF(run, ERRORS_NAME_IDENTIFIERS))
        phrase_add(phrase, "Unexpected identifier '%s'", fault->token);
    else
        phrase_add(phrase, "Unexpected %s", strcmp(kind, "template") ? kind : "template string");
    return true;
}

/* False if the fact is not known. The letters are explained in messages.def. */
static bool add_fact(Phrase *phrase, const Match *match, char letter)
{
    const Fault *fault = match->fault;
    switch (letter) {
    case '1':
    case '2':
        phrase_add(phrase, "%.*s", (int)match->wildcards[letter - '1'].size,
                   match->wildcards[letter - '1'].data);
        return true;
    case 'p':
        add_property(phrase, match->wildcards[0], TRAIT_OF(run_of(phrase->ctx), SPIDERMONKEY));
        return true;
    case 'e':
        return add_string(phrase, fault->expression);
    case 'n':
        return !is_unnamed(fault->expression) && add_string(phrase, fault->expression);
    case 'c':
        return add_string(phrase, fault->callee);
    case 'f':
        return add_string(phrase, fault->site);
    case 'v':
        return add_with(phrase, phrase_add_value, fault->value);
    case 'V':
        return add_with(phrase, phrase_add_typed, fault->value);
    case 's':
        return add_with(phrase, phrase_add_source, fault->value);
    case 't':
        return add_with(phrase, phrase_add_type, fault->value);
    case 'k':
        return add_with(phrase, phrase_add_value, fault->key);
    case 'a':
        return add_with(phrase, phrase_add_value, fault->argument);
    case 'T':
        return add_string(phrase, fault->token);
    case 'u':
        return add_unexpected(phrase, fault);
    case 'j':
        if (fault->json)
            phrase_add_json_fault(phrase, (Text){fault->json, fault->json_size});
        return fault->json != NULL;
    default:
        if (JS_IsObject(fault->ancestors))
            phrase_add_circle(phrase, fault->ancestors, fault->value);
        return JS_IsObject(fault->ancestors);
    }
}

static bool fill_in(Phrase *phrase, const char *template, const Match *match)
{
    phrase->size = 0;
    for (const char *mark; (mark = strchr(template, '$')); template = mark + 2) {
        phrase_add(phrase, "%.*s", (int)(mark - template), template);
        if (!add_fact(phrase, match, mark[1]))
            return false;
    }
    return add_string(phrase, template);
}

static bool applies(const Run *run, const Wording *wording, Match *match)
{
    const char *site = match->fault->site;
    return (wording->trait == TRAIT_ALWAYS || run->model->traits[wording->trait]) &&
           (!wording->site || (site && !strcmp(wording->site, site))) &&
           matches(wording->pattern, match->fault->message, match->wildcards);
}

JSValue messages_reword(JSContext *ctx, const Fault *fault, int *rank)
{
    const Run *run = run_of(ctx);
    Phrase phrase = {.ctx = ctx};
    Match match = {.fault = fault};
    for (int i = 0; i < (int)COUNT_OF(WORDINGS) && i < *rank; i++) {
        const char *template = TRAIT_OF(run, SPIDERMONKEY) ? WORDINGS[i].spidermonkey : WORDINGS[i].v8;
        if (template && applies(run, &WORDINGS[i], &match) && fill_in(&phrase, template, &match)) {
            *rank = i;
            return JS_NewStringLen(ctx, phrase.text, phrase.size);
        }
    }
    return JS_UNDEFINED;
}
