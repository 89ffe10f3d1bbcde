#include "host/routes.h"

#include <inttypes.h>
#include <strings.h>

#include "base/text.h"
#include "host/admin/admin.h"
#include "host/client.h"
#include "host/cluster/cluster.h"
#include "host/publishing/publishing.h"
#include "host/workshop/workshop.h"
#include "net/handshake.h"

#define SECURITY_POLICY                                                                            \
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "         \
    "frame-ancestors 'none'; form-action 'self'"

typedef enum {
    SESSION_IGNORED,
    SESSION_OPTIONAL,
    SESSION_NEEDED,
} SessionUse;

typedef struct {
    const char *method;
    const char *path; /* `:` stands for a table's id, `#` for a number, a final `*` for anything */
    SessionUse session;
    CallStep *start;
    bool takes_file; /* it starts before the body comes, and receives that itself */
} Route;

static CallStep route_socket;

/* The first row that fits is taken. */
static const Route routes[] = {
    { "GET", "/api/site", SESSION_OPTIONAL, route_site },
    { "GET", "/api/network", SESSION_NEEDED, route_network },
    { "POST", "/api/register", SESSION_OPTIONAL, route_register },
    { "POST", "/api/sign-in", SESSION_IGNORED, route_sign_in },
    { "POST", "/api/guest", SESSION_IGNORED, route_guest },
    { "POST", "/api/sign-out", SESSION_OPTIONAL, route_sign_out },
    { "POST", "/api/password", SESSION_NEEDED, route_password },
    { "PATCH", "/api/me", SESSION_NEEDED, route_change_me },
    { "GET", "/api/me/export", SESSION_NEEDED, route_export_me },
    { "POST", "/api/me/delete", SESSION_NEEDED, route_delete_me },
    { "POST", "/api/reset/check", SESSION_IGNORED, route_check_reset },
    { "POST", "/api/reset", SESSION_IGNORED, route_reset },
    { "GET", "/api/admin/accounts", SESSION_NEEDED, route_admin_accounts },
    { "POST", "/api/admin/accounts", SESSION_NEEDED, route_admin_new_account },
    { "PATCH", "/api/admin/accounts/#", SESSION_NEEDED, route_admin_change_account },
    { "DELETE", "/api/admin/accounts/#", SESSION_NEEDED, route_admin_delete_account },
    { "POST", "/api/admin/accounts/#/reset", SESSION_NEEDED, route_admin_reset },
    { "POST", "/api/admin/accounts/#/ban", SESSION_NEEDED, route_admin_ban },
    { "DELETE", "/api/admin/accounts/#/ban", SESSION_NEEDED, route_admin_lift_ban },
    { "GET", "/api/admin/tables", SESSION_NEEDED, route_admin_tables },
    { "DELETE", "/api/admin/tables/:", SESSION_NEEDED, route_admin_close_table },
    { "GET", "/api/admin/clearing", SESSION_NEEDED, route_clearing },
    { "POST", "/api/admin/clearing", SESSION_NEEDED, route_begin_clearing },
    { "POST", "/api/admin/clearing/continue", SESSION_NEEDED, route_continue_clearing },
    { "POST", "/api/admin/clearing/confirm", SESSION_NEEDED, route_confirm_clearing },
    { "GET", "/api/games", SESSION_NEEDED, route_games },
    { "POST", "/api/packs/git", SESSION_NEEDED, route_add_repository },
    { "POST", "/api/packs/zip", SESSION_NEEDED, route_add_zip, .takes_file = true },
    { "POST", "/api/packs/#/zip", SESSION_NEEDED, route_replace_zip, .takes_file = true },
    { "POST", "/api/packs/#/update", SESSION_NEEDED, route_update_pack },
    { "POST", "/api/packs/#/branch", SESSION_NEEDED, route_choose_branch },
    { "DELETE", "/api/packs/#", SESSION_NEEDED, route_remove_pack },
    { "GET", "/api/tables", SESSION_NEEDED, route_list_tables },
    { "POST", "/api/tables", SESSION_NEEDED, route_new_table },
    { "POST", "/api/tables/find", SESSION_NEEDED, route_find_table },
    { "GET", "/api/tables/:", SESSION_IGNORED, route_peek_table },
    { "PATCH", "/api/tables/:", SESSION_NEEDED, route_change_table },
    { "DELETE", "/api/tables/:", SESSION_NEEDED, route_close_table },
    { "GET", "/api/tables/:/saves/#", SESSION_NEEDED, route_download_save },
    { "POST", "/api/tables/:/saves", SESSION_NEEDED, route_upload_save, .takes_file = true },
    { "GET", "/api/tables/:/map", SESSION_NEEDED, route_download_map },
    { "POST", "/api/tables/:/map", SESSION_NEEDED, route_upload_map, .takes_file = true },
    { "GET", "/api/ratings", SESSION_NEEDED, route_rated_games },
    { "GET", "/api/ratings/leaders", SESSION_NEEDED, route_leaders },
    { "GET", "/api/ratings/players/#", SESSION_NEEDED, route_rating_history },
    { "GET", "/api/lab", SESSION_NEEDED, route_lab },
    { "POST", "/api/lab/branch", SESSION_NEEDED, route_lab_branch },
    { "POST", "/api/lab/runs", SESSION_NEEDED, route_lab_start },
    { "GET", "/api/lab/runs/#", SESSION_NEEDED, route_lab_run },
    { "POST", "/api/lab/runs/#/cancel", SESSION_NEEDED, route_lab_cancel },
    { "POST", "/api/lab/runs/#/replay", SESSION_NEEDED, route_lab_replay },
    { "GET", "/api/lab/runs/#/*", SESSION_NEEDED, route_lab_report },
    { "GET", "/api/drafts", SESSION_NEEDED, route_list_drafts },
    { "POST", "/api/drafts", SESSION_NEEDED, route_start_draft },
    { "GET", "/api/drafts/pictures", SESSION_NEEDED, route_draft_pictures },
    { "PATCH", "/api/drafts/#", SESSION_NEEDED, route_rename_draft },
    { "DELETE", "/api/drafts/#", SESSION_NEEDED, route_delete_draft },
    { "GET", "/api/drafts/#/files", SESSION_NEEDED, route_draft_files },
    { "GET", "/api/drafts/#/file", SESSION_NEEDED, route_read_draft_file },
    { "POST", "/api/drafts/#/file", SESSION_NEEDED, route_write_draft_file, .takes_file = true },
    { "DELETE", "/api/drafts/#/file", SESSION_NEEDED, route_delete_draft_file },
    { "POST", "/api/drafts/#/picture", SESSION_NEEDED, route_add_draft_picture },
    { "GET", "/api/drafts/#/history", SESSION_NEEDED, route_draft_history },
    { "POST", "/api/drafts/#/check", SESSION_NEEDED, route_check_draft },
    { "POST", "/api/drafts/#/tests", SESSION_NEEDED, route_test_draft },
    { "POST", "/api/drafts/#/recording", SESSION_NEEDED, route_record_test },
    { "POST", "/api/drafts/#/set-up", SESSION_NEEDED, route_replace_set_up },
    { "POST", "/api/drafts/#/outline", SESSION_NEEDED, route_outline_draft },
    { "POST", "/api/drafts/#/share", SESSION_NEEDED, route_share_draft },
    { "POST", "/api/drafts/#/submit", SESSION_NEEDED, route_submit_draft },
    { "GET", "/api/drafts/#/zip", SESSION_NEEDED, route_draft_zip },
    { "POST", "/api/drafts/#/patch", SESSION_NEEDED, route_draft_patch },
    { "POST", "/api/drafts/#/push", SESSION_NEEDED, route_push_draft },
    { "GET", "/api/drafts/#/branches", SESSION_NEEDED, route_draft_branches },
    { "GET", "/api/publications/#", SESSION_NEEDED, route_publication },
    { "PATCH", "/api/publications/#", SESSION_NEEDED, route_change_publication },
    { "DELETE", "/api/publications/#", SESSION_NEEDED, route_withdraw_publication },
    { "GET", "/api/publications/#/file", SESSION_NEEDED, route_publication_file },
    { "POST", "/api/publications/#/accept", SESSION_NEEDED, route_accept_publication },
    { "POST", "/api/publications/#/decline", SESSION_NEEDED, route_decline_publication },
    { "POST", "/api/publications/#/take-down", SESSION_NEEDED, route_take_down_publication },
    { "GET", "/api/drawers", SESSION_NEEDED, route_list_drawers },
    { "POST", "/api/drawers", SESSION_NEEDED, route_new_drawer },
    { "PATCH", "/api/drawers/#", SESSION_NEEDED, route_change_drawer },
    { "DELETE", "/api/drawers/#", SESSION_NEEDED, route_delete_drawer },
    { "POST", "/api/items", SESSION_NEEDED, route_new_item },
    { "GET", "/api/items/#", SESSION_NEEDED, route_item },
    { "PATCH", "/api/items/#", SESSION_NEEDED, route_change_item },
    { "DELETE", "/api/items/#", SESSION_NEEDED, route_delete_item },
    { "POST", "/api/items/#/print", SESSION_NEEDED, route_print_item },
    { "POST", "/api/items/#/print/plan", SESSION_NEEDED, route_plan_printing },
    { "POST", "/api/items/#/sheets", SESSION_NEEDED, route_export_sheets },
    { "GET", "/api/quota", SESSION_NEEDED, route_quota },
    { "POST", "/api/sheets", SESSION_NEEDED, route_read_sheet, .takes_file = true },
    { "GET", "/api/decks", SESSION_NEEDED, route_list_decks },
    { "POST", "/api/decks", SESSION_NEEDED, route_new_deck, .takes_file = true },
    { "POST", "/api/decks/preview", SESSION_NEEDED, route_preview_deck, .takes_file = true },
    { "GET", "/api/decks/:", SESSION_NEEDED, route_deck },
    { "DELETE", "/api/decks/:", SESSION_NEEDED, route_delete_deck },
    { "POST", "/api/decks/:/changes", SESSION_NEEDED, route_foresee_changes, .takes_file = true },
    { "POST", "/api/decks/:/versions", SESSION_NEEDED, route_new_version, .takes_file = true },
    { "GET", "/api/decks/:/versions/#", SESSION_NEEDED, route_deck_version },
    { "GET", "/api/decks/:/versions/#/csv", SESSION_NEEDED, route_deck_csv },
    { "POST", "/api/items/move", SESSION_NEEDED, route_move_items },
    { "POST", "/api/items/delete", SESSION_NEEDED, route_delete_items },
    { "GET", "/api/parcels", SESSION_NEEDED, route_list_parcels },
    { "POST", "/api/parcels", SESSION_NEEDED, route_send_parcel },
    { "GET", "/api/parcels/#", SESSION_NEEDED, route_open_parcel },
    { "POST", "/api/parcels/#/accept", SESSION_NEEDED, route_accept_parcel },
    { "POST", "/api/parcels/#/decline", SESSION_NEEDED, route_decline_parcel },
    { "DELETE", "/api/parcels/#", SESSION_NEEDED, route_clear_parcel },
    { "GET", "/api/public", SESSION_NEEDED, route_list_public },
    { "POST", "/api/public/delete", SESSION_NEEDED, route_take_down },
    { "GET", "/api/moderators", SESSION_NEEDED, route_list_moderators },
    { "POST", "/api/moderators", SESSION_NEEDED, route_add_moderator },
    { "DELETE", "/api/moderators/#", SESSION_NEEDED, route_remove_moderator },
    { "GET", "/api/pictures", SESSION_NEEDED, route_list_pictures },
    { "POST", "/api/pictures", SESSION_NEEDED, route_upload_picture, .takes_file = true },
    { "POST", "/api/pictures/fetch", SESSION_NEEDED, route_fetch_picture },
    { "POST", "/api/imports", SESSION_NEEDED, route_import, .takes_file = true },
    { "GET", "/api/imports/:", SESSION_NEEDED, route_import_progress },
    { "GET", "/api/items/#/pack", SESSION_NEEDED, route_export_item },
    { "GET", "/api/tables/:/saves/#/pack", SESSION_NEEDED, route_export_save },
    { "GET", PICTURES_PATH "*", SESSION_IGNORED, route_picture },
    { "GET", PACK_FILES_PATH "*", SESSION_NEEDED, route_pack_picture },
    { "GET", "/ws/lobby", SESSION_IGNORED, route_socket },
    { "GET", "/ws/tables/:", SESSION_IGNORED, route_socket },
    { "GET", "/healthz", SESSION_IGNORED, route_health },
    { "GET", "/metrics", SESSION_IGNORED, route_metrics },
    { "GET", "/", SESSION_IGNORED, route_page },
    { "GET", "/t/*", SESSION_IGNORED, route_page },
    { "GET", "/admin", SESSION_IGNORED, route_page },
    { "GET", "/admin/*", SESSION_IGNORED, route_page },
    { "GET", "/reset", SESSION_IGNORED, route_page },
    { "GET", "/ratings", SESSION_IGNORED, route_page },
    { "GET", "/ratings/*", SESSION_IGNORED, route_page },
    { "GET", "/lab/*", SESSION_IGNORED, route_page },
    { "GET", "/workshop", SESSION_IGNORED, route_page },
    { "GET", "/workshop/*", SESSION_IGNORED, route_page },
    { "GET", "/toymaker", SESSION_IGNORED, route_page },
    { "GET", "/toymaker/*", SESSION_IGNORED, route_page },
    { "GET", "/*", SESSION_IGNORED, route_file },
};

