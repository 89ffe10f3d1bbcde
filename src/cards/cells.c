#include "cards/cells.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

/* Surest first, each between bars. */
static const char *const names[] = {
    [PURPOSE_QUANTITY] = "|qty|quantity|@count|copies|duplication|count|card count|"
                         "number of copies|anzahl|quantité|cantidad|amount|",
    [PURPOSE_ID] = "|id|card id|@id|uid|",
    [PURPOSE_TITLE] = "|title|name|card name|cardname|card title|card|word|words|label|term|titel|"
                      "titre|nom|nombre|título|wort|",
    [PURPOSE_COST] = "|cost|mana|mana cost|price|energy|kosten|coût|coste|costo|",
    [PURPOSE_TYPE] = "|faction|suit|realm|element|type|card type|class|category|kind|subtype|typ|"
                     "tipo|rarity|",
    [PURPOSE_COLOUR] = "|colour|color|background|farbe|couleur|",
    [PURPOSE_ART] = "|art|image|picture|artwork|illustration|img|photo|image file|bild|icon|",
    [PURPOSE_BODY] = "|text|rules|rules text|card text|effect|effects|ability|abilities|body|"
                     "description|desc|question|prompt|answer|action|beschreibung|texte|texto|",
    [PURPOSE_FLAVOUR] = "|flavour|flavor|flavour text|flavor text|flavortext|quote|lore|",
    [PURPOSE_NOTES] = "|notes|note|comment|comments|designer notes|todo|",
};

Purpose cells_purpose(const char *name, int *rank)
{
    char *key = text_key(name);
    Buffer word = { 0 };
    buffer_add_char(&word, '|');
    for (const char *at = key; *at; at++) {
        if (!strchr(".:", *at))
            buffer_add(&word, strchr("_-|", *at) ? " " : at, 1);
    }
    buffer_add_char(&word, '|');
    Purpose purpose = PURPOSE_UNKNOWN;
    for (size_t i = PURPOSE_QUANTITY; !purpose && i < COUNT_OF(names); i++) {
        const char *found = strstr(names[i], buffer_text(&word));
        purpose = found ? (Purpose)i : PURPOSE_UNKNOWN;
        if (found && rank)
            *rank = (int)(found - names[i]);
    }
    buffer_free(&word);
    free(key);
    return purpose;
}

/* Most cells are, and normalising is slow. */
static bool is_tidy_ascii(const char *cell)
{
    for (const char *at = cell; *at; at++) {
        bool is_stray = *at == ' ' && (at == cell || at[1] == ' ' || !at[1]);
        if (is_stray || (unsigned char)*at < ' ' || (unsigned char)*at > '~')
            return false;
    }
    return true;
}

char *cells_tidy(const char *cell)
{
    char *copy = memory_copy_text(cell);
    if (is_tidy_ascii(cell))
        return copy;
    Buffer out = { 0 };
    size_t kept = 0;
    for (char *rest = copy, *line; (line = strsep(&rest, "\n"));) {
        char *tidy = text_tidy(line);
        if (out.size > 0)
            buffer_add_char(&out, '\n');
        buffer_add_text(&out, tidy);
        kept = *tidy ? out.size : kept;
        free(tidy);
    }
    free(copy);
    out.size = kept;
    buffer_text(&out);
    return out.data;
}

bool cells_is_number(const char *cell)
{
    cell += *cell == '-' || *cell == '+';
    return *cell >= '0' && *cell <= '9' && !cell[strspn(cell, "0123456789.,/%+")];
}

bool cells_is_like_formula(const char *cell)
{
    cell += strspn(cell, "'");
    return *cell && strchr("=+-@", *cell);
}

uint64_t cells_hash(uint64_t hash, const char *cell)
{
    do
        hash = (hash ^ (unsigned char)*cell) * 0x100000001b3;
    while (*cell++);
    return hash;
}
