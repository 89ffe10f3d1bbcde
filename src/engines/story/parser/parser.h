/* Turns what a player typed into commands. It looks at the world only through model.h. */
#pragma once

#include "base/json.h"
#include "engines/story/model.h"

/* A story's verbs, directions and words. It does not change once the story has loaded. */
typedef struct Grammar Grammar;

Grammar *grammar_new(void);
void grammar_free(Grammar *grammar); /* accepts NULL */

/* These copy their texts. A line is as in docs/stories.md. Of lines that fit equally well, the one
 * added last wins, so that a story's own come before the standard ones. */
bool grammar_add_line(Grammar *grammar, const char *verb, const char *line, Error *err);
void grammar_add_direction(Grammar *grammar, const char *direction, const char *words);

/* Words that are declared for an entity or, if `id` is NULL, for a kind that can be spawned. */
void grammar_add_words(Grammar *grammar, const char *words, const char *id);

/* Visits each word that can begin a command, once, in a fixed order. */
typedef void WordVisitor(void *context, const char *word);
void grammar_list_first_words(const Grammar *grammar, WordVisitor *visit, void *context);

typedef enum {
    SLOT_NOUN,
    SLOT_SECOND,
} Slot;

typedef struct {
    const char *verb; /* the grammar's; also set after an error, if the verb was plain */
    Entity *actor;    /* the player, or whoever is given the order */
    Entities nouns;   /* the action is run for each, or once if there are none */
    bool is_list;     /* each result is labelled, even if there is only one */
    Entity *second;
    const char *direction; /* the grammar's, or NULL */
    Buffer topic;          /* as typed */
    bool has_number;
    int64_t number;
} Command;

typedef enum {
    PARSED_COMMAND,
    PARSED_QUESTION, /* the next line may answer it; no time passes */
    PARSED_ERROR,    /* not understood */
} ParsedKind;

/* Zero is empty. */
typedef struct {
    ParsedKind kind;
    Command command;
    Buffer message;    /* markup: the question, the error, or a note such as "(the iron key)" */
    Entities choices;  /* what a question offers */
    const char *error; /* for stories: "empty", "verb", "word", "absent", "partial" or "other" */
    Buffer rest;       /* what follows this command on the line, to be parsed when its turn comes */
} Parsed;

void parsed_free(Parsed *parsed);

/* Parses the first command of `line`, which is tidy UTF-8 of at most PARSER_LINE_MAX characters.
 *
 * `memory` is an object that belongs to this player, for the parser to change: pronouns, AGAIN,
 * OOPS and the open question. It is stored after every command, so it must stay small, and may come
 * from a damaged save. Its key "pronouns" maps "it", "him", "her" and "them" to lists of ids. When
 * a command has to wait its turn, the changes are dropped and the line is parsed again later. */
enum { PARSER_LINE_MAX = 1000 };
void parser_parse(const Grammar *grammar, Play *play, Entity *player, json_t *memory,
                  const char *line, Parsed *parsed);

/* The story has drawn attention to something, so that a pronoun now means it. */
void parser_mention(Play *play, json_t *memory, Entity *thing);

/* The engine gives the parser these two, which ask the verb's `prefer` and `infer`. `command` has
 * its verb, its actor and whatever else is settled. */

/* Above 0 for a likely choice, below for an unlikely one, which ALL leaves out. */
int verb_prefers(Play *play, const Command *command, Slot slot, Entity *thing);

/* What the verb would use for a slot that was left out, or NULL. */
Entity *verb_infers(Play *play, const Command *command, Slot slot);
