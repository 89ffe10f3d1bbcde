/* The weights beneath every pack's. They name no tag and no type. */
#include "engines/tactics/ai/weights.h"

typedef struct {
    const char *key; /* NULL ends a list */
    double weight;
} Row;

/* For every module that weighs squares. */
static const Row everywhere[] = {
    { "VictoryFeature", 100 },
    { "InTheWayFeature", 6 },
    { "GroundEffectFeature", 8 },
    { NULL },
};

/* Our own features, of which a pack's defaults are unlikely to know. */
static const Row *const own[MODULE_COUNT] = {
    [MODULE_ATTACK] = (const Row[]){ { "ObjectiveFeature", 8 },
                                     { "ExposureFeature", 9 },
                                     { "StandOffFeature", 3 },
                                     { "CompanyFeature", 1 },
                                     { "RoleFeature", 1 },
                                     { NULL } },
    [MODULE_CAPTURE] = (const Row[]){ { "CaptureValueFeature", 14 },
                                      { "ObjectiveFeature", 6 },
                                      { "ExposureFeature", 7 },
                                      { "RoleFeature", 3 },
                                      { NULL } },
    [MODULE_MODIFY] = (const Row[]){ { "ExposureFeature", 10 }, { "RoleFeature", 8 }, { NULL } },
    [MODULE_RESUPPLY] =
        (const Row[]){
            { "RefillFeature", 22 }, { "TendFeature", 26 }, { "ExposureFeature", 10 }, { NULL } },
    [MODULE_DEFEND] =
        (const Row[]){
            { "GuardFeature", 36 }, { "RescueFeature", 16 }, { "ExposureFeature", 4 }, { NULL } },
    [MODULE_RETREAT] =
        (const Row[]){ { "RecoverFeature", 22 }, { "ExposureFeature", 14 }, { NULL } },
    [MODULE_TRANSPORT] =
        (const Row[]){ { "FerryFeature", 24 }, { "ExposureFeature", 8 }, { NULL } },
    [MODULE_PURCHASE] = (const Row[]){ { "CounterPickFeature", 5 },
                                       { "CapturerShortageFeature", 5 },
                                       { "SupportShortageFeature", 9 },
                                       { "SpendingFeature", 2.5 },
                                       { NULL } },
};

/* The format's features, for a module that the pack's defaults leave empty. */
static const Row *const stand_ins[MODULE_COUNT] = {
    [MODULE_ATTACK] =
        (const Row[]){
            { "AlongPathedClosestProximityAdjacentFeature_Relationship:Enemy_CanBeAttacked:true",
              4 },
            { "AttackPossibleFeature", 5 },
            { "AttackEffectivenessFeature", 20 },
            { "ValidEndMovementRangeFeature", 3 },
            { "PositionDefenceFeature", 1 },
            { "WouldBlockPurchaseFeature_Relationship:Enemy", 1 },
            { "ModificationEffectivenessFeaturePassive", 6 },
            { "RandomFeature", 0.5 },
            { NULL } },
    [MODULE_CAPTURE] =
        (const Row[]){
            { "AlongPathedClosestProximityFeature_Relationship:Neutral_CanBeCaptured:true", 4 },
            { "AlongPathedClosestProximityFeature_Relationship:Enemy_CanBeCaptured:true", 3 },
            { "PathedClosestProximityFeature_Relationship:Neutral_CanBeCaptured:true", 3 },
            { "PathedClosestProximityFeature_Relationship:Enemy_CanBeCaptured:true", 3 },
            { "CanUseAbilityFeature_AbilityType:Capture", 4 },
            { "NextToOwnNetworkFeature", 1 },
            { "RandomFeature", 0.5 },
            { NULL } },
    [MODULE_MODIFY] = (const Row[]){ { "CanUseAbilityFeature_AbilityType:Modifications", 4 },
                                     { "ModificationEffectivenessFeature", 16 },
                                     { "RandomFeature", 0.2 },
                                     { NULL } },
    [MODULE_RESUPPLY] = (const Row[]){ { "RandomFeature", 0.2 }, { NULL } },
    [MODULE_DEFEND] = (const Row[]){ { "AttackEffectivenessFeature", 20 },
                                     { "PositionDefenceFeature", 1 },
                                     { "RandomFeature", 0.2 },
                                     { NULL } },
    [MODULE_RETREAT] = (const Row[]){ { "AttackEffectivenessFeature", 8 },
                                      { "PositionDefenceFeature", 1 },
                                      { "RandomFeature", 0.2 },
                                      { NULL } },
    [MODULE_TRANSPORT] = (const Row[]){ { "RandomFeature", 0.2 }, { NULL } },
    [MODULE_PURCHASE] = (const Row[]){ { "CanPurchaseFeature", 2 },
                                       { "WantToPurchaseFeature", 1 },
                                       { "OwnedEntityTypeBalanceFeature", 2 },
                                       { "WantToPurchaseCaptureEntitiesWhenNearFeature", 2 },
                                       { "WantToPurchaseAttackEntitiesWhenNearFeature", 1 },
                                       { "WantToPurchaseWhenOutnumberedFeature", 1 },
                                       { "ModificationEffectivenessFeaturePassive", 1 },
                                       { "RandomFeature", 1 },
                                       { NULL } },
};

static void add_rows(json_t *weights, const Row *rows)
{
    for (; rows->key; rows++)
        json_object_set_new(weights, rows->key, json_real(rows->weight));
}

json_t *built_in_weights(Module module, bool has_defaults)
{
    json_t *weights = json_object();
    if (module != MODULE_PURCHASE)
        add_rows(weights, everywhere);
    add_rows(weights, own[module]);
    if (!has_defaults)
        add_rows(weights, stand_ins[module]);
    return weights;
}
