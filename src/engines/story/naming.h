/* What a reader calls an entity, in English. */
#pragma once

#include "engines/story/model.h"

typedef enum {
    FORM_THE,
    FORM_A,
    FORM_NAME,
    FORM_COUNTED,
    FORM_THEY,
    FORM_THEM,
    FORM_THEIR,
    FORM_THEMSELVES,
} Form;

typedef struct {
    Form form;
    int64_t count; /* for FORM_COUNTED */
    bool possessive;
} Wording;

typedef struct {
    size_t name_at; /* where the name begins after its article, or SIZE_MAX if a pronoun was used */
    bool is_plural; /* a verb agrees as with "they" or "you" */
} Named;

/* Appends the words. `reader` may be NULL. */
Named naming_write(Play *play, Entity *entity, const Entity *reader, Wording wording, Buffer *out);

/* Makes the first letter a capital. */
void naming_capitalise(Buffer *text);