/* Moves `path` past its next segment. One that is too long or odd to be an id is read as "?", which
 * matches none. */
static bool read_segment(const char **path, char segment[CODE_SIZE])
{
    size_t length = strcspn(*path, "/");
    text_copy(segment, length < CODE_SIZE ? length + 1 : CODE_SIZE, *path);
    if (length >= CODE_SIZE || !text_is_word(segment, ""))
        text_copy(segment, CODE_SIZE, "?");
    *path += length;
    return length > 0;
}

bool routes_read_table_code(const char *path, const char *prefix, char code[CODE_SIZE])
{
    if (!text_starts_with(path, prefix))
        return false;
    path += strlen(prefix);
    return read_segment(&path, code) && !*path;
}

static bool path_fits(const char *pattern, const char *path, Call *call)
{
    char number[CODE_SIZE];
    bool fits = true;
    for (; fits && *pattern && *pattern != '*'; pattern++) {
        if (*pattern == ':')
            fits = read_segment(&path, call->table_code);
        else if (*pattern == '#')
            fits = read_segment(&path, number) && text_to_int(number, &call->id);
        else
            fits = *pattern == *path++;
    }
    return fits && (*pattern == '*' || !*path);
}

static const Route *find_route(Call *call)
{
    const char *method = http_method(call->request);
    if (strcmp(method, "HEAD") == 0)
        method = "GET";
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        if (strcmp(routes[i].method, method) == 0 &&
            path_fits(routes[i].path, http_path(call->request), call))
            return &routes[i];
    }
    return NULL;
}

