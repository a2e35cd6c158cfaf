/* The library's front: run one program under one model. A process runs one program at a time. */
#pragma once

#include "loop/buffer.h"
#include "loop/models/model.h"

typedef struct {
    Text name; /* relative to the program's folder: "lib/a.js" */
    Text text;
} ProgramFile;

typedef struct {
    double at_ms; /* after load */
    Text type;
    Text target; /* a selector */
    Text key;    /* for keydown and keyup; empty for "a" */
    Text text;   /* to type, for input and change; empty for "a" */
} UserEvent;

typedef enum { SYNTAX_DETECT, SYNTAX_SCRIPT, SYNTAX_MODULE } SourceSyntax;

/* Every Text is UTF-8 without a byte order mark, and is followed by a NUL. */
typedef struct {
    Text source;
    Text name; /* of the source's file, with no folder; empty for main.js or main.mjs */
    SourceSyntax syntax;
    const ProgramFile *files;
    size_t file_count;
    Text html;
    const UserEvent *events;
    size_t event_count;
} Program;

typedef struct {
    uint32_t cpu_ms;
    uint32_t memory_mb;
    uint32_t callbacks;
    uint32_t log_lines;
    uint32_t orderings;
    uint32_t wall_ms; /* how long a run on the real clock may last */
} Limits;

#define DEFAULT_LIMITS              \
    ((Limits){.cpu_ms = 2000,       \
              .memory_mb = 64,      \
              .callbacks = 1000000, \
              .log_lines = 10000,   \
              .orderings = 10000,   \
              .wall_ms = 30000})
enum { DEFAULT_JITTER_MS = 10, MAX_JITTER_MS = 60000, MAX_MEMORY_MB = 2048 };

/* The run's choice number `position`, counted from 0, takes `option` instead of the typical one. */
typedef struct {
    uint32_t position;
    uint32_t option;
} Departure;

/* One way through a run's choices. The departures are in order. */
typedef struct {
    const Departure *departures;
    size_t count;
} Schedule;

struct Outcome;

/* Watches a traced run while it goes on. */
typedef struct {
    void (*step)(void *opaque, const struct Outcome *so_far); /* the step is the last of its trace */
    void (*lull)(void *opaque); /* the next step may be long in coming: the run waits or computes */
    void *opaque;
} RunObserver;

typedef struct {
    const Model *model;
    bool real_clock;
    bool traces;
    const RunObserver *observer; /* may be NULL */
    uint32_t jitter_ms;
    Limits limits;
    bool seeded; /* draw each choice from `seed` instead of taking the typical option */
    uint64_t seed;
    const Schedule *schedule; /* take each choice from this, if it is not NULL */
    bool asks_everything;     /* for tests: make even the choices that cannot change the outcome */
} RunOptions;

typedef enum {
    STATUS_COMPLETED,
    STATUS_UNCAUGHT,
    STATUS_LIMIT,
    STATUS_UNSUPPORTED,
    STATUS_SYNTAX_ERROR, /* the main source does not parse, so nothing ran */
} Status;

/* A place in the user's code. `line` counts from 1, and is 0 where the place is not known. */
typedef struct {
    uint32_t line;
    uint32_t column;
    uint32_t file; /* 0 for the main source, n for files[n - 1], POSITION_IN_HTML for `html` */
} Position;

#define POSITION_IN_HTML UINT32_MAX

/* A run of bytes in Outcome.text. */
typedef struct {
    uint32_t start;
    uint32_t size;
} Span;

typedef struct {
    Span text;
    const char *level; /* "log", "info", "debug", "warn" or "error" */
    const char *phase;
    const char *queue;
    const char *task; /* the queue of the task that it belongs to, which differs in a tick or microtask */
    uint32_t turn;
    int64_t time_ns;
    Position position;
} LogLine;

/* An error or a warning. `hint` may be empty. */
typedef struct {
    Span name;
    Span message;
    Span hint;
    Position position;
} Report;

typedef struct Outcome {
    Status status;
    bool has_exit_code; /* false in browsers, and when a limit or an unsupported API cut the run */
    int exit_code;
    uint32_t choices;
    Schedule schedule; /* the choices that it took */
    const char *text;  /* what every Span points into: valid UTF-8 */
    size_t text_size;
    const struct Trace *trace; /* of loop/trace/step.h; NULL unless it was asked for, and in a copy */
    const LogLine *log;
    size_t log_count;
    const Report *errors; /* The last one ended the run; in a browser, each that the page reported. */
    size_t error_count;
    const Report *warnings;
    size_t warning_count;
    struct {
        const char *name; /* the field of the request's `limits`: "cpuMs" */
        uint64_t value;
        Span message; /* a sentence on what kept running and what it starved */
        Position position;
    } limit;
} Outcome;

/* Runs the program to its end. The outcome is valid until the next call. */
const Outcome *loop_run(const Program *program, const RunOptions *options);

/* Boots the model's heap image now, so that the first run does not pay for it. */
void loop_prepare(const Model *model);

/* Calls `visit` with the name of each global and built-in module that the model implements. */
void loop_list_apis(const Model *model, void (*visit)(const char *name, void *opaque), void *opaque);

/* "QuickJS-ng 0.18.0" */
const char *loop_engine_version(void);

static inline Text outcome_text(const Outcome *outcome, Span span)
{
    return (Text){outcome->text + span.start, span.size};
}

/* How many lines two outcomes print alike before they part. */
size_t outcome_common_lines(const Outcome *a, const Outcome *b);

/* Whether they print the same, end alike, and have the same exit code if both have one. */
bool outcome_equals(const Outcome *a, const Outcome *b);

/* A copy that outlives the next run, until outcome_free. */
Outcome outcome_copy(const Outcome *outcome);
void outcome_free(Outcome *outcome);

static inline bool outcome_was_cut(const Outcome *outcome)
{
    return outcome->status == STATUS_LIMIT || outcome->status == STATUS_UNSUPPORTED;
}
