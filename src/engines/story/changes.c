#include "engines/story/changes.h"

#include <stdlib.h>

#include "engines/story/records.h"

static bool may_change(const Play *play, Keeping keeping)
{
    return play->mode == PLAY_ACTING || (play->mode == PLAY_REMEMBERING && keeping == KEPT);
}

void change_attribute(Play *play, Entity *entity, Keeping keeping, const char *name, json_t *value)
{
    const json_t *stored = json_object_get(entity->attributes[keeping], name);
    if (!may_change(play, keeping) || stored == value || json_equal(stored, value)) {
        json_decref(value);
        return;
    }
    RecordId record = story_attribute_record(entity, keeping, name);
    turn_touch(play->turn, record.text);
    world_set(play->world, entity, keeping, name, value);
}

void change_holder(Play *play, Entity *entity, Entity *holder)
{
    if (entity->holder == holder || (play->mode != PLAY_LOADING && !may_change(play, SAVED)))
        return;
    if (play->turn)
        turn_touch(play->turn, entity->id);
    size_t count = holder ? holder->contents.count : 0;
    int64_t last = count > 0 ? holder->contents.items[count - 1]->at : -1;
    world_place(play->world, entity, holder, last < JSON_SAFE_INT ? last + 1 : last);
}

void change_kind(Play *play, Entity *entity, const char *kind)
{
    if (!may_change(play, SAVED))
        return;
    turn_touch(play->turn, entity->id);
    world_set_existence(play->world, entity, true, kind);
}

void change_seat(Play *play, Viewer seat, json_t *value)
{
    RecordId record = story_seat_record(seat);
    Error impossible;
    turn_touch(play->turn, record.text);
    story_read_record(play->world, record.text, value, &impossible);
    json_decref(value);
}

static void remove_attributes(Play *play, Entity *entity, Keeping keeping)
{
    for (void *first; (first = json_object_iter(entity->attributes[keeping]));) {
        char name[ATTRIBUTE_SIZE];
        snprintf(name, sizeof name, "%s", json_object_iter_key(first));
        change_attribute(play, entity, keeping, name, NULL);
    }
}

static void reset_entity(Play *play, Entity *entity)
{
    Error impossible;
    remove_attributes(play, entity, SAVED);
    turn_touch(play->turn, entity->id);
    story_read_record(play->world, entity->id, NULL, &impossible);
}

void change_bury_doomed(Play *play)
{
    for (size_t i = 0; i < play->doomed.count; i++) {
        Entity *entity = play->doomed.items[i];
        if (entity->holder)
            continue;
        while (entity->contents.count > 0)
            change_holder(play, entity->contents.items[entity->contents.count - 1], NULL);
        remove_attributes(play, entity, KEPT);
        reset_entity(play, entity);
    }
    play->doomed.count = 0;
}

void change_everything_back(Play *play)
{
    if (!may_change(play, SAVED))
        return;
    size_t cursor = 0;
    for (Entity *entity; (entity = world_next(play->world, &cursor));)
        reset_entity(play, entity);
    play->doomed.count = 0;
}
