/* Finds where a text stops being JSON, and says so as the model's engine would. */
#include "loop/engine/phrase.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const char *v8; /* NULL if V8 only names the token */
    const char *spidermonkey;
    const char *spidermonkey_at_end;
} Problem;

static const Problem NO_VALUE = {NULL, "unexpected character", "unexpected end of data"};
static const Problem BAD_KEYWORD = {NULL, "unexpected keyword", NULL};
static const Problem LEADING_ZERO = {NULL, "unexpected non-whitespace character after JSON data", NULL};
static const Problem TRAILING = {"Unexpected non-whitespace character after",
                                 "unexpected non-whitespace character after JSON data", NULL};
static const Problem NO_FIRST_KEY = {"Expected property name or '}' in", "expected property name or '}'",
                                     "end of data while reading object contents"};
static const Problem NO_KEY = {"Expected double-quoted property name in",
                               "expected double-quoted property name",
                               "end of data when property name was expected"};
static const Problem NO_COLON = {"Expected ':' after property name in",
                                 "expected ':' after property name in object",
                                 "end of data after property name when ':' was expected"};
static const Problem OPEN_OBJECT = {"Expected ',' or '}' after property value in",
                                    "expected ',' or '}' after property value in object",
                                    "end of data after property value in object"};
static const Problem OPEN_ARRAY = {"Expected ',' or ']' after array element in",
                                   "expected ',' or ']' after array element",
                                   "end of data when ',' or ']' was expected"};
static const Problem OPEN_STRING = {"Unterminated string in", "unterminated string", NULL};
static const Problem CONTROL = {"Bad control character in string literal in",
                                "bad control character in string literal", NULL};
static const Problem BAD_ESCAPE = {"Bad escaped character in", "bad escaped character", NULL};
static const Problem BAD_UNICODE = {"Bad Unicode escape in", "bad Unicode escape", NULL};
static const Problem NO_DIGITS = {"No number after minus sign in", "no number after minus sign", NULL};
static const Problem NO_FRACTION = {"Unterminated fractional number in", "unterminated fractional number",
                                    NULL};
static const Problem NO_EXPONENT = {"Exponent part is missing a number in",
                                    "missing digits after exponent indicator", NULL};

/* The text ends in a NUL, which nothing accepts. */
typedef struct {
    const char *at;
    const char *value; /* where the innermost value began */
} Scanner;

static bool accept(Scanner *scanner, const char *characters)
{
    bool is_next = *scanner->at && strchr(characters, *scanner->at);
    scanner->at += is_next;
    return is_next;
}

static bool accept_many(Scanner *scanner, const char *characters)
{
    size_t count = strspn(scanner->at, characters);
    scanner->at += count;
    return count > 0;
}

static bool accept_token(Scanner *scanner, const char *characters)
{
    accept_many(scanner, " \t\r\n");
    return accept(scanner, characters);
}

static const Problem *scan_escape(Scanner *scanner)
{
    if (!accept(scanner, "u"))
        return accept(scanner, "\"\\/bfnrt") ? NULL : &BAD_ESCAPE;
    for (int i = 0; i < 4; i++)
        if (!accept(scanner, "0123456789abcdefABCDEF"))
            return &BAD_UNICODE;
    return NULL;
}

static const Problem *scan_string(Scanner *scanner)
{
    const Problem *problem = NULL;
    while (!problem && !accept(scanner, "\"")) {
        if ((unsigned char)*scanner->at < ' ')
            return *scanner->at ? &CONTROL : &OPEN_STRING;
        if (*scanner->at++ == '\\')
            problem = scan_escape(scanner);
    }
    return problem;
}

static const Problem *scan_number(Scanner *scanner)
{
    static const char DIGITS[] = "0123456789";
    accept(scanner, "-");
    if (accept(scanner, "0")) {
        if (isdigit((unsigned char)*scanner->at))
            return &LEADING_ZERO;
    } else if (!accept_many(scanner, DIGITS)) {
        return &NO_DIGITS;
    }
    if (accept(scanner, ".") && !accept_many(scanner, DIGITS))
        return &NO_FRACTION;
    if (!accept(scanner, "eE"))
        return NULL;
    accept(scanner, "+-");
    return accept_many(scanner, DIGITS) ? NULL : &NO_EXPONENT;
}

static const Problem *scan_keyword(Scanner *scanner)
{
    const char *word = *scanner->at == 't' ? "true" : *scanner->at == 'f' ? "false" : "null";
    if (*scanner->at != *word)
        return &NO_VALUE;
    for (; *word && *scanner->at == *word; word++)
        scanner->at++;
    return *word ? &BAD_KEYWORD : NULL;
}

/* These recurse no deeper than the engine's own parser did, with smaller frames. */
static const Problem *scan_value(Scanner *scanner);

static const Problem *scan_member(Scanner *scanner, const Problem *no_key)
{
    const Problem *problem = accept_token(scanner, "\"") ? scan_string(scanner) : no_key;
    if (problem)
        return problem;
    return accept_token(scanner, ":") ? scan_value(scanner) : &NO_COLON;
}