/* Browsers name the page's site in Origin. Other programs send none, and hold nobody's cookie. */
static bool check_origin(Call *call)
{
    const char *origin = http_header(call->request, "Origin");
    const char *site = http_header(call->request, "Sec-Fetch-Site");
    const char *host = http_header(call->request, "Host");
    const char *authority = origin ? strstr(origin, "://") : NULL;
    bool same = origin ? authority && host && strcasecmp(authority + strlen("://"), host) == 0
                       : !site || strcmp(site, "same-origin") == 0;
    return same ||
           fail(&call->error, ERR_FORBIDDEN,
                "That request came from another site. Behind a proxy, pass on the Host header.");
}

static bool route_socket(Call *call)
{
    return check_origin(call) && handshake_accept(call->request, client_accept, &call->error) &&
           call_answered(call);
}

static bool read_body(Call *call)
{
    const Limits *limits = call->host->limits;
    Slice body;
    if (!http_body(call->request, &body))
        return fail(&call->error, ERR_LIMIT, "A request may be at most %" PRId64 " bytes.",
                    limits->message_bytes);
    const char *type = http_header(call->request, "Content-Type");
    if (body.size > 0 &&
        (!type || strncasecmp(type, "application/json", strlen("application/json")) != 0))
        return fail(&call->error, ERR_INVALID, "The body must be application/json.");
    call->body =
        json_parse_object(body.size ? body : slice_of("{}"), limits->json_depth, &call->error);
    return call->body;
}

