/* The limits that an operator can set. docs/limits.md lists them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct {
    int64_t pieces;
    int64_t seats;
    int64_t observers;
    int64_t voices;
    int64_t saves;
    int64_t tables_hosted;
    int64_t drawers;
    int64_t items;
    int64_t drawer_bytes;
    int64_t parcels;
    int64_t parcels_per_inbox;
    int64_t inbox;
    int64_t picture_bytes;
    int64_t picture_pixels;
    int64_t picture_seconds;
    int64_t library_bytes;
    int64_t cards;
    int64_t sheet_bytes;
    int64_t deck_bytes;
    int64_t save_bytes;
    int64_t save_file_bytes;
    int64_t save_load_ms;
    int64_t transfers;
    int64_t transfers_per_person;
    int64_t import_bytes;
    int64_t imports;
    int64_t fetches;
    int64_t fetch_seconds;
    int64_t packs;
    int64_t git_seconds;
    int64_t message_bytes;
    int64_t chat_chars;
    int64_t chat_lines_per_minute;
    int64_t json_depth;
    int64_t messages_per_second;
    int64_t message_burst;
    int64_t reads_per_second;
    int64_t change_bytes_per_second;
    int64_t queue_bytes;
    int64_t dice;
    int64_t dice_depth;
    int64_t connections;
    int64_t sockets_per_person;
    int64_t attempts_per_minute;
    int64_t sign_ups_per_minute;
    int64_t idle_seconds;
    int64_t lease_ms;
    int64_t script_ms;
    int64_t script_bytes;
    int64_t store_bytes;
    int64_t workers;
    int64_t bot_pause_ms;
    int64_t lab_games;
    int64_t lab_seconds;
    int64_t lab_runs;
    int64_t drafts;
    int64_t draft_files;
    int64_t draft_file_bytes;
    int64_t draft_bytes;
    int64_t published;
    int64_t published_per_person;
    int64_t published_bytes;
    int64_t shared_with;
    int64_t publishes_per_minute;
    int64_t branches_per_day;
} Limits;

typedef struct {
    const char *name;
    size_t offset;
    int64_t standard;
    int64_t max;
    const char *about;
} LimitRow;

/* Ends with a row that has no name. */
extern const LimitRow limit_rows[];

Limits limits_standard(void);

/* Applies `NAME=VALUE`. */
bool limits_set(Limits *limits, const char *assignment, Error *err);
