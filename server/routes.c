#include "server/routes.h"

#include "server/asset.h"
#include "server/metrics.h"

#include <string.h>

static void answer_health(ApiAnswer *answer)
{
    answer->status = 200;
    answer->media = MEDIA_JSON;
    answer->body.size = 0;
    buffer_add_string(&answer->body, "{\"status\":\"ok\"}\n");
}

static const Route ROUTES[] = {
    {"/v1/run", "POST", .operation = API_RUN},
    {"/v1/explore", "POST", .operation = API_EXPLORE},
    {"/v1/compare", "POST", .operation = API_COMPARE},
    {"/v1/check", "POST", .operation = API_CHECK},
    {"/v1/models", "GET", .operation = API_MODELS},
    {"/healthz", "GET", .answer_here = answer_health, .is_probe = true},
    {"/metrics", "GET", .answer_here = metrics_answer},
};

enum { ROUTE_COUNT = sizeof ROUTES / sizeof *ROUTES };

const Route *route_find(const char *path, ApiAnswer *answer)
{
    for (const Route *route = ROUTES; route < ROUTES + ROUTE_COUNT; route++)
        if (!strcmp(path, route->path))
            return route;
    for (const Route *route = ASSET_ROUTES; route->path; route++)
        if (!strcmp(path, route->path))
            return route;

    Buffer known = {0};
    for (const Route *route = ROUTES; route < ROUTES + ROUTE_COUNT; route++)
        buffer_printf(&known, "%s%s %s", known.size ? ", " : "", route->method, route->path);
    api_problem(answer, 404, "There is nothing at this path. The routes are %s.", buffer_text(&known).data);
    buffer_free(&known);
    return NULL;
}

static bool is_for_get(const Route *route)
{
    return !strcmp(route->method, "GET");
}

bool route_takes(const Route *route, const char *method, ApiAnswer *answer)
{
    if (!strcmp(method, route->method) || (is_for_get(route) && !strcmp(method, "HEAD")))
        return true;
    api_problem(answer, 405, "%s does not take this method. Use %s.", route->path, route->method);
    return false;
}

bool route_is_guarded(const Route *route)
{
    return !route->asset && !route->is_probe;
}

const char *route_name(const Route *route)
{
    if (!route)
        return "none";
    return route->asset ? "file" : route->path;
}

const char *route_allow(const Route *route)
{
    return is_for_get(route) ? "GET, HEAD" : route->method;
}
