#include "server/listener.h"

#include <err.h>
#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static int listen_at(const struct addrinfo *address)
{
    int listener = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener < 0)
        return -1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (!bind(listener, address->ai_addr, address->ai_addrlen) && !listen(listener, SOMAXCONN))
        return listener;
    close(listener);
    return -1;
}

int listener_open(const char *host, uint32_t port)
{
    char service[NI_MAXSERV];
    (void)snprintf(service, sizeof service, "%u", port);
    struct addrinfo *addresses;
    int error = getaddrinfo(host, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &addresses);
    if (error) {
        warnx("cannot listen on \"%s\": %s. Give --host an address of this machine.", host,
              gai_strerror(error));
        return -1;
    }
    int listener = listen_at(addresses);
    if (listener < 0)
        warnx("cannot listen on %s port %u: %s. Choose another with %s.", host, port, strerror(errno),
              errno == EADDRINUSE || errno == EACCES ? "--port" : "--host");
    freeaddrinfo(addresses);
    return listener;
}

bool listener_is_loopback(int listener)
{
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } address = {.v6 = {0}};
    getsockname(listener, &address.any, &(socklen_t){sizeof address});
    if (address.any.sa_family == AF_INET)
        return ntohl(address.v4.sin_addr.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    const struct in6_addr *v6 = &address.v6.sin6_addr;
    return IN6_IS_ADDR_LOOPBACK(v6) || (IN6_IS_ADDR_V4MAPPED(v6) && v6->s6_addr[12] == IN_LOOPBACKNET);
}

void listener_announce(int listener)
{
    struct sockaddr_storage address = {0};
    socklen_t size = sizeof address;
    char host[NI_MAXHOST];
    char port[NI_MAXSERV];
    getsockname(listener, (struct sockaddr *)&address, &size);
    getnameinfo((struct sockaddr *)&address, size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    if (address.ss_family == AF_INET6)
        (void)fprintf(stderr, "tickd listening on http://[%s]:%s\n", host, port);
    else
        (void)fprintf(stderr, "tickd listening on http://%s:%s\n", host, port);
}
