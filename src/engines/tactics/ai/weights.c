#include "engines/tactics/ai/weights.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const module_names[MODULE_COUNT] = {
    "Attack", "Capture", "Modification", "Resupply", "Defence", "Retreat", "Transport", "Purchase",
};

static const char *spelling_in(const json_t *object, const char *wanted)
{
    if (json_object_get(object, wanted))
        return wanted;
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)object, key, value)
        if (strcasecmp(key, wanted) == 0)
            return key;
    return wanted;
}

json_t *weights_member(const json_t *object, const char *key)
{
    return json_object_get(object, spelling_in(object, key));
}

/* `values` is {Modules}. */
static json_t *module_in(const json_t *values, Module module)
{
    return weights_member(weights_member(values, "Modules"), module_names[module]);
}

static void lay_over(json_t *under, json_t *over)
{
    const char *key;
    json_t *weight;
    json_object_foreach(over, key, weight)
        if (json_is_number(weight) && json_object_size(under) < TERMS_MAX)
            json_object_set(under, spelling_in(under, key), weight);
}

json_t *weights_merge(const Mode *mode, const json_t *profile)
{
    json_t *modules = json_object();
    for (Module module = 0; module < MODULE_COUNT; module++) {
        json_t *defaults = module_in(mode->ai_defaults, module);
        json_t *merged = built_in_weights(module, json_object_size(defaults) > 0);
        lay_over(merged, defaults);
        lay_over(merged, module_in(weights_member(profile, "Values"), module));
        json_object_set_new(modules, module_names[module], merged);
    }
    return modules;
}

static int find_term(Weights *weights, const Mode *mode, const char *key)
{
    for (size_t i = 0; i < weights->terms.count; i++)
        if (strcmp(weights->terms.items[i].key, key) == 0)
            return (int)i;
    Term term;
    if (weights->terms.count == TERMS_MAX || !term_parse(&term, mode, key))
        return NO_ENTRY;
    term.key = memory_copy_text(key);
    array_push(&weights->terms, term);
    return (int)weights->terms.count - 1;
}

static void compile_recipe(Weights *weights, const Mode *mode, json_t *given, Recipe *recipe)
{
    const char *key;
    json_t *value;
    json_object_foreach(given, key, value) {
        int32_t weight = fixed_from_real(json_number_value(value)) / (FIXED_ONE / WEIGHT_ONE);
        int term = weight ? find_term(weights, mode, key) : NO_ENTRY;
        if (term != NO_ENTRY)
            array_push(recipe,
                       (Weighted){ (uint16_t)term, fixed_clamp(weight, -WEIGHT_MAX, WEIGHT_MAX) });
    }
}

static void compile_recipes(Weights *weights, const Mode *mode, const json_t *modules,
                            const json_t *override, Recipes *recipes)
{
    for (Module module = 0; module < MODULE_COUNT; module++) {
        json_t *merged = json_object();
        json_object_update(merged, weights_member(modules, module_names[module]));
        lay_over(merged, module_in(override, module));
        compile_recipe(weights, mode, merged, &recipes->modules[module]);
        json_decref(merged);
    }
}

void weights_compile(Weights *weights, const Mode *mode, const json_t *modules,
                     const json_t *overrides)
{
    *weights = (Weights){ .overrides = memory_new((mode->type_count + 1) * sizeof(Recipes *)),
                          .type_count = mode->type_count };
    compile_recipes(weights, mode, modules, NULL, &weights->usual);
    const char *name;
    json_t *override;
    json_object_foreach((json_t *)overrides, name, override) {
        TypeId type = mode_find_type(mode, name);
        if (type == NO_TYPE || weights->overrides[type])
            continue;
        weights->overrides[type] = memory_new(sizeof(Recipes));
        compile_recipes(weights, mode, modules, override, weights->overrides[type]);
    }
}

static void free_recipes(Recipes *recipes)
{
    for (Module module = 0; recipes && module < MODULE_COUNT; module++)
        free(recipes->modules[module].items);
}

void weights_free(Weights *weights)
{
    for (size_t i = 0; i < weights->type_count; i++) {
        free_recipes(weights->overrides[i]);
        free(weights->overrides[i]);
    }
    for (size_t i = 0; i < weights->terms.count; i++)
        free(weights->terms.items[i].key);
    free_recipes(&weights->usual);
    free((void *)weights->overrides);
    free(weights->terms.items);
}
