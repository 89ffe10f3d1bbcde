#include "worker/sparring.h"

#include "worker/simulation.h"

typedef struct {
    Bout *bouts; /* or NULL, for a survey */
    json_t *modes;
    Error fault;
} Hearing;

static void hear(void *context, const json_t *report)
{
    Hearing *hearing = context;
    if (json_object_get(report, "fault")) {
        error_set(&hearing->fault, ERR_FAULT, "%s", json_text_at(report, "fault"));
    } else if (hearing->bouts) {
        hearing->bouts[json_int_at(report, "game")] =
            (Bout){ json_int_at(report, "won"), json_int_at(report, "lost"),
                    json_int_at(report, "drawn"), json_int_at(report, "turns") };
    } else {
        hearing->modes = json_incref(json_object_get(report, "modes"));
    }
}

/* Takes `request`. */
static bool ask(const Gym *gym, json_t *request, size_t count, Hearing *hearing, Error *err)
{
    Simulation simulation = { gym->ruleset, gym->limits,  (int64_t)count,
                              gym->workers, .hear = hear, .context = hearing };
    json_t *series = json_pack("{so}", "sparring", request);
    bool ok = simulation_run(&simulation, &(Tally){ .series = series }, err);
    json_decref(series);
    return ok &&
           (hearing->fault.code == ERR_NONE || fail(err, ERR_FAULT, "%s", hearing->fault.message));
}

json_t *sparring_survey(const Gym *gym, Error *err)
{
    Hearing hearing = { 0 };
    if (ask(gym, json_object(), 1, &hearing, err) && !hearing.modes)
        error_set(err, ERR_FAULT, "The worker did not say what maps there are.");
    return hearing.modes;
}

bool sparring_run(const Gym *gym, const Card *card, Bout *bouts, Error *err)
{
    json_t *request = json_pack("{sO sO sO sI sI}", "challengers", card->challengers, "rival",
                                card->rival, "maps", card->maps, "games", (json_int_t)card->games,
                                "seed", (json_int_t)card->seed);
    return ask(gym, request, json_array_size(card->challengers) * json_array_size(card->maps),
               &(Hearing){ bouts }, err);
}

Bout sparring_sum(const Bout *bouts, size_t count)
{
    Bout sum = { 0 };
    for (size_t i = 0; i < count; i++) {
        sum.won += bouts[i].won;
        sum.lost += bouts[i].lost;
        sum.drawn += bouts[i].drawn;
        sum.turns += bouts[i].turns;
    }
    return sum;
}
