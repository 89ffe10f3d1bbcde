/* Settings as they are gathered: from their defaults, a file, variables and flags, in that order.
 * A later source replaces an earlier one's value, and the whole of its list. */
#pragma once

#include "cli/setting_rows.h"

typedef struct {
    Settings settings;
    ARRAY(char *) texts; /* that `settings` borrows */
    uint64_t given;      /* a bit for each row that the current source has set */
} Configuration;

/* The defaults. The caller releases it with configuration_free. */
Configuration configuration_standard(void);
void configuration_free(Configuration *configuration);

/* Each is one whole source. A refusal names the file and line, or the variable. */
bool configuration_read_file(Configuration *configuration, const char *path, Error *err);
bool configuration_read_variables(Configuration *configuration, Error *err);

/* Call after those two, for each flag. */
bool configuration_read_flag(Configuration *configuration, const SettingRow *row, const char *value,
                             Error *err);

/* The value of the setting's variable, or NULL when that is missing or empty. */
const char *setting_variable(const char *name);
