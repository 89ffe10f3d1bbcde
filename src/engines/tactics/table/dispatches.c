#include "engines/tactics/table/dispatches.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/writer.h"
#include "engines/tactics/battle/sight.h"
#include "engines/tactics/table/lineup.h"
#include "engines/tactics/table/wording.h"

typedef struct {
    Theatre *theatre;
    Turn *turn;
    Outlook outlook;
    const bool *seen; /* before or after; NULL when all is */
} Witness;

static const char *const kinds[] = {
    [HAPPENED_MOVE] = "move",
    [HAPPENED_ATTACK] = "attack",
    [HAPPENED_COUNTER] = "counter",
    [HAPPENED_HIT] = "hit",
    [HAPPENED_DESTROYED] = "destroyed",
    [HAPPENED_CAPTURING] = "capturing",
    [HAPPENED_CAPTURED] = "captured",
    [HAPPENED_PURCHASE] = "purchase",
    [HAPPENED_LOADED] = "loaded",
    [HAPPENED_DROPPED] = "dropped",
    [HAPPENED_MODIFY] = "modify",
    [HAPPENED_MODIFIED] = "modified",
    [HAPPENED_RESUPPLIED] = "resupplied",
    [HAPPENED_INSERTED] = "inserted",
};

static const Type *type_of(const Witness *witness, Mention mention)
{
    return &witness->theatre->battle.mode->types[mention.type];
}

static bool is_friend(const Witness *witness, Mention mention)
{
    Team eyes = witness->outlook.eyes;
    return eyes == ANY_TEAM ||
           (eyes != NEUTRAL &&
            battle_relation(&witness->theatre->battle, eyes, mention.team) == RELATION_FRIENDLY);
}

static bool sees_square(const Witness *witness, Square at)
{
    return at != NOWHERE && (!witness->seen || witness->seen[at]);
}

static bool sees(const Witness *witness, Mention mention)
{
    return mention.id && mention.at != NOWHERE &&
           (is_friend(witness, mention) || sees_square(witness, mention.at));
}

/* Of what does not hide, the place, owner and health are known even out of sight. */
static bool knows(const Witness *witness, Mention mention)
{
    return sees(witness, mention) ||
           (mention.id && mention.at != NOWHERE && !type_of(witness, mention)->vision.hides);
}

static void write_mention(const Witness *witness, Buffer *out, const char *key, Mention mention)
{
    writer_object(out, key);
    writer_text(out, "key", wording_key(witness->theatre, mention.id).text);
    writer_int(out, "type", mention.type);
    writer_int(out, "team", mention.team);
    writer_int(out, "at", mention.at);
    wording_health(out, "health", witness->theatre->battle.mode, mention.health);
    writer_end(out);
}

static Buffer *begin_words(const Witness *witness)
{
    buffer_clear(&witness->theatre->text);
    return &witness->theatre->text;
}

/* People who pass a device around share one log, so under fog it must hold nothing of the battle.
 */
static bool shares_a_log(const Theatre *theatre)
{
    for (Audience left = lineup_people(theatre); left; left &= left - 1) {
        if (__builtin_popcount(lineup_teams_of(theatre, __builtin_ctzll(left))) > 1)
            return theatre_has_secrets(theatre);
    }
    return false;
}

/* Its prose is whatever has been written since begin_words. */
static Buffer *begin_event(const Witness *witness, const char *kind)
{
    Buffer *out = turn_begin_event(witness->turn, witness->outlook.audience, kind, NULL);
    if (witness->theatre->text.size > 0) {
        writer_text(out, "prose", buffer_text(&witness->theatre->text));
        writer_flag(out, "logged", !shares_a_log(witness->theatre));
    }
    return out;
}

static void add_name(const Witness *witness, Buffer *words, Mention mention)
{
    if (mention.team != NEUTRAL) {
        buffer_add_text(words, wording_team(witness->theatre->scenario, mention.team));
        buffer_add_text(words, "’s ");
    }
    buffer_add_text(words, type_of(witness, mention)->name);
}

static void add_square(const Witness *witness, Buffer *words, const char *before, Square at)
{
    buffer_add_text(words, before);
    buffer_add_int(words, witness->theatre->ground->column[at]);
    buffer_add_char(words, ',');
    buffer_add_int(words, witness->theatre->ground->row[at]);
    buffer_add_char(words, '.');
}

