#include "cli/finding.h"

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "exchange/pack_open.h"

typedef struct {
    PackVisitor *visit;
    void *context;
    Diagnostics *problems;
    int found;
} Finding;

/* A zip in a tree may be anything, and is passed over unless it is a pack or cannot be read. */
static void open_and_visit(Finding *finding, const char *path, bool may_be_other)
{
    Error err;
    char *whole = realpath(path, NULL);
    char *id = pack_id_for(whole ? whole : path);
    Pack *pack = pack_open(id, path, &err);
    free(id);
    free(whole);
    if (!pack && may_be_other && err.code == ERR_NOT_FOUND)
        return;
    finding->found++;
    if (pack)
        finding->visit(finding->context, path, pack);
    else
        diagnostics_add(finding->problems, path, 1, 1, err.message);
}

static void open_whole_tree(Finding *finding, const char *folder)
{
    char *root = pack_enclosing_tree(folder);
    open_and_visit(finding, root ? root : folder, false);
    free(root);
}

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static void search_beneath(Finding *finding, const char *root)
{
    FTS *tree = fts_open((char *[]){ (char *)root, NULL }, FTS_LOGICAL | FTS_NOCHDIR, by_name);
    if (!tree)
        return;
    for (FTSENT *entry; (entry = fts_read(tree));) {
        bool hidden = entry->fts_level > 0 && entry->fts_name[0] == '.';
        if (entry->fts_info == FTS_F && !hidden && pack_has_zip_name(entry->fts_name))
            open_and_visit(finding, entry->fts_path, true);
        if (entry->fts_info != FTS_D)
            continue;
        bool is_pack = !hidden && pack_is_in_folder(entry->fts_path);
        char *tree_root = is_pack ? pack_enclosing_tree(entry->fts_path) : NULL;
        if (is_pack && !(tree_root && finding->found > 0))
            open_and_visit(finding, tree_root ? tree_root : entry->fts_path, false);
        free(tree_root);
        if (is_pack || hidden)
            fts_set(tree, entry, FTS_SKIP);
    }
    fts_close(tree);
}

static void search_around(Finding *finding, const char *path)
{
    char *folder = realpath(path, NULL);
    for (char *slash; folder && finding->found == 0 && (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        if (pack_is_in_folder(folder))
            open_whole_tree(finding, folder);
    }
    free(folder);
}

static bool search(Finding *finding, const char *path, Error *err)
{
    struct stat facts;
    if (stat(path, &facts) != 0)
        return fail(err, ERR_NOT_FOUND, "cannot read %s: %s", path, strerror(errno));
    if (S_ISDIR(facts.st_mode))
        search_beneath(finding, path);
    else if (pack_has_zip_name(path))
        open_and_visit(finding, path, true);
    if (finding->found == 0)
        search_around(finding, path);
    if (finding->found > 0)
        return true;
    Buffer markers = { 0 };
    error_set(err, ERR_NOT_FOUND, "there is no game at %s: a game is a folder or a zip with a %s",
              path, pack_name_markers(&markers));
    buffer_free(&markers);
    return false;
}

void finding_visit(const char *path, PackVisitor *visit, void *context, Diagnostics *problems)
{
    Error err;
    if (!search(&(Finding){ visit, context, problems }, path, &err))
        diagnostics_add(problems, path, 1, 1, err.message);
}
