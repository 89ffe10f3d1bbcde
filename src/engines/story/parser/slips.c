#include "engines/story/parser/slips.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { LETTERS_MAX = 32 };

typedef struct {
    const int32_t *at;
    int count;
} Letters;

/* Has no letters if the word is too long to be worth comparing. */
static Letters decode(const char *word, int32_t *room)
{
    int count = 0;
    while (*word) {
        utf8proc_ssize_t size =
            count < LETTERS_MAX ? utf8proc_iterate((const uint8_t *)word, -1, &room[count++]) : 0;
        if (size <= 0)
            return (Letters){ room, 0 };
        word += size;
    }
    return (Letters){ room, count };
}

static Letters after(Letters letters, int count)
{
    return (Letters){ letters.at + count, letters.count - count };
}

static int shared_start(Letters a, Letters b)
{
    int count = 0;
    while (count < a.count && count < b.count && a.at[count] == b.at[count])
        count++;
    return count;
}

static bool starts_swapped(Letters a, Letters b)
{
    return a.count > 1 && b.count > 1 && a.at[0] == b.at[1] && a.at[1] == b.at[0];
}

/* An edit adds, drops or changes a letter, or swaps two. */
static bool within_edits(Letters a, Letters b, int edits)
{
    int shared = shared_start(a, b);
    a = after(a, shared);
    b = after(b, shared);
    if (a.count == 0 || b.count == 0)
        return a.count + b.count <= edits;
    if (edits == 0)
        return false;
    return within_edits(after(a, 1), after(b, 1), edits - 1) ||
           within_edits(after(a, 1), b, edits - 1) || within_edits(a, after(b, 1), edits - 1) ||
           (starts_swapped(a, b) && within_edits(after(a, 2), after(b, 2), edits - 1));
}

static bool are_neighbouring_keys(int32_t a, int32_t b)
{
    static const char rows[] = "qwertyuiop asdfghjkl zxcvbnm";
    const char *key = a >= 'a' && a <= 'z' ? strchr(rows, a) : NULL;
    return key && (key[1] == b || (key > rows && key[-1] == b));
}

static Slip judge_one_edit(Letters typed, Letters meant)
{
    int at = shared_start(typed, meant);
    Letters longer = typed.count > meant.count ? typed : meant;
    if (typed.count == meant.count && starts_swapped(after(typed, at), after(meant, at)))
        return SLIP_PLAIN;
    if (at == 0)
        return longer.count >= 6 ? SLIP_POSSIBLE : SLIP_NONE;
    if (typed.count != meant.count)
        return longer.count >= 5 || longer.at[at] == longer.at[at - 1] ? SLIP_PLAIN : SLIP_POSSIBLE;
    bool is_near = are_neighbouring_keys(typed.at[at], meant.at[at]);
    if (typed.count >= 6 || (typed.count >= 4 && is_near))
        return SLIP_PLAIN;
    return typed.count >= 4 || is_near ? SLIP_POSSIBLE : SLIP_NONE;
}

Slip slip_between(const char *typed_word, const char *meant_word)
{
    int32_t typed_room[LETTERS_MAX];
    int32_t meant_room[LETTERS_MAX];
    if (strpbrk(typed_word, "0123456789"))
        return SLIP_NONE;
    Letters typed = decode(typed_word, typed_room);
    Letters meant = decode(meant_word, meant_room);
    if (typed.count < 2 || meant.count < 2 || within_edits(typed, meant, 0))
        return SLIP_NONE;
    if (typed.count == 2)
        return meant.count == 2 && starts_swapped(typed, meant) ? SLIP_POSSIBLE : SLIP_NONE;
    if (within_edits(typed, meant, 1))
        return judge_one_edit(typed, meant);

    int shared = shared_start(typed, meant);
    if (typed.count >= 4 && shared == typed.count)
        return SLIP_POSSIBLE;
    if (typed.count >= 6 && shared > 0 && within_edits(typed, meant, 2))
        return typed.count >= 8 ? SLIP_PLAIN : SLIP_POSSIBLE;
    return SLIP_NONE;
}
