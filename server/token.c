#include "server/token.h"

#include <ctype.h>
#include <err.h>
#include <nettle/memops.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_TOKEN = 4096 };

static const char VARIABLE[] = "TICKD_TOKEN";

static Text trimmed(Text text)
{
    while (text.size && isspace((unsigned char)text.data[0]))
        text = (Text){text.data + 1, text.size - 1};
    while (text.size && isspace((unsigned char)text.data[text.size - 1]))
        text.size--;
    return text;
}

static Text after(Text text, size_t size)
{
    return (Text){text.data + size, text.size - size};
}

static Token token_of(Text text)
{
    Token token = {.is_set = true};
    struct sha256_ctx hash;
    sha256_init(&hash);
    sha256_update(&hash, text.size, (const uint8_t *)text.data);
    sha256_digest(&hash, sizeof token.digest, token.digest);
    return token;
}

static bool set(Token *token, Text text, const char *source)
{
    Text word = trimmed(text);
    bool valid = word.size && text.size <= MAX_TOKEN;
    for (size_t i = 0; i < word.size; i++)
        valid = valid && isgraph((unsigned char)word.data[i]);
    if (valid)
        *token = token_of(word);
    else
        warnx("%s must hold one token of 1 to %d visible ASCII characters", source, MAX_TOKEN);
    return valid;
}

static bool read_file(Token *token, const char *path)
{
    static const char BOM[] = "\xEF\xBB\xBF";
    char bytes[MAX_TOKEN + sizeof BOM] = "";
    FILE *file = fopen(path, "re");
    if (!file) {
        warn("cannot read --token-file (TICKD_TOKEN_FILE) \"%s\"", path);
        return false;
    }
    Text text = {bytes, fread(bytes, 1, sizeof bytes, file)};
    (void)fclose(file);
    return set(token, after(text, strncmp(bytes, BOM, strlen(BOM)) ? 0 : strlen(BOM)), path);
}

bool token_load(Token *token, const char *path)
{
    char *variable = getenv(VARIABLE);
    bool loaded = true;
    *token = (Token){0};
    if (*path)
        loaded = read_file(token, path);
    else if (variable && *variable)
        loaded = set(token, text_of(variable), VARIABLE);
    /* /proc shows the bytes that the process started with, whatever is unset later. */
    if (variable)
        explicit_bzero(variable, strlen(variable));
    unsetenv(VARIABLE);
    return loaded;
}

bool token_matches(const Token *token, Text authorization)
{
    static const char SCHEME[] = "Bearer ";
    if (authorization.size < strlen(SCHEME) || strncasecmp(authorization.data, SCHEME, strlen(SCHEME)) != 0)
        return false;
    Token given = token_of(trimmed(after(authorization, strlen(SCHEME))));
    return memeql_sec(given.digest, token->digest, sizeof given.digest);
}
