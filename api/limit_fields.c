#include "api/limit_fields.h"

#include "loop/count.h"

#include <string.h>

static const struct {
    const char *name;
    size_t offset;
} limit_fields[] = {
    {"cpuMs", offsetof(Limits, cpu_ms)},        {"memoryMb", offsetof(Limits, memory_mb)},
    {"callbacks", offsetof(Limits, callbacks)}, {"logLines", offsetof(Limits, log_lines)},
    {"orderings", offsetof(Limits, orderings)}, {"wallMs", offsetof(Limits, wall_ms)},
};

Names limit_fields_names(void)
{
    Names names = {0};
    for (size_t i = 0; i < COUNT_OF(limit_fields); i++)
        names_add(&names, limit_fields[i].name);
    return names;
}

static bool read_limit(Request *request, const Value *value, size_t index)
{
    uint32_t limit = 0;
    memcpy(&limit, (const char *)request->ceilings + limit_fields[index].offset, sizeof limit);
    double number = 0;
    if (!value_whole(value, 1, UINT32_MAX, &number))
        return false;
    if (number > limit)
        return value_refuse(value, "is %.0f, above the ceiling of %u. A request can only lower a limit.",
                            number, limit);
    limit = (uint32_t)number;
    memcpy((char *)&request->options.limits + limit_fields[index].offset, &limit, sizeof limit);
    return true;
}

bool limit_fields_read(Request *request, const Value *value)
{
    Names names = limit_fields_names();
    if (!value_object(value, &names))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        Value limit = value_member(value, names.names[i]);
        if (!value_is_absent(&limit) && !read_limit(request, &limit, i))
            return false;
    }
    return true;
}

int limit_fields_find(Text name)
{
    size_t prefix = strlen("limits.");
    if (name.size > prefix && !memcmp(name.data, "limits.", prefix))
        name = (Text){name.data + prefix, name.size - prefix};
    Names names = limit_fields_names();
    return names_find(&names, name);
}

bool limit_fields_read_one(Request *request, int index, Text query)
{
    Value limits = value_member(&request->root, "limits");
    Value value = {limits.answer, &limits, .key = limit_fields[index].name, .query = query};
    return read_limit(request, &value, (size_t)index);
}
