#include "base/writer.h"
#include "engines/tactics/table/automata.h"
#include "engines/tactics/table/console.h"
#include "engines/tactics/table/wording.h"

static void write_entity(Buffer *out, const Battle *battle, const Entity *entity)
{
    const Entity *cargo = battle_entity(battle, entity->cargo);
    writer_text(out, "type", battle_type(battle, entity)->name);
    writer_int(out, "id", entity->id);
    writer_int(out, "team", entity->team);
    writer_int(out, "health", wording_whole_health(battle->mode, entity->health));
    writer_bool(out, "done", entity->done);
    wording_count(out, "captured", entity->progress);
    wording_count(out, "fuel_burnt", entity->fuel_burnt);
    wording_text(out, "cargo", cargo ? battle_type(battle, cargo)->name : NULL);
    if (entity->network != NO_SLOT)
        wording_money(out, "pool", battle->mode, &battle_entity(battle, entity->network)->pool);
    const Entity *below = battle_below(battle, entity);
    if (!below)
        return;
    writer_object(out, "below");
    write_entity(out, battle, below);
    writer_end(out);
}

/* By `xXyY`, which an expectation's path can name. */
static void write_squares(Buffer *out, const Battle *battle)
{
    writer_object(out, "at");
    for (int at = 0; at < battle->ground->squares; at++) {
        const Entity *top = battle_top(battle, (Square)at);
        if (!top)
            continue;
        char key[KEY_SIZE];
        snprintf(key, sizeof key, "x%dy%d", battle->ground->column[at], battle->ground->row[at]);
        writer_object(out, key);
        write_entity(out, battle, top);
        writer_end(out);
    }
    writer_end(out);
}

static void write_teams(Buffer *out, const Battle *battle)
{
    for (int i = 0; i < battle->scenario->team_count; i++) {
        Team team = battle->scenario->order[i];
        char key[KEY_SIZE];
        snprintf(key, sizeof key, "team%d", team);
        writer_object(out, key);
        wording_money(out, "pool", battle->mode, &battle->progress.pools[team]);
        writer_int(out, "purchased", battle->progress.stats[team].purchased);
        writer_int(out, "lost", battle->progress.stats[team].lost);
        writer_int(out, "captures", battle->progress.stats[team].captures);
        writer_end(out);
    }
}

void tactics_inspect(void *state, Buffer *out)
{
    Theatre *theatre = theatre_of(state);
    const Battle *battle = &theatre->battle;
    writer_begin(out);
    wording_json(out, "flags", json_object_get(theatre->progress, "flags"));
    if (theatre->scenario) {
        writer_text(out, "map", json_text_at(theatre->field, "entry"));
        writer_int(out, "turn", battle->progress.turn);
        writer_int(out, "current", battle->progress.current);
        writer_bool(out, "over", battle->progress.is_over);
        wording_teams(out, "winners", battle->progress.winners);
        write_teams(out, battle);
        write_squares(out, battle);
        json_t *insight = automata_insight(theatre);
        wording_json(out, "insight", insight);
        json_decref(insight);
    }
    writer_end(out);
}
