#include "fuzz.h"

extern const Target cards_target;
extern const Target dice_target;
extern const Target importers_target;
extern const Target messages_target;
extern const Target packs_target;
extern const Target replies_target;
extern const Target saves_target;
extern const Target settings_target;
extern const Target story_target;
extern const Target tables_target;
extern const Target tactics_target;

const Target *const fuzz_targets[] = {
    &cards_target, &dice_target,    &importers_target, &messages_target,
    &packs_target, &replies_target, &saves_target,     &settings_target,
    &story_target, &tables_target,  &tactics_target,   NULL,
};
