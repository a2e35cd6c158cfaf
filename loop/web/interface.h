/* Web IDL interfaces as data. A constructor and its prototype are built on first use. */
#pragma once

#include "loop/web/web.h"

typedef struct Interface Interface;

struct Interface {
    const char *name;
    const Interface *parent;
    const JSCFunctionListEntry *members;
    size_t member_count;
    const JSCFunctionListEntry *constants; /* on both the constructor and the prototype */
    size_t constant_count;
    const char *const *event_handlers; /* "onclick" and its like, then NULL */

    /* Makes an instance with that prototype. NULL if the program may not. */
    JSValue (*construct)(Run *run, const Interface *interface, JSValueConst prototype, int argc,
                         JSValueConst *argv);
    int required_arguments;
};

#define MEMBERS(entries) .members = (entries), .member_count = COUNT_OF(entries)
#define CONSTANTS(entries) .constants = (entries), .constant_count = COUNT_OF(entries)

/* Rows of those tables. A `_FOR` row passes `magic` to its function. */
#define WEB_ACCESSOR (JS_PROP_CONFIGURABLE | JS_PROP_ENUMERABLE)
#define WEB_CONSTANT(name, value) JS_PROP_INT32_DEF(name, value, JS_PROP_ENUMERABLE)
#define WEB_ATTRIBUTE(name, get, set) JS_CGETSET_DEF2(name, get, set, WEB_ACCESSOR)
#define WEB_ATTRIBUTE_FOR(name, get, set, magic) JS_CGETSET_MAGIC_DEF2(name, get, set, magic, WEB_ACCESSOR)
#define WEB_METHOD(name, length, function) JS_CFUNC_DEF2(name, length, function, JS_PROP_C_W_E)
#define WEB_METHOD_FOR(method, length, function, value)                                            \
    {                                                                                              \
        .name = (method), .prop_flags = JS_PROP_C_W_E, .def_type = JS_DEF_CFUNC, .magic = (value), \
        .u.func = {(length), JS_CFUNC_generic_magic, {.generic_magic = (function)}},               \
    }

/* Both are lent, and live as long as the run. */
JSValueConst interface_prototype(Run *run, const Interface *interface);
JSValueConst interface_constructor(Run *run, const Interface *interface);

bool interface_inherits(const Interface *interface, const Interface *ancestor);

/* Throws a TypeError and returns false if `method` was given fewer than `required` arguments. */
bool interface_has_arguments(JSContext *ctx, const char *method, int argc, int required);

/* Throws the TypeError for a member that is used on the wrong kind of object. */
JSValue interface_throw_illegal_invocation(JSContext *ctx);

JSValue interface_throw_dom_exception(JSContext *ctx, const char *name, const char *message);

/* The value as a string, interned. JS_ATOM_NULL if that threw. */
JSAtom interface_to_atom(JSContext *ctx, JSValueConst value);

bool interface_atom_is(JSContext *ctx, JSAtom atom, const char *string);

/* A member of an options dictionary, which may be undefined or null. The flag is -1 if reading threw. */
JSValue interface_read_option(JSContext *ctx, JSValueConst options, const char *name);
int interface_read_flag(JSContext *ctx, JSValueConst options, const char *name);

/* A `construct` for a constructor that is real but not modelled. */
JSValue interface_refuse(Run *run, const Interface *interface, JSValueConst prototype, int argc,
                         JSValueConst *argv);
