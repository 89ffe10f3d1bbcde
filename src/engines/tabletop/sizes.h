/* Sizes that whatever makes looks must agree on. */
#pragma once

/* How much wider and taller than its cards a deck is, so that it can be picked up by its rim. */
enum { DECK_RIM = 32 };
