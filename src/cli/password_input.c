#include "cli/password_input.h"

#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include "base/text.h"
#include "host/secrets.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Room for more than the longest, so that one which is cut short is refused as too long. */
enum { LINE_SIZE = PASSWORD_CHARS_MAX * 4 + 16 };

static struct termios usual_terminal;

static void read_line(char line[LINE_SIZE])
{
    if (!fgets(line, LINE_SIZE, stdin))
        line[0] = '\0';
    line[strcspn(line, "\r\n")] = '\0';
    size_t mark = text_starts_with(line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    memmove(line, line + mark, strlen(line + mark) + 1);
}

static void give_terminal_back(int number)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_terminal);
    signal(number, SIG_DFL);
    raise(number);
}

static bool ask_twice(char password[LINE_SIZE], Error *err)
{
    struct termios quiet = usual_terminal;
    quiet.c_lflag = (quiet.c_lflag & ~(tcflag_t)ECHO) | ECHONL;
    signal(SIGINT, give_terminal_back);
    tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
    char again[LINE_SIZE];
    fputs("New password: ", stderr);
    read_line(password);
    fputs("The same again: ", stderr);
    read_line(again);
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_terminal);
    bool same = strcmp(password, again) == 0;
    sodium_memzero(again, sizeof again);
    return same || fail(err, ERR_INVALID, "those two passwords differ");
}

static bool hash_typed(const char *typed, char hash[PASSWORD_HASH_SIZE], Error *err)
{
    if (!text_is_valid(typed, strlen(typed)))
        return fail(err, ERR_INVALID, "a password must be UTF-8 text");
    if (!secrets_check_new_password(typed, err))
        return false;
    char *password = text_compatible(typed);
    bool ok = secrets_hash_password(password, hash);
    sodium_memzero(password, strlen(password));
    free(password);
    return ok || fail(err, ERR_UNAVAILABLE, "there is too little memory to hash a password");
}

bool password_input_hash(char hash[PASSWORD_HASH_SIZE], Error *err)
{
    char typed[LINE_SIZE];
    bool is_terminal = tcgetattr(STDIN_FILENO, &usual_terminal) == 0;
    if (!is_terminal)
        read_line(typed);
    bool ok = (!is_terminal || ask_twice(typed, err)) && hash_typed(typed, hash, err);
    sodium_memzero(typed, sizeof typed);
    return ok;
}
