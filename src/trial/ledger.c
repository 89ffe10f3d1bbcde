#include "trial/ledger.h"

#include "base/text.h"
#include "base/writer.h"

enum { ROWS_MAX = 20000 };

void ledger_free(Ledger *ledger)
{
    json_decref(ledger->amounts);
    *ledger = (Ledger){ 0 };
}

/* `rest` begins at the bracket or the comma before a list's item or an object's member. Takes that
 * item, leaving `rest` at what ends it. */
static bool take_item(Slice *rest, Slice *item)
{
    int depth = 0;
    bool quoted = false;
    for (size_t at = 1; at < rest->size; at++) {
        char c = rest->data[at];
        if (quoted) {
            at += c == '\\';
            quoted = c != '"';
        } else if (depth == 0 && (c == ',' || c == ']' || c == '}')) {
            *item = (Slice){ rest->data + 1, at - 1 };
            *rest = (Slice){ rest->data + at, rest->size - at };
            return true;
        } else {
            quoted = c == '"';
            depth += (c == '[' || c == '{') - (c == ']' || c == '}');
        }
    }
    return false;
}

static void add_row(Ledger *ledger, Slice row)
{
    const char *comma = memrchr(row.data, ',', row.size);
    if (!comma || row.data[0] != '[' || row.data[row.size - 1] != ']')
        return;
    size_t length = (size_t)(comma - row.data);
    size_t digits = row.size - length - strlen(",]");
    char number[INT_TEXT_SIZE] = "";
    int64_t amount = 0;
    memcpy(number, comma + 1, digits < sizeof number ? digits : 0);
    if (!text_to_int(number, &amount) || amount != (int32_t)amount)
        return;
    if (!ledger->amounts)
        ledger->amounts = json_object();
    json_t *sum = json_object_getn(ledger->amounts, row.data, length);
    if (sum)
        json_integer_set(sum, json_integer_value(sum) + amount);
    else if (json_object_size(ledger->amounts) < ROWS_MAX)
        json_object_setn_new(ledger->amounts, row.data, length, json_integer(amount));
}

void ledger_add(Ledger *ledger, Slice counts)
{
    for (Slice row; take_item(&counts, &row);) {
        if (slice_equal(row, slice_of("[\"begin\",1]")))
            ledger->has_beginning = true;
        else
            add_row(ledger, row);
    }
}

void ledger_write(const Ledger *ledger, Buffer *out)
{
    buffer_add_char(out, '[');
    const char *row = NULL;
    json_t *amount = NULL;
    json_object_foreach(ledger->amounts, row, amount) {
        if (json_integer_value(amount) == 0)
            continue;
        writer_raw(out, NULL, slice_of(row));
        writer_int(out, NULL, json_integer_value(amount));
        writer_end_list(out);
    }
    writer_end_list(out);
}

Slice ledger_find_in_entry(Slice entry, const char *quoted_key)
{
    size_t length = strlen(quoted_key);
    for (Slice member; take_item(&entry, &member);) {
        if (member.size > length && memcmp(member.data, quoted_key, length) == 0)
            return (Slice){ member.data + length + 1, member.size - length - 1 };
    }
    return slice_of("");
}
