#include "api/check/diff.h"

#include "api/check/expect.h"
#include "api/writer.h"

enum { CONTEXT = 3, WINDOW = 60 };

static void write_line(Buffer *out, char mark, const json_t *lines, size_t index)
{
    buffer_printf(out, "%c ", mark);
    write_harmless(out, text_of_json(json_array_get(lines, index)));
    WRITE(out, "\n");
}

static bool is_shared(const json_t *a, size_t i, const json_t *b, size_t j)
{
    return json_equal(json_array_get(a, i), json_array_get(b, j));
}

static size_t clamp(size_t size)
{
    return size < WINDOW ? size : WINDOW;
}

/* The longest common subsequence of a window of lines from `start`. Returns whether lines are left. */
static bool write_window(Buffer *out, const json_t *a, const json_t *b, size_t start)
{
    size_t a_size = clamp(json_array_size(a) - start);
    size_t b_size = clamp(json_array_size(b) - start);
    uint8_t longest[WINDOW + 1][WINDOW + 1] = {0};
    for (size_t i = a_size; i--;) {
        for (size_t j = b_size; j--;) {
            uint8_t without = longest[i + 1][j] > longest[i][j + 1] ? longest[i + 1][j] : longest[i][j + 1];
            longest[i][j] = is_shared(a, start + i, b, start + j) ? longest[i + 1][j + 1] + 1 : without;
        }
    }
    for (size_t i = 0, j = 0; i < a_size || j < b_size;) {
        if (i < a_size && j < b_size && is_shared(a, start + i, b, start + j))
            write_line(out, ' ', b, start + (i++, j++));
        else if (j == b_size || (i < a_size && longest[i + 1][j] >= longest[i][j + 1]))
            write_line(out, '-', a, start + i++);
        else
            write_line(out, '+', b, start + j++);
    }
    return start + a_size < json_array_size(a) || start + b_size < json_array_size(b);
}

void diff_write(Buffer *out, const json_t *expected, const json_t *printed)
{
    size_t start = 0;
    while (is_shared(expected, start, printed, start))
        start++;
    if (json_equal(expected, printed))
        start = 0;
    start = start > CONTEXT ? start - CONTEXT : 0;
    if (start)
        buffer_printf(out, "  (%zu line%s before)\n", start, start == 1 ? "" : "s");
    if (write_window(out, expected, printed, start))
        WRITE(out, "  (and more)\n");
}
