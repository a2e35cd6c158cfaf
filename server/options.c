#include "server/options.h"

#include "server/cors.h"
#include "server/hosts.h"

#include <ctype.h>
#include <err.h>
#include <getopt.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/param.h>

enum { MAX_WORKERS = 1024, DAY_MS = 24 * 60 * 60 * 1000 };

typedef struct {
    const char *name;
    const char *variable;
    size_t offset; /* of a uint32_t in ServeOptions, or of a string if `most` is 0 */
    uint32_t least;
    uint32_t most;
    const char *meaning;
} Option;

#define AT(field) offsetof(ServeOptions, field)

static const Option OPTIONS[] = {
    {"host", "TICKD_HOST", AT(host), 0, 0, "address to listen on"},
    {"port", "TICKD_PORT", AT(port), 0, UINT16_MAX, "port to listen on; 0 takes a free one"},
    {"workers", "TICKD_WORKERS", AT(workers), 1, MAX_WORKERS, "processes that run programs"},
    {"spare-workers", "TICKD_SPARE_WORKERS", AT(spare_workers), 0, MAX_WORKERS,
     "more of them while all are slow"},
    {"worker-requests", "TICKD_WORKER_REQUESTS", AT(worker_requests), 1, INT32_MAX,
     "requests until a worker is replaced"},
    {"queue", "TICKD_QUEUE", AT(queue), 1, 1000000, "requests that may wait for a worker"},
    {"live-runs", "TICKD_LIVE_RUNS", AT(live_runs), 0, MAX_WORKERS, "streams and real-clock runs at once"},
    {"cors-origin", "TICKD_CORS_ORIGIN", AT(cors_origins), 0, 0,
     "origins whose pages may call, or *; repeatable"},
    {"allow-host", "TICKD_ALLOW_HOST", AT(allowed_hosts), 0, 0,
     "more Host names to answer, or *; repeatable"},
    {"token-file", "TICKD_TOKEN_FILE", AT(token_file), 0, 0, "bearer token to demand; or set TICKD_TOKEN"},
    {"rate-limit", "TICKD_RATE_LIMIT", AT(rate_limit), 0, 1000000,
     "requests a minute of a client; 0 is no limit"},
    {"client-header", "TICKD_CLIENT_HEADER", AT(client_header), 0, 0,
     "where a proxy puts the client's address"},
    {"connections", "TICKD_CONNECTIONS", AT(connections), 1, 1000000, "open connections at once"},
    {"buffer-mb", "TICKD_BUFFER_MB", AT(buffer_mb), 2, 1000000, "memory for large bodies and answers"},
    {"client-ms", "TICKD_CLIENT_MS", AT(client_ms), 1, DAY_MS, "time to send a request, or read an answer"},
    {"drain-ms", "TICKD_DRAIN_MS", AT(drain_ms), 0, DAY_MS, "time to finish requests after SIGTERM"},
    {"request-log", "TICKD_REQUEST_LOG", AT(request_log), 0, 1, "1 logs each request on standard output"},
    {"cpu-ms", "TICKD_CPU_MS", AT(ceilings.cpu_ms), 1, DAY_MS, "most processor time of a run"},
    {"memory-mb", "TICKD_MEMORY_MB", AT(ceilings.memory_mb), 1, MAX_MEMORY_MB, "most memory of a run"},
    {"callbacks", "TICKD_CALLBACKS", AT(ceilings.callbacks), 1, INT32_MAX, "most callbacks of a run"},
    {"log-lines", "TICKD_LOG_LINES", AT(ceilings.log_lines), 1, INT32_MAX, "most printed lines of a run"},
    {"orderings", "TICKD_ORDERINGS", AT(ceilings.orderings), 1, INT32_MAX, "most orderings of a search"},
    {"wall-ms", "TICKD_WALL_MS", AT(ceilings.wall_ms), 1, DAY_MS, "longest run on the real clock"},
};

enum { OPTION_COUNT = sizeof OPTIONS / sizeof *OPTIONS };

