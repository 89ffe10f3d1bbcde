/* A map's EntityConfig. */
#include <stdlib.h>

#include "base/text.h"
#include "engines/tactics/battle/battle.h"
#include "engines/tactics/files/mapfile.h"
#include "engines/tactics/files/spelling.h"

enum { ATTEMPTS_MAX = 400000 }; /* counting those that are replaced or skipped */

typedef struct {
    Placement placement; /* of NO_TYPE once it is replaced */
    size_t beneath;      /* the one before it on its square, counted from 1 */
    const json_t *given_id;
} Placed;

typedef struct {
    MapReading *map;
    ARRAY(Placed) placed;
    size_t *tops; /* by square, as `beneath` */
    size_t standing;
    EntityId attempts;
    Field entry;
    Placed next; /* what the entry places, or NO_TYPE for nothing */
} Placing;

static bool is_spent(const Placing *placing)
{
    return placing->attempts > ATTEMPTS_MAX;
}

/* Takes a place in its square's chain, which so holds one for each layer. */
static void claim_layer(Placing *placing, Placed *new)
{
    const Type *types = placing->map->scenario.mode->types;
    size_t *top = &placing->tops[new->placement.at];
    for (size_t *link = top; *link;) {
        Placed *old = &placing->placed.items[*link - 1];
        if (types[old->placement.type].layer == types[new->placement.type].layer) {
            old->placement.type = NO_TYPE;
            *link = old->beneath;
            placing->standing--;
            break;
        }
        link = &old->beneath;
    }
    new->beneath = *top;
    *top = placing->placed.count + 1;
}

static void place(Placing *placing, Square at)
{
    Placed new = placing->next;
    placing->attempts++;
    if (at == NOWHERE || new.placement.type == NO_TYPE)
        return;
    new.placement.at = at;
    new.placement.id =
        new.given_id ? (EntityId)json_integer_value(new.given_id) : placing->attempts;
    placing->next.given_id = NULL;
    if (!placing->map->scenario.mode->types[new.placement.type].visual_only &&
        !json_object_get(new.placement.state, "Carrier"))
        claim_layer(placing, &new);
    array_push(&placing->placed, new);
    placing->standing++;
}

static void report_off_map(Placing *placing, const json_t *written, int64_t x, int64_t y)
{
    const Scenario *scenario = &placing->map->scenario;
    if (!field_bool(placing->entry, "Destroyed"))
        shelf_error(placing->map->shelf, written,
                    "(%lld,%lld) is off the map, which runs from (0,0) to (%d,%d).", (long long)x,
                    (long long)y, scenario->width - 1, scenario->height - 1);
}

static void place_at(Placing *placing, const json_t *written, int64_t x, int64_t y)
{
    const Scenario *scenario = &placing->map->scenario;
    bool is_on = x >= 0 && y >= 0 && x < scenario->width && y < scenario->height;
    if (!is_on)
        report_off_map(placing, written, x, y);
    place(placing, is_on ? (Square)(y * scenario->width + x) : NOWHERE);
}

static void place_position(Placing *placing, Field position)
{
    if (position.json)
        place_at(placing, position.json, field_int(position, "X"), field_int(position, "Y"));
}

static void place_block(Placing *placing, int left, int right, int bottom, int top)
{
    for (int x = left; x <= right && bottom <= top && !is_spent(placing); x++) {
        for (int y = bottom; y <= top; y++)
            place_at(placing, NULL, x, y);
    }
}

static void place_range(Placing *placing, Field range)
{
    int width = placing->map->scenario.width;
    int height = placing->map->scenario.height;
    int left = field_int(range, "Xmin");
    int right = field_int(range, "Xmax");
    int bottom = field_int(range, "Ymin");
    int top = field_int(range, "Ymax");
    if (left > right || bottom > top)
        shelf_warn(placing->map->shelf, range.json,
                   "A minimum is above its maximum, so this places nothing.");
    else if (left < 0 || bottom < 0)
        report_off_map(placing, range.json, left, bottom);
    else if (right >= width || top >= height)
        report_off_map(placing, range.json, right, top);
    place_block(placing, left < 0 ? 0 : left, right < width ? right : width - 1,
                bottom < 0 ? 0 : bottom, top < height ? top : height - 1);
}

