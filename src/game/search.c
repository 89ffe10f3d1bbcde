/* Monte Carlo tree search over what a seat cannot tell apart. Each playout starts from a newly
 * imagined position, so the tree is keyed by the text of offers, which differ between positions. */
#include <math.h>
#include <sodium.h>
#include <stdlib.h>

#include "game/bots.h"

enum {
    IMAGINING_COST = 2, /* in moves */
    BRANCHES_MAX = 24,  /* below the root, wider choices are played at random instead */
    VISITS_TO_GROW = 8, /* before a node gets children */
    TREE_DEPTH_MAX = 16,
};

typedef struct {
    int64_t budget;    /* in imagined moves */
    int playout_moves; /* after which the position is judged as it stands */
} Effort;

/* Where a game can say who is ahead, a long run of random moves only blurs that. */
static const Effort PLAYING_OUT = { 4000, 80 };
static const Effort GUESSING = { 1500, 8 };

static const double EXPLORATION = 0.6;

typedef struct {
    uint64_t offer; /* a hash of its text and seat */
    Viewer seat;
    size_t first_child; /* 0 for none, since the root is nobody's child */
    size_t next_sibling;
    int64_t visits;
    int64_t chances; /* how often it was on offer */
    int64_t worth;
} Node;

typedef struct {
    const Thinker *thinker;
    const BotSupport *bots;
    ARRAY(Node) nodes;
    Buffer text;
    Effort effort;
    int64_t spent;
} Search;

typedef struct {
    void *position;
    size_t path[TREE_DEPTH_MAX];
    size_t depth;
    bool in_tree;
} Playout;

static uint64_t hash_offer(Search *search, void *state, Viewer seat, size_t index)
{
    static const uint8_t key[crypto_shorthash_KEYBYTES];
    buffer_clear(&search->text);
    buffer_add_char(&search->text, (char)seat);
    search->bots->write_offer(state, seat, index, &search->text);
    uint64_t hash = 0;
    crypto_shorthash((uint8_t *)&hash, (const uint8_t *)search->text.data, search->text.size, key);
    return hash;
}

static size_t add_child(Search *search, size_t parent, Viewer seat, uint64_t offer)
{
    Node child = { offer, seat, .next_sibling = search->nodes.items[parent].first_child };
    array_push(&search->nodes, child);
    return search->nodes.items[parent].first_child = search->nodes.count - 1;
}

static size_t child_for(Search *search, size_t parent, Viewer seat, uint64_t offer)
{
    size_t child = search->nodes.items[parent].first_child;
    while (child && search->nodes.items[child].offer != offer)
        child = search->nodes.items[child].next_sibling;
    return child ? child : add_child(search, parent, seat, offer);
}

/* The fourth root stands in for a logarithm's square root, and is the same on every machine. */
static double promise_of(const Node *node)
{
    if (node->visits == 0)
        return INFINITY;
    double visits = (double)node->visits;
    return (double)node->worth / WORTH_WON / visits +
           EXPLORATION * sqrt(sqrt(sqrt((double)node->chances)) / visits);
}

/* The root's children are the seat's own offers, in order, whatever is imagined. */
static size_t descend(Search *search, Playout *playout, Viewer seat, size_t count)
{
    size_t parent = playout->depth > 0 ? playout->path[playout->depth - 1] : 0;
    size_t start = rng_below(search->thinker->rng, (uint32_t)count);
    size_t best = start;
    double best_promise = -1;
    for (size_t i = 0; i < count; i++) {
        size_t index = (start + i) % count;
        size_t child = parent == 0 ? index + 1
                                   : child_for(search, parent, seat,
                                               hash_offer(search, playout->position, seat, index));
        search->nodes.items[child].chances++;
        double promise = promise_of(&search->nodes.items[child]);
        if (promise > best_promise) {
            best_promise = promise;
            best = index;
            playout->path[playout->depth] = child;
        }
    }
    const Node *reached = &search->nodes.items[playout->path[playout->depth++]];
    playout->in_tree = reached->visits >= VISITS_TO_GROW && playout->depth < TREE_DEPTH_MAX;
    return best;
}

/* OBSERVER when the game waits for nobody. */
static Viewer next_to_act(const Search *search, void *position)
{
    Standing standing = { 0 };
    search->thinker->engine->standing(position, &standing);
    return standing.waiting ? __builtin_ctzll(standing.waiting) : OBSERVER;
}

static bool play_out(Search *search, Playout *playout, size_t root_count, Error *err)
{
    const BotSupport *bots = search->bots;
    Viewer seat = search->thinker->seat;
    int worth = 0;
    for (int move = 0; move < search->effort.playout_moves && seat != OBSERVER; move++) {
        size_t count = 0;
        if (!bots->count_offers(playout->position, seat, &count, err))
            return false;
        if (move == 0 && count != root_count)
            return fail(err, ERR_FAULT, "The moves on offer depend on what the player cannot see.");
        if (count == 0)
            break;
        playout->in_tree &= move == 0 || count <= BRANCHES_MAX;
        size_t index = playout->in_tree ? descend(search, playout, seat, count)
                                        : rng_below(search->thinker->rng, (uint32_t)count);
        search->spent++;
        if (!bots->take_offer(playout->position, seat, index, search->thinker->rng, err))
            return false;
        seat = next_to_act(search, playout->position);
    }
    for (size_t i = 0; i < playout->depth; i++) {
        Node *node = &search->nodes.items[playout->path[i]];
        bots->judge(playout->position, node->seat, &worth);
        node->visits++;
        node->worth += worth;
    }
    return true;
}

static bool is_better(const Node *a, const Node *b)
{
    return a->visits != b->visits ? a->visits > b->visits : a->worth > b->worth;
}

/* Whether the most visited offer leads by more playouts than the budget is likely to allow. */
static bool is_settled(const Search *search, size_t count)
{
    int64_t playouts = 0;
    int64_t most = 0;
    int64_t second = 0;
    for (size_t i = 1; i <= count; i++) {
        int64_t visits = search->nodes.items[i].visits;
        playouts += visits;
        if (visits > second)
            second = visits > most ? most : visits;
        if (visits > most)
            most = visits;
    }
    return (most - second) * search->spent > (search->effort.budget - search->spent) * playouts;
}

static bool may_go_on(const Search *search, size_t count)
{
    const Thinker *thinker = search->thinker;
    bool is_late = thinker->ms && thinker->used_ms && thinker->used_ms() >= thinker->ms;
    return search->spent < search->effort.budget && !is_late && !is_settled(search, count);
}

bool search_offers(const Thinker *thinker, size_t count, size_t *best, Error *err)
{
    Search search = { thinker, thinker->engine->bots };
    bool can_guess = search.bots->can_guess && search.bots->can_guess(thinker->state);
    search.effort = can_guess ? GUESSING : PLAYING_OUT;
    array_push(&search.nodes, (Node){ 0 });
    for (size_t i = 0; i < count; i++)
        add_child(&search, 0, thinker->seat, 0);

    bool ok = true;
    for (; ok && may_go_on(&search, count); search.spent += IMAGINING_COST) {
        Playout playout = { .in_tree = true };
        playout.position = search.bots->imagine(thinker->state, thinker->seat, thinker->rng, err);
        ok = playout.position && play_out(&search, &playout, count, err);
        if (playout.position)
            thinker->engine->close(playout.position);
    }
    for (size_t i = 0; i < count; i++) {
        if (is_better(&search.nodes.items[i + 1], &search.nodes.items[*best + 1]))
            *best = i;
    }
    free(search.nodes.items);
    buffer_free(&search.text);
    return ok;
}
