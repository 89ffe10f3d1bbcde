/* Every setting, as a row. The flags, the TOYBOX_* variables, the settings file and --help all come
 * from this list, and a test holds docs/running.md to it. */
#pragma once

#include "host/settings.h"

typedef struct SettingRow SettingRow;

/* Checks and stores `value`, which is not empty and outlives the settings. A refusal says what the
 * value should be, to follow the setting's name, and never quotes what may be a secret. */
typedef bool SettingParser(const SettingRow *row, const char *value, Settings *settings,
                           Error *err);

struct SettingRow {
    const char *name;
    const char *value;    /* what stands for the value in help, such as DIR or on|off */
    const char *standard; /* parsed before anything else; NULL leaves the field zero */
    const char *help;
    SettingParser *parse;
    size_t offset;   /* of the field, for the parsers that several rows share */
    bool is_list;    /* the field is a SettingList */
    bool is_path;    /* in a settings file, it is taken from that file's folder */
    bool finds_site; /* the commands that work on a site's data take it too */
};

/* Ends with a row that has no name. */
extern const SettingRow setting_rows[];

/* NULL when there is none. */
const SettingRow *setting_named(const char *name);

void *setting_field(const SettingRow *row, Settings *settings);
