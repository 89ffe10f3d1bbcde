#include "engines/script/pieces/places.h"

#include <stdio.h>
#include <stdlib.h>

bool place_set_name(Place *place, const char *name, Error *err)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    size_t length = strspn(name, allowed);
    if (length == 0 || length >= WORD_SIZE || name[length])
        return fail(err, ERR_INVALID, "A place's name is 1 to %d letters, digits, - or _.",
                    WORD_SIZE - 1);
    if (strcmp(name, HAND_PLACE) == 0)
        return fail(err, ERR_INVALID, "No place can be called \"hand\", which is a player's own.");
    memcpy(place->name, name, length + 1);
    return true;
}

static bool read_label(Place *place, const json_t *source, Error *err)
{
    char *label = NULL;
    if (!json_may_line(source, "label", LABEL_CHARS_MAX, &label, err))
        return false;
    if (json_object_get(source, "label"))
        snprintf(place->label, sizeof place->label, "%s", label ? label : "");
    free(label);
    return true;
}

bool place_read(Place *place, const json_t *source, Error *err)
{
    return json_may_int(source, "x", -COORDINATE_MAX, COORDINATE_MAX, &place->at.x, err) &&
           json_may_int(source, "y", -COORDINATE_MAX, COORDINATE_MAX, &place->at.y, err) &&
           json_may_int(source, "w", 2, COORDINATE_MAX, &place->width, err) &&
           json_may_int(source, "h", 2, COORDINATE_MAX, &place->height, err) &&
           json_may_int(source, "player", 0, SEATS_MAX, &place->player, err) &&
           json_may_bool(source, "round", &place->is_round, err) &&
           json_may_bool(source, "outline", &place->is_outlined, err) &&
           json_may_bool(source, "spread", &place->spreads, err) && read_label(place, source, err);
}

bool place_contains(const Place *place, Point point)
{
    Point off = point_minus(point, place->at);
    return -place->width <= 2 * off.x && 2 * off.x < place->width && -place->height <= 2 * off.y &&
           2 * off.y < place->height;
}

/* Where one of that name is, or would be. */
static size_t index_for(const Places *places, const char *name)
{
    size_t low = 0;
    for (size_t high = places->list.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (strcmp(places->list.items[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Place *places_find(const Places *places, const char *name)
{
    size_t index = index_for(places, name);
    bool found = index < places->list.count && strcmp(places->list.items[index].name, name) == 0;
    return found ? &places->list.items[index] : NULL;
}

const Place *places_smallest_at(const Places *places, Point point)
{
    const Place *best = NULL;
    for (size_t i = 0; i < places->list.count; i++) {
        const Place *place = &places->list.items[i];
        if (place_contains(place, point) &&
            (!best || place->width * place->height < best->width * best->height))
            best = place;
    }
    return best;
}

static void make_own(Places *places)
{
    Places borrowed = *places;
    *places = (Places){ 0 };
    for (size_t i = 0; i < borrowed.list.count; i++)
        array_push(&places->list, borrowed.list.items[i]);
}

bool places_put(Places *places, const Place *place, Error *err)
{
    if (places->is_borrowed)
        make_own(places);
    size_t index = index_for(places, place->name);
    if (!places_find(places, place->name)) {
        if (places->list.count == PLACES_MAX)
            return fail(err, ERR_LIMIT, "A table has at most %d places.", PLACES_MAX);
        array_push(&places->list, *place);
        Place *gap = &places->list.items[index];
        memmove(gap + 1, gap, (places->list.count - 1 - index) * sizeof *gap);
    }
    places->list.items[index] = *place;
    return true;
}

void places_clear(Places *places)
{
    if (!places->is_borrowed)
        free(places->list.items);
    *places = (Places){ 0 };
}

void places_write(const Places *places, Buffer *out)
{
    for (size_t i = 0; i < places->list.count; i++) {
        const Place *place = &places->list.items[i];
        writer_object(out, NULL);
        writer_text(out, "name", place->name);
        writer_int(out, "x", place->at.x);
        writer_int(out, "y", place->at.y);
        writer_int(out, "w", place->width);
        writer_int(out, "h", place->height);
        fields_write_text(out, "label", place->label);
        fields_write_int(out, "player", place->player);
        fields_write_flag(out, "round", place->is_round);
        fields_write_flag(out, "outline", place->is_outlined);
        fields_write_flag(out, "spread", place->spreads);
        writer_end(out);
    }
}

bool places_read(Places *places, const json_t *list, Error *err)
{
    Places read = { 0 };
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(list); i++) {
        const json_t *source = json_array_get(list, i);
        Place place = { .width = 2, .height = 2 };
        ok = place_set_name(&place, json_text_at(source, "name"), err) &&
             place_read(&place, source, err) && places_put(&read, &place, err);
    }
    places_clear(ok ? places : &read);
    if (ok)
        *places = read;
    return ok;
}