static void set_kind(Placing *placing, TypeId type, Team team, const json_t *written)
{
    Placement *next = &placing->next.placement;
    bool is_gone = next->health <= 0 || field_bool(placing->entry, "Destroyed");
    next->type = is_gone ? NO_TYPE : type;
    next->team = team;
    if (next->type != NO_TYPE && team != NEUTRAL && !mapfile_is_active(placing->map, team))
        shelf_warn(placing->map->shelf, written, "%s is not active, so this will never act.",
                   mapfile_team_name(team));
}

static TypeId find_type(MapReading *map, const char *name)
{
    TypeId type = name ? mode_find_type(map->scenario.mode, name) : NO_TYPE;
    if (!name || type != NO_TYPE)
        return type;
    map->skipped_unknown = true;
    if (map->refusal.code == ERR_NONE) /* it may well be the type in that file */
        map->refusal = map->rules->unreadable;
    return NO_TYPE;
}

static bool read_short_team(Placing *placing, const json_t *written, const char *name, Team *team)
{
    Field field = field_at(placing->entry, "TeamId");
    const json_t *teams = schema_word(field.schema, "enum");
    const char *found =
        spelling_find(teams, spelling_same(name, "UNDEFINED") ? "TEAM_UNDEFINED" : name);
    if (!found) {
        mapfile_refuse(placing->map, written, "There is no team \"%.60s\".%s", name,
                       spelling_hint(teams, name).text);
        return false;
    }
    for (*team = NEUTRAL; strcmp(mapfile_team_name(*team), found) != 0;)
        ++*team;
    return true;
}

static void place_short_form(Placing *placing, const json_t *written)
{
    MapReading *map = placing->map;
    if (json_string_length(written) == 0)
        return;
    char *rest = shelf_printf(map->shelf, "%s", json_string_value(written));
    char *team_name = strchr(rest, '|') != strrchr(rest, '|') ? strsep(&rest, "|") : NULL;
    const char *name = spelling_trim(strsep(&rest, "|"));
    char *column = strsep(&rest, ",");
    int64_t x = 0;
    int64_t y = 0;
    if (!rest || !text_to_int(spelling_trim(column), &x) || !text_to_int(spelling_trim(rest), &y)) {
        mapfile_refuse(map, written, "This must be like \"TEAM_1|Type|3,4\" or \"Type|3,4\".");
        return;
    }
    Team team = mapfile_team(placing->entry, "TeamId", NEUTRAL);
    if (team_name && !read_short_team(placing, written, spelling_trim(team_name), &team))
        return;
    TypeId type = find_type(map, name);
    if (type == NO_TYPE)
        rules_warn_of_type(map->rules, map->shelf, name, shelf_spot(map->shelf, written));
    set_kind(placing, type, team, written);
    place_at(placing, written, x, y);
}

static void place_long_forms(Placing *placing, Field entry)
{
    MapReading *map = placing->map;
    set_kind(placing, find_type(map, field_text(entry, "Type")),
             mapfile_team(entry, "TeamId", NEUTRAL), entry.json);
    place_position(placing, field_at(entry, "Position"));
    Field positions = field_at(entry, "Positions");
    for (size_t i = 0; i < field_count(positions); i++)
        place_position(placing, field_item(positions, i));
    Field ranges = field_at(entry, "PositionRanges");
    for (size_t i = 0; i < field_count(ranges); i++)
        place_range(placing, field_item(ranges, i));
    if (field_bool(entry, "AllPositions"))
        place_block(placing, 0, map->scenario.width - 1, 0, map->scenario.height - 1);
}

