/* The records are those of PKWARE's APPNOTE, with Zip64's only where a number needs them. */
#include "exchange/zip_stream.h"

#include <errno.h>
#include <time.h>
#include <unistd.h>
#include <zlib.h>

#include "base/files.h"

enum {
    LOCAL_HEADER = 0x04034b50,
    DIRECTORY_HEADER = 0x02014b50,
    END_64 = 0x06064b50,
    END_64_LOCATOR = 0x07064b50,
    END = 0x06054b50,

    VERSION_PLAIN = 20,
    VERSION_64 = 45,
    MADE_ON_UNIX = 3 << 8,
    FILE_MODE = 0100644,
    NAMES_ARE_UTF8 = 1 << 11,
    EXTRA_64 = 1,
    EXTRA_64_BYTES = 12,
    END_64_REST_BYTES = 44,
};

/* Lowest byte first. A number that does not fit is all ones, which refers readers to Zip64. */
static void put(Buffer *out, int bytes, uint64_t value)
{
    if (bytes < 8 && value >> (8 * bytes))
        value = UINT64_MAX;
    for (int i = 0; i < bytes; i++)
        buffer_add_char(out, (char)(value >> (8 * i)));
}

ZipStream zip_stream_new(int fd, int64_t time)
{
    struct tm at = { 0 };
    gmtime_r(&(time_t){ time / 1000 }, &at);
    uint32_t date = (uint32_t)((at.tm_year - 80) * 512 + (at.tm_mon + 1) * 32 + at.tm_mday);
    uint32_t clock = (uint32_t)(at.tm_hour * 2048 + at.tm_min * 32 + at.tm_sec / 2);
    return (ZipStream){ .fd = fd, .stamp = date << 16 | clock };
}

void zip_stream_free(ZipStream *zip)
{
    buffer_free(&zip->directory);
    buffer_free(&zip->path);
}

static bool append(ZipStream *zip, Slice bytes)
{
    zip->written += bytes.size;
    return files_write(zip->fd, bytes);
}

static bool is_far(const ZipStream *zip)
{
    return zip->offset >= UINT32_MAX;
}

/* What an entry's two headers have in common. */
static void put_facts(Buffer *out, const ZipStream *zip)
{
    put(out, 2, is_far(zip) ? VERSION_64 : VERSION_PLAIN);
    put(out, 2, NAMES_ARE_UTF8);
    put(out, 2, 0); /* stored */
    put(out, 4, zip->stamp);
    put(out, 4, zip->crc);
    put(out, 4, zip->size);
    put(out, 4, zip->size);
    put(out, 2, zip->path.size);
}

static bool write_local_header(const ZipStream *zip, uint64_t *size)
{
    Buffer header = { 0 };
    put(&header, 4, LOCAL_HEADER);
    put_facts(&header, zip);
    put(&header, 2, 0); /* no extra field */
    buffer_add_slice(&header, buffer_slice(&zip->path));
    bool ok = lseek(zip->fd, (off_t)zip->offset, SEEK_SET) >= 0 &&
              files_write(zip->fd, buffer_slice(&header)) && lseek(zip->fd, 0, SEEK_END) >= 0;
    *size = header.size;
    buffer_free(&header);
    return ok;
}

static void add_to_directory(ZipStream *zip)
{
    Buffer *out = &zip->directory;
    put(out, 4, DIRECTORY_HEADER);
    put(out, 2, MADE_ON_UNIX | VERSION_64);
    put_facts(out, zip);
    put(out, 2, is_far(zip) ? EXTRA_64_BYTES : 0);
    put(out, 6, 0); /* no comment, the first disk, and no internal attributes */
    put(out, 4, (uint32_t)FILE_MODE << 16);
    put(out, 4, zip->offset);
    buffer_add_slice(out, buffer_slice(&zip->path));
    if (is_far(zip)) {
        put(out, 2, EXTRA_64);
        put(out, 2, sizeof zip->offset);
        put(out, 8, zip->offset);
    }
    zip->entries++;
}

/* Its header is written again, now that its size and checksum are known. */
static bool end_entry(ZipStream *zip)
{
    uint64_t header_size = 0;
    if (zip->path.size == 0)
        return true;
    add_to_directory(zip);
    bool ok = write_local_header(zip, &header_size);
    buffer_clear(&zip->path);
    return ok;
}

static bool begin_entry(ZipStream *zip, const char *path)
{
    uint64_t header_size = 0;
    buffer_add_text(&zip->path, path);
    zip->offset = zip->written;
    zip->size = 0;
    zip->crc = 0;
    bool ok = write_local_header(zip, &header_size);
    zip->written += header_size;
    return ok;
}

bool zip_stream_add(ZipStream *zip, const char *path, Slice bytes)
{
    if (strcmp(buffer_text(&zip->path), path) != 0 && !(end_entry(zip) && begin_entry(zip, path)))
        return false;
    if (bytes.size == 0)
        return true;
    zip->size += bytes.size;
    if (zip->size >= UINT32_MAX) {
        errno = EFBIG;
        return false;
    }
    zip->crc = (uint32_t)crc32_z(zip->crc, (const uint8_t *)bytes.data, bytes.size);
    return append(zip, bytes);
}

static void put_end_64(Buffer *out, uint64_t entries, uint64_t start, uint64_t size)
{
    put(out, 4, END_64);
    put(out, 8, END_64_REST_BYTES);
    put(out, 2, MADE_ON_UNIX | VERSION_64);
    put(out, 2, VERSION_64);
    put(out, 8, 0); /* this disk, and the directory's */
    put(out, 8, entries);
    put(out, 8, entries);
    put(out, 8, size);
    put(out, 8, start);

    put(out, 4, END_64_LOCATOR);
    put(out, 4, 0);
    put(out, 8, start + size);
    put(out, 4, 1); /* disks */
}

bool zip_stream_finish(ZipStream *zip)
{
    if (!end_entry(zip))
        return false;
    Buffer *out = &zip->directory;
    uint64_t start = zip->written;
    uint64_t size = out->size;
    if (zip->entries >= UINT16_MAX || start + size >= UINT32_MAX)
        put_end_64(out, zip->entries, start, size);
    put(out, 4, END);
    put(out, 4, 0); /* this disk, and the directory's */
    put(out, 2, zip->entries);
    put(out, 2, zip->entries);
    put(out, 4, size);
    put(out, 4, start);
    put(out, 2, 0); /* no comment */
    return append(zip, buffer_slice(out));
}
