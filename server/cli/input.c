#include "server/cli/input.h"

#include "api/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { CHUNK = 1 << 14, MAX_INPUT = 16 << 20, MAX_FAULT = 128 };

static const char *system_fault(void)
{
    static char fault[MAX_FAULT];
    (void)snprintf(fault, sizeof fault, "cannot be read: %s", strerror(errno));
    return fault;
}

static const char *read_all(int descriptor, Buffer *contents)
{
    while (contents->size <= MAX_INPUT) {
        ssize_t size = read(descriptor, buffer_reserve(contents, CHUNK), CHUNK);
        if (size < 0)
            return system_fault();
        if (!size)
            return utf8_fault(buffer_text(contents));
        contents->size += (size_t)size;
    }
    return "is larger than 16 MiB";
}

const char *input_read(const char *path, Buffer *contents)
{
    if (!strcmp(path, "-"))
        return read_all(STDIN_FILENO, contents);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return system_fault();
    const char *fault = read_all(descriptor, contents);
    close(descriptor);
    return fault;
}

bool input_has_suffix(const char *path, const char *suffix)
{
    size_t size = strlen(path);
    return size >= strlen(suffix) && !strcmp(path + size - strlen(suffix), suffix);
}
