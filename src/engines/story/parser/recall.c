#include "engines/story/parser/recall.h"

/* Answers and OOPS add to a sentence, which must not grow for ever. */
enum { STORED_BYTES_MAX = 8 * PARSER_LINE_MAX };

static json_t *ids_of(const Entities *entities)
{
    json_t *ids = json_array();
    for (size_t i = 0; i < entities->count; i++)
        json_array_append_new(ids, json_string(entity_id(entities->items[i])));
    return ids;
}

Entities recall_entities(Parsing *parsing, const json_t *ids)
{
    Entities entities = { 0 };
    for (size_t i = 0; i < json_array_size(ids); i++) {
        const char *id = json_string_value(json_array_get(ids, i));
        Entity *entity = id ? play_find(parsing->play, id) : NULL;
        if (entity)
            array_push(&entities, entity);
    }
    array_push(&parsing->scratch, entities.items);
    return entities;
}

static json_t *pins_to_json(const Sentence *sentence)
{
    json_t *pins = NULL;
    for (size_t at = 0; at < sentence->count; at++) {
        const Pin *pin = sentence->words[at].pin;
        if (!pin)
            continue;
        pins = pins ? pins : json_array();
        json_array_append_new(pins, json_pack("{sIsosb}", "at", (json_int_t)at, "ids",
                                              ids_of(&pin->things), "all", pin->means_all));
    }
    return pins;
}

json_t *recall_store(Parsing *parsing, const char *key, const Sentence *sentence)
{
    json_t *stored = json_object();
    json_object_set_new(stored, "text", json_string(sentence->text));
    json_t *pins = pins_to_json(sentence);
    if (pins)
        json_object_set_new(stored, "pins", pins);
    json_object_set_new(parsing->memory, key, stored);
    return stored;
}

bool recall_position(const json_t *stored, size_t limit, size_t *at)
{
    int64_t position = json_int_at(stored, "at");
    *at = (size_t)position;
    return position >= 0 && *at < limit;
}

static void load_pins(Parsing *parsing, const json_t *pins, Sentence *sentence)
{
    for (size_t i = 0; i < json_array_size(pins); i++) {
        const json_t *stored = json_array_get(pins, i);
        size_t at = 0;
        if (!recall_position(stored, sentence->count, &at))
            continue;
        Pin *pin = scratch_new(&parsing->scratch, sizeof *pin);
        pin->things = recall_entities(parsing, json_object_get(stored, "ids"));
        pin->means_all = json_bool_at(stored, "all");
        sentence->words[at].pin = pin;
    }
}

const json_t *recall_load(Parsing *parsing, const char *key, Sentence *sentence)
{
    const json_t *stored = json_object_get(parsing->memory, key);
    Slice text = slice_of(json_text_at(stored, "text"));
    if (text.size == 0 || text.size > STORED_BYTES_MAX)
        return NULL;
    *sentence = sentence_of(parsing, text);
    load_pins(parsing, json_object_get(stored, "pins"), sentence);
    return sentence->count > 0 ? stored : NULL;
}

void recall_forget(Parsing *parsing, const char *key)
{
    json_object_del(parsing->memory, key);
}

const json_t *recall_pronoun(const Parsing *parsing, const char *pronoun)
{
    const json_t *ids = json_object_get(json_object_get(parsing->memory, "pronouns"), pronoun);
    return json_array_size(ids) > 0 ? ids : NULL;
}

static void set_pronoun(json_t *memory, const char *pronoun, const Entities *meaning)
{
    json_t *pronouns = json_object_get(memory, "pronouns");
    if (!json_is_object(pronouns)) {
        pronouns = json_object();
        json_object_set_new(memory, "pronouns", pronouns);
    }
    json_object_set_new(pronouns, pronoun, ids_of(meaning));
}

/* Players guess at what the story has not told them, so a creature answers to more than one. */
static const char *pronouns_for(Play *play, Entity *thing)
{
    const char *pronoun = attribute_text(play, thing, "pronoun");
    if (words_include("he she", pronoun))
        return *pronoun == 'h' ? "him" : "her";
    if (attribute_flag(play, thing, "plural"))
        return "it them";
    bool is_animate = attribute_flag(play, thing, "animate");
    if (strcmp(pronoun, "they") == 0)
        return is_animate ? "him her them" : "it them";
    return is_animate && !*pronoun ? "it him her" : "it";
}

void parser_mention(Play *play, json_t *memory, Entity *thing)
{
    static const char *const pronouns[] = { "it", "him", "her", "them" };
    const char *fitting = pronouns_for(play, thing);
    for (size_t i = 0; i < COUNT_OF(pronouns); i++) {
        if (words_include(fitting, pronouns[i]))
            set_pronoun(memory, pronouns[i], &(Entities){ .items = &thing, .count = 1 });
    }
}

static void mention_other(Parsing *parsing, Entity *thing)
{
    if (thing && thing != parsing->player && !attribute_flag(parsing->play, thing, "room"))
        parser_mention(parsing->play, parsing->memory, thing);
}

/* The noun comes last, so that after UNLOCK DOOR WITH KEY it is the door. */
void recall_mentions(Parsing *parsing, const Command *command)
{
    mention_other(parsing, command->actor);
    mention_other(parsing, command->second);
    if (command->nouns.count == 1)
        mention_other(parsing, command->nouns.items[0]);
    if (command->is_list)
        set_pronoun(parsing->memory, "them", &command->nouns);
}
