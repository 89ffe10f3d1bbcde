/* Everything that the server answers over HTTP. routes.c has the table. */
#pragma once

#include "host/call.h"
#include "host/library/library.h"

/* Their context is the Host. */
extern const HttpHandlers routes_handlers;

/* Fills `code` from a path that is `prefix` and a table's id. */
bool routes_read_table_code(const char *path, const char *prefix, char code[CODE_SIZE]);

/* routes_accounts.c */
CallStep route_site, route_register, route_sign_in, route_guest, route_sign_out, route_password,
    route_change_me;

/* These three are for the call's `account`. The last notes the event in the logbook, and answers
 * with the cookie of the session that has been started. */
CallWork routes_check_not_banned, routes_start_session;
bool routes_welcome(Call *call, const char *event);

bool routes_check_new_password(Call *call, const char *key); /* of the body */
void routes_clear_cookie(Call *call);

/* routes_network.c */
CallStep route_network;

/* routes_games.c, routes_pack_pictures.c */
CallStep route_games, route_add_repository, route_add_zip, route_replace_zip, route_remove_pack,
    route_update_pack, route_choose_branch, route_pack_picture;

/* routes_pack_sounds.c. `address` is a version, a slash and a path. */
bool routes_names_sound(const char *path);
bool routes_send_pack_sound(Call *call, const char *address);

/* routes_tables.c */
CallStep route_list_tables, route_new_table, route_find_table, route_peek_table, route_change_table,
    route_close_table;

/* Each fills the call's `table`. The second refuses anybody but its host. */
CallWork routes_find_table, routes_find_own_table;

/* routes_ratings.c */
CallStep route_rated_games, route_leaders, route_rating_history;

/* routes_saves.c */
CallStep route_download_save, route_export_save, route_upload_save;

/* Ends a step. Gives `then` the body's `save` of its `table` as a pack of its own, to free,
 * and the save's name. */
typedef bool PackTaker(Call *call, Pack *pack, const char *name);
bool routes_make_pack_of_save(Call *call, PackTaker *then);

/* Likewise for the library item that is the body's `item`. */
bool routes_make_pack_of_item(Call *call, PackTaker *then);

/* Refuses a download that a link on another site has asked for. */
CallStep routes_check_site;

/* routes_maps.c */
CallStep route_download_map, route_upload_map;

/* routes_drawers.c */
CallStep route_list_drawers, route_new_drawer, route_change_drawer, route_delete_drawer,
    route_new_item, route_change_item, route_delete_item, route_item, route_quota, route_move_items,
    route_delete_items;

bool routes_answer_with_library(Call *call, Db *db, int64_t owner, bool whole);
Library routes_own_library(const Call *call, Db *db);

/* routes_parcels.c */
CallStep route_list_parcels, route_open_parcel, route_send_parcel, route_accept_parcel,
    route_decline_parcel, route_clear_parcel;

/* True while it waits, for its sender and whoever is to answer it. */
bool routes_may_open_parcel(const Call *call, Db *db, int64_t id);

/* routes_public.c */
CallStep route_list_public, route_take_down, route_list_moderators, route_add_moderator,
    route_remove_moderator;

/* Fills the call's `account` with the one whose name is the body's `key`. */
bool routes_find_named(Call *call, Db *db, const char *key);
bool routes_find_account(Call *call, Db *db, const char *typed); /* likewise, given the name */

/* routes_drafts.c */
CallStep route_read_sheet, route_preview_deck, route_foresee_changes, route_new_deck,
    route_new_version;

/* routes_decks.c */
CallStep route_list_decks, route_deck, route_deck_version, route_deck_csv, route_delete_deck;

/* routes_pictures.c */
CallStep route_upload_picture, route_fetch_picture, route_list_pictures, route_picture;

/* Answers with that file of the pictures folder. */
bool routes_send_picture(Call *call, const char *name);

/* routes_imports.c, routes_exports.c */
CallStep route_import, route_import_progress, route_export_item;

/* routes_printing.c */
CallStep route_print_item, route_plan_printing, route_export_sheets;

/* lab/ */
CallStep route_lab, route_lab_branch, route_lab_start, route_lab_run, route_lab_cancel,
    route_lab_replay, route_lab_report;

/* Reads the query's `game` into the call's `table.pack`. */
CallStep routes_read_game;

/* Fills the call's `table` for its `ruleset`, unless the caller hosts as many as they may. */
CallWork routes_begin_table;

/* routes_files.c */
CallStep route_page, route_file;

/* routes_status.c */
CallStep route_health, route_metrics;
