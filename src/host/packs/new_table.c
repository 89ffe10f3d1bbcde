#include "host/packs/new_table.h"

#include <stdlib.h>

#include "base/text.h"
#include "host/packs/games.h"
#include "host/packs/pack_trial.h"

typedef struct {
    Chore chore;
    Call *call;
    CallStep *then;
    char branch[BRANCH_SIZE];
    const char *entry;
    const json_t *options;
    bool sets_up;
} NewTable;

static void free_state(Call *call)
{
    free(call->state);
}

/* Only the first line is for players: the rest is a script's traceback. */
static void try_set_up(Chore *chore)
{
    NewTable *state = OWNER_OF(chore, NewTable, chore);
    Call *call = state->call;
    Error *err = &call->error;
    state->sets_up =
        pack_trial_set_up(call->ruleset, call->host->limits, state->entry, state->options, err) ||
        fail(err, ERR_INVALID, "That game cannot be set up. %.*s", (int)strcspn(err->message, "\n"),
             err->message);
}

static void tried(Chore *chore)
{
    NewTable *state = OWNER_OF(chore, NewTable, chore);
    call_resume(state->call, state->sets_up);
}

static bool has_option(const Ruleset *ruleset, const char *key)
{
    const json_t *options = json_object_get(ruleset->description, "options");
    for (size_t i = 0; i < json_array_size(options); i++) {
        if (strcmp(json_text_at(json_array_get(options, i), "key"), key) == 0)
            return true;
    }
    return false;
}

static bool read_set_up(Call *call, NewTable *state)
{
    Error *err = &call->error;
    if (!json_may_text(call->body, "entry", &state->entry, err))
        return false;
    if (state->entry && !ruleset_find_entry(call->ruleset, state->entry))
        return fail(err, ERR_NOT_FOUND, "That game's menu has no \"%.80s\".", state->entry);
    state->entry = state->entry ? state->entry : ruleset_first_entry(call->ruleset);

    json_t *options = json_object_get(call->body, "options");
    if (options && !json_is_object(options))
        return fail(err, ERR_INVALID, "\"options\" must be an object.");
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(options, key, value) {
        if (!has_option(call->ruleset, key))
            return fail(err, ERR_NOT_FOUND, "That game has no option called \"%.80s\".", key);
    }
    state->options = json_object_size(options) > 0 ? options : NULL;
    return true;
}

static bool refuse_unplayable(const Listing *listing, const Edition *edition, Error *err)
{
    const Diagnostic *first = diagnostics_first_error(&edition->found);
    if (listing->busy || !first)
        return fail(err, ERR_UNAVAILABLE, "That game is not ready yet. Try again in a moment.");
    if (!first->file[0])
        return fail(err, ERR_CONFLICT, "That game cannot be played. %s", first->error.message);
    return fail(err, ERR_CONFLICT, "That game cannot be played. %s:%d:%d: %s", first->file,
                first->line, first->column, first->error.message);
}

/* A set-up that the game refuses must not leave a table that can never open. */
static bool choose_edition(Call *call)
{
    NewTable *state = call->state;
    Host *host = call->host;
    const char *id = json_text_at(call->body, "game");
    const Listing *listing = listing_open_to(host, id, &call->me);
    if (!listing)
        return fail(&call->error, ERR_NOT_FOUND, "There is no game called \"%.80s\".", id);
    const Edition *edition = listing_chosen(listing, call->me.id);
    if (!edition->ruleset)
        return refuse_unplayable(listing, edition, &call->error);
    call->ruleset = catalog_hold(host->catalog, edition->ruleset);
    memcpy(state->branch, edition->branch, sizeof state->branch);
    if (!read_set_up(call, state))
        return false;
    if (!state->entry && !state->options)
        return state->then(call);
    if (!host_count_read(host, call->me.id, &call->error))
        return false;
    state->chore = (Chore){ .owner = call->me.id, .work = try_set_up, .done = tried };
    chores_add(&host->games->reading, &state->chore);
    return call_wait(call, state->then);
}

bool new_table_choose_game(Call *call, CallStep *then)
{
    const char *id = NULL;
    if (!json_need_text(call->body, "game", &id, &call->error))
        return false;
    NewTable *state = call->state = memory_new(sizeof *state);
    call->release = free_state;
    state->call = call;
    state->then = then;
    return games_await(call, id, choose_edition);
}

void new_table_fill(const Call *call, TableRow *table)
{
    const NewTable *state = call->state;
    const Ruleset *game = call->ruleset;
    const json_t *item = state->entry ? ruleset_find_entry(game, state->entry) : NULL;
    char *name = text_tidy(json_text_at(item, "name"));
    text_copy(table->name, sizeof table->name, name[0] ? name : game->name);
    free(name);
    text_copy(table->branch, sizeof table->branch, state->branch);
}

void new_table_store_set_up(const Call *call, Db *db)
{
    const NewTable *state = call->state;
    if (!state->entry && !state->options)
        return;
    json_t *set_up = json_pack("{ss* sO*}", "entry", state->entry, "options", state->options);
    Buffer text = { 0 };
    json_write(&text, set_up);
    tables_save_set_up(db, call->table.id, buffer_slice(&text));
    buffer_free(&text);
    json_decref(set_up);
}
