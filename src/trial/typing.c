#include "trial/typing.h"

#include <stdlib.h>

#include "base/text.h"

json_t *typing_value(const char *text)
{
    json_t *value = json_parse_stored(slice_of(text));
    return value ? value : json_string(text);
}

static json_t *action_from_words(char *line)
{
    char *rest = NULL;
    const char *verb = strtok_r(line, " \t", &rest);
    json_t *action = json_pack("{ss}", "verb", verb ? verb : "");
    json_t *items = json_array();
    for (char *word; verb && (word = strtok_r(NULL, " \t", &rest));) {
        char *equals = strchr(word, '=');
        if (equals) {
            *equals = '\0';
            json_object_set_new(action, word, typing_value(equals + 1));
        } else {
            json_array_append_new(items, json_string(word));
        }
    }
    if (json_array_size(items) > 0)
        json_object_set(action, "items", items);
    json_decref(items);
    return action;
}

void typing_write_action(const char *line, bool reads_lines, Buffer *action)
{
    char *text = memory_copy_text(line);
    text_repair(text);
    json_t *body = text[0] == '{' ? json_parse_stored(slice_of(text)) : NULL;
    if (!json_is_string(json_object_get(body, "verb"))) {
        json_decref(body);
        body = reads_lines ? json_pack("{ss ss}", "verb", "type", "text", text)
                           : action_from_words(text);
    }
    json_write(action, body);
    json_decref(body);
    free(text);
}

void typing_list_items(const Parts *items, Buffer *text)
{
    for (size_t i = 0; i < items->list.count; i++) {
        const Part *part = &items->list.items[i];
        json_t *item = json_parse_stored(parts_json(items, part));
        const char *name = json_text_at(item, "name");
        if (name[0] && !json_object_get(item, "in")) {
            buffer_printf(text, "%s  %s: %s%s", text->size ? "\n" : "", part->key, name,
                          json_object_get(item, "hand") ? ", in your hand" : "");
        }
        json_decref(item);
    }
}
