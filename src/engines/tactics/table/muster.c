#include "engines/tactics/table/muster.h"

#include "engines/tactics/opening.h"
#include "engines/tactics/table/annals.h"
#include "engines/tactics/table/campaign.h"
#include "engines/tactics/table/dispatches.h"
#include "engines/tactics/table/field.h"
#include "engines/tactics/table/lineup.h"
#include "engines/tactics/table/position.h"
#include "engines/tactics/table/refit.h"

static const char *const fog_choices[] = { "as the map says", "on", "off", NULL };
static const char *const sides_choices[] = { "as the map says", "friends", "hot-seat", "bots",
                                             NULL };

static json_t *describe_option(const char *key, const char *label, const char *const *choices)
{
    json_t *list = json_array();
    for (size_t i = 0; choices[i]; i++)
        json_array_append_new(list, json_string(choices[i]));
    return json_pack("{ss ss ss so}", "key", key, "label", label, "default", choices[0], "choices",
                     list);
}

json_t *muster_options(void)
{
    return json_pack("[oo]", describe_option("sides", "Who plays", sides_choices),
                     describe_option("fog", "Fog of war", fog_choices));
}

/* What to put in the place of the table's battle. */
typedef struct {
    const char *entry;
    json_t *text;    /* of an imported map, or NULL */
    bool is_rematch; /* everybody keeps their place */
    bool swaps;
    FogOption fog;
    int64_t seed; /* of a generated map, or 0 for any */
} Plan;

/* The messages that a map opens with are kept, since nobody may be there to hear them. */
static json_t *briefing_of(const Happenings *told)
{
    json_t *briefing = json_array();
    for (size_t i = 0; i < told->list.count; i++) {
        const Deed *deed = told->list.items[i].deed;
        if (told->list.items[i].kind == HAPPENED_DEED && deed->kind == DO_NOTIFY)
            json_array_extend(briefing, (json_t *)deed->shown);
    }
    return briefing;
}

static json_t *write_field(const Asked *asked, const Plan *plan, const Ground *ground)
{
    const Theatre *theatre = asked->theatre;
    json_int_t last = json_int_at(theatre->field, "number");
    json_int_t number = 1 + (last > theatre->lineup.begun ? last : theatre->lineup.begun);
    json_t *salt = json_array();
    for (int i = 0; i < SALT_WORDS; i++)
        json_array_append_new(salt, json_integer(turn_roll(asked->turn, UINT32_MAX)));
    json_t *field = json_pack("{ss sO* sI sb so so}", "entry", plan->entry, "text", plan->text,
                              "number", number, "fog", theatre->next.fog, "salt", salt, "briefing",
                              briefing_of(&theatre->told));
    field_write_ground(field, ground);
    refit_write_roster(field, ground->scenario);
    return field;
}

/* Takes `field`, which may be NULL. */
static void replace_field(const Asked *asked, json_t *field)
{
    Theatre *theatre = asked->theatre;
    position_clear(theatre, asked->turn);
    theatre_drop_field(theatre);
    annals_put_parsed(theatre, asked->turn, FIELD_RECORD, &theatre->field, field);
    theatre->field_is_stale = false;
    turn_reveal(asked->turn);
    turn_refresh(asked->turn, TABLE_RECORD);
}

static bool is_abandoning(const Theatre *theatre)
{
    return theatre_is_playing(theatre) && theatre->course.has_orders &&
           !theatre->battle.progress.is_over;
}

static bool open_battle(const Asked *asked, const Plan *plan)
{
    Theatre *theatre = asked->theatre;
    Scenario *imported = NULL;
    const Scenario *scenario =
        field_find_map(theatre, plan->entry, plan->text, &imported, asked->err);
    if (!scenario)
        return false;
    if (is_abandoning(theatre))
        turn_save_first(asked->turn, "Before another battle");
    happenings_clear(&theatre->told);
    int64_t seed = plan->seed ? plan->seed : 1 + turn_roll(asked->turn, INT32_MAX - 1);
    Ground *ground = opening_make(scenario, seed, &theatre->next, &theatre->told, asked->err);
    if (!ground) {
        realm_free_map(imported);
        return false;
    }
    if (plan->fog != FOG_AS_MAP)
        theatre->next.fog = plan->fog == FOG_ON;

    bool was_playing = theatre_is_playing(theatre) && !theatre->battle.progress.is_over;
    replace_field(asked, write_field(asked, plan, ground));
    theatre->scenario = scenario;
    theatre->imported = imported;
    theatre->ground = ground;
    field_read_salt(theatre);
    position_advance(theatre, asked->turn);
    if (!plan->is_rematch)
        memset(theatre->lineup.holders, 0, sizeof theatre->lineup.holders);
    lineup_take_sides(theatre, asked->turn, plan->swaps);
    if (was_playing)
        turn_unrate(asked->turn, "the host changed the battle");
    return true;
}

static FogOption fog_of(const Theatre *theatre)
{
    return (FogOption)json_int_at(theatre->table, "fog");
}

bool muster_open(const Asked *asked, const char *entry)
{
    if (entry)
        return open_battle(asked, &(Plan){ entry, .fog = fog_of(asked->theatre) });
    if (is_abandoning(asked->theatre))
        turn_save_first(asked->turn, "Before leaving the battle");
    replace_field(asked, NULL);
    return true;
}

static void store_table(const Asked *asked, const char *campaign, int fog, int sides)
{
    json_t *table = json_pack("{si ss* si si}", "format", THEATRE_FORMAT, "campaign", campaign,
                              "fog", fog, "sides", sides);
    annals_put_parsed(asked->theatre, asked->turn, TABLE_RECORD, &asked->theatre->table, table);
}

