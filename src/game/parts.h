/* Pieces of JSON, each addressed to an audience: the items of a view, or an action's events. */
#pragma once

#include "base/buffer.h"
#include "base/memory.h"

enum { SEATS_MAX = 32 };

/* A seat from 0, or OBSERVER for everyone without one. */
typedef int Viewer;
enum { OBSERVER = SEATS_MAX, VIEWERS_MAX };

/* A set of viewers, a bit for each. */
typedef uint64_t Audience;
#define NOBODY ((Audience)0)
#define EVERYONE (((Audience)1 << VIEWERS_MAX) - 1)

static inline Audience audience_of(Viewer viewer)
{
    return (Audience)1 << viewer;
}

/* The viewers who are in it if the observers are not, or out of it if they are. */
static inline Audience audience_singles_out(Audience audience)
{
    return audience & audience_of(OBSERVER) ? EVERYONE & ~audience : audience;
}

/* With its NUL. */
enum { KEY_SIZE = 48 };

typedef struct {
    Audience audience;
    size_t start; /* of the JSON, in the list's text */
    size_t size;
    uint64_t hash; /* of the JSON; for the core's own use */
    char key[KEY_SIZE];
} Part;

/* Zero is empty. */
typedef struct {
    ARRAY(Part) list;
    Buffer text;
} Parts;

/* Adds a part that is only a key. */
void parts_add(Parts *parts, Audience audience, const char *key);

/* Starts an object, whose members the caller writes to the buffer before parts_end. */
Buffer *parts_begin(Parts *parts, Audience audience, const char *key);
void parts_end(Parts *parts);

static inline Slice parts_json(const Parts *parts, const Part *part)
{
    return buffer_part(&parts->text, part->start, part->size);
}

/* Orders by key. */
void parts_sort(Parts *parts);

/* Leaves out the parts that are addressed to nobody. */
void parts_prune(Parts *parts);

/* The viewers who do not get exactly what an observer gets. */
Audience parts_singled_out(const Parts *parts);

void parts_clear(Parts *parts);
void parts_free(Parts *parts);
