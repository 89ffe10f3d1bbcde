#include "engines/tactics/table/automata.h"

#include <stdlib.h>

#include "base/writer.h"
#include "engines/tactics/ai/random.h"
#include "engines/tactics/ai/roster.h"
#include "engines/tactics/table/commands.h"

/* The one to offer first comes first. */
static const Skill offered[] = { SKILL_STANDARD, SKILL_EASY, SKILL_EXPERT };

json_t *automata_names(const Pack *pack)
{
    json_t *names = json_array();
    for (size_t i = 0; i < COUNT_OF(offered); i++)
        json_array_append_new(names, json_string(bot_skill_names[offered[i]]));
    roster_add_names(pack, names);
    json_array_append_new(names, json_string(RANDOM_BOT));
    return names;
}

void automata_dismiss(Theatre *theatre)
{
    for (int team = 0; team <= TEAMS_MAX; team++) {
        bot_free(theatre->automata[team].bot);
        free(theatre->automata[team].name);
        theatre->automata[team] = (Automaton){ 0 };
    }
}

/* The current team's, which is kept only for what it has worked out about the map. */
static Bot *bot_called(Theatre *theatre, const char *name, Error *err)
{
    Team team = theatre->battle.progress.current;
    Automaton *kept = &theatre->automata[team];
    if (kept->bot && strcmp(kept->name, name) == 0)
        return kept->bot;
    Skill skill = SKILL_STANDARD;
    json_t *profile = NULL;
    if (!roster_find(theatre->rules->pack, name, &skill, &profile, err))
        return NULL;
    const Scenario *scenario = theatre->scenario;
    bot_free(kept->bot);
    free(kept->name);
    kept->name = memory_copy_text(name);
    kept->bot = bot_new(theatre->ground, skill,
                        profile ? profile
                                : bot_find_profile(scenario->mode, scenario->teams[team].profile));
    json_decref(profile);
    return kept->bot;
}

json_t *automata_insight(Theatre *theatre)
{
    Error err;
    if (!theatre_is_playing(theatre))
        return NULL;
    Bot *bot = bot_called(theatre, bot_skill_names[SKILL_STANDARD], &err);
    return bot_explain(bot, &theatre->battle, 0);
}

static void write_choice(Buffer *action, const Theatre *theatre, const Choice *choice)
{
    if (choice->to == NOWHERE) {
        commands_write_action(action, theatre, &choice->order);
        return;
    }
    writer_begin(action);
    writer_text(action, "verb", "order");
    commands_write_order(action, theatre, &choice->order, choice->to);
    writer_end(action);
}

static bool choose(void *state, const char *name, Viewer seat, Rng *rng, Buffer *action, Error *err)
{
    Theatre *theatre = theatre_of(state);
    if (!commands_check_turn(&(Asked){ theatre, &(Action){ .seat = seat }, .err = err }))
        return false;
    Choice choice = { NOWHERE };
    if (strcmp(name, RANDOM_BOT) == 0) {
        const Battle *known = theatre_known(theatre, theatre->battle.progress.current);
        choice.order = random_choose(known, rng, &theatre->orders, &theatre->reach);
    } else {
        Bot *bot = bot_called(theatre, name, err);
        if (!bot)
            return false;
        choice = bot_choose(bot, &theatre->battle, rng_below(rng, UINT32_MAX));
    }
    write_choice(action, theatre, &choice);
    return true;
}

/* `choose` answers for every name, so the core's own bots are never asked. */
const BotSupport automata_support = { .choose = choose };