static const Problem *scan_object(Scanner *scanner)
{
    if (accept_token(scanner, "}"))
        return NULL;
    const Problem *problem = scan_member(scanner, &NO_FIRST_KEY);
    while (!problem && accept_token(scanner, ","))
        problem = scan_member(scanner, &NO_KEY);
    return problem || accept_token(scanner, "}") ? problem : &OPEN_OBJECT;
}

static const Problem *scan_array(Scanner *scanner)
{
    if (accept_token(scanner, "]"))
        return NULL;
    const Problem *problem = scan_value(scanner);
    while (!problem && accept_token(scanner, ","))
        problem = scan_value(scanner);
    return problem || accept_token(scanner, "]") ? problem : &OPEN_ARRAY;
}

static bool starts_number(char character)
{
    return character == '-' || isdigit((unsigned char)character);
}

static const Problem *scan_value(Scanner *scanner)
{
    if (accept_token(scanner, "{"))
        return scan_object(scanner);
    if (accept(scanner, "["))
        return scan_array(scanner);
    if (accept(scanner, "\""))
        return scan_string(scanner);
    scanner->value = scanner->at;
    return starts_number(*scanner->at) ? scan_number(scanner) : scan_keyword(scanner);
}

/* In UTF-16 code units. */
typedef struct {
    size_t offset, line, column;
} Spot;

static bool continues_character(char byte)
{
    return (byte & 0xc0) == 0x80;
}

static Spot spot_of(const char *text, const char *at)
{
    Spot spot = {0, 1, 1};
    for (; text < at; text++) {
        size_t units = continues_character(*text) ? 0 : (unsigned char)*text >= 0xf0 ? 2 : 1;
        bool ends_line = *text == '\n' || (*text == '\r' && text[1] != '\n');
        spot = (Spot){spot.offset + units, spot.line + ends_line, ends_line ? 1 : spot.column + units};
    }
    return spot;
}

static const char *characters_after(const char *at, size_t count)
{
    for (; *at && count > 0; count--)
        do
            at++;
        while (continues_character(*at));
    return at;
}

static void add_token_in_context(Phrase *phrase, Text json, const char *at)
{
    enum { CONTEXT = 10 };
    if (text_equals(json, "undefined") || text_equals(json, "[object Object]") || text_equals(json, "NaN") ||
        text_equals(json, "Infinity")) {
        phrase_add(phrase, "\"%s\" is not valid JSON", json.data);
        return;
    }
    size_t offset = spot_of(json.data, at).offset;
    size_t length = spot_of(json.data, json.data + json.size).offset;
    bool cuts_start = length > 2 * (size_t)CONTEXT && offset >= CONTEXT;
    bool cuts_end = length > 2 * (size_t)CONTEXT && offset + CONTEXT < length;
    const char *start = characters_after(json.data, cuts_start ? offset - CONTEXT : 0);
    const char *end = characters_after(at, cuts_end ? CONTEXT : length);
    phrase_add(phrase, "Unexpected token '%.*s', %s\"%.*s\"%s is not valid JSON",
               (int)(characters_after(at, 1) - at), at, cuts_start ? "..." : "", (int)(end - start), start,
               cuts_end ? "..." : "");
}

static void add_as_v8(Phrase *phrase, Text json, const Problem *problem, const char *at)
{
    const Run *run = run_of(phrase->ctx);
    bool explains = TRAIT_OF(run, JSON_ERRORS_EXPLAIN);
    if (explains && problem->v8) {
        phrase_add(phrase, "%s", problem->v8);
    } else if (!*at) {
        phrase_add(phrase, "Unexpected end of JSON input");
        return;
    } else if (starts_number(*at) || *at == '"') {
        phrase_add(phrase, "Unexpected %s in", *at == '"' ? "string" : "number");
    } else if (explains) {
        add_token_in_context(phrase, json, at);
        return;
    } else {
        phrase_add(phrase, "Unexpected token %.*s in", (int)(characters_after(at, 1) - at), at);
    }
    Spot spot = spot_of(json.data, at);
    phrase_add(phrase, " JSON at position %zu", spot.offset);
    if (TRAIT_OF(run, JSON_ERRORS_HAVE_LINES))
        phrase_add(phrase, " (line %zu column %zu)", spot.line, spot.column);
}

void phrase_add_json_fault(Phrase *phrase, Text json)
{
    Scanner scanner = {json.data, json.data};
    const Problem *problem = scan_value(&scanner);
    if (!problem) {
        accept_token(&scanner, "");
        problem = &TRAILING;
    }
    if (!TRAIT_OF(run_of(phrase->ctx), SPIDERMONKEY)) {
        add_as_v8(phrase, json, problem, scanner.at);
        return;
    }
    Spot spot = spot_of(json.data, problem == &BAD_KEYWORD ? scanner.value : scanner.at);
    bool has_ended = !*scanner.at && problem->spidermonkey_at_end;
    phrase_add(phrase, "JSON.parse: %s at line %zu column %zu of the JSON data",
               has_ended ? problem->spidermonkey_at_end : problem->spidermonkey, spot.line, spot.column);
}
