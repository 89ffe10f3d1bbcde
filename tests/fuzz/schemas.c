/* Parsing the schemas would be most of the work of each small tactics game. They never change, so
 * the linker sends the loader here for one shared copy. */
#include <jansson.h>

json_t *parse_schemas(void) __asm__("__real_schemas_new");
json_t *share_schemas(void) __asm__("__wrap_schemas_new");

json_t *share_schemas(void)
{
    static json_t *schemas;
    if (!schemas)
        schemas = parse_schemas();
    return json_incref(schemas);
}
