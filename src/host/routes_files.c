/* The client, the standard pieces and the schemas, from the folders that the build made. */
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>

#include "base/files.h"
#include "base/text.h"
#include "host/routes.h"

static const char *type_of(const char *path)
{
    static const char *const types[][2] = {
        { ".html", "text/html; charset=utf-8" },
        { ".js", "text/javascript; charset=utf-8" },
        { ".css", "text/css; charset=utf-8" },
        { ".json", "application/json" },
        { ".webmanifest", "application/manifest+json" },
        { ".png", "image/png" },
        { ".svg", "image/svg+xml" },
        { ".txt", "text/plain; charset=utf-8" },
    };
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (text_ends_with(path, types[i][0]))
            return types[i][1];
    }
    return NULL;
}

/* Prefers the compressed copy that lies beside a file. */
static int open_for(Call *call, const char *folder, const char *path, struct stat *facts)
{
    Buffer full = { 0 };
    buffer_printf(&full, "%s%s%s.gz", call->host->settings->share, folder, path);
    const char *encodings = http_header(call->request, "Accept-Encoding");
    bool takes_gzip = encodings && strstr(encodings, "gzip");
    int fd = takes_gzip ? files_open_regular(AT_FDCWD, buffer_text(&full), facts) : -1;
    if (fd >= 0) {
        http_add_header(call->request, "Content-Encoding", "gzip");
    } else {
        full.size -= strlen(".gz");
        fd = files_open_regular(AT_FDCWD, buffer_text(&full), facts);
    }
    buffer_free(&full);
    return fd;
}

static bool send_file(Call *call, const char *folder, const char *path, const char *caching)
{
    const char *type = type_of(path);
    struct stat facts;
    int fd = type && !strstr(path, "/.") ? open_for(call, folder, path, &facts) : -1;
    if (fd < 0)
        return fail(&call->error, ERR_NOT_FOUND, "There is nothing at this address.");

    char tag[64];
    snprintf(tag, sizeof tag, "\"%" PRIx64 "-%lx-%" PRIx64 "\"", (uint64_t)facts.st_mtim.tv_sec,
             facts.st_mtim.tv_nsec, (uint64_t)facts.st_size);
    http_add_header(call->request, "ETag", tag);
    http_add_header(call->request, "Cache-Control", caching);
    http_add_header(call->request, "Vary", "Accept-Encoding");
    const char *cached = http_header(call->request, "If-None-Match");
    bool unchanged = cached && strcmp(cached, tag) == 0;
    http_answer_file(call->request, unchanged ? 304 : 200, type, fd, (size_t)facts.st_size);
    return call_answered(call);
}

bool route_page(Call *call)
{
    return send_file(call, "/web", "/index.html", "no-cache");
}

bool route_file(Call *call)
{
    const char *path = http_path(call->request);
    if (text_starts_with(path, "/standard/"))
        return send_file(call, "", path, "max-age=3600");
    if (text_starts_with(path, "/schemas/"))
        return send_file(call, "", path, "no-cache");
    /* An asset's name holds the hash of its content. */
    bool lasting = text_starts_with(path, "/assets/");
    return send_file(call, "/web", path, lasting ? "max-age=31536000, immutable" : "no-cache");
}
