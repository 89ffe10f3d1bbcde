/* A player who holds up a match keeps their seat for the grace period, in everybody's
 * sight. Then it goes to a bot, or they forfeit. */
#include "base/text.h"
#include "host/people/chat.h"
#include "host/people/profile.h"
#include "host/referee/referee.h"

enum {
    /* Whoever comes back to a long-neglected match still has to wait this long for the others. */
    LAST_CALL_MS = 60 * 1000,

    /* In a rated match, staying and making no move is no way out either. */
    STALLING_GRACES = 5,
};

static int64_t grace_ms(const Table *table, const Member *member)
{
    return 1000 *
           (matches_contender(table, member) ? table->referee->stakes.grace : table->row.grace);
}

/* NULL when they are to forfeit. */
static const char *stand_in_for(const Table *table, const Member *member)
{
    if (table->row.absent == ABSENT_FORFEITS || member->sockets > 0)
        return NULL;
    return json_string_value(json_array_get(bot_seats_kinds(table), 0));
}

static bool is_waited_for(const Table *table, const Member *member)
{
    return table->referee->standing.waiting & seating_seats(member);
}

static bool is_anybody_waiting(const Table *table, const Member *for_whom)
{
    for (size_t i = 0; i < table->members.count; i++) {
        const Member *member = table->members.items[i];
        if (member != for_whom && member->sockets > 0 && member->row.role == ROLE_PLAYER)
            return true;
    }
    return false;
}

/* A contender's is stored, so that it runs on while everybody is away. */
static void set_missed_since(Table *table, Member *member, int64_t since)
{
    member->missed_since = since;
    Contender *contender = matches_contender(table, member);
    if (!contender || contender->missed_since == since)
        return;
    contender->missed_since = since;
    matches_save(table);
}

/* Like the next, it runs a clock and returns when it will run out, or 0. */
static int64_t time_absence(Table *table, Member *member, int64_t now)
{
    const Contender *contender = matches_contender(table, member);
    int64_t company_since = table->referee->company_since;
    int64_t since = contender ? contender->missed_since : member->missed_since;
    if (member->sockets > 0 || (!contender && !company_since))
        since = 0;
    else if (!since && is_waited_for(table, member))
        since = now;
    set_missed_since(table, member, since);

    int64_t grace = grace_ms(table, member);
    if (!since || !grace || !company_since)
        return 0;
    int64_t last_call = company_since + (grace < LAST_CALL_MS ? grace : LAST_CALL_MS);
    return since + grace > last_call ? since + grace : last_call;
}

static int64_t time_stalling(Table *table, Member *member, int64_t now)
{
    if (!matches_contender(table, member) || !is_waited_for(table, member) ||
        !is_anybody_waiting(table, member))
        member->stalling_since = 0;
    else if (!member->stalling_since)
        member->stalling_since = now;
    int64_t grace = grace_ms(table, member);
    int64_t deadline = member->stalling_since + STALLING_GRACES * grace;
    return member->stalling_since && now >= deadline - grace ? deadline : 0;
}

static int64_t find_deadline(Table *table, Member *member, int64_t now)
{
    if (!table->referee->in_match || member->row.role != ROLE_PLAYER || member->row.bot[0] ||
        member->forfeited) {
        member->stalling_since = 0;
        set_missed_since(table, member, 0);
        return 0;
    }
    int64_t absent = time_absence(table, member, now);
    int64_t stalling = time_stalling(table, member, now);
    return absent && (!stalling || absent < stalling) ? absent : stalling;
}

void absence_forfeit(Table *table, Member *member)
{
    member->forfeited = true;
    chat_announce(table, &member->row.account, "kept the table waiting too long, and forfeits.");
    seating_forfeit(table, member);
}

static void go_on_without(Table *table, Member *member)
{
    const char *bot = stand_in_for(table, member);
    if (bot) {
        text_copy(member->row.bot, sizeof member->row.bot, bot);
        members_store(table, member);
        chat_announce(table, &member->row.account, "is away, so a bot plays until they are back.");
        return;
    }
    absence_forfeit(table, member);
}

void absence_check(Table *table)
{
    Referee *referee = table->referee;
    int64_t now = host_time();
    if (!is_anybody_waiting(table, NULL))
        referee->company_since = 0;
    else if (!referee->company_since)
        referee->company_since = now;

    for (size_t i = 0; i < table->members.count; i++) {
        Member *member = table->members.items[i];
        int64_t deadline = find_deadline(table, member, now);
        bool expired = deadline && deadline <= now;
        if (!expired && deadline == member->held_until)
            continue;
        member->held_until = expired ? 0 : deadline;
        if (expired)
            go_on_without(table, member);
        members_announce(table, member);
    }
}

void absence_note_return(Table *table, Member *member)
{
    member->forfeited = false;
    member->held_until = 0;
    set_missed_since(table, member, 0);
    if (!member->row.bot[0])
        return;
    member->row.bot[0] = '\0';
    members_store(table, member);
    chat_announce(table, &member->row.account, "is back, and takes over from the bot.");
}

void absence_describe(const Table *table, const Member *member, json_t *described)
{
    const MemberRow *row = &member->row;
    if (account_is_bot(&row->account)) {
        json_object_set_new(described, "plays", json_string(row->bot));
    } else if (row->bot[0]) {
        Account stand_in = accounts_stand_in(&row->account);
        json_object_set_new(described, "standIn", profile_person(&stand_in));
    } else if (member->held_until) {
        int64_t left = member->held_until - host_time();
        json_object_set_new(described, "held",
                            json_pack("{sI ss}", "ms", (json_int_t)(left > 0 ? left : 0), "outcome",
                                      stand_in_for(table, member) ? "bot" : "forfeit"));
    }
}
