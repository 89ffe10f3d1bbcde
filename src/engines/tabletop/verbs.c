#include "engines/tabletop/verbs.h"

typedef enum {
    BY_PLAYER,
    BY_MASTER,
    BY_HOST,
    BY_LEADER,         /* a game master, or any player where there is none */
    BY_LEADER_OR_HOST, /* the host needs no seat */
} Who;

typedef struct {
    const char *name;
    Verb *run;
    Needs needs;
    Who who;
} VerbRow;

#define DECKS KINDS(KIND_DECK)
#define CONTAINERS KINDS(KIND_CONTAINER)

static const VerbRow verbs[] = {
    { .name = "move", verb_move, { ANY_KIND, .unlocked = true } },
    { .name = "raise", verb_raise, { ANY_KIND, .unlocked = true } },
    { .name = "lower", verb_lower, { ANY_KIND, .on_table = true, .unlocked = true } },
    { .name = "turn", verb_turn, { ANY_KIND, .on_table = true, .unlocked = true } },
    { .name = "attach", verb_attach, { ANY_KIND, .on_table = true, .unlocked = true } },
    { .name = "detach", verb_detach, { ANY_KIND, .on_table = true } },
    { .name = "put", verb_put, { ANY_KIND, .unlocked = true } },
    { .name = "take", verb_take, { ANY_KIND, .unlocked = true } },
    { .name = "gather", verb_gather, { ANY_KIND, .unlocked = true } },
    { .name = "flip", verb_flip, { ANY_KIND } },
    { .name = "roll", verb_roll, { ANY_KIND, .unlocked = true } },
    { .name = "add", verb_add },
    { .name = "delete", verb_delete, { ANY_KIND, .unlocked = true } },
    { .name = "lock", verb_lock, { ANY_KIND, .on_table = true } },
    { .name = "label", verb_label, { ANY_KIND } },
    { .name = "count", verb_count, { KINDS(KIND_COUNTER) } },
    { .name = "calculate", verb_calculate, { KINDS(KIND_CALCULATOR), .one = true } },

    { .name = "shuffle", verb_shuffle, { HOLDING_KINDS } },
    { .name = "backs", verb_backs, { DECKS } },
    { .name = "recall", verb_recall, { DECKS } },
    { .name = "cut", verb_cut, { DECKS, .one = true, .on_table = true } },
    { .name = "spread", verb_spread, { DECKS, .one = true } },
    { .name = "draw", verb_draw, { HOLDING_KINDS, .one = true } },
    { .name = "deal", verb_deal, { HOLDING_KINDS, .one = true } },
    { .name = "pick", verb_pick, { CONTAINERS, .one = true } },
    { .name = "dump", verb_dump, { CONTAINERS } },
    { .name = "open", verb_open, { HOLDING_KINDS } },
    { .name = "close", verb_close, { HOLDING_KINDS } },
    { .name = "peek", verb_peek, { ANY_KIND } },
    { .name = "sort", verb_sort },
    { .name = "show", verb_show },
    { .name = "pluck", verb_pluck },

    { .name = "begin-edit", verb_begin_edit, { ANY_KIND, .one = true, .unlocked = true } },
    { .name = "cancel-edit", verb_cancel_edit, { ANY_KIND, .one = true } },
    { .name = "edit", verb_edit, { ANY_KIND, .one = true, .unlocked = true } },
    { .name = "offer", verb_offer, { ANY_KIND } },
    { .name = "copy", verb_copy, { ANY_KIND } },

    { .name = "master", verb_master, .who = BY_HOST },
    { .name = "fog", verb_fog, .who = BY_LEADER },
    { .name = "hide", verb_hide, { ANY_KIND, .on_table = true }, BY_MASTER },
    { .name = "new-scene", verb_new_scene, .who = BY_MASTER },
    { .name = "rename-scene", verb_rename_scene, .who = BY_MASTER },
    { .name = "delete-scene", verb_delete_scene, .who = BY_MASTER },
    { .name = "visit", verb_visit, .who = BY_MASTER },
    { .name = "show-scene", verb_show_scene, .who = BY_MASTER },
    { .name = "take-to-scene",
      verb_take_to_scene,
      { ANY_KIND, .on_table = true, .unlocked = true },
      BY_MASTER },
    { .name = "table", verb_table },
    { .name = "pass", verb_pass },
    { .name = "notes", verb_notes },
    { .name = "clear", verb_clear, .who = BY_LEADER_OR_HOST },
    { .name = "reset", verb_reset, .who = BY_LEADER_OR_HOST },
};

static bool is_allowed(const Play *play, Who who, Error *err)
{
    if (play->by_host && (who == BY_HOST || who == BY_LEADER_OR_HOST))
        return true;
    if (who == BY_HOST)
        return fail(err, ERR_FORBIDDEN, "Only the host can do that.");
    if (play->seat == OBSERVER)
        return fail(err, ERR_FORBIDDEN, "Only players can do that.");
    return who == BY_PLAYER || play_is_masters(play) ||
           (who != BY_MASTER && play->surface->masters == NOBODY) ||
           fail(err, ERR_FORBIDDEN, "Only a game master can do that.");
}

bool verbs_run(Play *play, Error *err)
{
    if (!json_need_text(play->body, "verb", &play->verb, err))
        return false;
    for (const VerbRow *row = verbs; row < verbs + COUNT_OF(verbs); row++) {
        if (strcmp(row->name, play->verb) == 0)
            return is_allowed(play, row->who, err) && picking_read_items(play, row->needs, err) &&
                   row->run(play, err);
    }
    return fail(err, ERR_INVALID, "A tabletop has no verb \"%.40s\".", play->verb);
}
