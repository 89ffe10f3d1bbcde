#include "host/tables/senders.h"

#include "base/writer.h"

enum {
    CLIENTS_OF_ACCOUNT_MAX = 16,
    SENDERS_MAX = 1024,
};

static Numbered *find(const Senders *senders, int64_t account, int64_t client)
{
    for (size_t i = senders->count; i-- > 0;) {
        if (senders->items[i].account == account && senders->items[i].client == client)
            return &senders->items[i];
    }
    return NULL;
}

int64_t senders_last(const Senders *senders, int64_t account, int64_t client)
{
    const Numbered *last = find(senders, account, client);
    return last ? last->n : 0;
}

/* The one to forget in order to make room for a new client of `account`, or NULL. */
static Numbered *crowded_out(const Senders *senders, int64_t account)
{
    int count = 0;
    for (size_t i = senders->count; i-- > 0;) {
        if (senders->items[i].account == account && ++count == CLIENTS_OF_ACCOUNT_MAX)
            return &senders->items[i];
    }
    return senders->count == SENDERS_MAX ? senders->items : NULL;
}

void senders_note(Senders *senders, Numbered action)
{
    Numbered *old = find(senders, action.account, action.client);
    if (!old)
        old = crowded_out(senders, action.account);
    if (old) {
        senders->count--;
        memmove(old, old + 1, (size_t)(senders->items + senders->count - old) * sizeof *old);
    }
    array_push(senders, action);
}

void senders_write(const Senders *senders, Buffer *out)
{
    buffer_add_char(out, '[');
    for (size_t i = 0; i < senders->count; i++) {
        writer_list(out, NULL);
        writer_int(out, NULL, senders->items[i].account);
        writer_int(out, NULL, senders->items[i].client);
        writer_int(out, NULL, senders->items[i].n);
        writer_end_list(out);
    }
    writer_end_list(out);
}

bool senders_read(Senders *senders, Slice text)
{
    senders->count = 0;
    json_t *list = json_parse_stored(text.size ? text : slice_of("[]"));
    bool ok = json_is_array(list);
    for (size_t i = 0; ok && i < json_array_size(list); i++) {
        json_int_t numbers[3] = { 0 };
        ok = json_unpack(json_array_get(list, i), "[III]", &numbers[0], &numbers[1], &numbers[2]) ==
             0;
        array_push(senders, (Numbered){ numbers[0], numbers[1], numbers[2] });
    }
    json_decref(list);
    return ok;
}
