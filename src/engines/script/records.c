#include "engines/script/records.h"

#include <stdlib.h>

#include "base/writer.h"
#include "engines/script/contest.h"
#include "engines/script/data.h"
#include "engines/script/flow.h"
#include "engines/script/pieces.h"

enum {
    FORMAT = 1,
    NAME_BYTES_MAX = 1000,
};

const char *const stage_names[] = { "gathering", "playing", "over", NULL };
static const char *const ending_names[] = { "won", "drawn", "lost", NULL };

static Stage first_stage(const ScriptRules *rules)
{
    return rules->manifest.is_free ? STAGE_PLAYING : STAGE_GATHERING;
}

void *script_open(const void *rules, const Limits *limits)
{
    Script *script = memory_new(sizeof *script);
    /* The rules hold the Lua state, which every game of them works in. */
    script->rules = (ScriptRules *)rules;
    script->contest.stage = first_stage(rules);
    if (script->rules->pieces)
        script->pieces = pieces_open(rules, limits);
    return script;
}

/* Says that nothing which was worked out from the script holds any longer. */
static void forget_derived(Script *script)
{
    if (script->rules->loaded == script)
        script->rules->loaded = NULL;
    if (script->rules->listed == script)
        script->rules->listed = NULL;
    parts_clear(&script->view);
}

static void free_company(Company *company)
{
    for (Viewer seat = 0; seat < SEATS_MAX; seat++)
        free(company->names[seat]);
    json_decref(company->options);
}

void script_close(void *state)
{
    Script *script = state;
    forget_derived(script);
    if (script->pieces)
        pieces_close(script->pieces);
    free_company(&script->company);
    contest_free(&script->contest);
    flow_free(&script->flow);
    data_free(&script->data);
    parts_free(&script->view);
    parts_free(&script->console);
    free(script);
}

void script_list_records(const void *state, RecordVisitor *visit, void *context)
{
    const Script *script = state;
    visit(context, TABLE_OF_SCRIPT);
    visit(context, MATCH_OF_SCRIPT);
    visit(context, FLOW_OF_SCRIPT);
    for (size_t i = 0; i < script->data.count; i++)
        visit(context, script->data.items[i].id);
    if (script->pieces)
        pieces_list_records(script, visit, context);
}

static void write_options(const json_t *options, Buffer *out)
{
    if (json_object_size(options) == 0)
        return;
    writer_key(out, "options");
    json_write(out, options);
}

static void write_count(Buffer *out, const char *key, int64_t count)
{
    if (count != 0)
        writer_int(out, key, count);
}

void script_write_people(const Company *company, Buffer *out)
{
    writer_list(out, "people");
    for (Audience left = company->taken; left; left &= left - 1) {
        Viewer seat = __builtin_ctzll(left);
        writer_object(out, NULL);
        writer_int(out, "seat", seat);
        writer_text(out, "name", company->names[seat]);
        writer_flag(out, "bot", company->bots & audience_of(seat));
        writer_flag(out, "ready", company->ready & audience_of(seat));
        writer_end(out);
    }
    writer_end_list(out);
}

static void write_company(const Company *company, Buffer *out)
{
    writer_begin(out);
    script_write_people(company, out);
    write_options(company->options, out);
    writer_end(out);
}

static void write_contest(const Contest *contest, Buffer *out)
{
    writer_begin(out);
    writer_int(out, "format", FORMAT);
    writer_text(out, "stage", stage_names[contest->stage]);
    writer_int(out, "number", contest->number);
    writer_list(out, "players");
    for (int i = 0; i < contest->count; i++) {
        const Contestant *player = &contest->players[i];
        writer_object(out, NULL);
        writer_int(out, "seat", player->seat);
        writer_text(out, "name", player->name);
        writer_flag(out, "gone", player->gone);
        write_count(out, "out", player->out);
        writer_flag(out, "forfeited", player->forfeited);
        write_count(out, "place", player->place);
        write_count(out, "score", player->score);
        writer_end(out);
    }
    writer_end_list(out);
    write_options(contest->options, out);
    writer_flag(out, "scored", contest->has_scores);
    if (contest->ending != ENDING_WON)
        writer_text(out, "ending", ending_names[contest->ending]);
    writer_end(out);
}

void script_write_record(const void *state, const char *record, Buffer *out)
{
    const Script *script = state;
    if (record[0] != '@') {
        if (script->pieces)
            pieces_write_record(script, record, out);
    } else if (strcmp(record, FLOW_OF_SCRIPT) == 0) {
        flow_write(&script->flow, out);
    } else if (strcmp(record, MATCH_OF_SCRIPT) == 0) {
        write_contest(&script->contest, out);
    } else if (strcmp(record, TABLE_OF_SCRIPT) == 0) {
        write_company(&script->company, out);
    } else {
        const Datum *datum = data_find(&script->data, record);
        if (datum)
            buffer_add_slice(out, buffer_slice(&datum->text));
    }
}

/* Values that the manifest does not allow are passed over when they are read. */
static json_t *read_options(const json_t *value)
{
    json_t *options = json_object_get(value, "options");
    return json_is_object(options) ? json_deep_copy(options) : NULL;
}

