#include "api/api.h"

#include "api/check/check.h"
#include "api/compare.h"
#include "api/explore.h"
#include "api/models.h"
#include "api/request.h"
#include "api/run_operation.h"

static void handle_models(Request *request, ApiAnswer *answer)
{
    models_write(&answer->body, request->format);
}

void api_handle(const ApiRequest *request, const Limits *ceilings, ApiAnswer *answer)
{
    static void (*const handlers[])(Request *, ApiAnswer *) = {[API_RUN] = run_handle,
                                                               [API_MODELS] = handle_models,
                                                               [API_EXPLORE] = explore_handle,
                                                               [API_COMPARE] = compare_handle,
                                                               [API_CHECK] = check_handle};
    Request valid;
    if (request_read(&valid, request, ceilings, answer)) {
        ApiMedia media = valid.format == FORMAT_JSON ? MEDIA_JSON : MEDIA_TEXT;
        *answer = (ApiAnswer){.status = HTTP_OK, .media = media, .body = answer->body};
        answer->body.size = 0;
        handlers[request->operation](&valid, answer);
    }
    request_free(&valid);
}
