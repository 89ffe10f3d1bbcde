/* Statements on their way to PostgreSQL. They are sent without waiting, and all are answered in
 * one round trip when an answer is needed. After a failure nothing more is sent. */
#pragma once

#include "base/map.h"
#include "store/db.h"
#include "store/postgres/libpq.h"

typedef enum {
    FAILURE_NONE,
    FAILURE_STATEMENT, /* it would fail again */
    FAILURE_CONFLICT,  /* with another transaction */
    FAILURE_DATABASE,  /* such as a full disk, or no server to connect to */
    FAILURE_LOST,      /* the connection, with whatever was unanswered */
} Failure;

typedef struct Prepared Prepared;

typedef struct {
    Prepared *prepared; /* NULL for a statement that is used once */
    bool is_preparation;
    bool in_part;
} Unanswered;

/* Zero has no connection. */
typedef struct {
    PGconn *connection; /* in pipeline mode; NULL once lost */
    Map prepared;
    ARRAY(Unanswered) unanswered;
    uint64_t answered_at;     /* in milliseconds */
    uint64_t longest_silence; /* before a round trip, since the caller zeroed this */

    bool in_part; /* the caller's mark for what it sends */
    Failure failure;
    bool failed_in_part;
    char problem[200];
} Pipeline;

/* Takes the connection. */
void pipeline_connect(Pipeline *pipeline, PGconn *connection);
void pipeline_disconnect(Pipeline *pipeline);

/* The first failure is the one that stays, unless the connection is then lost. */
void pipeline_fail(Pipeline *pipeline, Failure failure, const char *problem);

/* `sql` is a literal, as for db_query. Returns whether it is known to give no rows. If not, call
 * pipeline_finish next. */
bool pipeline_send(Pipeline *pipeline, const char *sql, Values values);
void pipeline_send_once(Pipeline *pipeline, const char *sql, Values values);

/* Waits for every answer. Returns the last, for the caller to clear, or NULL after a failure. */
PGresult *pipeline_finish(Pipeline *pipeline);

uint64_t pipeline_clock(void);
