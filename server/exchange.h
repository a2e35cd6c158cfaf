/* One HTTP request from its headers to its answer: libmicrohttpd's callbacks.
 *
 * Suspending and resuming a connection costs four system calls, which is much for a short run. So an
 * exchange that waits for a worker is at first only polled: each MHD_run asks it again for its answer. */
#pragma once

#include "server/live.h"
#include "server/pool.h"
#include "server/visit.h"

#include <microhttpd.h>

/* The closure of each callback. */
typedef struct {
    Pool *pool;
    Lives lives;
    struct event *due; /* activated when an answer is ready, so that MHD_run is called */
    uint32_t polled;   /* how many exchanges are; while any is, MHD_get_timeout always gives 0 */
    bool suspending;   /* the next poll suspends them */
    bool progressed;   /* set whenever an exchange does more than wait */
    uint32_t last_id;
    Visits visits;
} ExchangeCommons;

void exchange_on_connection(void *commons, struct MHD_Connection *connection, void **socket_context,
                            enum MHD_ConnectionNotificationCode code);

void *exchange_on_target(void *commons, const char *target, struct MHD_Connection *connection);

enum MHD_Result exchange_on_request(void *commons, struct MHD_Connection *connection, const char *path,
                                    const char *method, const char *version, const char *upload,
                                    size_t *upload_size, void **request_context);

void exchange_on_completed(void *commons, struct MHD_Connection *connection, void **request_context,
                           enum MHD_RequestTerminationCode code);