static void set_campaign(const Asked *asked, const char *campaign)
{
    const json_t *table = asked->theatre->table;
    store_table(asked, campaign, (int)json_int_at(table, "fog"), (int)json_int_at(table, "sides"));
    campaign_recall(asked->theatre, asked->turn);
}

static bool go_to(const Asked *asked, const char *entry)
{
    bool is_campaign = realm_campaign(asked->theatre->rules->realm, entry);
    if (!muster_open(asked, is_campaign ? NULL : entry))
        return false;
    set_campaign(asked, is_campaign ? entry : NULL);
    return true;
}

/* NULL when nothing in the menu can be played. */
static const char *first_playable(Realm *realm, const json_t *menu)
{
    const char *found = NULL;
    for (size_t i = 0; !found && i < json_array_size(menu); i++) {
        const json_t *item = json_array_get(menu, i);
        const char *entry = json_text_at(item, "entry");
        Error broken;
        bool plays = entry[0] && (realm_campaign(realm, entry) || realm_map(realm, entry, &broken));
        found = plays ? entry : first_playable(realm, json_object_get(item, "menu"));
    }
    return found;
}

static bool read_options(const Asked *asked)
{
    const json_t *options = json_object_get(asked->body, "options");
    const json_t *switched = json_object_get(options, "fog");
    int fog = json_is_true(switched) ? FOG_ON : json_is_false(switched) ? FOG_OFF : FOG_AS_MAP;
    int sides = SIDES_AS_MAP;
    if (!json_may_choice(options, "sides", sides_choices, &sides, asked->err) ||
        (!json_is_boolean(switched) &&
         !json_may_choice(options, "fog", fog_choices, &fog, asked->err)))
        return false;
    store_table(asked, NULL, fog, sides);
    return true;
}

bool muster_set_up(const Asked *asked)
{
    Realm *realm = asked->theatre->rules->realm;
    const char *entry = NULL;
    if (!json_may_text(asked->body, "entry", &entry, asked->err) || !read_options(asked))
        return false;
    entry = entry ? entry : first_playable(realm, realm_menu(realm));
    return entry ? go_to(asked, entry)
                 : fail(asked->err, ERR_INVALID, "None of this game's maps can be played.");
}

/* In company, starting afresh must be no way out of a battle that is going badly. */
bool muster_may_leave(const Asked *asked)
{
    const Theatre *theatre = asked->theatre;
    Audience others = lineup_people(theatre) & ~audience_of(asked->action->seat);
    if (!asked->action->by_host && (others || asked->action->seat == OBSERVER))
        return fail(asked->err, ERR_FORBIDDEN, "Only the host can do that.");
    return !others || !is_abandoning(theatre) ||
           fail(asked->err, ERR_ILLEGAL, "Finish this battle first, or resign it.");
}

static bool announce(const Asked *asked, const char *text)
{
    turn_begin_event(asked->turn, EVERYONE, "opened", text);
    turn_end_event(asked->turn);
    return true;
}

bool muster_choose(const Asked *asked)
{
    const char *entry = NULL;
    return json_need_text(asked->body, "entry", &entry, asked->err) && muster_may_leave(asked) &&
           go_to(asked, entry) && announce(asked, "chose another battle");
}

static Plan plan_again(const Theatre *theatre)
{
    return (Plan){ json_text_at(theatre->field, "entry"), json_object_get(theatre->field, "text"),
                   .is_rematch = true, .fog = fog_of(theatre) };
}

bool muster_reopen(const Asked *asked)
{
    Plan plan = plan_again(asked->theatre);
    plan.seed = json_int_at(asked->theatre->field, "seed");
    return open_battle(asked, &plan);
}

bool muster_rematch(const Asked *asked)
{
    const Theatre *theatre = asked->theatre;
    if (!theatre->scenario)
        return fail(asked->err, ERR_ILLEGAL, "There is no battle to play again.");
    Plan plan = plan_again(theatre);
    return json_may_bool(asked->body, "swap", &plan.swaps, asked->err) &&
           (theatre->battle.progress.is_over || muster_may_leave(asked)) &&
           open_battle(asked, &plan) && announce(asked, "began the battle again");
}

/* Only to whoever has the file, since they may say where things are. */
static void tell_problems(const Asked *asked)
{
    enum { TOLD_MAX = 5 };
    const Diagnostics *problems = realm_map_problems(asked->theatre->imported);
    Buffer text = { 0 };
    for (size_t i = 0; i < problems->count && i < TOLD_MAX; i++)
        buffer_printf(&text, "%s Line %d: %s", i ? "" : "The map has problems.",
                      problems->items[i].line, problems->items[i].error.message);
    if (problems->count > TOLD_MAX)
        buffer_printf(&text, " There are %zu more.", problems->count - TOLD_MAX);
    if (text.size > 0 && asked->action->seat != OBSERVER)
        dispatches_warn(asked->turn, asked->action->seat, "problems", buffer_text(&text));
    buffer_free(&text);
}

bool muster_import(const Asked *asked)
{
    const char *text = NULL;
    Plan plan = { "loaded-map.json", json_object_get(asked->body, "text"),
                  .fog = fog_of(asked->theatre) };
    if (!json_need_text(asked->body, "text", &text, asked->err) || !muster_may_leave(asked) ||
        !open_battle(asked, &plan))
        return false;
    set_campaign(asked, NULL);
    announce(asked, "loaded a battle from a map");
    tell_problems(asked);
    return true;
}
