#include "media/cards/xml_part.h"

#include <expat.h>
#include <inttypes.h>

enum {
    READ_SIZE = 1 << 20,
    DEPTH_MAX = 64,
};

typedef struct {
    XML_Parser parser;
    XmlHandlers handlers;
    void *context;
    Buffer text; /* since the last tag */
    int depth;
    bool stopped;
    Error *err;
} Reading;

static const char *without_prefix(const char *name)
{
    const char *colon = strrchr(name, ':');
    return colon ? colon + 1 : name;
}

const char *xml_part_attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2) {
        if (strcmp(without_prefix(attributes[0]), name) == 0)
            return attributes[1];
    }
    return "";
}

static void stop(Reading *reading)
{
    reading->stopped = true;
    XML_StopParser(reading->parser, XML_FALSE);
}

static void on_open(void *data, const char *name, const char **attributes)
{
    Reading *reading = data;
    reading->text.size = 0;
    if (++reading->depth > DEPTH_MAX) {
        error_set(reading->err, ERR_INVALID, WORKBOOK_DAMAGED);
        stop(reading);
    } else if (reading->handlers.open) {
        reading->handlers.open(reading->context, without_prefix(name), attributes);
    }
}

static void on_close(void *data, const char *name)
{
    Reading *reading = data;
    reading->depth--;
    if (!reading->stopped && reading->handlers.close &&
        !reading->handlers.close(reading->context, without_prefix(name),
                                 buffer_text(&reading->text), reading->err))
        stop(reading);
    reading->text.size = 0;
}

static void on_text(void *data, const char *text, int size)
{
    buffer_add(&((Reading *)data)->text, text, (size_t)size);
}

/* Entities can be declared only there, and no spreadsheet program writes one. */
static void on_doctype(void *data, const char *name, const char *system, const char *public,
                       int has_subset)
{
    Reading *reading = data;
    error_set(reading->err, ERR_INVALID,
              "That workbook declares XML entities, which Toybox does not read.");
    stop(reading);
}

bool xml_part_exists(const XmlArchive *archive, const char *path)
{
    return zip_name_locate(archive->zip, path, ZIP_FL_NOCASE) >= 0;
}

static bool refuse_size(const XmlArchive *archive, Error *err)
{
    return fail(err, ERR_LIMIT, "That workbook unpacks to more than %" PRId64 " bytes.",
                archive->bytes_max);
}

/* Counts what comes, since the size that a zip declares may be a lie. */
static bool unpack(XmlArchive *archive, const char *path, Buffer *out, Error *err)
{
    zip_stat_t facts;
    if (zip_stat(archive->zip, path, ZIP_FL_NOCASE, &facts) != 0)
        return fail(err, ERR_INVALID, WORKBOOK_DAMAGED);
    if (facts.size > (uint64_t)(archive->bytes_max - archive->bytes))
        return refuse_size(archive, err);
    zip_file_t *file = zip_fopen_index(archive->zip, facts.index, 0);
    if (!file)
        return fail(err, ERR_INVALID, WORKBOOK_DAMAGED);
    zip_int64_t size = 0;
    while (out->size <= facts.size &&
           (size = zip_fread(file, buffer_room(out, READ_SIZE), READ_SIZE)) > 0)
        out->size += (size_t)size;
    zip_fclose(file);
    archive->bytes += (int64_t)out->size;
    return (size == 0 && out->size == facts.size) || fail(err, ERR_INVALID, WORKBOOK_DAMAGED);
}

bool xml_part_read(XmlArchive *archive, const char *path, XmlHandlers handlers, void *context,
                   Error *err)
{
    Buffer xml = { 0 };
    Reading reading = { XML_ParserCreate(NULL), handlers, context, .err = err };
    XML_SetUserData(reading.parser, &reading);
    XML_SetElementHandler(reading.parser, on_open, on_close);
    XML_SetCharacterDataHandler(reading.parser, on_text);
    XML_SetStartDoctypeDeclHandler(reading.parser, on_doctype);
    /* All at once, because Expat scans a long token again for each piece that it comes in. */
    bool ok = unpack(archive, path, &xml, err) &&
              (XML_Parse(reading.parser, xml.data, (int)xml.size, true) == XML_STATUS_OK ||
               (!reading.stopped && fail(err, ERR_INVALID, WORKBOOK_DAMAGED)));
    XML_ParserFree(reading.parser);
    buffer_free(&reading.text);
    buffer_free(&xml);
    return ok;
}
