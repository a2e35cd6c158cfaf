#include "api/events.h"

#include "api/fields.h"

static bool read_word(const Value *object, const char *key, Text *word)
{
    Value value = value_member(object, key);
    return value_text(&value, word) && (word->size || value_refuse(&value, "must not be empty."));
}

static bool read_event(const Value *value, UserEvent *event)
{
    static const Names names = {{"at", "type", "target", "key", "text"}, 5};
    Value at = value_member(value, "at");
    Value key = value_member(value, "key");
    Value text = value_member(value, "text");
    return value_object(value, &names) && (value_is_absent(&key) || read_word(value, "key", &event->key)) &&
           (value_is_absent(&text) || read_word(value, "text", &event->text)) &&
           (value_is_absent(&at) || value_number(&at, 0, MAX_TIME_MS, &event->at_ms)) &&
           read_word(value, "type", &event->type) && read_word(value, "target", &event->target);
}

bool events_read(Request *request, const Value *value)
{
    if (!value_array(value))
        return false;
    for (size_t i = 0; i < json_array_size(value->json); i++) {
        Value item = value_item(value, i);
        UserEvent event = {0};
        if (!read_event(&item, &event))
            return false;
        buffer_add(&request->draft.events, &event, sizeof event);
    }
    return true;
}
