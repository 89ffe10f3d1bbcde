#include "trial/expectation.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "trial/typing.h"

typedef enum {
    AT_MOST,
    AT_LEAST,
    UNEQUAL,
    DOUBLY_EQUAL,
    EQUAL,
    BELOW,
    ABOVE,
    CONTAINS,
    OPERATORS,
} Operator;

static const char *const operators[] = { "<=", ">=", "!=", "==", "=", "<", ">", " contains " };

/* Cuts the line at its first operator, and points `value` after that. */
static Operator split(char *line, const char **value)
{
    for (char *at = line; *at; at++) {
        for (Operator each = 0; each < OPERATORS; each++) {
            if (!text_starts_with(at, operators[each]))
                continue;
            *value = at + strlen(operators[each]);
            *value += strspn(*value, " ");
            at[at > line && at[-1] == ' ' ? -1 : 0] = '\0';
            return each == DOUBLY_EQUAL ? EQUAL : each;
        }
    }
    return OPERATORS;
}

/* A number is a place in a list, from 1, or a key as Lua's plain data writes one. */
static const json_t *member(const json_t *value, const char *name)
{
    int64_t number = 0;
    if (json_object_get(value, name) || !text_to_int(name, &number))
        return json_object_get(value, name);
    char key[1 + INT_TEXT_SIZE] = "#";
    int_to_text(key + 1, number);
    return json_is_array(value) ? json_array_get(value, (size_t)number - 1)
                                : json_object_get(value, key);
}

/* Only its last step may lead to nothing, so that a misspelt path cannot pass for null. */
static bool follow(char *path, const json_t *root, const json_t *report, const json_t **found,
                   Error *err)
{
    char *rest = NULL;
    const char *name = strtok_r(path, ".[]", &rest);
    if (!name)
        return fail(err, ERR_INVALID, "An expectation begins with a path.");
    *found = member(root, name) ? member(root, name) : json_object_get(report, name);
    for (const char *next = NULL; *found && (next = strtok_r(NULL, ".[]", &rest)); name = next)
        *found = member(*found, next);
    bool was_last = !strtok_r(NULL, ".[]", &rest) && name != path;
    return *found || was_last || fail(err, ERR_NOT_FOUND, "The state has no \"%s\" there.", name);
}

/* Bare text may look like a number, and 2 is 2.0. */
static bool are_equal(const json_t *found, const json_t *wanted, const char *as_typed)
{
    if (json_is_number(found) && json_is_number(wanted))
        return json_number_value(found) == json_number_value(wanted);
    return json_equal(found ? found : json_null(), wanted) ||
           (json_is_string(found) && strcmp(json_string_value(found), as_typed) == 0);
}

static bool contains(const json_t *found, const json_t *wanted, const char *as_typed)
{
    const char *text = json_is_string(wanted) ? json_string_value(wanted) : as_typed;
    for (size_t i = 0; i < json_array_size(found); i++) {
        if (are_equal(json_array_get(found, i), wanted, as_typed))
            return true;
    }
    return json_is_string(found) ? strstr(json_string_value(found), text) != NULL
                                 : json_object_get(found, text) != NULL;
}

static bool holds(Operator how, const json_t *found, const json_t *wanted, const char *as_typed)
{
    if (how == EQUAL || how == UNEQUAL)
        return are_equal(found, wanted, as_typed) == (how == EQUAL);
    if (how == CONTAINS)
        return contains(found, wanted, as_typed);
    double more = json_number_value(found) - json_number_value(wanted);
    return json_is_number(found) && json_is_number(wanted) &&
           (more < 0   ? how == BELOW || how == AT_MOST
            : more > 0 ? how == ABOVE || how == AT_LEAST
                       : how == AT_MOST || how == AT_LEAST);
}

static bool compare(const char *line, Operator how, const json_t *found, const char *as_typed,
                    Error *err)
{
    json_t *wanted = typing_value(as_typed);
    bool ok = holds(how, found, wanted, as_typed);
    Buffer text = { 0 };
    json_write(&text, found ? found : json_null());
    if (!ok)
        error_set(err, ERR_ILLEGAL, "Expected %.120s, but it is %s.", line, buffer_text(&text));
    buffer_free(&text);
    json_decref(wanted);
    return ok;
}

Slice expectation_subject(const char *line)
{
    const char *path = line + strspn(line, " #.[");
    return (Slice){ path, strcspn(path, " .[]<>=!") };
}

bool expectation_check(const char *line, const json_t *state, const json_t *report, Error *err)
{
    char *path = text_tidy(line);
    const char *value = "";
    Operator how = split(path, &value);
    bool counts = path[0] == '#';
    const json_t *found = NULL;
    bool ok = ((how != OPERATORS && value[0]) ||
               fail(err, ERR_INVALID, "An expectation is written PATH = VALUE.")) &&
              follow(path + counts, state, report, &found, err);
    size_t size = json_array_size(found) + json_object_size(found);
    json_t *count = json_integer((json_int_t)size);
    ok = ok && compare(line, how, counts ? count : found, value, err);
    json_decref(count);
    free(path);
    return ok;
}
