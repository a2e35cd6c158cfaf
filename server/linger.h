/* Closing a socket with unread input resets it, and the client may lose the answer. After refusing a body
 * unread, the daemon therefore keeps the socket open for a moment and discards what still arrives. */
#pragma once

#include <event2/event.h>

/* Holds a duplicate of the socket until the client closes it, for five seconds at most. */
void linger_on(struct event_base *base, int socket);

/* Closes the sockets that are still held. */
void linger_end_all(void);
