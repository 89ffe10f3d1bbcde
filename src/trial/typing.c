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

static bool add_word(const char *before, const json_t *value, Buffer *line)
{
    const char *text = json_string_value(value);
    buffer_add_text(line, before);
    if (text)
        buffer_add_text(line, text);
    else
        json_write(line, value);
    return text ? text[0] && text_is_word(text, "-_")
                : json_is_number(value) || json_is_boolean(value);
}

static bool add_words(const json_t *list, Buffer *line)
{
    bool ok = !list || json_is_array(list);
    for (size_t i = 0; ok && i < json_array_size(list); i++)
        ok = add_word(" ", json_array_get(list, i), line);
    return ok;
}

static bool write_verb_and_items(json_t *action, Buffer *line)
{
    bool ok = add_word("", json_object_get(action, "verb"), line) &&
              add_words(json_object_get(action, "items"), line);
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach(action, key, value) {
        if (strcmp(key, "verb") == 0 || strcmp(key, "items") == 0)
            continue;
        buffer_printf(line, " %s", key);
        ok = ok && text_is_word(key, "") && add_word("=", value, line);
    }
    return ok;
}

static bool write_command(const json_t *action, Buffer *line)
{
    const char *verb = json_text_at(action, "verb");
    if (strcmp(verb, "play") == 0)
        return add_word("", json_object_get(action, "move"), line) &&
               add_words(json_object_get(action, "args"), line);
    const char *text = json_text_at(action, "text");
    char *tidy = text_tidy(text);
    bool ok = strcmp(verb, "type") == 0 && text[0] && text[0] != '{' && strcmp(tidy, text) == 0;
    free(tidy);
    buffer_add_text(line, text);
    return ok;
}

bool typing_write_line(json_t *action, bool reads_lines, Buffer *line)
{
    size_t size = line->size;
    bool ok = reads_lines ? write_command(action, line) : write_verb_and_items(action, line);
    if (!ok)
        line->size = size;
    return ok;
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