/* A worker for each core, but never just one, which a single slow run would block. */
static ServeOptions defaults(void)
{
    cpu_set_t cores;
    int core_count = sched_getaffinity(0, sizeof cores, &cores) ? 1 : CPU_COUNT(&cores);
    return (ServeOptions){.host = "127.0.0.1",
                          .port = 8080,
                          .workers = (uint32_t)MAX(core_count, 2),
                          .spare_workers = 4,
                          .worker_requests = 50000,
                          .queue = 1024,
                          .live_runs = 64,
                          .cors_origins = "",
                          .allowed_hosts = "",
                          .token_file = "",
                          .client_header = "",
                          .connections = 4096,
                          .buffer_mb = 256,
                          .client_ms = 30000,
                          .drain_ms = 8000,
                          .request_log = 1,
                          .ceilings = DEFAULT_LIMITS};
}

static void *field_of(const Option *option, ServeOptions *options)
{
    return (char *)options + option->offset;
}

static bool set(const Option *option, const char *value, ServeOptions *options)
{
    if (!option->most) {
        *(const char **)field_of(option, options) = value;
        return true;
    }
    char *end;
    unsigned long long number = strtoull(value, &end, 10);
    if (!isdigit((unsigned char)*value) || *end || number < option->least || number > option->most) {
        warnx("--%s (%s) takes a whole number from %u to %u, not \"%s\"", option->name, option->variable,
              option->least, option->most, value);
        return false;
    }
    *(uint32_t *)field_of(option, options) = (uint32_t)number;
    return true;
}

static OptionsResult reject(const char *fault, const char *argument)
{
    warnx("%s \"%s\"; `tickd serve --help` lists the options", fault, argument);
    return OPTIONS_WRONG;
}

static const char *append(Buffer *list, const char *entry)
{
    buffer_printf(list, "%s%s", list->size ? "," : "", entry);
    return buffer_text(list).data;
}

/* Fills `values` by row of the table. */
static OptionsResult read_arguments(int argc, char **argv, const char **values)
{
    struct option known[OPTION_COUNT + 2] = {[OPTION_COUNT] = {"help", no_argument, NULL, 'h'}};
    for (int row = 0; row < OPTION_COUNT; row++)
        known[row] = (struct option){OPTIONS[row].name, required_argument, NULL, row};
    static Buffer lists[OPTION_COUNT];
    for (int row = 0; row < OPTION_COUNT; row++)
        lists[row].size = 0;
    optind = 0;
    for (int at = 1, found; (found = getopt_long(argc, argv, "+:h", known, NULL)) != -1; at = optind) {
        if (found == 'h')
            return OPTIONS_HELP;
        if (found >= OPTION_COUNT)
            return reject(found == ':' ? "no value after" : "unknown option", argv[at]);
        bool is_list =
            OPTIONS[found].offset == AT(cors_origins) || OPTIONS[found].offset == AT(allowed_hosts);
        values[found] = is_list ? append(&lists[found], optarg) : optarg;
    }
    return optind < argc ? reject("unexpected argument", argv[optind]) : OPTIONS_OK;
}

static bool complete(ServeOptions *options)
{
    return cors_check_origins(options->cors_origins) && hosts_check_names(options->allowed_hosts) &&
           token_load(&options->token, options->token_file);
}

OptionsResult options_parse(int argc, char **argv, ServeOptions *options)
{
    const char *values[OPTION_COUNT];
    for (int row = 0; row < OPTION_COUNT; row++) {
        const char *variable = getenv(OPTIONS[row].variable);
        values[row] = variable && *variable ? variable : NULL;
    }
    *options = defaults();
    OptionsResult result = read_arguments(argc, argv, values);
    for (int row = 0; row < OPTION_COUNT && result == OPTIONS_OK; row++)
        if (values[row] && !set(&OPTIONS[row], values[row], options))
            result = OPTIONS_WRONG;
    return result == OPTIONS_OK && !complete(options) ? OPTIONS_WRONG : result;
}

void options_print_help(FILE *out)
{
    ServeOptions standard = defaults();
    (void)fputs("usage: tickd serve [--OPTION VALUE]...\n\n"
                "Serves the HTTP API. An option wins over its environment variable.\n\n",
                out);
    for (const Option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        (void)fprintf(out, "  --%-15s %-21s %s ", option->name, option->variable, option->meaning);
        const void *value = field_of(option, &standard);
        if (option->most)
            (void)fprintf(out, "(%u)\n", *(const uint32_t *)value);
        else
            (void)fprintf(out, "(%s)\n", **(const char *const *)value ? *(const char *const *)value : "none");
    }
}
