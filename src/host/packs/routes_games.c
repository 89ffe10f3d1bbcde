/* The lobby's games, and adding, updating and removing packs. */
#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <strings.h>

#include "base/text.h"
#include "exchange/pack_open.h"
#include "host/packs/games.h"
#include "host/publishing/publishing.h"
#include "host/routes.h"
#include "host/transfer.h"
#include "store/listings.h"
#include "worker/git.h"

enum {
    BRANCHES_IN_USE_MAX = 16, /* of one pack, since each is kept in memory */
    ID_SIZE = 65,
    NUMBERS_TRIED = 1000,
};

static bool may_add(const Call *call)
{
    return call->me.admin || (call->host->settings->accounts_add_packs && !call->me.guest);
}

static int by_name(const void *a, const void *b)
{
    const json_t *first = *(json_t *const *)a;
    const json_t *second = *(json_t *const *)b;
    int order = strcasecmp(json_text_at(first, "name"), json_text_at(second, "name"));
    return order ? order : strcmp(json_text_at(first, "id"), json_text_at(second, "id"));
}

/* An added pack that has never been good is of no use to anybody who cannot mend it. A submitted
 * game is in the public box instead. */
static bool is_shown(const Listing *listing, const Account *reader)
{
    if (!listing_is_open_to(listing, reader) || publishing_is_of_kind(listing, PUBLISHED_SUBMITTED))
        return false;
    return listing->origin == ORIGIN_FOLDER || listing->editions.items[0]->version[0] ||
           listing_is_managed_by(listing, reader);
}

/* A lobby asks again whenever the list might have changed, and mostly it has not. */
static bool answer_unless_known(Call *call)
{
    json_write(&call->written, call->answer);
    Slice body = buffer_slice(&call->written);
    uint8_t hash[crypto_generichash_BYTES_MIN];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)body.data, body.size, NULL, 0);
    char digits[2 * sizeof hash + 1];
    char tag[sizeof digits + 2];
    snprintf(tag, sizeof tag, "\"%s\"", sodium_bin2hex(digits, sizeof digits, hash, sizeof hash));

    /* A proxy that compresses the answer may have added to its tag. */
    const char *known = http_header(call->request, "If-None-Match");
    http_add_header(call->request, "ETag", tag);
    http_add_header(call->request, "Cache-Control", "private, no-cache");
    http_answer(call->request, known && strstr(known, digits) ? 304 : 200, "application/json",
                body);
    return call_answered(call);
}

static bool list_games(Call *call)
{
    const Games *games = call->host->games;
    ARRAY(json_t *) described = { 0 };
    for (size_t i = 0; i < games->listings.count; i++) {
        if (is_shown(games->listings.items[i], &call->me))
            array_push(&described, describing_game(games->listings.items[i], &call->me));
    }
    array_sort(&described, by_name);
    json_t *list = json_array();
    for (size_t i = 0; i < described.count; i++)
        json_array_append_new(list, described.items[i]);
    free(described.items);
    call->answer = json_pack("{so sb sb}", "games", list, "mayAdd", may_add(call), "mayFetch",
                             call->host->settings->fetching != FETCHING_OFF);
    return answer_unless_known(call);
}

bool route_games(Call *call)
{
    return host_count_read(call->host, call->me.id, &call->error) &&
           games_await(call, NULL, list_games);
}

/* A pack on its way in. */
typedef struct {
    Transfer transfer;
    char stem[ID_SIZE];
    char id[ID_SIZE + INT_TEXT_SIZE];
    json_t *taken; /* the ids of the games in the folder */
    char *url;
    Pack *pack;
} Adding;

static Adding *adding_of(const Call *call)
{
    return OWNER_OF(transfer_of(call), Adding, transfer);
}

static void free_adding(Transfer *transfer)
{
    Adding *adding = OWNER_OF(transfer, Adding, transfer);
    json_decref(adding->taken);
    pack_free(adding->pack);
    free(adding->url);
    free(adding);
}

static bool begin_adding(Call *call, const char *name, char *url, CallStep *then)
{
    Adding *adding = memory_new(sizeof *adding);
    char *stem = pack_id_for(name);
    if (text_ends_with(stem, ".git"))
        stem[strlen(stem) - strlen(".git")] = '\0';
    /* That sign parts a pack from its branch in the lasting store. */
    for (char *sign = stem; (sign = strchr(sign, '@'));)
        *sign = '-';
    text_copy(adding->stem, sizeof adding->stem, stem[0] ? stem : "game");
    free(stem);
    adding->url = url;
    return transfer_begin(call, &adding->transfer, free_adding, then);
}

