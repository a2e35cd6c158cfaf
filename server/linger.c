#include "server/linger.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/queue.h>
#include <sys/socket.h>
#include <unistd.h>

enum { LINGER_SECONDS = 5, MAX_LINGERERS = 1024, DISCARDED_AT_ONCE = 1 << 16 };

typedef struct Lingerer {
    struct event *reader;
    struct event *deadline;
    LIST_ENTRY(Lingerer) link;
} Lingerer;

static LIST_HEAD(, Lingerer) lingerers;
static unsigned lingerer_count;

static void end(Lingerer *lingerer)
{
    int socket = event_get_fd(lingerer->reader);
    LIST_REMOVE(lingerer, link);
    lingerer_count--;
    event_free(lingerer->reader);
    event_free(lingerer->deadline);
    close(socket);
    free(lingerer);
}

static bool discard_input(int socket)
{
    char discarded[DISCARDED_AT_ONCE];
    ssize_t size = recv(socket, discarded, sizeof discarded, MSG_DONTWAIT);
    return size > 0 || (size < 0 && errno == EAGAIN);
}

static void on_event(evutil_socket_t socket, short what, void *lingerer)
{
    if (what & EV_TIMEOUT || !discard_input(socket))
        end(lingerer);
}

void linger_on(struct event_base *base, int socket)
{
    int copy = lingerer_count < MAX_LINGERERS ? fcntl(socket, F_DUPFD_CLOEXEC, 0) : -1;
    if (copy < 0)
        return;
    Lingerer *lingerer = malloc(sizeof *lingerer);
    if (!lingerer)
        abort();
    lingerer->reader = event_new(base, copy, EV_READ | EV_PERSIST, on_event, lingerer);
    lingerer->deadline = evtimer_new(base, on_event, lingerer);
    event_add(lingerer->reader, NULL);
    evtimer_add(lingerer->deadline, &(struct timeval){.tv_sec = LINGER_SECONDS});
    LIST_INSERT_HEAD(&lingerers, lingerer, link);
    lingerer_count++;
    shutdown(copy, SHUT_WR);
}

void linger_end_all(void)
{
    for (Lingerer *lingerer = LIST_FIRST(&lingerers), *next; lingerer; lingerer = next) {
        next = LIST_NEXT(lingerer, link);
        end(lingerer);
    }
}
