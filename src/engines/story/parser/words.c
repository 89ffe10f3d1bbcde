#include "engines/story/parser/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "base/memory.h"
#include "base/text.h"

typedef enum {
    MARK_LETTER,
    MARK_SPACE,
    MARK_COMMA,
    MARK_STOP,
    MARK_QUOTE,
    MARK_APOSTROPHE,
} Mark;

static const char ORDINALS[] =
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth";

static Mark ascii_mark(char character)
{
    if (isalnum((unsigned char)character))
        return MARK_LETTER;
    if (character == ',')
        return MARK_COMMA;
    if (character == '"')
        return MARK_QUOTE;
    if (character == '\'')
        return MARK_APOSTROPHE;
    if (character <= ' ' || strchr("-_:()[]{}<>*\\/|`~", character))
        return MARK_SPACE;
    return strchr(".;!?", character) ? MARK_STOP : MARK_LETTER;
}

static Mark wide_mark(int32_t character)
{
    static const struct {
        const char *characters;
        Mark mark;
    } marks[] = {
        { "，、،", MARK_COMMA },
        { "。．；！？؟।…", MARK_STOP },
        { "“”„«»「」＂", MARK_QUOTE },
        { "‘’", MARK_APOSTROPHE },
    };
    char encoded[5] = { 0 };
    utf8proc_encode_char(character, (uint8_t *)encoded);
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (strstr(marks[i].characters, encoded))
            return marks[i].mark;
    }
    utf8proc_category_t category = utf8proc_category(character);
    bool is_punctuation = category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO;
    bool is_space = category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CC;
    return is_punctuation || is_space ? MARK_SPACE : MARK_LETTER;
}

static Mark mark_at(const char *text, size_t *size)
{
    *size = 1;
    if ((unsigned char)*text < 0x80)
        return ascii_mark(*text);
    int32_t character = 0;
    utf8proc_ssize_t read =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), &character);
    if (read <= 0)
        return MARK_SPACE;
    *size = (size_t)read;
    return wide_mark(character);
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* Punctuation that belongs to its word, as in "Bob's" and "3.5". */
static bool joins_letters(const char *at, Mark mark, size_t size)
{
    size_t next_size = 0;
    if (mark == MARK_APOSTROPHE)
        return mark_at(at + size, &next_size) == MARK_LETTER;
    return *at == '.' && is_digit(at[-1]) && is_digit(at[1]);
}

static bool starts_negative_number(const char *text, size_t at)
{
    return text[at] == '-' && is_digit(text[at + 1]) && (at == 0 || text[at - 1] == ' ');
}

/* Only the accents of Latin, Greek and Cyrillic go: other scripts' marks are their vowels. */
static void fold_wide_key(Buffer *key)
{
    char *folded = text_key(buffer_text(key));
    uint8_t *apart = utf8proc_NFD((const uint8_t *)folded);
    buffer_clear(key);
    for (const uint8_t *at = apart; at && *at; at++) {
        bool is_accent = at[0] == 0xcc || (at[0] == 0xcd && at[1] < 0xb0);
        if (is_accent)
            at++;
        else if (*at != ' ')
            buffer_add_char(key, (char)*at);
    }
    free(apart);
    free(folded);
}

static void read_word(WordScanner *scanner, size_t size)
{
    const char *text = scanner->text;
    bool is_wide = false;
    Mark mark = MARK_LETTER;
    do {
        if (mark == MARK_APOSTROPHE) {
            buffer_add_char(&scanner->key, '\'');
        } else if (size == 1) {
            buffer_add_char(&scanner->key, (char)tolower((unsigned char)text[scanner->end]));
        } else {
            buffer_add(&scanner->key, text + scanner->end, size);
            is_wide = true;
        }
        scanner->end += size;
        mark = mark_at(text + scanner->end, &size);
    } while (mark == MARK_LETTER || joins_letters(text + scanner->end, mark, size));

    if (is_wide)
        fold_wide_key(&scanner->key);
    if (text[scanner->end] == '.' &&
        words_include("mr mrs ms dr st prof", buffer_text(&scanner->key)))
        scanner->end++;
}

bool words_next(WordScanner *scanner)
{
    scanner->key.size = 0;
    while (scanner->key.size == 0 && scanner->text[scanner->end]) {
        size_t size = 0;
        Mark mark = mark_at(scanner->text + scanner->end, &size);
        scanner->start = scanner->end;
        if (mark == MARK_LETTER || starts_negative_number(scanner->text, scanner->end)) {
            read_word(scanner, size);
            continue;
        }
        scanner->end += size;
        if (mark == MARK_QUOTE)
            scanner->is_quoted = !scanner->is_quoted;
        else if (!scanner->is_quoted && (mark == MARK_COMMA || mark == MARK_STOP))
            buffer_add_char(&scanner->key, mark == MARK_COMMA ? ',' : '.');
    }
    buffer_text(&scanner->key);
    return scanner->key.size > 0;
}

void words_end(WordScanner *scanner)
{
    buffer_free(&scanner->key);
}

size_t words_place(const char *list, const char *key)
{
    for (size_t place = 1; *list; place++) {
        const char *letter = key;
        for (; *letter && *letter == *list; letter++)
            list++;
        if (!*letter && (!*list || *list == ' '))
            return place;
        while (*list && *list++ != ' ')
            continue;
    }
    return 0;
}

bool words_include(const char *list, const char *key)
{
    return words_place(list, key) > 0;
}

bool words_number(const char *key, int64_t *number)
{
    if (text_to_int(key, number))
        return true;
    size_t small =
        words_place("zero one two three four five six seven eight nine ten eleven twelve "
                    "thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
                    key);
    size_t tens = words_place("twenty thirty forty fifty sixty seventy eighty ninety hundred", key);
    *number = small ? (int64_t)small - 1 : ((int64_t)tens + 1) * 10;
    return small || tens;
}

size_t words_ordinal(const char *key)
{
    size_t place = words_place(ORDINALS, key);
    return place ? place : words_place("1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th 11th 12th", key);
}

Slice words_ordinal_name(size_t place)
{
    const char *name = ORDINALS;
    for (; place > 1 && *name; name++)
        place -= *name == ' ';
    return (Slice){ name, strcspn(name, " ") };
}

static Slice trimmed(Slice text)
{
    for (; text.size > 0 && text.data[0] == ' '; text.size--)
        text.data++;
    while (text.size > 0 && text.data[text.size - 1] == ' ')
        text.size--;
    return text;
}

Slice words_unquoted(Slice text)
{
    text = trimmed(text);
    size_t opening = 0;
    Mark mark = text.size ? mark_at(text.data, &opening) : MARK_SPACE;
    if (mark != MARK_QUOTE && mark != MARK_APOSTROPHE)
        return text;

    size_t last = text.size - 1;
    while (last > 0 && (text.data[last] & 0xc0) == 0x80)
        last--;
    size_t closing = 0;
    if (last < opening || mark_at(text.data + last, &closing) != mark)
        return text;
    return trimmed((Slice){ text.data + opening, last - opening });
}
