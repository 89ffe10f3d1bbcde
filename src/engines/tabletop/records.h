/* A tabletop's state as records, in the format of docs/storage.md. */
#pragma once

#include "engines/tabletop/surface.h"

/* records.c. Each is the Engine's function of the same name. */
void tabletop_list_records(const void *state, RecordVisitor *visit, void *context);
void tabletop_write_record(const void *state, const char *record, Buffer *out);
bool tabletop_read_record(void *state, const char *record, const json_t *value, Error *err);
bool tabletop_is_kept(const char *record);

/* One kind of record, by the number in its id. The contracts are those of the Engine. */
typedef void RecordWriter(const Surface *surface, int64_t number, Buffer *out);
typedef bool RecordReader(Surface *surface, int64_t number, const json_t *value, Error *err);

/* records_piece.c */
RecordWriter records_write_piece;
RecordReader records_read_piece;

/* Checks that the pieces fit together, and moves `counters` past all that they use. */
bool records_check_pieces(const Surface *surface, int64_t counters[COUNTERS], Error *err);

/* records_table.c */
RecordWriter records_write_table, records_write_scene, records_write_notes;
RecordReader records_read_table, records_read_scene, records_read_notes;

/* Reads "text" as the notes may have it. */
bool records_need_notes(const json_t *source, const char **text, Error *err);