static void place_entry(Placing *placing, Field entry)
{
    placing->entry = entry;
    placing->next = (Placed){
        .placement = { .health = field_fixed(entry, "Health"),
                       .state = field_at(entry, "State").json },
        .given_id = field_int(entry, "Id") > 0 ? field_at(entry, "Id").json : NULL,
    };
    EntityId before = placing->attempts;
    place_long_forms(placing, entry);
    if (placing->attempts > before && !field_has(entry, "Type"))
        shelf_warn(placing->map->shelf, entry.json, "This has no Type, so it places nothing.");
    place_short_form(placing, field_at(entry, "EntityString").json);
    const json_t *strings = field_at(entry, "EntityStrings").json;
    for (size_t i = 0; i < json_array_size(strings); i++)
        place_short_form(placing, json_array_get(strings, i));
    if (placing->attempts == before && field_has(entry, "Type"))
        shelf_warn(placing->map->shelf, entry.json, "This has no position, so it places nothing.");
    if (is_spent(placing))
        mapfile_refuse(
            placing->map, entry.json,
            "A map can place at most 400,000 entities, counting those that are replaced.");
}

/* An id that the file gives is kept ahead of one that was counted. */
static void separate_ids(Placing *placing, EntityId *next_id, Map *taken, bool given)
{
    for (size_t i = 0; i < placing->placed.count; i++) {
        Placed *placed = &placing->placed.items[i];
        Slice key = { (const char *)&placed->placement.id, sizeof(EntityId) };
        if (placed->placement.type == NO_TYPE || given != (placed->given_id != NULL))
            continue;
        if (!map_get(taken, key)) {
            map_put(taken, key, placed);
            continue;
        }
        if (given)
            shelf_warn(placing->map->shelf, placed->given_id,
                       "An earlier entity has this Id, so this one gets another.");
        placed->placement.id = (*next_id)++;
    }
}

static void finish(Placing *placing)
{
    Scenario *scenario = &placing->map->scenario;
    scenario->next_id = placing->attempts + 1;
    for (size_t i = 0; i < placing->placed.count; i++) {
        if (placing->placed.items[i].placement.id >= scenario->next_id)
            scenario->next_id = placing->placed.items[i].placement.id + 1;
    }
    Map taken = { 0 };
    separate_ids(placing, &scenario->next_id, &taken, true);
    separate_ids(placing, &scenario->next_id, &taken, false);
    map_free(&taken, NULL);

    Placement *placements = shelf_new(placing->map->shelf, placing->standing, sizeof *placements);
    for (size_t i = 0; i < placing->placed.count; i++) {
        if (placing->placed.items[i].placement.type != NO_TYPE)
            placements[scenario->placement_count++] = placing->placed.items[i].placement;
    }
    scenario->placements = placements;
}

void mapfile_read_placements(MapReading *map)
{
    size_t squares = (size_t)map->scenario.width * (size_t)map->scenario.height;
    Placing placing = { .map = map, .tops = memory_new(squares * sizeof(size_t)) };
    Field list = field_at(map->source, "EntityConfig");
    for (size_t i = 0; i < field_count(list) && !is_spent(&placing); i++)
        place_entry(&placing, field_item(list, i));
    if (placing.standing <= ENTITIES_MAX)
        finish(&placing);
    else
        mapfile_refuse(map, map->document->root.json,
                       "A map can hold at most %d entities, and this has %zu.", ENTITIES_MAX,
                       placing.standing);
    free(placing.placed.items);
    free(placing.tops);
}

const Placement *mapfile_find_placement(const MapReading *map, EntityId id, Square at, TypeId type)
{
    for (size_t i = 0; i < map->scenario.placement_count; i++) {
        const Placement *placement = &map->scenario.placements[i];
        if (id ? placement->id == id
               : placement->at == at && (type == NO_TYPE || placement->type == type))
            return placement;
    }
    return NULL;
}
