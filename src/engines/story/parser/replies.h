/* The parser's notes and errors. A reply depends only on the line and on what the player has seen:
 * a thing that they have yet to meet gets the same one as a thing that is in no story. */
#pragma once

#include "engines/story/parser/reading.h"

/* The message, ready for another line to be added. */
Buffer *reply_line(Parsing *parsing);

/* The same for the notes, which last when the sentence is read again. */
Buffer *reply_lasting_note(Parsing *parsing);

void reply_add_quoted(Buffer *message, Slice text);
void reply_add_link(Parsing *parsing, Slice label, Slice command);

/* "(with the iron key)". `lead` is empty or ends with a space. */
void reply_note_thing(Buffer *message, const char *lead, const Entity *thing);

/* Adds the command as far as the term before `end`: "unlock the door with". */
void reply_add_command(Parsing *parsing, const Sentence *sentence, const Reading *reading,
                       size_t end);

/* These end the parse with an error. The first returns the message, for more to be added. */
Buffer *reply_as_error(Parsing *parsing, const char *error, const char *markup);
void reply_only_scenery(Parsing *parsing, Slice words);
void reply_too_few(Parsing *parsing, int64_t wanted, size_t present);
void reply_nothing(Parsing *parsing, const Sentence *sentence, const Reading *reading,
                   bool has_exceptions);

/* `from` is where the command begins. `likely` is what the player may have meant, or NULL. */
void reply_failure(Parsing *parsing, const Sentence *sentence, size_t from, const Failure *failure,
                   const Sentence *likely);
