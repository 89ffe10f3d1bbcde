/* What the commands that work on a site's data share. */
#pragma once

#include "cli/configure.h"
#include "store/backup/backup.h"

/* The SQLite file or the address that db_open takes. It may be kept in `room`. */
const char *site_database(const Settings *settings, Buffer *room);

bool site_is_on_postgres(const Settings *settings);

/* Refuses PostgreSQL, and names `tool`, which does the job there. */
bool site_find_files(const Settings *settings, const char *tool, SiteFiles *files, Buffer *room,
                     Error *err);

/* From now on SIGINT, SIGTERM and SIGHUP make the returned function abandon the work, which can
 * then tidy up. It shows progress on standard error. */
BackupProgress *site_watch_progress(void);

/* Writes "DONE FILE: …", with what the backup holds, on standard error. */
void site_tell_summary(const char *done, const char *file, const BackupSummary *summary);
