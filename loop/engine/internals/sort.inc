/* V8's order of comparisons for a short array. It decides what a comparator logs, and the result if the
 * comparator is inconsistent, as `a > b` is. */

enum { SHORTEST_MERGED = 64 };

static void reverse_slots(ValueSlot *slots, size_t count)
{
    for (size_t i = 0; i < count / 2; i++) {
        ValueSlot slot = slots[i];
        slots[i] = slots[count - 1 - i];
        slots[count - 1 - i] = slot;
    }
}

/* The engine breaks ties by first position, which makes an earlier slot the smaller. */
static size_t order_first_run(ValueSlot *slots, size_t count, void *sorting)
{
    bool descends = js_array_cmp_generic(&slots[1], &slots[0], sorting) < 0;
    size_t end = 2;
    while (end < count && (js_array_cmp_generic(&slots[end], &slots[end - 1], sorting) < 0) == descends)
        end++;
    if (descends)
        reverse_slots(slots, end);
    return end;
}

static void insert_slot(ValueSlot *slots, size_t index, void *sorting)
{
    size_t low = 0;
    for (size_t high = index; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (js_array_cmp_generic(&slots[index], &slots[middle], sorting) < 0)
            high = middle;
        else
            low = middle + 1;
    }
    ValueSlot slot = slots[index];
    memmove(&slots[low + 1], &slots[low], (index - low) * sizeof *slots);
    slots[low] = slot;
}

static void sort_in_dialect(JSContext *ctx, void *base, size_t count, size_t size, cmp_f compare,
                            void *opaque)
{
    size_t shortest_with_run = dialect_of(ctx)->shortest_sort_with_run;
    if (compare != js_array_cmp_generic || !shortest_with_run || count >= SHORTEST_MERGED) {
        (rqsort)(base, count, size, compare, opaque);
        return;
    }
    for (size_t i = count >= shortest_with_run ? order_first_run(base, count, opaque) : 1; i < count; i++)
        insert_slot(base, i, opaque);
}
