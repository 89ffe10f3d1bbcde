#include "engines/tactics/tactics.h"

#include <stdlib.h>

#include "base/writer.h"
#include "engines/tactics/ai/roster.h"
#include "engines/tactics/ai/sparring.h"
#include "engines/tactics/export.h"
#include "engines/tactics/outline.h"
#include "engines/tactics/rehearsal/rehearsal.h"
#include "engines/tactics/table/annals.h"
#include "engines/tactics/table/automata.h"
#include "engines/tactics/table/campaign.h"
#include "engines/tactics/table/commands.h"
#include "engines/tactics/table/console.h"
#include "engines/tactics/table/depict.h"
#include "engines/tactics/table/lineup.h"
#include "engines/tactics/table/muster.h"
#include "engines/tactics/table/refit.h"
#include "engines/tactics/table/wording.h"

enum {
    /* Battles are played over days, so nobody's turn goes to a bot overnight. */
    GRACE_SECONDS = 7 * 24 * 60 * 60,
    ACTION_MS = 10000,
    INDENTED_SCENERY_MAX = 5000,
};

static void *compile(const Pack *pack, const Pack *standard, const Limits *limits,
                     Diagnostics *diagnostics)
{
    Realm *realm = realm_new(pack, diagnostics);
    if (!realm)
        return NULL;
    TacticsRules *rules = memory_new(sizeof *rules);
    *rules = (TacticsRules){ realm, pack };
    return rules;
}

static void free_rules(void *rules)
{
    realm_free(((TacticsRules *)rules)->realm);
    free(rules);
}

static void check(const void *rules, Diagnostics *diagnostics)
{
    realm_check(((const TacticsRules *)rules)->realm, diagnostics);
    roster_check(((const TacticsRules *)rules)->pack, diagnostics);
}

static json_t *run_own_tests(const void *rules)
{
    const TacticsRules *own = rules;
    return rehearsal_run_all(own->realm, own->pack);
}

static json_t *spar(const void *rules, const json_t *request, int64_t number)
{
    const TacticsRules *own = rules;
    return sparring_answer(own->realm, own->pack, request, number);
}

static json_t *outline(const void *rules, const json_t *question, Error *err)
{
    return outline_answer(((const TacticsRules *)rules)->realm, question, err);
}

static void describe(const void *rules, json_t *description)
{
    json_t *menu = json_deep_copy(realm_menu(((const TacticsRules *)rules)->realm));
    json_object_update_new(description,
                           json_pack("{s{si si} so so sb si so}", "seats", "min", 1, "max",
                                     TEAMS_MAX, "options", muster_options(), "bots",
                                     automata_names(((const TacticsRules *)rules)->pack), "rated",
                                     true, "grace", GRACE_SECONDS, "menu", menu));
    const char *welcome = realm_welcome(((const TacticsRules *)rules)->realm);
    if (welcome)
        json_object_set_new(description, "message", json_string(welcome));
}

static void survey_entry(Realm *realm, json_t *item, const char *entry)
{
    const json_t *levels = json_object_get(realm_campaign(realm, entry), "levels");
    Error err;
    const Scenario *scenario =
        realm_map(realm, levels ? json_text_at(json_array_get(levels, 0), "map") : entry, &err);
    if (scenario)
        json_object_set_new(item, "seats", json_integer(scenario->team_count));
    else if (!levels)
        json_object_set_new(item, "problem", json_string(err.message));
}

/* Adds each entry to `met`. */
static void survey_menu(Realm *realm, const json_t *menu, json_t *met)
{
    for (size_t i = 0; i < json_array_size(menu); i++) {
        json_t *item = json_array_get(menu, i);
        const char *entry = json_string_value(json_object_get(item, "entry"));
        if (entry) {
            survey_entry(realm, item, entry);
            json_object_set_new(met, entry, json_true());
        }
        survey_menu(realm, json_object_get(item, "menu"), met);
    }
}

static void survey(const void *rules, json_t *description)
{
    Realm *realm = ((const TacticsRules *)rules)->realm;
    json_t *met = json_object();
    json_t *unlisted = json_array();
    survey_menu(realm, json_object_get(description, "menu"), met);
    for (size_t i = 0; i < json_array_size(realm_maps(realm)); i++) {
        json_t *path = json_array_get(realm_maps(realm), i);
        if (!json_object_get(met, json_string_value(path)))
            json_array_append_new(unlisted, json_pack("{sO}", "entry", path));
    }
    survey_menu(realm, unlisted, met);
    json_object_set_new(description, "unlisted", json_pack("{so}", "menu", unlisted));
    json_decref(met);
}

static void *open_theatre(const void *rules, const Limits *limits)
{
    Theatre *theatre = memory_new(sizeof *theatre);
    theatre->rules = rules;
    return theatre;
}

static void close_theatre(void *state)
{
    Theatre *theatre = state;
    battle_free(&theatre->battle);
    battle_free(&theatre->next);
    battle_free(&theatre->known);
    theatre_drop_field(theatre);
    happenings_free(&theatre->told);
    free(theatre->orders.items);
    reach_free(&theatre->reach);
    buffer_free(&theatre->text);
    json_decref(theatre->table);
    json_decref(theatre->field);
    json_decref(theatre->progress);
    annals_free(theatre);
    free(theatre);
}

