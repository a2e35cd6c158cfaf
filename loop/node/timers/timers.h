/* Node's timers, as the loop sees them. */
#pragma once

#include "loop/node/node.h"

void timers_install(Node *node, JSValueConst global);
void timers_run_phase(Node *node);

/* When the nearest timer, ref'd or not, wakes the loop. False if there is none. */
bool timers_next_due(Node *node, Moment *due);

/* The next asynchronous id, of a Timeout or an Immediate. */
uint32_t timers_new_id(Node *node);

/* 'native:timers' */
void timers_fill_module(Run *run, JSValueConst exports);

bool timers_keep_alive(const Node *node);
size_t timers_count(const Node *node);
uint32_t timers_ref_count(const Node *node);

/* Where each list has a libuv timer of its own, closing one takes until the close phase. */
bool timers_are_closing(const Node *node);
void timers_finish_closing(Node *node);

/* Whether the last phase ran a timer that need not have been due yet, because nothing else could have run. */
bool timers_took_for_granted(const Node *node);
