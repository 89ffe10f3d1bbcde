/* Reads one XML file inside a zip. Names come without their prefixes. */
#pragma once

#include <zip.h>

#include "base/buffer.h"
#include "base/error.h"

#define WORKBOOK_DAMAGED "That workbook is damaged or cut short."

typedef struct {
    zip_t *zip;
    int64_t bytes_max; /* of all the parts that are read, unpacked */
    int64_t bytes;
} XmlArchive;

/* Each is optional. False from `close` ends the reading, and has filled the error. */
typedef struct {
    void (*open)(void *context, const char *name, const char **attributes);
    bool (*close)(void *context, const char *name, const char *text, Error *err);
} XmlHandlers;

bool xml_part_exists(const XmlArchive *archive, const char *path);
bool xml_part_read(XmlArchive *archive, const char *path, XmlHandlers handlers, void *context,
                   Error *err);

/* "" when absent. */
const char *xml_part_attribute(const char **attributes, const char *name);
