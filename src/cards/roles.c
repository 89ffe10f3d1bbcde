#include "cards/roles.h"

#include "base/memory.h"
#include "base/text.h"

#define DIGITS "0123456789"

enum {
    STATS_MAX = 4,
    TYPES_MAX = 3,
    CHOICES_MAX = 10,
    BADGE_CHARS = 7,
    TITLE_CHARS = 40,
    PROSE_CHARS = 25,
};

typedef struct {
    Purpose purpose;
    size_t filled;
    size_t length; /* the mean, of the cells that are filled */
    bool is_numeric;
    bool names_pictures;
    bool is_cast;
} Profile;

typedef struct {
    const Sheet *sheet;
    Roles *roles;
    Profile profiles[COLUMNS_MAX];
} Casting;

static bool names_picture(const char *cell)
{
    const char *dot = strrchr(cell, '.');
    return dot && strlen(dot) > 3 && strcasestr(".png.jpg.jpeg.webp.gif.svg.heic", dot);
}

static Profile profile_of(const Sheet *sheet, int column)
{
    Profile profile = { cells_purpose(sheet->keys[column], NULL) };
    size_t numbers = 0;
    size_t pictures = 0;
    for (size_t row = 0; row < sheet->height; row++) {
        const char *cell = sheet_cell(sheet, row, column);
        profile.filled += *cell != '\0';
        profile.length += text_length(cell);
        numbers += cells_is_number(cell);
        pictures += names_picture(cell);
    }
    profile.length /= profile.filled ? profile.filled : 1;
    profile.is_numeric = numbers * 2 > profile.filled && profile.length <= BADGE_CHARS;
    profile.names_pictures = pictures * 2 > profile.filled;
    if (text_ends_with(sheet->keys[column], "_id") || text_ends_with(sheet->keys[column], " id"))
        profile.purpose = PURPOSE_ID;
    return profile;
}

static void cast(Casting *casting, int column, ColumnRole role)
{
    if (column == NO_COLUMN || casting->profiles[column].is_cast)
        return;
    Cast *players = &casting->roles->of[role];
    players->columns[players->count++] = column;
    casting->profiles[column].is_cast = true;
    casting->roles->shown += role != ROLE_OF_NONE;
}

size_t roles_numbered_stem(const char *name)
{
    size_t letters = strcspn(name, DIGITS);
    return name[letters] ? letters + strspn(name + letters, DIGITS) : 0;
}

/* Only if nothing else is left to show. */
static void cast_choices(Casting *casting)
{
    const Sheet *sheet = casting->sheet;
    const char *first = NULL;
    int count = 0;
    for (int i = 0; i < sheet->width; i++) {
        const char *key = sheet->keys[i];
        if (casting->profiles[i].is_cast)
            continue;
        first = first ? first : key;
        if (key[roles_numbered_stem(key)] || strncmp(key, first, strcspn(key, DIGITS)) != 0)
            return;
        count++;
    }
    for (int i = 0; count > 1 && count <= CHOICES_MAX && i < sheet->width; i++)
        cast(casting, i, ROLE_OF_CHOICE);
}

static int find_title(const Casting *casting)
{
    int named = sheet_find_purpose(casting->sheet, PURPOSE_TITLE);
    for (int i = 0; named == NO_COLUMN && i < casting->sheet->width; i++) {
        const Profile *profile = &casting->profiles[i];
        if (!profile->is_cast && !profile->purpose && !profile->is_numeric &&
            !profile->names_pictures && profile->length <= TITLE_CHARS &&
            profile->filled * 2 > casting->sheet->height)
            return i;
    }
    return named;
}

