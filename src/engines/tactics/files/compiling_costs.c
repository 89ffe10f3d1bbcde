/* Settling the movers' and the occupants' cost tables into one surcharge for each pair. */
#include "engines/tactics/files/compiling.h"

typedef struct {
    const Mode *mode;
    const Tag **first_tags; /* by type; NULL for one with none */
    int8_t *row;            /* by type, as is the next */
    int8_t *by_first_tag;
} Tables;

static int8_t cost_of(const json_t *number)
{
    return (int8_t)fixed_clamp(json_integer_value(number), 0, IMPASSABLE);
}

static void read_type_table(Tables *tables, json_t *table)
{
    memset(tables->row, NO_ENTRY, tables->mode->type_count);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(table, name, value) {
        TypeId type = mode_find_type(tables->mode, name);
        if (type != NO_TYPE)
            tables->row[type] = cost_of(value);
    }
}

/* The lowest cost counts, but that of a type's first tag only when no other matches. */
static void read_tag_table(Tables *tables, json_t *table)
{
    size_t count = tables->mode->type_count;
    memset(tables->row, NO_ENTRY, count);
    memset(tables->by_first_tag, NO_ENTRY, count);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(table, name, value) {
        const Tag *tag = mode_find_tag(tables->mode, name);
        for (size_t i = 0; tag && i < count; i++) {
            int8_t *cost = tables->first_tags[i] == tag ? tables->by_first_tag : tables->row;
            if (tag->members[i] && (cost[i] == NO_ENTRY || cost_of(value) < cost[i]))
                cost[i] = cost_of(value);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (tables->row[i] == NO_ENTRY)
            tables->row[i] = tables->by_first_tag[i];
    }
}

/* The first that has an entry for a pair settles it. */
static const struct {
    const char *key;
    void (*read)(Tables *tables, json_t *table);
    bool is_movers;
} precedence[] = {
    { "EntityCost", read_type_table, true },
    { "OthersEntityCost", read_type_table, false },
    { "TagCost", read_tag_table, true },
    { "OthersTagCost", read_tag_table, false },
};

static void settle(Tables *tables, int8_t *surcharges, size_t step, size_t owner)
{
    size_t count = tables->mode->type_count;
    const json_t *movement = json_object_get(tables->mode->types[owner].source, "Movement");
    precedence[step].read(tables, json_object_get(movement, precedence[step].key));
    for (size_t other = 0; other < count; other++) {
        size_t pair = precedence[step].is_movers ? owner * count + other : other * count + owner;
        if (surcharges[pair] == NO_ENTRY)
            surcharges[pair] = tables->row[other];
    }
}

void compile_surcharges(Compiling *compiling, Type *types)
{
    Shelf *shelf = compiling->shelf;
    size_t count = compiling->mode->type_count;
    int8_t *surcharges = memset(shelf_new(shelf, count, count), NO_ENTRY, count * count);
    Tables tables = {
        .mode = compiling->mode,
        .first_tags = (const Tag **)shelf_new(shelf, count, sizeof(void *)),
        .row = shelf_new(shelf, count, 1),
        .by_first_tag = shelf_new(shelf, count, 1),
    };
    for (size_t i = 0; i < count; i++) {
        const json_t *first = json_array_get(json_object_get(types[i].source, "Tags"), 0);
        tables.first_tags[i] = first ? mode_find_tag(tables.mode, json_string_value(first)) : NULL;
        types[i].movement.surcharge = surcharges + i * count;
    }
    for (size_t step = 0; step < COUNT_OF(precedence); step++) {
        for (size_t owner = 0; owner < count; owner++)
            settle(&tables, surcharges, step, owner);
    }
}
