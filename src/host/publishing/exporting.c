/* A draft going out: as a zip, as a mail for `git am`, or as a branch of the operator's remote. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/files.h"
#include "base/text.h"
#include "exchange/pack_open.h"
#include "host/publishing/publishing.h"
#include "host/transfer.h"
#include "host/workshop/workshop.h"
#include "net/attachment.h"
#include "worker/git_commit.h"
#include "worker/zip.h"

/* RFC 2606 keeps it from ever being anybody's. */
#define NO_EMAIL "nobody@toybox.invalid"

enum { DAY_MS = 24 * 60 * 60 * 1000 };

typedef struct Export Export;

typedef struct {
    const char *ending; /* of the download's name; NULL for a push */
    bool is_commit;
    bool (*make)(Export *export, Error *err); /* fills `made`, on a chore's thread */
} Form;

struct Export {
    Transfer transfer;
    Chore chore;
    const Form *form;
    int64_t *place; /* among the host's exporters */
    Chores *chores;
    bool is_made;
    Buffer made;

    DraftRow draft;
    Pack *sides[2]; /* by DraftSide */
    DraftSide side; /* the one being read */
    bool has_more;

    GitWords words;
    char branch[BRANCH_SIZE];
    char lease[COMMIT_SIZE];
};

static Export *export_of(const Call *call)
{
    return OWNER_OF(transfer_of(call), Export, transfer);
}

static void free_export(Transfer *transfer)
{
    Export *export = OWNER_OF(transfer, Export, transfer);
    if (export->place)
        *export->place = 0;
    pack_free(export->sides[DRAFT_NOW]);
    pack_free(export->sides[DRAFT_BASE]);
    buffer_free(&export->made);
    git_words_free(&export->words);
    free(export);
}

static bool make_zip(Export *export, Error *err)
{
    return zip_pack(export->sides[DRAFT_NOW], &export->chores->cancelled, &export->made, err);
}

static bool make_commit(Export *export, Error *err)
{
    const Host *host = export->transfer.call->host;
    const DraftSource *source = &export->draft.source;
    atomic_int percent = 0;
    Repository repository = { source->url,
                              host->games->scratch,
                              host->settings->fetching,
                              host->limits->git_seconds,
                              &export->chores->cancelled,
                              &percent };
    GitCommit commit = { source->branch,           source->commit,
                         source->folder,           export->sides[DRAFT_BASE],
                         export->sides[DRAFT_NOW], &export->words };
    if (export->form->ending)
        return git_patch(&repository, &commit, &export->made, err);
    GitPush push = { git_remotes_find(&host->settings->remotes, source->url), export->branch,
                     export->lease };
    return git_push(&repository, &commit, &push, &export->made, err);
}

static const Form as_zip = { PACK_ZIP_ENDING, false, make_zip };
static const Form as_mail = { ".patch", true, make_commit };
static const Form as_branch = { NULL, true, make_commit };

static bool write_download(Export *export, Error *err)
{
    Transfer *transfer = &export->transfer;
    const PictureFolder *folder = &transfer->call->host->pictures;
    if (!picture_folder_has_room(folder, (int64_t) export->made.size, err))
        return false;
    transfer->file = picture_folder_scratch(folder, err);
    return transfer->file >= 0 &&
           (files_write(transfer->file, buffer_slice(&export->made)) || picture_folder_refuse(err));
}

static void make(Chore *chore)
{
    Export *export = OWNER_OF(chore, Export, chore);
    Error *err = &export->transfer.call->error;
    pack_seal(export->sides[DRAFT_NOW]);
    pack_seal(export->sides[DRAFT_BASE]);
    export->is_made =
        export->form->make(export, err) && (!export->form->ending || write_download(export, err));
}

static void made(Chore *chore)
{
    Export *export = OWNER_OF(chore, Export, chore);
    call_resume(export->transfer.call, export->is_made);
}

static bool note_branch(Call *call, Db *db)
{
    Export *export = export_of(call);
    PushedBranch pushed = { call->id, call->me.id, export->branch, buffer_text(&export->made),
                            call->now };
    publications_note_branch(db, &pushed);
    call->answer = json_pack("{ss ss}", "branch", pushed.branch, "commit", pushed.commit);
    return true;
}

static bool deliver(Call *call)
{
    Export *export = export_of(call);
    if (!export->form->ending)
        return call_store(call, note_branch, NULL);
    attachment_name(call->request, export->draft.name, export->form->ending);
    return transfer_send(&export->transfer);
}

/* What leaves is one revision, and for a push the one that was checked. */
static bool read_part(Call *call, Db *db)
{
    Export *export = export_of(call);
    DraftRow now;
    if (!drafts_find(db, call->id, call->me.id, &now) || now.revision != export->draft.revision ||
        (call->ruleset && now.revision != call->revision))
        return fail(&call->error, ERR_CONFLICT, "The draft has just changed. Try again.");
    export->has_more = drafts_read_part(db, call->id, export->side, export->sides[export->side]);
    return true;
}