static void offer_upload(Listing *listing, Adding *adding)
{
    pack_free(listing->upload);
    listing->upload = adding->pack;
    adding->pack = NULL;
    free(listing->upload->id);
    listing->upload->id = memory_copy_text(listing->id);
}

static bool answer_with_pack(Call *call, Listing *listing)
{
    listing_note_change(listing);
    updating_go_on(listing);
    call->answer = json_pack("{so}", "game", describing_game(listing, &call->me));
    return true;
}

static bool list_added(Call *call)
{
    Adding *adding = adding_of(call);
    /* A folder of that name may have come meanwhile. The next survey gives it another. */
    Listing *folder = listing_by_id(call->host, adding->id);
    if (folder)
        listing_remove(folder);
    Listing *listing = listing_add(call->host, adding->id, adding->url ? ORIGIN_GIT : ORIGIN_ZIP,
                                   adding->url ? adding->url : "");
    listing->number = call->id;
    listing->owner = call->me.id;
    listing->wants_branches = adding->url;
    listing->editions.items[0]->is_stale = true;
    if (adding->pack)
        offer_upload(listing, adding);
    return answer_with_pack(call, listing);
}

/* An id brings its tables, ratings and lasting store, so only the administrator reuses one. */
static bool store_added(Call *call, Db *db)
{
    Adding *adding = adding_of(call);
    int64_t limit = call->host->limits->packs;
    if (listings_count_added(db) >= limit)
        return fail(&call->error, ERR_LIMIT,
                    "This server takes at most %" PRId64 " added packs. Remove one first.", limit);
    for (int number = 1; number <= NUMBERS_TRIED; number++) {
        snprintf(adding->id, sizeof adding->id, number > 1 ? "%s-%d" : "%s", adding->stem, number);
        if (json_object_get(adding->taken, adding->id) ||
            listings_is_taken(db, adding->id, !call->me.admin))
            continue;
        call->id = listings_add(db, adding->id, call->me.id, adding->url ? adding->url : "");
        return true;
    }
    return fail(&call->error, ERR_CONFLICT, "Too many packs have had that name.");
}

static bool choose_id(Call *call)
{
    Adding *adding = adding_of(call);
    const Games *games = call->host->games;
    adding->taken = json_object();
    for (size_t i = 0; i < games->listings.count; i++) {
        const Listing *listing = games->listings.items[i];
        if (adding->url && listing->origin == ORIGIN_GIT &&
            strcmp(listing->place, adding->url) == 0)
            return fail(&call->error, ERR_CONFLICT, "That repository has been added already.");
        json_object_set_new(adding->taken, listing->id, json_true());
    }
    return call_store(call, store_added, list_added);
}

static bool add_among_others(Call *call)
{
    return games_await(call, NULL, choose_id);
}

static bool check_adder(Call *call)
{
    return may_add(call) || fail(&call->error, ERR_FORBIDDEN, "Only %s can add games here.",
                                 call->host->settings->accounts_add_packs ? "people with an account"
                                                                          : "the administrator");
}

bool route_add_repository(Call *call)
{
    const char *typed = NULL;
    if (!check_adder(call) || !json_need_text(call->body, "url", &typed, &call->error))
        return false;
    char *url = text_tidy(typed);
    while (text_ends_with(url, "/") && !text_ends_with(url, "//"))
        url[strlen(url) - 1] = '\0';
    if (git_check_url(url, call->host->settings->fetching, &call->error))
        return begin_adding(call, url, url, add_among_others);
    free(url);
    return false;
}

static Listing *find_added(Call *call)
{
    const Games *games = call->host->games;
    for (size_t i = 0; call->id > 0 && i < games->listings.count; i++) {
        if (games->listings.items[i]->number == call->id)
            return games->listings.items[i];
    }
    error_set(&call->error, ERR_NOT_FOUND, "There is no such pack.");
    return NULL;
}

static Listing *find_of_origin(Call *call, Origin origin)
{
    Listing *listing = find_added(call);
    if (!listing || listing->origin == origin)
        return listing;
    error_set(&call->error, ERR_INVALID, "That pack did not come from %s.",
              origin == ORIGIN_GIT ? "git" : "a zip");
    return NULL;
}

static bool check_manager(Call *call, const Listing *listing)
{
    return listing && (listing_is_managed_by(listing, &call->me) ||
                       fail(&call->error, ERR_FORBIDDEN,
                            "Only whoever added that pack, or the administrator, can do that."));
}

