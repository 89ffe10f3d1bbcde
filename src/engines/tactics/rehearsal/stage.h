/* One script being played. */
#pragma once

#include "engines/tactics/battle/orders.h"
#include "engines/tactics/realm.h"

/* What the original's interface would be showing. */
typedef enum {
    SHOWING_BOARD,
    SHOWING_MAIN_MENU,
    SHOWING_ENTITIES, /* several on one square */
    SHOWING_ACTIONS,
    SHOWING_MOVES,
    SHOWING_TARGETS,
} Showing;

typedef enum {
    STEP_DONE,   /* input, which says nothing of the rules by itself */
    STEP_PASSED, /* a check of the rules */
    STEP_FAILED,
    STEP_INTERFACE, /* skipped, since it concerns only the original interface */
} StepResult;

typedef struct {
    Realm *realm;
    const Pack *pack;
    Battle battle;
    Battle before_move;
    Happenings told;
    Orders orders; /* for whoever needs a list */
    Rng dice;
    bool is_exact;   /* randomness is suppressed */
    json_t *weights; /* {Modules}, as the script has turned features on */

    Showing showing;
    Square cursor;
    EntityId selected;
    bool can_undo;
    int attack;
    bool has_aimed;
    Square misaimed; /* where the last step aimed from beyond the attack's range, or NOWHERE */
    json_t *notices; /* those still to be read */
    bool is_result_dismissed;
    Error why; /* of the last failure */
} Stage;

#define step_failed(stage, ...) (error_set(&(stage)->why, ERR_ILLEGAL, __VA_ARGS__), STEP_FAILED)

/* A step's X and Y, else the cursor; NOWHERE when off the map. */
Square stage_square(const Stage *stage, const json_t *step);
bool stage_flag(const json_t *step, const char *key, bool otherwise);
StepResult stage_play(Stage *stage, Order order);

/* hand.c */
StepResult hand_tap(Stage *stage, const json_t *step);
StepResult hand_steer(Stage *stage, const json_t *step);
const Order *hand_aim_at(Stage *stage, Square at); /* with the chosen attack; or NULL */

/* menus.c */
bool menus_has_actions(Stage *stage, const Entity *entity); /* besides moving and waiting */
bool menus_can_move(Stage *stage, const Entity *entity);
void menus_select(Stage *stage, const Entity *entity);
StepResult menus_choose(Stage *stage, const char *option);
StepResult menus_check(Stage *stage, const json_t *step);

/* checks.c and check_export.c */
StepResult check_health(Stage *stage, const json_t *step);
StepResult check_entity(Stage *stage, const json_t *step);
StepResult check_network(Stage *stage, const json_t *step);
StepResult check_highlight(Stage *stage, const json_t *step);
StepResult check_turn_number(Stage *stage, const json_t *step);
StepResult check_text(Stage *stage, const json_t *step);
StepResult check_button(Stage *stage, const json_t *step);
StepResult check_export(Stage *stage, const json_t *step);
