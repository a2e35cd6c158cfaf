#include "loop/core/watchdog.h"

#include <pthread.h>
#include <signal.h>
#include <stddef.h>
#include <sys/time.h>

enum { TICK_MS = 10, GRACE_TICKS = 5 };

static volatile sig_atomic_t ticks_left;
static volatile sig_atomic_t is_watching;
static volatile sig_atomic_t is_held;
static void (*volatile on_stuck)(void);
static bool is_ticking;

static void tick(int signal_number)
{
    if (is_watching && --ticks_left < -GRACE_TICKS && !is_held)
        on_stuck();
}

/* A child process does not inherit the timer. */
static void forget_timer(void)
{
    is_ticking = false;
}

static void start_ticking(void)
{
    struct sigaction action = {.sa_handler = tick, .sa_flags = SA_RESTART | SA_NODEFER};
    sigaction(SIGVTALRM, &action, NULL);
    struct timeval period = {0, TICK_MS * 1000L};
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){period, period}, NULL);
    pthread_atfork(NULL, NULL, forget_timer);
    is_ticking = true;
}

void watchdog_start(uint32_t cpu_ms, void (*stuck)(void))
{
    if (!is_ticking)
        start_ticking();
    /* The first tick may come at once, so it does not count. */
    ticks_left = (sig_atomic_t)((cpu_ms + TICK_MS - 1ULL) / TICK_MS) + 1;
    on_stuck = stuck;
    is_held = false;
    is_watching = true;
}

void watchdog_stop(void)
{
    is_watching = false;
}

bool watchdog_is_due(void)
{
    return ticks_left <= 0;
}

void watchdog_hold(bool held)
{
    is_held = held;
}

void watchdog_add(Buffer *buffer, const void *data, size_t size)
{
    watchdog_hold(true);
    buffer_add(buffer, data, size);
    watchdog_hold(false);
}
