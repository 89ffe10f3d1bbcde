/* Tabletop Simulator's own pieces, as their nearest in the standard set. */
#include <strings.h>

#include "base/memory.h"
#include "foreign/tts_reading.h"

#define BOARD_SIDE 16.4

enum { COUNTER_MAX = 999999999 };

typedef enum {
    AS_IT_IS,
    BY_TINT,     /* the design's id goes on with a colour */
    BY_MATERIAL, /* a chess piece */
} Choice;

typedef struct {
    const char *type; /* or the start of it, in any case */
    const char *design;
    Choice choice;
} Match;

/* The first that fits is taken. */
static const Match matches[] = {
    { "Chess_King", "king", BY_MATERIAL },
    { "Chess_Queen", "queen", BY_MATERIAL },
    { "Chess_Rook", "rook", BY_MATERIAL },
    { "Chess_Bishop", "bishop", BY_MATERIAL },
    { "Chess_Knight", "knight", BY_MATERIAL },
    { "Chess_Pawn", "pawn", BY_MATERIAL },
    { "Checker_red", "checker/red" },
    { "Checker_black", "checker/black" },
    { "Checker_white", "checker/white" },
    { "CheckerStack", "checker/red" },
    { "backgammon_piece_white", "checker/white" },
    { "backgammon_piece", "checker/black" },
    { "go_game_piece_black", "stone/black" },
    { "go_game_piece_white", "stone/white" },
    { "go_game_bowl_black", "bowl/black" },
    { "go_game_bowl_white", "bowl/white" },
    { "Chip_1000", "chip/yellow" },
    { "Chip_100", "chip/red" },
    { "Chip_10", "chip/blue" },
    { "Chip_500", "chip/white" },
    { "Chip_50", "chip/green" },
    { "ChipStack", "chip/", BY_TINT },
    { "PlayerPawn", "pawn/", BY_TINT },
    { "Chinese_Checkers_Piece", "pawn/", BY_TINT },
    { "BlockTriangle", "chit/triangle-", BY_TINT },
    { "Block", "chit/square-", BY_TINT },
    { "Counter", "counter/", BY_TINT },
    { "Calculator", "calculator" },
    { "Quarter", "die/coin" },
};

static const Match boards[] = {
    { "Chess_Board", "chess" },
    { "Checker_Board", "checkers" },
    { "Go_Board", "go-19" },
    { "Pachisi_board", "parcheesi" },
};

static const Match *find(const Match *list, size_t count, const json_t *object)
{
    for (size_t i = 0; i < count; i++) {
        if (strncasecmp(tts_type(object), list[i].type, strlen(list[i].type)) == 0)
            return &list[i];
    }
    return NULL;
}

static json_t *design_for(const Match *match, const json_t *object)
{
    if (match->choice != BY_MATERIAL)
        return json_sprintf("%s%s", match->design,
                            match->choice == BY_TINT ? tts_colour_name(object) : "");
    /* Each light material is followed by its dark one. */
    bool is_dark = loose_whole(loose_number(object, "MaterialIndex", 0), 0, INT32_MAX) % 2 == 1;
    return json_sprintf("chess/%s-%s", is_dark ? "black" : "white", match->design);
}

/* The standard picture, at the size that the save's pieces were laid out for. */
static json_t *board(const Match *match, const json_t *object)
{
    json_t *image = json_sprintf("/standard/board/%s.svg", match->design);
    return tts_placement("board", tts_name(object, "a board"),
                         tts_scaled(object, BOARD_SIDE, BOARD_SIDE),
                         json_pack("[{so}]", "image", image));
}

json_t *tts_built_in(TtsReading *reading, const json_t *object)
{
    const Match *match = find(boards, COUNT_OF(boards), object);
    if (match)
        return board(match, object);
    match = find(matches, COUNT_OF(matches), object);
    if (!match)
        return NULL;
    json_t *placement = json_pack("{so}", "design", design_for(match, object));
    const json_t *counter = json_object_get(object, "Counter");
    if (counter)
        json_object_set_new(placement, "number",
                            json_integer(loose_whole(loose_number(counter, "value", 0),
                                                     -COUNTER_MAX, COUNTER_MAX)));
    return placement;
}
