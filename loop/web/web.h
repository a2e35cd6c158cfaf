/* The web's interfaces that Node has too. What differs between the two is asked of the host. */
#pragma once

#include "loop/core/map.h"
#include "loop/core/run.h"

typedef struct EventTarget EventTarget;

typedef struct {
    void (*before_listener)(Run *run, JSValueConst listener);

    /* If the listener threw, takes the exception from the context. */
    void (*after_listener)(Run *run, bool threw);

    /* The function for the text of an `on...` attribute, or null once its error is reported. */
    JSValue (*compile_handler)(Run *run, EventTarget *target, JSAtom type, JSValueConst body);
} WebHost;

struct Web {
    const WebHost *host;
    Map prototypes;       /* by Interface */
    EventTarget *global;  /* the global object as a target, or NULL if it is none */
    const JSValue *event; /* whose listener is running, or NULL */
    uint32_t last_listener_id;
};

/* Call it before anything else in this folder. It defines no global. */
void web_install(Run *run, const WebHost *host);
