#include "host/people/profile.h"

#include <ctype.h>
#include <sodium.h>
#include <stdlib.h>
#include <strings.h>

#include "base/text.h"

enum { NAME_CHARS_MIN = 2 };

static const struct {
    const char *name;
    const char *code;
} colours[] = {
    { "red", "#d1495b" },  { "orange", "#e07b1a" }, { "yellow", "#c9a400" }, { "green", "#2a9d6f" },
    { "teal", "#1d9bb8" }, { "blue", "#3b74d9" },   { "purple", "#8e5bd0" }, { "pink", "#d45d9f" },
};

static const char *const themes[] = { "system", "light", "dark", NULL };
static const char *const picture_habits[] = { "load", "ask", NULL };
static const char *const newcomer_roles[] = { "observer", "player", NULL };

bool profile_read_line(const char *typed, const char *what, size_t max_chars, char *to, Error *err)
{
    char *line = text_tidy(typed);
    char *key = text_key(line);
    bool ok = *key && text_length(line) <= max_chars;
    if (ok)
        text_copy(to, max_chars * 4 + 1, line);
    free(line);
    free(key);
    return ok || fail(err, ERR_INVALID, "%s needs 1 to %zu characters.", what, max_chars);
}

bool profile_read_name(const char *typed, char name[NAME_SIZE], Error *err)
{
    const char *punctuation = "_-.";
    if (!profile_read_line(typed, "A name", NAME_CHARS_MAX, name, err))
        name[0] = '\0';
    char *key = text_key(name);
    bool well_formed = text_length(key) >= NAME_CHARS_MIN && text_is_word(name, punctuation) &&
                       text_is_word(key, punctuation);
    bool reserved = text_starts_with(key, GUEST_PREFIX);
    free(key);
    if (reserved)
        return fail(err, ERR_INVALID, "Names that begin with \"" GUEST_PREFIX "\" are for guests.");
    return well_formed || fail(err, ERR_INVALID,
                               "A name is %d to %d letters, digits, dots, dashes or underscores.",
                               NAME_CHARS_MIN, NAME_CHARS_MAX);
}

Account profile_new(void)
{
    Account account = { .guest = true, .sound = true, .theme = "system" };
    text_copy(account.colour, COLOUR_SIZE, colours[randombytes_uniform(COUNT_OF(colours))].code);
    return account;
}

/* Takes a name from the list, #rgb or #rrggbb. */
static bool read_colour(const char *typed, char colour[COLOUR_SIZE], Error *err)
{
    for (size_t i = 0; i < COUNT_OF(colours); i++) {
        if (strcasecmp(typed, colours[i].name) == 0)
            typed = colours[i].code;
    }
    const char *digits = typed + (*typed == '#');
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] || (count != 3 && count != 6))
        return fail(
            err, ERR_INVALID,
            "A colour is a code such as #3b74d9, or red, orange, yellow, green, teal, blue, "
            "purple or pink.");
    colour[0] = '#';
    for (size_t i = 0; i < 6; i++)
        colour[i + 1] = (char)tolower((unsigned char)digits[i * count / 6]);
    colour[COLOUR_SIZE - 1] = '\0';
    return true;
}

static bool apply_newcomers(Account *account, const json_t *newcomers, Error *err)
{
    if (newcomers && !json_is_object(newcomers))
        return fail(err, ERR_INVALID, "\"newcomers\" must be an object.");
    for (Access access = 0; access < ACCESS_KINDS; access++) {
        int plays = (int)(account->newcomers_play >> access & 1);
        if (!json_may_choice(newcomers, access_names[access], newcomer_roles, &plays, err))
            return false;
        account->newcomers_play &= ~(1U << access);
        account->newcomers_play |= (unsigned)plays << access;
    }
    return true;
}

bool profile_apply(Account *account, const json_t *changes, Error *err)
{
    const char *nick = NULL;
    const char *colour = NULL;
    int theme = -1;
    int asks = account->asks_for_pictures;
    if (!json_may_text(changes, "nick", &nick, err) ||
        !json_may_text(changes, "colour", &colour, err) ||
        !json_may_choice(changes, "theme", themes, &theme, err) ||
        !json_may_choice(changes, "pictures", picture_habits, &asks, err))
        return false;
    account->asks_for_pictures = asks;
    if (theme >= 0)
        text_copy(account->theme, sizeof account->theme, themes[theme]);
    account->introduced |= nick || colour;
    return (!nick ||
            profile_read_line(nick, "A display name", NAME_CHARS_MAX, account->nick, err)) &&
           (!colour || read_colour(colour, account->colour, err)) &&
           json_may_bool(changes, "sound", &account->sound, err) &&
           apply_newcomers(account, json_object_get(changes, "newcomers"), err);
}

json_t *profile_person(const Account *account)
{
    return json_pack("{sI ss ss ss sb so*}", "id", (json_int_t)account->id, "name", account->name,
                     "nick", account->nick, "colour", account->colour, "guest", account->guest,
                     "bot", account_is_bot(account) ? json_true() : NULL);
}

json_t *profile_me(const Account *account)
{
    json_t *newcomers = json_object();
    for (Access access = 0; access < ACCESS_KINDS; access++) {
        const char *role = newcomer_roles[account->newcomers_play >> access & 1];
        json_object_set_new(newcomers, access_names[access], json_string(role));
    }
    json_t *me = profile_person(account);
    json_object_update_new(me, json_pack("{sb sb sb ss ss so}", "admin", account->admin,
                                         "introduced", account->introduced, "sound", account->sound,
                                         "theme", account->theme, "pictures",
                                         picture_habits[account->asks_for_pictures], "newcomers",
                                         newcomers));
    return me;
}
