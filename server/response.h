/* Hands an exchange's answer to libmicrohttpd: a body, an embedded file or a stream of events. */
#pragma once

#include "server/exchange_state.h"

/* The answer must stay as it is until the request has completed. */
enum MHD_Result response_send(Exchange *exchange);
