/* Gives our objects the members that they have in the model's real runtime: what the version lacks is absent,
 * and what we lack is there but ends the run as unsupported when it is used.
 *
 * A surface is named by its path from the global object ("process", "Buffer", "Element.prototype",
 * "document") or from a built-in module ("node:fs", "node:fs.promises", "node:fs/promises",
 * "node:net.Socket"). */
#pragma once

#include "loop/core/lazy.h"

/* Whether the model has the built-in module, given as the program wrote it: "fs", "node:fs", "node:test". It
 * knows which versions lack the `node:` prefix and which modules need it. */
bool surface_has_module(const Model *model, const char *specifier, bool is_import);

/* Visits the names in `require('module').builtinModules`. */
void surface_list_modules(const Model *model, NameVisitor *visit, void *opaque);

/* Fits `object` to the surface `name`, and with it the classes, prototypes and objects that it holds in data
 * properties. Call it once the object has its members and its own lazy ones. Fitting an object again, or to a
 * name that is not recorded, does nothing. Globals are fitted without being asked. */
void surface_apply(Run *run, JSValueConst object, const char *name);

/* The same for what `object` holds as `member`, unless that is a getter or is not made yet. */
void surface_apply_held(Run *run, JSValueConst object, const char *member, const char *name);

/* Defines a member, which it takes, with the attributes of its row. Returns false if it threw. */
bool surface_define(Run *run, JSValueConst object, const char *name, JSValue value, const SurfaceRow *row);

/* The exports of a module that we lack altogether ("node:child_process"): every member refuses. */
JSValue surface_missing_module(Run *run, const char *name);

/* Reads a member for an export of an ES module. Where reading would refuse and no module imports that name,
 * it gives an object that refuses when it is used. */
JSValue surface_get_export(Run *run, JSValueConst exports, JSAtom name);

/* 'native:surface' */
void surface_fill_module(Run *run, JSValueConst exports);