/* `seats` has those that have been read already. */
static bool read_person(const json_t *source, Audience *seats, Viewer *seat, char **name,
                        Error *err)
{
    int64_t number = 0;
    const char *text = NULL;
    if (!json_need_int(source, "seat", 0, SEATS_MAX - 1, &number, err) ||
        !json_need_text(source, "name", &text, err))
        return false;
    *seat = (Viewer)number;
    if (*seats & audience_of(*seat) || strlen(text) > NAME_BYTES_MAX)
        return fail(err, ERR_INVALID, "The list of players is damaged.");
    *seats |= audience_of(*seat);
    *name = memory_copy_text(text);
    return true;
}

static bool read_company(Script *script, const json_t *value, Error *err)
{
    Company company = { .options = read_options(value) };
    size_t index = 0;
    const json_t *source = NULL;
    json_array_foreach(json_object_get(value, "people"), index, source) {
        Viewer seat = 0;
        char *name = NULL;
        if (!read_person(source, &company.taken, &seat, &name, err)) {
            free_company(&company);
            return false;
        }
        company.names[seat] = name;
        company.bots |= json_bool_at(source, "bot") ? audience_of(seat) : NOBODY;
        company.ready |= json_bool_at(source, "ready") ? audience_of(seat) : NOBODY;
    }
    free_company(&script->company);
    script->company = company;
    return true;
}

static bool read_contestant(Contest *contest, Audience *seats, const json_t *source, Error *err)
{
    Contestant player = { .gone = json_bool_at(source, "gone"),
                          .forfeited = json_bool_at(source, "forfeited") };
    bool ok = json_may_int(source, "out", 0, JSON_SAFE_INT, &player.out, err) &&
              json_may_int(source, "place", 0, SEATS_MAX + 1, &player.place, err) &&
              json_may_int(source, "score", -JSON_SAFE_INT, JSON_SAFE_INT, &player.score, err) &&
              read_person(source, seats, &player.seat, &player.name, err);
    if (ok)
        contest->players[contest->count++] = player;
    return ok;
}

static bool read_contest(Script *script, const json_t *value, Error *err)
{
    if (json_int_at(value, "format") > FORMAT)
        return fail(err, ERR_INVALID, "The match is from a newer release of Toybox.");
    Contest contest = { .options = read_options(value),
                        .has_scores = json_bool_at(value, "scored") };
    int stage = (int)first_stage(script->rules);
    int ending = ENDING_WON;
    bool ok = json_may_choice(value, "stage", stage_names, &stage, err) &&
              json_may_choice(value, "ending", ending_names, &ending, err) &&
              json_may_int(value, "number", 0, JSON_SAFE_INT, &contest.number, err);
    contest.stage = (Stage)stage;
    contest.ending = (Ending)ending;
    const json_t *players = json_object_get(value, "players");
    Audience seats = NOBODY;
    for (size_t i = 0; ok && i < json_array_size(players); i++)
        ok = read_contestant(&contest, &seats, json_array_get(players, i), err);
    contest_free(ok ? &script->contest : &contest);
    if (ok)
        script->contest = contest;
    return ok;
}

static bool read_flow(Script *script, const json_t *value, Error *err)
{
    Flow flow = { 0 };
    bool ok = flow_read(&flow, script->rules, value, err);
    flow_free(ok ? &script->flow : &flow);
    if (ok)
        script->flow = flow;
    return ok;
}

bool script_read_record(void *state, const char *record, const json_t *value, Error *err)
{
    Script *script = state;
    forget_derived(script);
    if (record[0] != '@' && script->pieces)
        return pieces_read_record(script, record, value, err);
    if (strcmp(record, FLOW_OF_SCRIPT) == 0)
        return read_flow(script, value, err);
    if (strcmp(record, MATCH_OF_SCRIPT) == 0)
        return read_contest(script, value, err);
    if (strcmp(record, TABLE_OF_SCRIPT) == 0)
        return read_company(script, value, err);
    return data_read_record(script, record, value, err);
}

bool script_is_kept(const char *record)
{
    return record[0] == '@' ? strcmp(record, TABLE_OF_SCRIPT) == 0 : pieces_is_kept(record);
}

static bool fits_together(const Script *script)
{
    const Contest *contest = &script->contest;
    if (script->rules->manifest.is_free)
        return contest->stage == STAGE_PLAYING && contest->count == 0;
    return (contest->stage == STAGE_GATHERING) == (contest->count == 0) &&
           script->flow.turn <= contest->count &&
           (contest->stage == STAGE_PLAYING || script->flow.timers.count == 0);
}

/* Play counts on from a save's numbers, and a record with one past JSON_SAFE_INT cannot be read. */
static bool take_in_save(Script *script, Turn *turn, Error *err)
{
    const Manifest *manifest = &script->rules->manifest;
    int count = script->contest.count;
    if (script->flow.step > JSON_SAFE_INT / 2 || script->contest.number > JSON_SAFE_INT / 2)
        return fail(err, ERR_INVALID, "Its numbers are too large.");
    if (count > 0 && (count < manifest->seats_min || count > manifest->seats_max))
        return fail(err, ERR_INVALID, "It has %d players, which this game cannot.", count);
    contest_fill_vacancies(script, turn);
    return data_is_within_limits(&script->data, err);
}

bool script_restored(void *state, Restored why, Turn *turn, Error *err)
{
    Script *script = state;
    forget_derived(script);
    if (!fits_together(script))
        return fail(err, ERR_INVALID, "Its match does not fit this game.");
    if (why == RESTORED_SAVE && !take_in_save(script, turn, err))
        return false;
    if (why != RESTORED_TABLE)
        turn_refresh(turn, TABLE_OF_SCRIPT);
    return !script->pieces || pieces_restored(script, why, turn, err);
}
