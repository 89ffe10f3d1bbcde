/* toybox-fetch: the only program that reaches out to the network. */
#include <curl/curl.h>
#include <inttypes.h>
#include <netdb.h>
#include <nss.h>
#include <resolv.h>

#include "base/frames.h"
#include "base/memory.h"
#include "base/text.h"
#include "worker/address.h"
#include "worker/confined/answering.h"
#include "worker/fetch_job.h"

#define PROTOCOLS "http,https"
#define BASE_MEMORY_BYTES ((uint64_t)512 << 20)

enum {
    REDIRECTS_MAX = 5,
    CONNECT_SECONDS = 10,
    POLL_MS = 1000,
};

typedef struct {
    CURL *curl;
    Buffer body;
    bool met_private;
    bool too_large;
    CURLcode result;
} Download;

/* From the arguments. */
static bool allows_private;
static int64_t bytes_max;
static int64_t seconds;

/* This sees each address as it is about to be used: after resolving, and after each redirect. */
static curl_socket_t open_socket(void *context, curlsocktype purpose, struct curl_sockaddr *to)
{
    if (allows_private || address_is_public(&to->addr))
        return socket(to->family, to->socktype, to->protocol);
    ((Download *)context)->met_private = true;
    return CURL_SOCKET_BAD;
}

/* libcurl's own limit misses a body that has no length, or that is compressed. */
static size_t receive(char *data, size_t one, size_t size, void *context)
{
    Download *download = context;
    download->too_large = download->body.size + size > (size_t)bytes_max;
    if (download->too_large)
        return 0;
    buffer_add(&download->body, data, size);
    return size;
}

static void set_url(CURL *curl, Slice url)
{
    CURLU *parts = curl_url();
    unsigned flags = CURLU_DEFAULT_SCHEME | CURLU_ALLOW_SPACE | CURLU_NON_SUPPORT_SCHEME;
    char *text = memory_copy(url.data, url.size);
    char *whole = NULL;
    Buffer escaped = { 0 };
    if (curl_url_set(parts, CURLUPART_URL, text, flags) == CURLUE_OK)
        curl_url_get(parts, CURLUPART_URL, &whole, 0);
    for (const char *at = whole ? whole : ""; *at; at++) {
        if (*at == ' ' || (unsigned char)*at > '~')
            buffer_printf(&escaped, "%%%02X", (unsigned char)*at);
        else
            buffer_add_char(&escaped, *at);
    }
    curl_easy_setopt(curl, CURLOPT_URL, buffer_text(&escaped));
}

static bool prepare(Download *download, Slice url)
{
    CURL *curl = download->curl = curl_easy_init();
    if (!curl)
        return false;
    set_url(curl, url);
    curl_easy_setopt(curl, CURLOPT_PRIVATE, download);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "Toybox/" TOYBOX_VERSION);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_FAILONERROR, 1L);
    curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(curl, CURLOPT_MAXREDIRS, (long)REDIRECTS_MAX);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)seconds);
    curl_easy_setopt(curl, CURLOPT_QUICK_EXIT,
                     1L); /* so that it does not wait for a slow resolver */
    curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "gzip");
    curl_easy_setopt(curl, CURLOPT_MAXFILESIZE_LARGE, (curl_off_t)bytes_max);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, download);
    curl_easy_setopt(curl, CURLOPT_OPENSOCKETDATA, download);
    /* Through a proxy, open_socket would see only the proxy's address. */
    return curl_easy_setopt(curl, CURLOPT_PROXY, "") == CURLE_OK &&
           curl_easy_setopt(curl, CURLOPT_OPENSOCKETFUNCTION, open_socket) == CURLE_OK &&
           curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, PROTOCOLS) == CURLE_OK &&
           curl_easy_setopt(curl, CURLOPT_REDIR_PROTOCOLS_STR, PROTOCOLS) == CURLE_OK;
}

