/* A binary heap of deadlines, whose nodes live inside their owners. Ordering two deadlines may be a choice.
 */
#pragma once

#include "loop/core/clock.h"

/* A zeroed node is in no heap. */
typedef struct {
    Moment due;
    uint64_t sequence; /* of two equal deadlines, the one that was set first comes first */
    uint32_t place;    /* from 1 */
} HeapNode;

/* A zeroed Heap is empty. */
typedef struct {
    HeapNode **nodes;
    uint32_t count;
    uint64_t next_sequence;
} Heap;

/* Adds the node, or moves it if it is there already. */
void heap_set(Run *run, Heap *heap, HeapNode *node, Moment due);

/* The same for a node whose owner has set its `due` and `sequence`. */
void heap_place(Run *run, Heap *heap, HeapNode *node);

/* The heap's order. May be a choice. */
bool heap_precedes(Run *run, const HeapNode *a, const HeapNode *b);

/* Does nothing to a node that is in no heap. */
void heap_remove(Run *run, Heap *heap, HeapNode *node);

static inline HeapNode *heap_top(const Heap *heap)
{
    return heap->count ? heap->nodes[0] : NULL;
}
