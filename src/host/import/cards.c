/* A card list, as a deck on the default layout. */
#include "host/import/importing.h"
#include "host/library/card_list.h"

static void take_deck(Import *import, const CardListDeck *deck)
{
    json_t *placement = json_pack("{si si}", "x", 0, "y", 0);
    json_object_update_missing(placement, deck->placement);
    import->set_up = json_pack("{s[o]}", "pieces", placement);
    for (size_t i = 0; i < deck->pictures.count; i++)
        import_keep(import, &deck->pictures.items[i]);
    for (size_t i = 0; i < json_array_size(deck->warnings); i++)
        import_warn(import, "%s", json_text_at(json_array_get(deck->warnings, i), "message"));
    json_object_update_new(import->report, json_pack("{sI sO?}", "rows", (json_int_t)deck->rows,
                                                     "quantity", deck->quantity));
}

bool import_cards(Import *import, Slice file, Error *err)
{
    import_set_kind(import, "cards");
    CardList list = { .media = import->media,
                      .file = file,
                      .name = import->name,
                      .secret = import->secret,
                      .account = import->account,
                      .read_picture = import->read_picture,
                      .progress = import->on_cards,
                      .context = import->context };
    CardListDeck deck = { 0 };
    bool ok = card_list_import(&list, &deck, err);
    if (ok)
        take_deck(import, &deck);
    card_list_free(&deck);
    return ok;
}
