/* A survey reads no file: it compares the names, sizes and times of each game's files with last
 * time's. That works on every kind of disk, which being told of changes does not. */
#include <dirent.h>
#include <fts.h>
#include <sodium.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/text.h"
#include "exchange/pack_open.h"
#include "host/packs/games.h"

enum {
    REST_MS_MIN = 1000,
    REST_MS_MAX = 10000,
    REST_PER_WORK = 100, /* so a large folder is looked at less often */

    /* A file that was written this lately could be again without its time changing. */
    UNSETTLED_MS = 20,
};

typedef struct {
    char *id;
    char *path;
    bool was_looked_at;
    uint64_t fingerprint;
} Found;

typedef struct {
    Chore chore;
    Host *host;
    char *only; /* the one game that matters, or NULL */
    uint64_t took_ms;
    bool ok;
    ARRAY(Found) found;
} Survey;

static uint64_t hash_entry(const FTSENT *entry, int64_t now)
{
    uint64_t facts[crypto_shorthash_KEYBYTES / sizeof(uint64_t)] = { entry->fts_info };
    if (entry->fts_info == FTS_F) {
        const struct stat *file = entry->fts_statp;
        int64_t age =
            now - ((int64_t)file->st_ctim.tv_sec * 1000 + file->st_ctim.tv_nsec / 1000000);
        facts[0] = (uint64_t)file->st_ctim.tv_sec << 30 | (uint64_t)file->st_ctim.tv_nsec;
        facts[1] = (uint64_t)file->st_size ^ (uint64_t)file->st_ino << 32;
        facts[1] += llabs(age) < UNSETTLED_MS ? randombytes_random() : 0;
    }
    uint64_t hash = 0;
    crypto_shorthash((uint8_t *)&hash, (const uint8_t *)entry->fts_path, entry->fts_pathlen,
                     (const uint8_t *)facts);
    return hash;
}

static uint64_t fingerprint_of(char *path)
{
    FTS *tree =
        fts_open((char *[]){ path, NULL }, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, NULL);
    int64_t now = host_time();
    uint64_t sum = 1;
    int files = 0;
    for (FTSENT *entry; tree && files <= PACK_FILES_MAX && (entry = fts_read(tree));) {
        if (entry->fts_level > 0 && entry->fts_name[0] == '.') {
            fts_set(tree, entry, FTS_SKIP);
            continue;
        }
        sum += hash_entry(entry, now);
        files += entry->fts_info == FTS_F;
    }
    if (tree)
        fts_close(tree);
    return sum;
}

static void look_at(Survey *survey, const char *name)
{
    Buffer path = { 0 };
    buffer_printf(&path, "%s/%s", survey->host->settings->games, name);
    struct stat facts;
    if (stat(buffer_text(&path), &facts) == 0 &&
        (S_ISDIR(facts.st_mode) || pack_has_zip_name(name))) {
        Found found = { pack_id_for(name), memory_copy_text(buffer_text(&path)) };
        found.was_looked_at = !survey->only || text_starts_with(survey->only, found.id);
        found.fingerprint = found.was_looked_at ? fingerprint_of(found.path) : 0;
        array_push(&survey->found, found);
    }
    buffer_free(&path);
}

static int is_shown(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* In order, so that a folder comes before the zip of its name. */
static void look(Chore *chore)
{
    Survey *survey = OWNER_OF(chore, Survey, chore);
    uint64_t started = uv_hrtime();
    struct dirent **entries = NULL;
    int count = scandir(survey->host->settings->games, &entries, is_shown, alphasort);
    for (int i = 0; i < count; i++) {
        look_at(survey, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    survey->ok = count >= 0;
    survey->took_ms = (uv_hrtime() - started) / 1000000;
}

static bool is_among(const Survey *survey, size_t count, const char *id)
{
    for (size_t i = 0; i < count; i++) {
        if (strcmp(survey->found.items[i].id, id) == 0)
            return true;
    }
    return false;
}

/* One whose id belongs to an added pack, or to an earlier entry, gets a mark after it. */
static void settle_id(Survey *survey, size_t index)
{
    Found *found = &survey->found.items[index];
    for (;;) {
        const Listing *other = listing_by_id(survey->host, found->id);
        if (found->id[0] && !is_among(survey, index, found->id) &&
            (!other || other->origin == ORIGIN_FOLDER))
            return;
        size_t length = strlen(found->id);
        found->id = memory_resize(found->id, length + sizeof "~");
        memcpy(found->id + length, "~", sizeof "~");
    }
}

static void note_found(Host *host, const Found *found)
{
    Listing *listing = listing_by_id(host, found->id);
    if (!listing)
        listing = listing_add(host, found->id, ORIGIN_FOLDER, "");
    if (listing->fingerprint == found->fingerprint)
        return;
    listing->fingerprint = found->fingerprint;
    free(listing->place);
    listing->place = memory_copy_text(found->path);
    listing->editions.items[0]->is_stale = true;
    updating_go_on(listing);
}

static void apply(Survey *survey)
{
    const Games *games = survey->host->games;
    for (size_t i = 0; i < survey->found.count; i++) {
        settle_id(survey, i);
        if (survey->found.items[i].was_looked_at)
            note_found(survey->host, &survey->found.items[i]);
    }
    for (size_t i = games->listings.count; i-- > 0;) {
        Listing *listing = games->listings.items[i];
        if (listing->origin == ORIGIN_FOLDER && !is_among(survey, survey->found.count, listing->id))
            listing_remove(listing);
    }
}

static void plan_next(Games *games, const Survey *survey)
{
    uint64_t rest = survey->took_ms * REST_PER_WORK;
    rest = rest < REST_MS_MIN ? REST_MS_MIN : rest > REST_MS_MAX ? REST_MS_MAX : rest;
    if (!survey->only)
        games->survey_due_at = host_clock(survey->host) + rest;
}

/* A folder that cannot be read just now leaves the games as they were. */
static void looked(Chore *chore)
{
    Survey *survey = OWNER_OF(chore, Survey, chore);
    Host *host = survey->host;
    Games *games = host->games;
    if (survey->ok)
        apply(survey);
    plan_next(games, survey);
    for (size_t i = 0; i < survey->found.count; i++) {
        free(survey->found.items[i].id);
        free(survey->found.items[i].path);
    }
    free(survey->found.items);
    free(survey->only);
    free(survey);

    games->work--;
    games->surveys_ended++;
    games_wake_waiters(host);
    size_t waiting = games->waiters.count;
    if (waiting > 0 && games->waiters.items[waiting - 1].survey > games->surveys_begun)
        watching_survey(host);
}

/* The one game that all who wait for this survey want, or NULL. */
static const char *only_wanted(const Games *games)
{
    const char *only = NULL;
    for (size_t i = 0; i < games->waiters.count; i++) {
        const Waiter *waiter = &games->waiters.items[i];
        if (waiter->survey < games->surveys_begun)
            continue;
        if (!waiter->id || (only && strcmp(only, waiter->id) != 0))
            return NULL;
        only = waiter->id;
    }
    return only;
}

void watching_survey(Host *host)
{
    Games *games = host->games;
    if (games->surveys_begun > games->surveys_ended)
        return;
    games->surveys_begun++;
    games->work++;
    const char *only = only_wanted(games);
    Survey *survey = memory_new(sizeof *survey);
    survey->chore = (Chore){ .work = look, .done = looked };
    survey->host = host;
    survey->only = only ? memory_copy_text(only) : NULL;
    chores_add(&games->surveying, &survey->chore);
}