static bool replace_upload(Call *call)
{
    Listing *listing = find_added(call);
    if (!listing)
        return false;
    offer_upload(listing, adding_of(call));
    listing->editions.items[0]->is_stale = true;
    return answer_with_pack(call, listing);
}

static bool unpack(Transfer *transfer)
{
    Call *call = transfer->call;
    Error *err = &call->error;
    Adding *adding = adding_of(call);
    adding->pack = pack_from_zip("", transfer->body, transfer_media(transfer).cancelled, err);
    return adding->pack ||
           fail(err, err->code == ERR_NOT_FOUND ? ERR_INVALID : err->code, "%s", err->message);
}

static bool start_unpacking(Call *call)
{
    return transfer_work(transfer_of(call), unpack, call->id ? replace_upload : add_among_others);
}

static bool receive_zip(Call *call)
{
    return transfer_receive(transfer_of(call), "A pack", call->host->limits->import_bytes,
                            start_unpacking);
}

bool route_add_zip(Call *call)
{
    const char *name = http_argument(call->request, "name");
    return check_adder(call) && begin_adding(call, name ? name : "", NULL, receive_zip);
}

bool route_replace_zip(Call *call)
{
    return check_manager(call, find_of_origin(call, ORIGIN_ZIP)) && check_adder(call) &&
           begin_adding(call, "", NULL, receive_zip);
}

static bool wait_for_disk(Call *call, Db *db)
{
    return true;
}

bool route_remove_pack(Call *call)
{
    Listing *listing = find_added(call);
    if (!check_manager(call, listing) || !store_is_keeping_up(call->host->store, &call->error))
        return false;
    listing_remove(listing);
    games_wake_waiters(call->host);
    return call_store(call, wait_for_disk, NULL);
}

/* Each check sends this server to another site, so nobody can ask for them without end. */
bool routes_count_check(Call *call)
{
    return host_take(call->host, THROTTLE_CHECKS, map_int_key(&call->me.id)) ||
           fail(&call->error, ERR_TOO_FAST,
                "Too many checks for updates: the limit is %d a minute.", CHECKS_PER_MINUTE);
}

/* Anybody else gets the list of branches, and the newest of the one that they have chosen. */
bool route_update_pack(Call *call)
{
    Listing *listing = find_of_origin(call, ORIGIN_GIT);
    if (!listing || !git_check_url(listing->place, call->host->settings->fetching, &call->error) ||
        !routes_count_check(call))
        return false;
    const Edition *chosen = listing_chosen(listing, call->me.id);
    for (size_t i = 0; i < listing->editions.count; i++) {
        Edition *edition = listing->editions.items[i];
        edition->is_stale |=
            listing_is_managed_by(listing, &call->me) || (i > 0 && edition == chosen);
    }
    listing->wants_branches = true;
    return answer_with_pack(call, listing);
}

bool routes_check_branch(Call *call, const Listing *listing, const char *branch)
{
    if (!listing_edition(listing, branch) && !listing_commit(listing, branch))
        return fail(&call->error, ERR_NOT_FOUND, "That pack has no branch called \"%.80s\".",
                    branch);
    return listing_edition(listing, branch) || listing->editions.count < BRANCHES_IN_USE_MAX ||
           fail(&call->error, ERR_LIMIT, "At most %d branches of a pack can be in use at once.",
                BRANCHES_IN_USE_MAX);
}

static bool describe_chosen(Call *call)
{
    Listing *listing = find_added(call);
    return listing && answer_with_pack(call, listing);
}

bool route_choose_branch(Call *call)
{
    Listing *listing = find_of_origin(call, ORIGIN_GIT);
    const char *branch = NULL;
    if (!listing || !json_need_text(call->body, "branch", &branch, &call->error))
        return false;
    if (strcmp(branch, json_text_at(listing->branches, "main")) == 0)
        branch = "";
    if (!routes_check_branch(call, listing, branch) || (branch[0] && !routes_count_check(call)) ||
        !store_is_keeping_up(call->host->store, &call->error))
        return false;
    listing_choose(listing, call->me.id, branch);
    listings_choose_branch(call->host->store, listing->id, call->me.id, branch);
    if (branch[0]) {
        listing_edition(listing, branch)->is_stale = true;
        listing->wants_branches = true;
    }
    return call_store(call, wait_for_disk, describe_chosen);
}