static ColumnRole role_for(const Roles *roles, const Profile *profile)
{
    if ((profile->purpose == PURPOSE_ART || profile->names_pictures) &&
        !roles->of[ROLE_OF_ART].count)
        return ROLE_OF_ART;
    if (profile->names_pictures)
        return ROLE_OF_NONE;
    if (profile->purpose == PURPOSE_COST && !roles->of[ROLE_OF_COST].count &&
        profile->length <= BADGE_CHARS)
        return ROLE_OF_COST;
    if (profile->is_numeric)
        return roles->of[ROLE_OF_STAT].count < STATS_MAX ? ROLE_OF_STAT : ROLE_OF_DETAIL;
    if (profile->purpose == PURPOSE_TYPE && roles->of[ROLE_OF_TYPE].count < TYPES_MAX)
        return ROLE_OF_TYPE;
    if (profile->purpose == PURPOSE_FLAVOUR)
        return ROLE_OF_FLAVOUR;
    return profile->purpose == PURPOSE_BODY || profile->length >= PROSE_CHARS ? ROLE_OF_BODY
                                                                              : ROLE_OF_DETAIL;
}

json_t *roles_distinct_cells(const Sheet *sheet, int column, size_t most)
{
    json_t *cells = json_object();
    for (size_t row = 0; row < sheet->height && json_object_size(cells) <= most; row++) {
        if (*sheet_cell(sheet, row, column))
            json_object_set(cells, sheet_cell(sheet, row, column), json_true());
    }
    if (json_object_size(cells) <= most)
        return cells;
    json_decref(cells);
    return NULL;
}

static bool makes_groups(const Sheet *sheet, int column)
{
    json_t *cells = roles_distinct_cells(sheet, column, ROLES_GROUPS_MAX);
    size_t count = json_object_size(cells);
    json_decref(cells);
    return count > 0;
}

static int find_accent(const Sheet *sheet)
{
    int colour = sheet_find_purpose(sheet, PURPOSE_COLOUR);
    int type = sheet_find_purpose(sheet, PURPOSE_TYPE);
    if (colour != NO_COLUMN || makes_groups(sheet, type))
        return colour != NO_COLUMN ? colour : type;
    for (int i = 0; i < sheet->width; i++) {
        bool is_type = cells_purpose(sheet->keys[i], NULL) == PURPOSE_TYPE ||
                       text_starts_with(sheet->keys[i], "category");
        if (is_type && makes_groups(sheet, i))
            return i;
    }
    return NO_COLUMN;
}

static int find_naming(const Roles *roles)
{
    static const ColumnRole order[] = { ROLE_OF_TITLE, ROLE_OF_CHOICE, ROLE_OF_BODY, ROLE_OF_DETAIL,
                                        ROLE_OF_TYPE,  ROLE_OF_STAT,   ROLE_OF_ART };
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        if (roles->of[order[i]].count > 0)
            return roles->of[order[i]].columns[0];
    }
    return NO_COLUMN;
}

/* Leaves at least one column to show, if there is one. */
static void leave_out_bookkeeping(Casting *casting, int quantity)
{
    cast(casting, quantity, ROLE_OF_NONE);
    for (int i = casting->sheet->width - 1; i >= 0; i--) {
        Purpose purpose = casting->profiles[i].purpose;
        bool is_last = casting->roles->of[ROLE_OF_NONE].count + 1 >= casting->sheet->width;
        if (!is_last && (purpose == PURPOSE_ID || purpose == PURPOSE_NOTES ||
                         purpose == PURPOSE_COLOUR || casting->profiles[i].filled == 0))
            cast(casting, i, ROLE_OF_NONE);
    }
}

void roles_guess(Roles *roles, const Sheet *sheet, int quantity)
{
    *roles = (Roles){ .accent = find_accent(sheet) };
    Casting casting = { sheet, roles };
    for (int i = 0; i < sheet->width; i++) {
        casting.profiles[i] = profile_of(sheet, i);
        roles->mean_length[i] = casting.profiles[i].length;
    }
    leave_out_bookkeeping(&casting, quantity);
    cast_choices(&casting);
    cast(&casting, find_title(&casting), ROLE_OF_TITLE);
    for (int i = 0; i < sheet->width; i++)
        cast(&casting, i, role_for(roles, &casting.profiles[i]));
    roles->naming = find_naming(roles);
}