static bool find_session(Call *call, Db *db)
{
    char digest[DIGEST_SIZE];
    secrets_hash_token(call->token, digest);
    call->session = sessions_find(db, digest, call->now, &call->me);
    return true;
}

static bool start_route(Call *call)
{
    const Route *route = find_route(call);
    if (route->session == SESSION_NEEDED && !call->session)
        return fail(&call->error, ERR_SIGNED_OUT, "You are not signed in.");
    return cluster_place_call(call, route->start, route->takes_file);
}

static bool begin(Call *call)
{
    const Route *route = find_route(call);
    if (call->host->stopping)
        return fail(&call->error, ERR_UNAVAILABLE, "The server is stopping.");
    if (!route)
        return fail(&call->error, ERR_NOT_FOUND,
                    "There is nothing at this address for that method.");
    if (strcmp(route->method, "GET") != 0 &&
        (!check_origin(call) || (!route->takes_file && !read_body(call))))
        return false;

    const char *token = http_cookie(call->request, SESSION_COOKIE);
    if (route->session == SESSION_IGNORED || !token)
        return start_route(call);
    text_copy(call->token, sizeof call->token, token);
    return call_store(call, find_session, start_route);
}

static bool takes_file(HttpRequest *request)
{
    const Route *route = find_route(&(Call){ .request = request });
    return route && route->takes_file;
}

static void handle(void *host, HttpRequest *request)
{
    http_add_header(request, "Content-Security-Policy", SECURITY_POLICY);
    http_add_header(request, "X-Content-Type-Options", "nosniff");
    http_add_header(request, "Referrer-Policy", "same-origin");
    call_run(call_new(host, request), begin);
}

const HttpHandlers routes_handlers = { .handle = handle, .takes_file = takes_file };
