#include "cards/version.h"

#include <stdlib.h>

#include "cards/matching.h"
#include "engines/tabletop/sizes.h"

enum { RETIRED_MAX = 10000 };

/* A card that comes back under its old name is the one that tables have kept. */
static json_int_t id_for_newcomer(json_t *notes, const char *name)
{
    json_t *retired = json_object_get(notes, "retired");
    json_int_t id = json_int_at(retired, name);
    json_object_del(retired, name);
    if (id)
        return id;
    id = json_int_at(notes, "last_id") + 1;
    json_object_set_new(notes, "last_id", json_integer(id));
    return id;
}

static void retire_unmatched(json_t *notes, const json_t *old_faces, const size_t *partners,
                             size_t count)
{
    json_t *retired = json_object_get(notes, "retired");
    bool *stays = memory_new(json_array_size(old_faces) + 1);
    for (size_t row = 0; row < count; row++) {
        if (partners[row] != NO_ROW)
            stays[partners[row]] = true;
    }
    for (size_t i = 0; i < json_array_size(old_faces); i++) {
        const json_t *face = json_array_get(old_faces, i);
        if (!stays[i] && json_object_size(retired) < RETIRED_MAX)
            json_object_set(retired, json_text_at(face, "name"), json_object_get(face, "id"));
    }
    free(stays);
}

static json_t *plan_face(const Draft *draft, size_t row, const json_t *old, json_int_t version,
                         json_t *notes)
{
    json_t *name = draft_card_name(draft, row);
    json_int_t count = draft->counts[row];
    json_int_t id = old ? json_int_at(old, "id") : id_for_newcomer(notes, json_string_value(name));
    json_int_t since =
        old && count <= json_int_at(old, "count") ? json_int_at(old, "since") : version;
    return json_pack("{sI so sI sI}", "id", id, "name", name, "count", count, "since", since);
}

json_t *version_plan(const Draft *draft, const json_t *last, json_t *notes)
{
    if (!json_object_get(notes, "retired"))
        json_object_set_new(notes, "retired", json_object());
    Sheet before;
    sheet_open(&before, json_object_get(last, "sheet"));
    size_t *partners = matching_rows(&before, draft);
    sheet_close(&before);

    json_int_t number = json_int_at(last, "version") + 1;
    const json_t *old_faces = json_object_get(last, "faces");
    json_t *faces = json_array();
    for (size_t row = 0; row < draft->sheet.height; row++)
        json_array_append_new(
            faces, plan_face(draft, row, json_array_get(old_faces, partners[row]), number, notes));
    retire_unmatched(notes, old_faces, partners, draft->sheet.height);
    free(partners);

    json_t *version =
        json_pack("{sI sI so sO}", "version", number, "cards", (json_int_t)draft->cards, "faces",
                  faces, "warnings", draft->warnings);
    json_object_update(version, draft->json);
    return version;
}

/* `face` is NULL for the deck's own. */
static json_t *look_of(const json_t *version, const json_t *face)
{
    const json_t *template = json_object_get(version, "template");
    json_int_t rim = face ? 0 : DECK_RIM;
    json_t *look =
        json_pack("{ss sO sI sI}", "kind", face ? "card" : "deck", "name",
                  json_object_get(face ? face : version, "name"), "w",
                  json_int_at(template, "w") + rim, "h", json_int_at(template, "h") + rim);
    if (face)
        json_object_set_new(look, "faces",
                            json_pack("[{sO} {sO}]", "image", json_object_get(version, "back"),
                                      "image", json_object_get(face, "image")));
    const char *code = json_text_at(version, "code");
    if (!*code)
        return look;
    json_object_set(look, "revision", json_object_get(version, "version"));
    json_object_set_new(look, "id",
                        face
                            ? json_sprintf("deck:%s:%lld", code, (long long)json_int_at(face, "id"))
                            : json_sprintf("deck:%s", code));
    return look;
}

static json_t *copies_of(const json_t *version, const json_t *face)
{
    return json_pack("{so sO}", "look", look_of(version, face), "count",
                     json_object_get(face, "count"));
}

json_t *version_placement(const json_t *version)
{
    const json_t *faces = json_object_get(version, "faces");
    json_t *holds = json_array();
    for (size_t i = json_array_size(faces); i-- > 0;) {
        if (json_int_at(json_array_get(faces, i), "count") > 0)
            json_array_append_new(holds, copies_of(version, json_array_get(faces, i)));
    }
    return json_pack("{so so}", "look", look_of(version, NULL), "holds", holds);
}

json_t *version_revision(const json_t *version, int64_t owner)
{
    json_t *cards = json_array();
    size_t index = 0;
    json_t *face = NULL;
    json_array_foreach(json_object_get(version, "faces"), index, face) {
        if (json_int_at(face, "count") == 0)
            continue;
        json_t *card = copies_of(version, face);
        json_object_set(card, "since", json_object_get(face, "since"));
        json_array_append_new(cards, card);
    }
    return json_pack("{sI sO sO so so}", "owner", (json_int_t)owner, "name",
                     json_object_get(version, "name"), "version",
                     json_object_get(version, "version"), "deck", look_of(version, NULL), "cards",
                     cards);
}
