#include "engines/tactics/table/theatre.h"

#include "engines/tactics/battle/sight.h"
#include "engines/tactics/table/annals.h"
#include "engines/tactics/table/automata.h"
#include "engines/tactics/table/field.h"
#include "engines/tactics/table/position.h"

static void parse_again(const Theatre *theatre, const char *record, json_t **parsed)
{
    json_decref(*parsed);
    *parsed = annals_parse(theatre, record);
}

void theatre_drop_field(Theatre *theatre)
{
    automata_dismiss(theatre);
    ground_free(theatre->ground);
    realm_free_map(theatre->imported);
    theatre->ground = NULL;
    theatre->imported = NULL;
    theatre->scenario = NULL;
}

static bool read_table(Theatre *theatre, Error *err)
{
    parse_again(theatre, TABLE_RECORD, &theatre->table);
    parse_again(theatre, PROGRESS_RECORD, &theatre->progress);
    const char *campaign = json_text_at(theatre->table, "campaign");
    if (json_int_at(theatre->table, "format") > THEATRE_FORMAT)
        return fail(err, ERR_INVALID, "This battle is from a newer release of Toybox.");
    if (campaign[0] && !realm_campaign(theatre->rules->realm, campaign))
        return fail(err, ERR_INVALID, "This game has no campaign called \"%s\".", campaign);
    return position_read_lineup(theatre, err);
}

static bool read_battle(Theatre *theatre, Error *err)
{
    if (theatre->field_is_stale) {
        theatre_drop_field(theatre);
        parse_again(theatre, FIELD_RECORD, &theatre->field);
        if (theatre->field &&
            !(field_read_map(theatre, err) && field_read_ground(theatre, NULL, err)))
            return false;
        theatre->field_is_stale = false;
    }
    return !theatre->scenario || position_read(theatre, err);
}

bool theatre_work_out(Theatre *theatre, Error *err)
{
    theatre->is_stale = false;
    if (read_table(theatre, err) && read_battle(theatre, err))
        return true;
    theatre_drop_field(theatre);
    theatre->field_is_stale = true;
    return false;
}

/* Rolling back is not followed by Engine.restored, but it puts back records that made sense. */
Theatre *theatre_of(const void *state)
{
    Theatre *theatre = (Theatre *)state;
    Error impossible;
    if (theatre->is_stale)
        theatre_work_out(theatre, &impossible);
    return theatre;
}

const Battle *theatre_known(Theatre *theatre, Team team)
{
    if (team == ANY_TEAM || !theatre_has_secrets(theatre))
        return &theatre->battle;
    sight_copy_known(&theatre->known, &theatre->battle, team);
    return &theatre->known;
}
