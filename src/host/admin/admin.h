/* What an administrator does, and what people do with their own data. Each file of the subject is
 * named below. They learn everything from the store, and reach what is in memory only through
 * users.h, table_close_live and deleting_forget_draft. */
#pragma once

#include "base/logbook.h"
#include "host/call.h"
#include "store/overview.h"

/* admin.c. Refuses anybody but an administrator. */
bool admin_check(Call *call);

/* Reads the query's `search` and `page`. */
bool admin_read_search(Call *call, Search *search);

/* Fills the call's `account` with the person whose id is in the path. */
CallWork admin_find_account;

/* Notes in the logbook what the caller has done. Takes the act's name and at least one field. */
#define admin_note(call, act, ...)                                                                 \
    logbook_note(LEVEL_INFO, "admin_act", NOTE_TEXT("act", act), NOTE_TEXT("by", (call)->me.name), \
                 __VA_ARGS__)

/* accounts.c, tables.c, clearing.c */
CallStep route_admin_accounts, route_admin_change_account, route_admin_ban, route_admin_lift_ban;
CallStep route_admin_tables, route_admin_close_table;
CallStep route_clearing, route_begin_clearing, route_confirm_clearing, route_continue_clearing;

/* resets.c */
CallStep route_admin_new_account, route_admin_reset, route_check_reset, route_reset;

/* deleting.c */
CallStep route_delete_me, route_admin_delete_account;
void deleting_forget_draft(Host *host, int64_t draft); /* and whatever was published from it */

/* exporting.c */
CallStep route_export_me;

/* attendance.c. Now and then notes that those who are connected here, and their tables, are still
 * in use, so that no clearing out takes a long sitting for an absence. */
void attendance_tick(Host *host);
