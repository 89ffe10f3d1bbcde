#include "engines/tactics/files/spelling.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"

enum { WORD_MAX = 64 };

static int lower(char c)
{
    return tolower((unsigned char)c);
}

bool spelling_same(const char *a, const char *b)
{
    for (;; a++, b++) {
        while (*a == ' ' || *a == '_' || *a == '-')
            a++;
        while (*b == ' ' || *b == '_' || *b == '-')
            b++;
        if (lower(*a) != lower(*b) || !*a)
            return !*a && !*b;
    }
}

typedef struct {
    json_t *words;
    void *member;
    size_t index;
} Walk;

static Walk walk_of(const json_t *words)
{
    return (Walk){ (json_t *)words, json_object_iter((json_t *)words) };
}

static const char *next_word(Walk *walk)
{
    if (!walk->member)
        return json_string_value(json_array_get(walk->words, walk->index++));
    const char *key = json_object_iter_key(walk->member);
    walk->member = json_object_iter_next(walk->words, walk->member);
    return key;
}

const char *spelling_find(const json_t *words, const char *word)
{
    if (json_object_get(words, word))
        return word;
    Walk walk = walk_of(words);
    const char *found = next_word(&walk);
    while (found && !spelling_same(found, word))
        found = next_word(&walk);
    return found;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Letters added, dropped, changed or swapped. Neither word is longer than WORD_MAX. */
static size_t distance(Slice a, Slice b)
{
    size_t rows[3][WORD_MAX + 1] = { 0 };
    for (size_t i = 0; i <= a.size; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b.size; j++) {
            row[j] = row[j - 1] + 1;
            if (i == 0)
                continue;
            bool differ = lower(a.data[i - 1]) != lower(b.data[j - 1]);
            row[j] = least(row[j], least(above[j] + 1, above[j - 1] + differ));
            if (i > 1 && j > 1 && lower(a.data[i - 1]) == lower(b.data[j - 2]) &&
                lower(a.data[i - 2]) == lower(b.data[j - 1]))
                row[j] = least(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[a.size % 3][b.size];
}

static const char *nearest_word(const json_t *words, const char *word)
{
    Slice typed = slice_of(word);
    size_t best = least(1 + (typed.size + 1) / 4, 5);
    const char *nearest = NULL;
    Walk walk = walk_of(words);
    for (const char *next = next_word(&walk); next; next = next_word(&walk)) {
        Slice known = slice_of(next);
        if (typed.size > WORD_MAX || known.size > WORD_MAX || known.size >= typed.size + best ||
            typed.size >= known.size + best)
            continue;
        size_t found = distance(typed, known);
        if (found < best) {
            best = found;
            nearest = next;
        }
    }
    return nearest;
}

Hint spelling_hint(const json_t *words, const char *word)
{
    Hint hint = { "" };
    const char *nearest = nearest_word(words, word);
    if (nearest)
        snprintf(hint.text, sizeof hint.text, " Did you mean \"%s\"?", nearest);
    return hint;
}

json_t *index_get(const json_t *index, const char *name)
{
    char *key = text_key(name);
    json_t *found = json_object_get(index, key);
    free(key);
    return found;
}

void index_put(json_t *index, const char *name, json_t *stolen)
{
    char *key = text_key(name);
    json_object_set_new(index, key, stolen);
    free(key);
}

char *spelling_trim(char *text)
{
    text += strspn(text, " \t");
    size_t size = strlen(text);
    while (size > 0 && (text[size - 1] == ' ' || text[size - 1] == '\t'))
        text[--size] = '\0';
    return text;
}