static bool play(const Asked *asked)
{
    static const struct {
        const char *name;
        TacticsVerb *run;
    } verbs[] = {
        { "order", commands_order },     { "end-turn", commands_end_turn },
        { "point", commands_point },     { "resign", commands_resign },
        { "play-on", commands_play_on }, { "side", lineup_side },
        { "play-all", lineup_play_all }, { "start", lineup_start },
        { "rematch", muster_rematch },   { "choose", muster_choose },
        { "import", muster_import },     { "level", campaign_play_level },
        { "campaign", campaign_return }, { "reset-campaign", campaign_reset },
        { "type", tactics_type },
    };
    const char *verb = json_text_at(asked->body, "verb");
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        if (strcmp(verbs[i].name, verb) == 0)
            return verbs[i].run(asked);
    }
    return fail(asked->err, ERR_INVALID, "A battle has no verb \"%.40s\".", verb);
}

static bool change_seats(const Asked *asked)
{
    bool joins = asked->action->kind == ACTION_JOIN;
    turn_no_step(asked->turn);
    if (joins && asked->action->is_bot)
        campaign_open_for_bots(asked);
    (joins ? lineup_join : lineup_leave)(asked);
    campaign_recall(asked->theatre, asked->turn);
    return true;
}

static bool act(void *state, const Action *action, Turn *turn, Error *err)
{
    Asked asked = { theatre_of(state), action, action->body, turn, err };
    switch (action->kind) {
    case ACTION_PLAY:
        return play(&asked);
    case ACTION_SET_UP:
        return muster_set_up(&asked);
    case ACTION_JOIN:
    case ACTION_LEAVE:
        return change_seats(&asked);
    case ACTION_DEBUG:
        return true;
    default:
        return action->kind == ACTION_AWAY && action->for_good
                   ? commands_forfeit(&asked)
                   : fail(err, ERR_ILLEGAL, "That makes no difference to a battle.");
    }
}

static bool restored(void *state, Restored why, Turn *turn, Error *err)
{
    Theatre *theatre = state;
    if (!theatre_work_out(theatre, err))
        return false;
    if (why == RESTORED_SAVE && !theatre->scenario && !campaign_of(theatre))
        return fail(err, ERR_INVALID, "That save has no battle in it.");
    Viewer seat = OBSERVER;
    if (why != RESTORED_TABLE && turn_goes_back(turn, &seat)) {
        lineup_resume(theatre, turn);
        campaign_recall(theatre, turn);
    }
    turn_refresh(turn, TURN_RECORD);
    turn_refresh(turn, TABLE_RECORD);
    return true;
}

static void project(void *state, const char *record, Parts *items)
{
    Theatre *theatre = theatre_of(state);
    if (strcmp(record, TURN_RECORD) == 0 && theatre->scenario) {
        depict_board(theatre, items);
    } else if (strcmp(record, FIELD_RECORD) == 0 && theatre->scenario) {
        depict_mode(theatre, items);
        depict_ground(theatre, items);
    } else if (strcmp(record, TABLE_RECORD) == 0) {
        wording_json(parts_begin(items, EVERYONE, "menu"), "menu",
                     realm_menu(theatre->rules->realm));
        parts_end(items);
        campaign_project(theatre, items);
    }
}

static bool export_map(void *state, bool with_secrets, Buffer *out, Error *err)
{
    Theatre *theatre = theatre_of(state);
    if (!theatre->scenario)
        return fail(err, ERR_ILLEGAL, "There is no battle at this table now.");
    if (!with_secrets && lineup_eyes_of(theatre, OBSERVER) != ANY_TEAM)
        return fail(err, ERR_FORBIDDEN, "Under fog, only the host can download the battle.");
    json_t *map = export_battle(&theatre->battle);
    size_t layout =
        theatre->ground->scenery.count <= INDENTED_SCENERY_MAX ? JSON_INDENT(2) : JSON_COMPACT;
    char *text = json_dumps(map, layout | JSON_REAL_PRECISION(15));
    buffer_printf(out, "%s\n", text);
    free(text);
    json_decref(map);
    return true;
}

const Engine tactics_engine = {
    .name = "tactics",
    .action_ms = ACTION_MS,
    .compile = compile,
    .free_rules = free_rules,
    .check = check,
    .run_own_tests = run_own_tests,
    .spar = spar,
    .outline = outline,
    .describe = describe,
    .survey = survey,
    .open = open_theatre,
    .close = close_theatre,
    .act = act,
    .list_records = annals_list,
    .write_record = annals_write,
    .read_record = annals_read,
    .is_kept = annals_is_kept,
    .restored = restored,
    .refit = refit_battle,
    .project = project,
    .standing = lineup_standing,
    .inspect = tactics_inspect,
    .narrate = tactics_narrate,
    .export_map = export_map,
    .bots = &automata_support,
};
