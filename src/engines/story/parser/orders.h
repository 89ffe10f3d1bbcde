/* Commands for somebody else: BOB, TAKE THE AXE and TELL BOB TO TAKE THE AXE. */
#pragma once

#include "engines/story/parser/phrase.h"

typedef struct {
    const Mention *addressee; /* NULL when the sentence is no order */
    size_t command;           /* the word at which the command itself begins */
} Order;

Order order_find(Parsing *parsing, const Sentence *sentence);

/* Makes the addressee the actor. On false, the player has been asked who is meant. */
bool order_address(Parsing *parsing, const Sentence *sentence, const Order *order);

/* Turns BOB, HELLO and BOB, TELL ME ABOUT X into the player's own SAY and ASK. */
bool order_as_conversation(Parsing *parsing, Sentence *sentence, const Order *order);

/* Makes a SAY of whatever follows the addressee. */
bool order_as_speech(Parsing *parsing, Sentence *sentence, const Order *order);

/* If the sentence is an order to something that is absent or lifeless, says so and is true. */
bool order_refuse(Parsing *parsing, const Sentence *sentence);
