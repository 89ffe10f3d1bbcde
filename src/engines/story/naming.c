#include "engines/story/naming.h"

#include <utf8proc.h>

#include "base/text.h"

typedef struct {
    const char *forms[4]; /* from FORM_THEY on */
    bool is_plural;
} Pronoun;

static const Pronoun you = { { "you", "you", "your", "yourself" }, true };

static const Pronoun pronouns[] = {
    { { "it", "it", "its", "itself" }, false },
    { { "he", "him", "his", "himself" }, false },
    { { "she", "her", "her", "herself" }, false },
    { { "they", "them", "their", "themselves" }, true },
};

static const Pronoun *pronoun_of(Play *play, Entity *entity)
{
    const char *word =
        attribute_flag(play, entity, "plural") ? "they" : attribute_text(play, entity, "pronoun");
    for (size_t i = 0; i < COUNT_OF(pronouns); i++) {
        if (strcmp(pronouns[i].forms[0], word) == 0)
            return &pronouns[i];
    }
    return pronouns;
}

static void write_count(int64_t count, Buffer *out)
{
    static const char *const words[] = { "no",   "one",    "two",   "three", "four",
                                         "five", "six",    "seven", "eight", "nine",
                                         "ten",  "eleven", "twelve" };
    if (count >= 0 && count < (int64_t)COUNT_OF(words))
        buffer_add_text(out, words[count]);
    else
        buffer_add_int(out, count);
}

static const char *article_of(Play *play, Entity *entity, Form form, const char *name)
{
    if (form == FORM_NAME || attribute_flag(play, entity, "proper"))
        return "";
    if (form == FORM_THE)
        return "the";
    if (attribute_flag(play, entity, "article"))
        return attribute_text(play, entity, "article");
    if (attribute_flag(play, entity, "plural"))
        return "some";
    return name[0] && strchr("aeiouAEIOU", name[0]) ? "an" : "a";
}

static Named write_name(Play *play, Entity *entity, Wording wording, Buffer *out)
{
    const char *name = attribute_text(play, entity, "name");
    bool is_several = wording.form == FORM_COUNTED && wording.count != 1;
    size_t start = out->size;
    if (wording.form == FORM_COUNTED)
        write_count(wording.count, out);
    else
        buffer_add_text(out, article_of(play, entity, wording.form, name));
    if (out->size > start)
        buffer_add_char(out, ' ');

    Named named = { out->size, is_several || attribute_flag(play, entity, "plural") };
    const char *plural = is_several ? attribute_text(play, entity, "plural_name") : "";
    buffer_add_text(out, plural[0] ? plural : name);
    if (is_several && !plural[0])
        buffer_add_char(out, 's');
    if (wording.possessive)
        buffer_add_text(out, named.is_plural && text_ends_with(buffer_text(out), "s") ? "'" : "'s");
    return named;
}

Named naming_write(Play *play, Entity *entity, const Entity *reader, Wording wording, Buffer *out)
{
    bool is_reader = entity == reader && wording.form != FORM_NAME;
    if (wording.form < FORM_THEY && !is_reader)
        return write_name(play, entity, wording, out);
    const Pronoun *pronoun = is_reader ? &you : pronoun_of(play, entity);
    Form form = wording.possessive         ? FORM_THEIR
                : wording.form < FORM_THEY ? FORM_THEY
                                           : wording.form;
    buffer_add_text(out, pronoun->forms[form - FORM_THEY]);
    return (Named){ SIZE_MAX, pronoun->is_plural };
}

void naming_capitalise(Buffer *text)
{
    utf8proc_int32_t letter = 0;
    utf8proc_uint8_t capital[4];
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)buffer_text(text),
                                             (utf8proc_ssize_t)text->size, &letter);
    if (size > 0 && utf8proc_encode_char(utf8proc_totitle(letter), capital) == size)
        memcpy(text->data, capital, (size_t)size);
}