/* Git waits with the fetches of packs, so that a slow site delays nobody's upload. */
static bool read_on(Call *call)
{
    Export *export = export_of(call);
    if (!export->has_more && export->side == DRAFT_NOW && export->form->is_commit) {
        export->side = DRAFT_BASE;
        export->has_more = true;
    }
    if (export->has_more)
        return call_store(call, read_part, read_on);
    export->chores = export->form->is_commit ? &call->host->games->fetching : &call->host->chores;
    export->chore = (Chore){ .owner = call->me.id, .work = make, .done = made };
    chores_add(export->chores, &export->chore);
    return call_wait(call, deliver);
}

static bool check_branch(Call *call, Db *db, Export *export)
{
    const Host *host = call->host;
    if (!git_remotes_find(&host->settings->remotes, export->draft.source.url))
        return fail(&call->error, ERR_FORBIDDEN,
                    "Whoever runs this server has set up no remote for that repository.");
    json_t *branches = publications_branches(db, call->id);
    for (size_t i = 0; i < json_array_size(branches); i++) {
        const json_t *branch = json_array_get(branches, i);
        if (strcmp(json_text_at(branch, "name"), export->branch) == 0)
            text_copy(export->lease, sizeof export->lease, json_text_at(branch, "commit"));
    }
    json_decref(branches);
    int64_t limit = host->limits->branches_per_day;
    return export->lease[0] ||
           publications_count_branches(db, call->me.id, call->now - DAY_MS) < limit ||
           fail(&call->error, ERR_LIMIT, "One person may push %" PRId64 " new branches a day.",
                limit);
}

static bool find_draft(Call *call, Db *db)
{
    Export *export = export_of(call);
    if (!drafts_find(db, call->id, call->me.id, &export->draft))
        return fail(&call->error, ERR_NOT_FOUND, NO_SUCH_DRAFT);
    if (export->form->is_commit && !export->draft.source.commit[0])
        return fail(&call->error, ERR_INVALID, "That draft did not come from git.");
    return export->form->ending || check_branch(call, db, export);
}

/* The committer is always the account, so that the remote's keepers know who pushed. */
static bool read_words(Call *call, GitWords *words)
{
    Error *err = &call->error;
    char account[GIT_NAME_BYTES_MAX + 1];
    text_copy(account, sizeof account, call->me.name);
    const char *author = "";
    const char *email = "";
    const char *message = NULL;
    buffer_printf(&words->committer, "%s on Toybox <" NO_EMAIL ">", call->me.name);
    return json_may_text(call->body, "author", &author, err) &&
           json_may_text(call->body, "email", &email, err) &&
           json_need_text(call->body, "message", &message, err) &&
           git_word_person(*author ? author : account, *email ? email : NO_EMAIL, &words->author,
                           err) &&
           git_word_message(message, &words->message, err);
}

static bool read_branch(Call *call, Export *export)
{
    const char *name = NULL;
    if (!json_need_text(call->body, "branch", &name, &call->error))
        return false;
    if (text_starts_with(name, GIT_BRANCH_PREFIX))
        name += strlen(GIT_BRANCH_PREFIX);
    snprintf(export->branch, sizeof export->branch, GIT_BRANCH_PREFIX "%s", name);
    return git_check_branch_name(name, &call->error);
}

/* Each holds a draft's files in memory, twice over for a commit. */
static bool take_place(Call *call, Export *export)
{
    int64_t *places = call->host->exporters;
    int64_t *vacant = NULL;
    for (size_t i = 0; i < EXPORTS_AT_ONCE; i++) {
        if (places[i] == call->me.id)
            return fail(&call->error, ERR_TOO_FAST, "Wait for your last download or push to end.");
        vacant = places[i] ? vacant : &places[i];
    }
    if (!vacant)
        return fail(&call->error, ERR_UNAVAILABLE, "The server is busy. Try again in a moment.");
    *vacant = call->me.id;
    export->place = vacant;
    return true;
}

static bool read_request(Call *call)
{
    Export *export = export_of(call);
    return (!export->form->is_commit || read_words(call, &export->words)) &&
           (export->form->ending || read_branch(call, export)) && take_place(call, export) &&
           call_store(call, find_draft, read_on);
}

static bool begin(Call *call, const Form *form)
{
    Export *export = memory_new(sizeof *export);
    export->form = form;
    export->sides[DRAFT_NOW] = pack_new("");
    export->sides[DRAFT_BASE] = pack_new("");
    export->has_more = true;
    return transfer_begin(call, &export->transfer, free_export, read_request);
}

bool route_draft_zip(Call *call)
{
    return publishing_count(call) && begin(call, &as_zip);
}

bool route_draft_patch(Call *call)
{
    return publishing_count(call) && begin(call, &as_mail);
}

static bool begin_pushing(Call *call)
{
    return publishing_hold_passed(call) && begin(call, &as_branch);
}

bool route_push_draft(Call *call)
{
    return publishing_count(call) && workshop_await(call, call->id, begin_pushing);
}

static bool read_branches(Call *call, Db *db)
{
    DraftRow draft;
    if (!drafts_find(db, call->id, call->me.id, &draft))
        return fail(&call->error, ERR_NOT_FOUND, NO_SUCH_DRAFT);
    bool has_remote = git_remotes_find(&call->host->settings->remotes, draft.source.url);
    call->answer = json_pack("{sb so}", "mayPush", has_remote, "branches",
                             publications_branches(db, call->id));
    return true;
}

bool route_draft_branches(Call *call)
{
    return call_read(call, read_branches);
}
