#include "loop/core/heap.h"

#include "loop/core/arena.h"

bool heap_precedes(Run *run, const HeapNode *a, const HeapNode *b)
{
    return a->sequence < b->sequence ? clock_le(run, a->due, b->due) : !clock_le(run, b->due, a->due);
}

static HeapNode *at(const Heap *heap, uint32_t place)
{
    return heap->nodes[place - 1];
}

static void put(Heap *heap, HeapNode *node, uint32_t place)
{
    heap->nodes[place - 1] = node;
    node->place = place;
}

/* The nodes lie all over memory, so a walk down a large heap would wait for each in turn. */
static void prefetch_children(const Heap *heap, uint32_t left_parent)
{
    for (uint32_t place = 2 * left_parent; place < 2 * left_parent + 4 && place <= heap->count; place++)
        __builtin_prefetch(at(heap, place));
}

/* Finds the node's place, starting from an empty one. */
static void settle(Run *run, Heap *heap, HeapNode *node, uint32_t place)
{
    for (; place > 1 && heap_precedes(run, node, at(heap, place / 2)); place /= 2)
        put(heap, at(heap, place / 2), place);
    for (uint32_t child = 2 * place; child <= heap->count; place = child, child *= 2) {
        prefetch_children(heap, child);
        if (child < heap->count && heap_precedes(run, at(heap, child + 1), at(heap, child)))
            child++;
        if (heap_precedes(run, node, at(heap, child)))
            break;
        put(heap, at(heap, child), place);
    }
    put(heap, node, place);
}

void heap_set(Run *run, Heap *heap, HeapNode *node, Moment due)
{
    node->due = due;
    node->sequence = heap->next_sequence++;
    heap_place(run, heap, node);
}

void heap_place(Run *run, Heap *heap, HeapNode *node)
{
    if (!node->place) {
        heap->nodes = arena_grow(heap->nodes, heap->count, sizeof(HeapNode *));
        put(heap, node, ++heap->count);
    }
    settle(run, heap, node, node->place);
}

void heap_remove(Run *run, Heap *heap, HeapNode *node)
{
    if (!node->place)
        return;
    HeapNode *last = at(heap, heap->count--);
    if (last != node)
        settle(run, heap, last, node->place);
    node->place = 0;
}
