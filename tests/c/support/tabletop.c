#include "support/tabletop.h"

#include "base/text.h"
#include "base/writer.h"
#include "game/update.h"

Scene *table_with(const char *pieces, int players)
{
    return scene_new(tabletop_with(pieces), 7, players);
}

const char *find(const Scene *s, Viewer viewer, const char *having, const char *name, int from_top)
{
    static char found[8][KEY_SIZE];
    static size_t turn;
    int64_t ceiling = INT64_MAX;
    const char *best = NULL;
    for (int skipped = 0; skipped <= from_top; skipped++) {
        int64_t highest = INT64_MIN;
        const char *key = NULL;
        json_t *item = NULL;
        json_object_foreach(s->views[viewer], key, item) {
            int64_t order = json_int_at(item, "order");
            if (json_object_get(item, having) && order > highest && order < ceiling &&
                (!name || strcmp(json_text_at(item, "name"), name) == 0)) {
                highest = order;
                best = key;
            }
        }
        if (highest == INT64_MIN)
            test_fail("viewer %d has no such item with \"%s\"", viewer, having);
        ceiling = highest;
    }
    char *copy = found[turn++ % COUNT_OF(found)];
    text_copy(copy, KEY_SIZE, best);
    return copy;
}

const char *named(const Scene *s, const char *name)
{
    return find(s, OBSERVER, "name", name, 0);
}

const char *top_card(const Scene *s)
{
    return find(s, OBSERVER, "in", NULL, 0);
}

const char *last_in_hand(const Scene *s, Viewer seat)
{
    return find(s, seat, "hand", NULL, 0);
}

int64_t number(const Scene *s, const char *key, const char *name)
{
    return json_integer_value(field(s, OBSERVER, key, name));
}

const char *seen_by(const Scene *s, Viewer viewer, const char *key, const char *name)
{
    return json_text_at(json_object_get(s->views[viewer], key), name);
}

void expect_card_unknown(Scene *s, Viewer viewer, Viewer owner, const char *key)
{
    expect_never_sent(s, viewer, seen_by(s, owner, key, "name"));
    expect_never_sent(s, viewer, seen_by(s, owner, key, "image"));
}

const json_t *field(const Scene *s, Viewer viewer, const char *key, const char *name)
{
    return json_object_get(json_object_get(s->views[viewer], key), name);
}

int count_of(const Scene *s, Viewer viewer, const char *kind)
{
    int count = 0;
    const char *key = NULL;
    json_t *item = NULL;
    json_object_foreach(s->views[viewer], key, item)
        count += strcmp(json_text_at(item, "kind"), kind) == 0;
    return count;
}

void expect_at(const Scene *s, const char *key, int64_t x, int64_t y)
{
    assert_non_null(field(s, OBSERVER, key, "x"));
    assert_int_equal(number(s, key, "x"), x);
    assert_int_equal(number(s, key, "y"), y);
}

const char *last_heard(Scene *s, Viewer viewer)
{
    static Buffer heard;
    buffer_clear(&heard);
    writer_begin(&heard);
    update_write(&s->outcome, viewer, &heard);
    writer_end(&heard);
    return buffer_text(&heard);
}
