/* Reading a feature's key: a name, and then _Parameter:value pairs. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "engines/tactics/ai/weights.h"

static const struct {
    const char *name;
    Feature feature;
    bool adjacent;
} names[] = {
    { "SimpleClosestProximityFeature", FEATURE_SIMPLE_PROXIMITY },
    { "QuickSimpleClosestProximityFeature", FEATURE_SIMPLE_PROXIMITY },
    { "PathedClosestProximityFeature", FEATURE_PATHED_PROXIMITY },
    { "QuickPathedClosestProximityFeature", FEATURE_PATHED_PROXIMITY },
    { "AlongPathedClosestProximityFeature", FEATURE_ALONG_PATH },
    { "OnPathedClosestProximityFeature", FEATURE_ON_PATH },
    { "PathedClosestProximityAdjacentFeature", FEATURE_PATHED_PROXIMITY, true },
    { "QuickPathedClosestProximityAdjacentFeature", FEATURE_PATHED_PROXIMITY, true },
    { "AlongPathedClosestProximityAdjacentFeature", FEATURE_ALONG_PATH, true },
    { "OnPathedClosestProximityAdjacentFeature", FEATURE_ON_PATH, true },
    { "AttackPossibleFeature", FEATURE_ATTACK_POSSIBLE },
    { "AttackEffectivenessFeature", FEATURE_ATTACK_EFFECTIVENESS },
    { "CanGetAttackedEffectivenessFeature", FEATURE_SAFETY },
    { "AlliesCanProtectByAttackingAdjacentFeature", FEATURE_PROTECTED },
    { "CanProtectAlliesByAttackingAdjacentFeature", FEATURE_PROTECTING },
    { "ValidEndMovementRangeFeature", FEATURE_VALID_END },
    { "PositionDefenceFeature", FEATURE_COVER },
    { "RandomFeature", FEATURE_RANDOM },
    { "WouldBlockPurchaseFeature", FEATURE_BLOCKS_PURCHASE },
    { "NextToOwnNetworkFeature", FEATURE_NEXT_TO_NETWORK },
    { "CanUseAbilityFeature", FEATURE_CAN_USE },
    { "ModificationEffectivenessFeature", FEATURE_MODIFICATION },
    { "ModificationEffectivenessFeaturePassive", FEATURE_AURA },
    { "CanPurchaseFeature", FEATURE_CAN_PURCHASE },
    { "WantToPurchaseFeature", FEATURE_GOOD_VALUE },
    { "OwnedEntityTypeBalanceFeature", FEATURE_BALANCE },
    { "WantToPurchaseCaptureEntitiesWhenNearFeature", FEATURE_CAPTURER_NEAR },
    { "WantToPurchaseAttackEntitiesWhenNearFeature", FEATURE_FIGHTER_NEAR },
    { "WantToPurchaseWhenOutnumberedFeature", FEATURE_OUTNUMBERED },
    { "VictoryFeature", FEATURE_VICTORY },
    { "ObjectiveFeature", FEATURE_OBJECTIVE },
    { "ExposureFeature", FEATURE_EXPOSURE },
    { "RoleFeature", FEATURE_ROLE },
    { "CaptureValueFeature", FEATURE_CAPTURE_VALUE },
    { "StandOffFeature", FEATURE_STAND_OFF },
    { "InTheWayFeature", FEATURE_IN_THE_WAY },
    { "GroundEffectFeature", FEATURE_GROUND_EFFECT },
    { "CompanyFeature", FEATURE_COMPANY },
    { "GuardFeature", FEATURE_GUARD },
    { "RescueFeature", FEATURE_RESCUE },
    { "RecoverFeature", FEATURE_RECOVER },
    { "RefillFeature", FEATURE_REFILL },
    { "TendFeature", FEATURE_TEND },
    { "FerryFeature", FEATURE_FERRY },
    { "CounterPickFeature", FEATURE_COUNTER_PICK },
    { "CapturerShortageFeature", FEATURE_CAPTURER_SHORTAGE },
    { "SupportShortageFeature", FEATURE_SUPPORT_SHORTAGE },
    { "SpendingFeature", FEATURE_SPENDING },
    { "ProductFeature", FEATURE_PRODUCT },
};

typedef enum { TAG, TYPE, RELATIONSHIP, CAPTURABLE, ATTACKABLE, ABILITY, INVERT } Parameter;

static const char *const parameters[] = {
    "_EntityTag:",     "_EntityType:",  "_Relationship:", "_CanBeCaptured:",
    "_CanBeAttacked:", "_AbilityType:", "_InvertValue:",
};

static int parameter_at(const char *text)
{
    for (int i = 0; *text == '_' && i < (int)COUNT_OF(parameters); i++)
        if (strncasecmp(text, parameters[i], strlen(parameters[i])) == 0)
            return i;
    return NO_ENTRY;
}

/* Up to the next parameter, since a tag or a type may have an underscore of its own. */
static size_t span_of(const char *text)
{
    size_t length = 0;
    while (text[length] && parameter_at(text + length) == NO_ENTRY)
        length++;
    return length;
}

/* Counts from 1, and is 0 for none. */
static int place_among(const char *value, const char *first, const char *second, const char *third)
{
    if (strcasecmp(value, first) == 0)
        return 1;
    if (strcasecmp(value, second) == 0)
        return 2;
    return third && strcasecmp(value, third) == 0 ? 3 : 0;
}

static bool set_parameter(Term *term, const Mode *mode, Parameter parameter, const char *value)
{
    Filter *filter = &term->filter;
    Wish wish = (Wish)place_among(value, "true", "false", NULL);
    switch (parameter) {
    case TAG: {
        const Tag *tag = mode_find_tag(mode, value);
        filter->tagged = tag ? tag->members : NULL;
        filter->is_empty |= !tag;
        return true;
    }
    case TYPE:
        filter->type = mode_find_type(mode, value);
        filter->is_empty |= filter->type == NO_TYPE;
        return true;
    case RELATIONSHIP:
        filter->relation = (Relation)place_among(value, "Self", "Enemy", "Neutral");
        return filter->relation != RELATION_ANY;
    case CAPTURABLE:
        filter->capturable = wish;
        return wish != EITHER;
    case ATTACKABLE:
        filter->attackable = wish;
        return wish != EITHER;
    case ABILITY:
        term->ability = (Ability)place_among(value, "Capture", "Modifications", "Attack");
        return term->ability != ABILITY_ANY;
    default:
        term->inverted = wish == YES;
        return wish != EITHER;
    }
}

static bool set_name(Term *term, const char *key, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strncasecmp(key, names[i].name, length) == 0 && !names[i].name[length]) {
            term->feature = names[i].feature;
            term->filter.adjacent = names[i].adjacent;
            return true;
        }
    }
    return false;
}

bool term_parse(Term *term, const Mode *mode, const char *key)
{
    *term = (Term){ .filter.type = NO_TYPE };
    size_t length = span_of(key);
    bool ok = set_name(term, key, length);
    for (key += length; ok && *key; key += length) {
        Parameter parameter = (Parameter)parameter_at(key);
        key += strlen(parameters[parameter]);
        length = span_of(key);
        char *value = memory_copy(key, length);
        ok = set_parameter(term, mode, parameter, value);
        free(value);
    }
    return ok;
}
