/* One value of a request, from the JSON body or from the query, which knows its own path. Each function that
 * returns false has answered 400 with that path: "tasks[0].do[1].op must be a string." */
#pragma once

#include "api/names.h"
#include "api/problem.h"

#include <jansson.h>

typedef struct Value {
    ApiAnswer *answer;
    const struct Value *parent; /* NULL for the request itself */
    const char *key;            /* NULL for an item of an array */
    size_t index;
    json_t *json; /* NULL in the query, and for a member that is absent */
    Text query;
} Value;

Value value_member(const Value *object, const char *key);
Value value_item(const Value *array, size_t index);

/* JSON's null counts as absent. */
bool value_is_absent(const Value *value);

/* The format continues a sentence whose subject is the path. */
bool value_refuse(const Value *value, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Refuses `given` as an unknown `noun` at this path, with advice on the valid ones. */
bool value_refuse_name(const Value *value, const char *noun, Text given, const Names *valid);

bool value_text(const Value *value, Text *text);
bool value_boolean(const Value *value, bool *boolean);
bool value_number(const Value *value, double min, double max, double *number);
bool value_whole(const Value *value, double min, double max, double *number);

/* A string that is one of `valid`. */
bool value_choice(const Value *value, const char *noun, const Names *valid, int *index);

/* An object with no other members than `valid`, or with any members if that is NULL. */
bool value_object(const Value *value, const Names *valid);
bool value_array(const Value *value);
