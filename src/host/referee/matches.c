/* Follows a table's matches from beginning to result. Whether one is rated, and for whom, is fixed
 * as it begins, and only all its players together can change that. */
#include <stdlib.h>

#include "base/text.h"
#include "host/lab/lab.h"
#include "host/people/chat.h"
#include "host/referee/referee.h"
#include "store/drafts.h"
#include "store/publications.h"

/* A rated match cannot wait for ever, or vanishing would be a way out of it. */
enum { LONGEST_GRACE = 7 * 24 * 60 * 60 };

typedef struct {
    Job job;
    int64_t table;
    Stakes stakes;
} Saving;

static void write_stakes(Job *job, Db *db, Log *log)
{
    const Saving *saving = OWNER_OF(job, Saving, job);
    stakes_save(db, saving->table, &saving->stakes);
}

static void free_saving(Job *job)
{
    free(OWNER_OF(job, Saving, job));
}

void matches_save(Table *table)
{
    Saving *saving = memory_new(sizeof *saving);
    *saving = (Saving){ { write_stakes, free_saving }, table->row.id, table->referee->stakes };
    table->room.ticket = store_submit(table->host->store, &saving->job);
}

/* A leaderboard would tell everybody of it. */
static bool is_private(const Table *table)
{
    return drafts_number_in(table->row.pack) || publications_is_private_pack(table->row.pack);
}

bool matches_are_rateable(const Table *table)
{
    return json_bool_at(table->ruleset->description, "rated") && !is_private(table);
}

static const char *hindrance_in(const Member *member)
{
    if (member->row.bot[0])
        return "a bot is playing";
    if (member->row.account.guest)
        return "a guest is playing";
    if (member->row.extra_seats)
        return "somebody holds several seats";
    /* Or a host could beat somebody who had only left a tab open, again and again. */
    return member->sockets == 0 || member->forfeited ? "a player is away" : NULL;
}

const char *matches_hindrance(const Table *table)
{
    if (!json_bool_at(table->ruleset->description, "rated"))
        return "the game keeps no ratings";
    if (table->row.branch[0] || is_private(table))
        return "the table is trying out work in progress";
    if (console_is_open(table))
        return "the debug console is open";
    for (size_t i = 0; i < table->members.count; i++) {
        const Member *member = table->members.items[i];
        if (member->row.role == ROLE_PLAYER && hindrance_in(member))
            return hindrance_in(member);
    }
    return __builtin_popcountll(table->seated) < 2 ? "there are fewer than two players" : NULL;
}

static Contender *find_contender(const Table *table, int64_t account)
{
    Stakes *stakes = table->referee ? &table->referee->stakes : NULL;
    for (size_t i = 0; stakes && i < stakes->count; i++) {
        if (stakes->contenders[i].account == account && !stakes->contenders[i].forfeited)
            return &stakes->contenders[i];
    }
    return NULL;
}

Contender *matches_contender(const Table *table, const Member *member)
{
    return find_contender(table, member->row.account.id);
}

bool matches_allow_unrating(const Table *table, Error *err)
{
    return !table->referee || table->referee->stakes.count == 0 ||
           fail(err, ERR_RATED,
                "That would make this match unrated, which all its players must first agree to.");
}

bool matches_allow_unseating(const Table *table, const Member *member, Error *err)
{
    return !matches_contender(table, member) ||
           fail(err, ERR_RATED,
                "%s is playing a rated match, and keeps the seat until it ends or is unrated.",
                member->row.account.nick);
}

static void unrate(Table *table, const char *why)
{
    Stakes *stakes = &table->referee->stakes;
    stakes->count = 0;
    text_copy(stakes->unrated, sizeof stakes->unrated, why);
    table->referee->agreed = NOBODY;
    matches_save(table);
}

static const char *why_unrated_from_start(const Table *table, const Outcome *outcome)
{
    const char *hindrance = matches_hindrance(table);
    if (hindrance)
        return hindrance;
    if (outcome->seats != table->seated)
        return "it began as somebody came or went";
    return outcome->rateable ? NULL : "its secrets were not safe";
}

static void begin(Table *table, const Task *task, const Outcome *outcome)
{
    int64_t grace = table->row.grace;
    Stakes *stakes = &table->referee->stakes;
    *stakes = (Stakes){ .began = task->request.time,
                        .grace = grace && grace < LONGEST_GRACE ? grace : LONGEST_GRACE };
    const char *why = table->row.rated ? why_unrated_from_start(table, outcome) : "";
    text_copy(stakes->unrated, sizeof stakes->unrated, why ? why : "");
    for (size_t i = 0; i < table->members.count; i++) {
        Member *member = table->members.items[i];
        member->forfeited = member->said_stuck = false;
        if (!why && member->row.role == ROLE_PLAYER)
            stakes->contenders[stakes->count++] =
                (Contender){ member->row.seat, member->row.account.id };
    }
    matches_save(table);
}

