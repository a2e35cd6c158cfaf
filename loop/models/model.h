/* The model table: each runtime is a name and a row of traits. */
#pragma once

#include "loop/buffer.h"

typedef enum { HOST_NODE, HOST_BROWSER } HostKind;

typedef enum {
#define TRAIT(name, value, meaning) TRAIT_##name,
#include "loop/models/traits.def"
#undef TRAIT
    FIRST_LIBRARY_TRAIT
} Trait;

/* With those of library_traits.def. */
extern const Trait TRAIT_COUNT;

typedef struct {
    const char *name;    /* "node18", "chrome" */
    const char *title;   /* "Node.js 18" */
    const char *version; /* the release that it follows: "18.20.8" */
    HostKind host;
    int index; /* its place in the table */
    const short *traits;
} Model;

enum { MODEL_COUNT = 20 };

const Model *model_at(int index);

/* Ignores case and takes "node-18", "node 18" and "v18.20.5" for "node18". NULL if there is none. */
const Model *model_find(Text name);

/* The newest long-term-support Node. */
const Model *model_default(void);

/* The names of the model's loop phases in order, then NULL. */
const char *const *model_phases(const Model *model);

/* NULL if no trait has that name. */
const Trait *trait_find(const char *name);

const char *trait_name(Trait trait);
const char *trait_meaning(Trait trait);

/* Whether the trait says anything about models of that host. */
bool trait_applies(Trait trait, HostKind host);
