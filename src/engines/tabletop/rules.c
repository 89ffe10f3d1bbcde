#include "engines/tabletop/rules.h"

#include <stdlib.h>

#include "pack/pack_json.h"
#include "pack/pack_rules.h"

enum { PROBLEMS_MAX = 20 }; /* finding the line of each takes a pass over the file */

static void read_pieces(Rules *rules, const PackJson *file)
{
    Error err;
    const json_t *pieces = json_object_get(file->root, "pieces");
    if (!json_is_array(pieces)) {
        error_set(&err, ERR_INVALID, "\"pieces\" must be a list.");
        pack_json_report(file, file->root, &err);
    }
    int64_t total = 0;
    int problems = 0;
    for (size_t i = 0;
         i < json_array_size(pieces) && total <= PLACED_MAX && problems < PROBLEMS_MAX; i++) {
        const json_t *source = json_array_get(pieces, i);
        Placement placement;
        bool ok = placement_read(&placement, source, &rules->standard, (Destination){ 0 }, &err);
        array_push(&rules->set_up, placement);
        total += 1 + placement.inner;
        ok = ok && (total <= PLACED_MAX ||
                    fail(&err, ERR_LIMIT, "That is more pieces than any table holds."));
        problems += !ok;
        if (!ok)
            pack_json_report(file, json_is_object(source) ? source : file->root, &err);
    }
}

static void read_set_up(Rules *rules, const Pack *pack, Diagnostics *diagnostics)
{
    PackJson file;
    Error err;
    if (pack_json_open(&file, pack, SET_UP_FILE, SET_UP_FORMAT, diagnostics)) {
        if (!scenery_read(&rules->scenery, file.root, &err))
            pack_json_report(&file, file.root, &err);
        read_pieces(rules, &file);
    }
    pack_json_close(&file);
}

void *rules_compile(const Pack *pack, const Pack *standard, const Limits *limits,
                    Diagnostics *diagnostics)
{
    size_t problems = diagnostics->count;
    Rules *rules = memory_new(sizeof *rules);
    if (standard_read(&rules->standard, standard, diagnostics) && pack_file(pack, SET_UP_FILE))
        read_set_up(rules, pack, diagnostics);
    pack_rules_read(pack, &rules->text, diagnostics);
    if (diagnostics->count == problems)
        return rules;
    rules_free(rules);
    return NULL;
}

void rules_free(void *rules)
{
    Rules *compiled = rules;
    for (size_t i = 0; i < compiled->set_up.count; i++)
        placement_clear(&compiled->set_up.items[i]);
    free(compiled->set_up.items);
    standard_free(&compiled->standard);
    buffer_free(&compiled->text);
    free(compiled);
}