static void place_everybody(const Table *table, const json_t *placings, ResultRow *result)
{
    Audience placed = NOBODY;
    size_t index = 0;
    const json_t *placing = NULL;
    json_array_foreach(placings, index, placing) {
        int64_t seat = json_int_at(placing, "seat");
        const Member *member =
            seat >= 0 && seat < SEATS_MAX ? seating_last_in(table, (Viewer)seat) : NULL;
        if (!member || placed & audience_of((Viewer)seat))
            continue;
        placed |= audience_of((Viewer)seat);
        result->placings[result->count++] =
            (PlacingRow){ (Viewer)seat, member->row.account, (int)json_int_at(placing, "place"),
                          json_int_at(placing, "score"), member->forfeited };
    }
}

/* Nobody wins by leaving the match to a bot. */
static void forfeit_the_minded(Table *table)
{
    for (size_t i = 0; i < table->members.count; i++) {
        const Member *member = table->members.items[i];
        Contender *contender = matches_contender(table, member);
        if (contender && member->row.bot[0])
            results_forfeit(&table->referee->stakes, contender);
    }
}

static void clear_stakes(Table *table)
{
    table->referee->stakes = (Stakes){ 0 };
    table->referee->agreed = NOBODY;
    matches_save(table);
}

static void end(Table *table, const Task *task, const Outcome *outcome)
{
    Stakes *stakes = &table->referee->stakes;
    json_t *told = json_parse_stored(buffer_slice(&outcome->result));
    const json_t *placings = json_object_get(told, "placings");
    const char *unrated = stakes->unrated[0] ? stakes->unrated : json_text_at(told, "unrated");
    ResultRow result = { .seq = outcome->seq, .time = task->request.time };
    forfeit_the_minded(table);
    if (!unrated[0] && placings)
        results_place_contenders(stakes, placings, &result);
    if (!result.rated) {
        result.count = 0;
        place_everybody(table, placings, &result);
        text_copy(result.unrated, sizeof result.unrated, table->row.rated ? unrated : "");
    }
    results_post(table, &result);
    /* One that had ended, and was undone and ended again, has been counted. */
    if (stakes->began)
        lab_record_match(table, outcome->seq, told);
    json_decref(told);
    clear_stakes(table);
}

/* For a game that plays on although only one of its contenders is left. */
static void award_to_survivor(Table *table, const Task *task)
{
    ResultRow result = { .seq = table->seq, .time = task->request.time };
    results_place_contenders(&table->referee->stakes, NULL, &result);
    results_post(table, &result);
    unrate(table, "a forfeit has decided it already");
}

/* A forfeit counts whatever the game makes of it. */
static void follow_forfeit(Table *table, const Task *task, bool ends)
{
    const Request *request = &task->request;
    bool gives_up =
        request->kind == REQUEST_LEAVE || (request->kind == REQUEST_AWAY && request->for_good);
    Contender *contender = gives_up ? find_contender(table, task->account) : NULL;
    if (!contender)
        return;
    table->referee->agreed = NOBODY;
    if (results_forfeit(&table->referee->stakes, contender) < 2 && !ends)
        award_to_survivor(table, task);
    else
        matches_save(table);
}

void matches_follow(Table *table, const Task *task, const Outcome *outcome)
{
    const Stakes *stakes = &table->referee->stakes;
    bool accepted = outcome->verdict == VERDICT_ACCEPTED;
    bool ends = accepted && outcome->result.size > 0;
    follow_forfeit(table, task, ends);
    if (ends)
        end(table, task, outcome);
    if (accepted && table->referee->in_match && !stakes->began)
        begin(table, task, outcome);
    else if (accepted && !table->referee->in_match && stakes->began)
        clear_stakes(table);
}

static bool have_all_agreed(const Referee *referee)
{
    for (size_t i = 0; i < referee->stakes.count; i++) {
        const Contender *contender = &referee->stakes.contenders[i];
        if (!contender->forfeited && !(referee->agreed & audience_of(contender->seat)))
            return false;
    }
    return true;
}

static void hear_answer(Table *table, const Member *member, bool agrees)
{
    Referee *referee = table->referee;
    Audience before = referee->agreed;
    referee->agreed = agrees ? before | seating_seats(member) : NOBODY;
    if (referee->agreed == before)
        return;
    const char *said =
        before ? "agrees to make the match unrated." : "asks to make the match unrated.";
    chat_announce(table, &member->row.account, "%s", agrees ? said : "keeps the match rated.");
    if (have_all_agreed(referee))
        unrate(table, "its players agreed to that");
    situation_tell(table);
}

bool matches_unrate(Message *message, Error *err)
{
    Client *client = message->client;
    bool agrees = true;
    if (!json_may_bool(message->body, "agree", &agrees, err) || !seating_may_move(client, err))
        return false;
    if (!matches_contender(client->table, client->member))
        return fail(err, ERR_ILLEGAL, "You are not playing a rated match.");
    hear_answer(client->table, client->member, agrees);
    return true;
}
