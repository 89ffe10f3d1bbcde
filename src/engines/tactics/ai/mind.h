/* What the files of this folder share in making a choice. */
#pragma once

#include "engines/tactics/ai/bot.h"
#include "engines/tactics/ai/prospect.h"

/* Weights times levels. */
typedef int64_t Score;
enum { SCORE_ONE = WEIGHT_ONE * FULL };

typedef struct {
    Choice choice;
    Score score;
    Module module;
    size_t index; /* of its spot, or of its product among the producer's */
    bool is_idle; /* it would stay where it is and do nothing */
    bool wins;
} Bid;

typedef ARRAY(Bid) Bids;

/* An entity that may bid, and how soon. */
typedef struct {
    const Entity *entity;
    int urgency;     /* the lowest first */
    bool is_engaged; /* it may be able to hit something, so that the order of actions matters */
} Bidder;

/* How a product stands with the survey's team, wherever it is made. */
typedef struct {
    int owned;
    Worth against; /* the enemy's army of this type */
    Level answer;  /* to the enemy's army; or NO_ENTRY until it is asked for */
    Level value;   /* against whatever can be bought; or NO_ENTRY likewise, but it is kept */
} Stock;

struct Bot {
    Skill skill;
    Weights weights;
    Lore lore;
    Atlas *atlas;
    Survey survey;
    Prospect prospect;
    Battle known;
    Battle imagined;
    int64_t work; /* squares weighed, and the like, since the choice began */

    ARRAY(Bidder) bidders;
    Bids bids;
    ARRAY(Level) levels;     /* for each term, a row with one for each spot or product */
    ARRAY(bool) is_measured; /* by term */
    ARRAY(Score) heat;       /* for each spot or product */
    Worth premium; /* on a unit's place, with a large army or money to spare, so that quality counts
                    */
    Stock *stocks; /* by type */
    ARRAY(EntityId) cast; /* while looking ahead, the only ones that act; in order */
};

/* bot.c. The battle as the current team knows it, which is all that the rest may be given. */
const Battle *bot_look(Bot *bot, const Battle *battle);

/* heat.c. These are about the bot's prospect. */
void heat_begin(Bot *bot, const Entity *entity, uint64_t seed);
bool heat_applies(const Bot *bot, Module module);
void heat_find(Bot *bot, Module module); /* fills `heat` and the module's rows of `levels` */
size_t heat_hottest(const Bot *bot);
Bid heat_bid_on(const Bot *bot, Module module, size_t index);

/* The best bid of any module. False when none has anything to offer. */
bool heat_best_bid(Bot *bot, Bid *best);

/* purchase.c. After purchase_take_stock, purchase_bid fills `heat` and `levels` for a producer's
 * products, and is false when it should buy nothing. */
void purchase_take_stock(Bot *bot);
bool purchase_is_open(const Bot *bot, const Entity *producer);
bool purchase_bid(Bot *bot, const Entity *producer, uint64_t seed, Bid *bid);

/* bidding.c. Surveys the battle, hears up to `breadth` engaged entities or else one other, and
 * leaves their bids in `bids`, the best first. With none, it is time to buy. */
void bidding_hold(Bot *bot, const Battle *battle, uint64_t seed, size_t breadth);

/* Only surveys the battle, and leaves all who could bid in `bidders`. */
void bidding_list(Bot *bot, const Battle *battle);

/* After bidding_hold: the best purchase, or else the end of the turn. */
Choice bidding_close(Bot *bot, uint64_t seed);
int bidding_compare_ids(const void *first, const void *second);
int bidding_compare(const void *first, const void *second);

/* lookahead.c. Chooses among the bids that have just been heard for `battle`, and others like them.
 */
Choice lookahead_choose(Bot *bot, const Battle *battle, uint64_t seed);

/* appraisal.c. How the battle stands for that team. */
int64_t appraise(Bot *bot, const Battle *battle, Team team);

/* How many of that team's producers could not buy for what is standing on them. */
int appraise_blocked(const Battle *battle, Team team);