static bool judge(const Download *download, Error *err)
{
    long status = 0;
    curl_easy_getinfo(download->curl, CURLINFO_RESPONSE_CODE, &status);
    if (download->too_large || download->result == CURLE_FILESIZE_EXCEEDED)
        return fail(err, ERR_LIMIT, "A picture may be at most %" PRId64 " bytes.", bytes_max);
    switch (download->result) {
    case CURLE_OK:
        return download->body.size > 0 || fail(err, ERR_INVALID, "The site sent nothing.");
    case CURLE_COULDNT_CONNECT:
        if (download->met_private)
            return fail(err, ERR_FORBIDDEN,
                        "That address is private, and only public ones are fetched.");
        return fail(err, ERR_INVALID, "The site does not answer.");
    case CURLE_UNSUPPORTED_PROTOCOL:
    case CURLE_URL_MALFORMAT:
        return fail(err, ERR_INVALID, "Only web addresses, with http or https, are fetched.");
    case CURLE_COULDNT_RESOLVE_HOST:
        return fail(err, ERR_INVALID, "No site of that name was found.");
    case CURLE_HTTP_RETURNED_ERROR:
        return fail(err, ERR_INVALID, "The site answered with the error %ld.", status);
    case CURLE_OPERATION_TIMEDOUT:
        return fail(err, ERR_LIMIT, "The site was too slow: a picture has %" PRId64 " seconds.",
                    seconds);
    default:
        return fail(err, ERR_INVALID, "Fetching failed: %s.", curl_easy_strerror(download->result));
    }
}

static bool transfer_all(CURLM *all)
{
    int running = 1;
    while (curl_multi_perform(all, &running) == CURLM_OK && running > 0)
        curl_multi_poll(all, NULL, 0, POLL_MS, NULL);
    int left = 0;
    for (CURLMsg *ended; (ended = curl_multi_info_read(all, &left));) {
        char *download = NULL;
        curl_easy_getinfo(ended->easy_handle, CURLINFO_PRIVATE, &download);
        ((Download *)(void *)download)->result = ended->data.result;
    }
    return running == 0;
}

static bool fetch(Slice input, Buffer *answer, Error *err)
{
    static Download downloads[FETCH_BATCH];
    size_t count = 0;
    CURLM *all = curl_multi_init();
    bool ok = all != NULL;
    for (Slice url; ok && count < FETCH_BATCH && frames_take(&input, &url); count++)
        ok = prepare(&downloads[count], url) &&
             curl_multi_add_handle(all, downloads[count].curl) == CURLM_OK;
    if (!ok || !transfer_all(all))
        return fail(err, ERR_FAULT, "The server cannot fetch: libcurl failed.");
    for (size_t i = 0; i < count; i++) {
        Error why = { ERR_NONE };
        bool came = judge(&downloads[i], &why);
        frames_add_number(answer, why.code);
        frames_add(answer, came ? buffer_slice(&downloads[i].body) : slice_of(why.message));
        buffer_free(&downloads[i].body);
    }
    return true;
}

/* Names are looked up in the two ways that the C library has without loading more code. */
static void keep_network_files(void)
{
    __nss_configure_lookup("hosts", "files dns");
    res_init();
    confine_keep_readable("/etc/hosts");
    confine_keep_readable("/etc/resolv.conf");
    confine_keep_readable("/etc/nsswitch.conf");
    char *authorities = NULL;
    CURL *curl = curl_easy_init();
    if (curl_easy_getinfo(curl, CURLINFO_CAINFO, &authorities) == CURLE_OK && authorities)
        confine_keep_readable(authorities);
    curl_easy_cleanup(curl);
}

int main(int argc, char **argv)
{
    if (argc != 4 || !text_to_int(argv[2], &bytes_max) || !text_to_int(argv[3], &seconds))
        return answering_explain(argc, argv, "fetches pictures");
    allows_private = strcmp(argv[1], FETCH_FROM_ANY) == 0;
    confine_begin();
    curl_global_init(CURL_GLOBAL_DEFAULT);
    keep_network_files();
    /* Each body is held twice, in buffers that grow by doubling. */
    uint64_t memory = BASE_MEMORY_BYTES + (uint64_t)bytes_max * 4 * FETCH_BATCH;
    answering_run((Confinement){ memory, (uint64_t)seconds + 1, .has_network = true }, fetch);
}
