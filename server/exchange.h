/* One HTTP request from its headers to its answer: libmicrohttpd's callbacks. */
#pragma once

#include "server/pool.h"

#include <microhttpd.h>

/* The closure of each callback. */
typedef struct {
    Pool *pool;
    struct event *resumed; /* activated when a connection has been resumed and MHD_run is due */
    uint32_t last_id;
} ExchangeCommons;

void exchange_on_connection(void *commons, struct MHD_Connection *connection, void **socket_context,
                            enum MHD_ConnectionNotificationCode code);

enum MHD_Result exchange_on_request(void *commons, struct MHD_Connection *connection, const char *path,
                                    const char *method, const char *version, const char *upload,
                                    size_t *upload_size, void **request_context);

void exchange_on_completed(void *commons, struct MHD_Connection *connection, void **request_context,
                           enum MHD_RequestTerminationCode code);