static void tell_stretch(const Witness *witness, Mention mover, const Square *path, size_t length,
                         bool is_stopped)
{
    Buffer *words = begin_words(witness);
    if (is_stopped) {
        add_name(witness, words, mover);
        add_square(witness, words, " runs into an ambush, and stops at ", path[length - 1]);
    }
    Buffer *out = begin_event(witness, "move");
    mover.at = path[0];
    write_mention(witness, out, "unit", mover);
    writer_list(out, "path");
    for (size_t i = 0; i < length; i++)
        writer_int(out, NULL, path[i]);
    writer_end_list(out);
    writer_flag(out, "stopped", is_stopped);
    turn_end_event(witness->turn);
}

static void tell_move(const Witness *witness, const Happening *move)
{
    const Square *path = witness->theatre->told.paths.items + move->path;
    bool is_own = is_friend(witness, move->actor);
    if (is_own || !type_of(witness, move->actor)->vision.hides) {
        tell_stretch(witness, move->actor, path, move->path_length, is_own && move->amount);
        return;
    }
    for (size_t first = 0; first < move->path_length; first++) {
        size_t end = first;
        while (end < move->path_length && sees_square(witness, path[end]))
            end++;
        if (end > first)
            tell_stretch(witness, move->actor, path + first, end - first, false);
        first = end;
    }
}

static void tell_attack(const Witness *witness, const Happening *attack)
{
    if (!is_friend(witness, attack->actor) && !sees_square(witness, attack->subject.at))
        return;
    bool is_seen = sees(witness, attack->actor);
    Buffer *words = begin_words(witness);
    if (is_seen) {
        add_name(witness, words, attack->actor);
        const Attack *used = &type_of(witness, attack->actor)->attacks[attack->which];
        add_square(witness, words,
                   attack->kind == HAPPENED_COUNTER ? " strikes back at "
                   : used->blow.heals               ? " heals "
                                                    : " attacks ",
                   attack->subject.at);
    }
    Buffer *out = begin_event(witness, kinds[attack->kind]);
    if (is_seen) {
        write_mention(witness, out, "by", attack->actor);
        writer_int(out, "which", attack->which);
    }
    writer_int(out, "at", attack->subject.at);
    turn_end_event(witness->turn);
}

static void tell_modify(const Witness *witness, const Happening *modify)
{
    if (!sees(witness, modify->actor))
        return;
    Buffer *words = begin_words(witness);
    add_name(witness, words, modify->actor);
    buffer_printf(words, " uses %s.",
                  type_of(witness, modify->actor)->modifications[modify->which].name);
    Buffer *out = begin_event(witness, "modify");
    write_mention(witness, out, "by", modify->actor);
    writer_int(out, "which", modify->which);
    turn_end_event(witness->turn);
}

/* What is said after the subject's name, and before its square. */
static const char *const fates[COUNT_OF(kinds)] = {
    [HAPPENED_DESTROYED] = " is destroyed at ", [HAPPENED_CAPTURING] = " is being captured at ",
    [HAPPENED_CAPTURED] = " is captured at ",   [HAPPENED_PURCHASE] = " is built at ",
    [HAPPENED_LOADED] = " goes aboard at ",     [HAPPENED_DROPPED] = " is set down at ",
    [HAPPENED_INSERTED] = " arrives at ",
};

static void word_fate(const Witness *witness, const Happening *happening)
{
    Buffer *words = begin_words(witness);
    if (fates[happening->kind] || happening->kind == HAPPENED_HIT)
        add_name(witness, words, happening->subject);
    if (fates[happening->kind])
        add_square(witness, words, fates[happening->kind], happening->subject.at);
    if (happening->kind != HAPPENED_HIT)
        return;
    int64_t amount = wording_whole_health(witness->theatre->battle.mode, happening->amount);
    buffer_printf(words, " %s %" PRId64 " health.", amount < 0 ? "regains" : "loses",
                  amount < 0 ? -amount : amount);
}

static bool shows_from_afar(HappeningKind kind)
{
    return kind == HAPPENED_HIT || kind == HAPPENED_DESTROYED || kind == HAPPENED_CAPTURED ||
           kind == HAPPENED_INSERTED || kind == HAPPENED_PURCHASE;
}

/* Whatever befell one entity. */
static void tell_fate(const Witness *witness, const Happening *happening)
{
    HappeningKind kind = happening->kind;
    if (!(shows_from_afar(kind) ? knows : sees)(witness, happening->subject))
        return;
    word_fate(witness, happening);
    Buffer *out = begin_event(witness, kinds[kind]);
    if (kind != HAPPENED_HIT && sees(witness, happening->actor))
        write_mention(witness, out, "by", happening->actor);
    write_mention(witness, out, "unit", happening->subject);
    if (kind == HAPPENED_HIT)
        wording_health(out, "amount", witness->theatre->battle.mode, happening->amount);
    else if (kind == HAPPENED_CAPTURING)
        writer_int(out, "points", happening->amount);
    else if (kind == HAPPENED_CAPTURED)
        writer_int(out, "team", happening->actor.team);
    turn_end_event(witness->turn);
}

static void tell_deed(const Witness *witness, const Deed *deed)
{
    Buffer *words = begin_words(witness);
    if (deed->kind == DO_MOVE_CURSOR) {
        writer_int(begin_event(witness, "cursor"), "at", deed->at);
    } else if (deed->kind == DO_AUDIO) {
        wording_json(begin_event(witness, "music"), "music", deed->shown);
    } else {
        for (size_t i = 0; i < json_array_size(deed->shown); i++)
            buffer_printf(words, i ? " %s" : "%s",
                          json_text_at(json_array_get(deed->shown, i), "text"));
        wording_json(begin_event(witness, "notify"), "notifications", deed->shown);
    }
    turn_end_event(witness->turn);
}

static void tell_turn(const Witness *witness, Team team, int turn)
{
    buffer_printf(begin_words(witness), "Turn %d: %s.", turn,
                  wording_team(witness->theatre->scenario, team));
    Buffer *out = begin_event(witness, "turn");
    writer_int(out, "team", team);
    writer_int(out, "turn", turn);
    turn_end_event(witness->turn);
}

void dispatches_write_result(const Battle *battle, Buffer *out)
{
    int count = 0;
    for (int team = 1; team <= TEAMS_MAX; team++) {
        if (battle->progress.winners >> team & 1)
            buffer_printf(out, count++ ? " and %s" : "%s",
                          wording_team(battle->scenario, (Team)team));
    }
    buffer_add_text(out, count == 0 ? "The battle is drawn." : count == 1 ? " wins." : " win.");
}

static void tell_end(const Witness *witness)
{
    const Battle *battle = &witness->theatre->next;
    dispatches_write_result(battle, begin_words(witness));
    wording_teams(begin_event(witness, "end"), "winners", battle->progress.winners);
    turn_end_event(witness->turn);
}

static void tell_resignation(const Witness *witness, Team team)
{
    buffer_printf(begin_words(witness), "%s resigns.",
                  wording_team(witness->theatre->scenario, team));
    writer_int(begin_event(witness, "resigned"), "team", team);
    turn_end_event(witness->turn);
}

static void tell(const Witness *witness, const Happening *happening)
{
    switch (happening->kind) {
    case HAPPENED_MOVE:
        tell_move(witness, happening);
        break;
    case HAPPENED_ATTACK:
    case HAPPENED_COUNTER:
        tell_attack(witness, happening);
        break;
    case HAPPENED_MODIFY:
        tell_modify(witness, happening);
        break;
    case HAPPENED_TURN:
        tell_turn(witness, happening->actor.team, happening->amount);
        break;
    case HAPPENED_DEED:
        tell_deed(witness, happening->deed);
        break;
    case HAPPENED_RESIGNED:
        tell_resignation(witness, happening->actor.team);
        break;
    case HAPPENED_END:
        tell_end(witness);
        break;
    default:
        tell_fate(witness, happening);
    }
}

/* The caller frees it. */
static bool *seen_before_or_after(const Theatre *theatre, Team eyes)
{
    size_t squares = (size_t)theatre->ground->squares;
    bool *seen = memory_new(2 * squares);
    sight_find(&theatre->battle, eyes, seen);
    sight_find(&theatre->next, eyes, seen + squares);
    for (size_t at = 0; at < squares; at++)
        seen[at] |= seen[squares + at];
    return seen;
}

void dispatches_tell(Theatre *theatre, Turn *turn)
{
    Outlook outlooks[OUTLOOKS_MAX];
    size_t count = lineup_outlooks(theatre, outlooks);
    for (size_t i = 0; i < count; i++) {
        Team eyes = outlooks[i].eyes;
        bool *seen = eyes == ANY_TEAM ? NULL : seen_before_or_after(theatre, eyes);
        Witness witness = { theatre, turn, outlooks[i], seen };
        for (size_t h = 0; h < theatre->told.list.count; h++)
            tell(&witness, &theatre->told.list.items[h]);
        free(seen);
    }
}

void dispatches_warn(Turn *turn, Viewer viewer, const char *kind, const char *prose)
{
    Buffer *out = turn_begin_event(turn, audience_of(viewer), kind, NULL);
    writer_text(out, "prose", prose);
    writer_flag(out, "logged", true);
    turn_end_event(turn);
}

void dispatches_tell_beginning(Theatre *theatre, Turn *turn)
{
    const Progress *progress = &theatre->battle.progress;
    tell_turn(&(Witness){ theatre, turn, { NEUTRAL, EVERYONE } }, progress->current,
              progress->turn);
}
