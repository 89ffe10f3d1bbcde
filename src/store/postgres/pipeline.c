#include "store/postgres/pipeline.h"

#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

#include "base/text.h"
#include "store/postgres/session.h"
#include "store/postgres/values.h"

enum {
    UNANSWERED_MAX = 256,
    BINARY = 1,
};

/* Values keep their C types, rather than taking those that PostgreSQL would guess. So a statement
 * is prepared once for each way of mixing them with NULL. */
typedef struct {
    const char *sql;
    uint64_t signature;
} PreparedKey;

struct Prepared {
    PreparedKey key;
    char name[INT_TEXT_SIZE];
    bool is_ready;
    bool gives_no_rows;
};

uint64_t pipeline_clock(void)
{
    return uv_hrtime() / 1000000;
}

void pipeline_connect(Pipeline *pipeline, PGconn *connection)
{
    pipeline->connection = connection;
    pq.enterPipelineMode(connection);
}

void pipeline_disconnect(Pipeline *pipeline)
{
    if (pipeline->connection)
        pq.finish(pipeline->connection);
    pipeline->connection = NULL;
    map_free(&pipeline->prepared, free);
    free(pipeline->unanswered.items);
    memset(&pipeline->unanswered, 0, sizeof pipeline->unanswered);
}

void pipeline_fail(Pipeline *pipeline, Failure failure, const char *problem)
{
    if (!pipeline->failure) {
        text_copy(pipeline->problem, sizeof pipeline->problem, problem);
        pipeline->failed_in_part = pipeline->in_part;
    }
    if (!pipeline->failure || failure == FAILURE_LOST)
        pipeline->failure = failure;
}

static void lose_connection(Pipeline *pipeline)
{
    char problem[sizeof pipeline->problem];
    session_explain(pipeline->connection, NULL, problem, sizeof problem);
    pipeline_fail(pipeline, FAILURE_LOST, problem);
    pipeline_disconnect(pipeline);
}

static Failure classify(const char *state)
{
    static const struct {
        const char *prefix;
        Failure failure;
    } states[] = {
        { "40", FAILURE_CONFLICT },    /* serialization, deadlock */
        { "55P03", FAILURE_CONFLICT }, /* a lock's timeout */
        { "25006", FAILURE_LOST },     /* the server has become a standby */
        { "42501", FAILURE_DATABASE }, /* a privilege, which the operator can grant */
        { "0A", FAILURE_STATEMENT },    { "21", FAILURE_STATEMENT }, { "22", FAILURE_STATEMENT },
        { "23", FAILURE_STATEMENT },    { "42", FAILURE_STATEMENT }, { "54", FAILURE_STATEMENT },
        { "08P01", FAILURE_STATEMENT }, { "P0", FAILURE_STATEMENT }, { "XX", FAILURE_STATEMENT },
    };
    for (size_t i = 0; state && i < COUNT_OF(states); i++) {
        if (text_starts_with(state, states[i].prefix))
            return states[i].failure;
    }
    return state ? FAILURE_DATABASE : FAILURE_LOST;
}

static void note_answer(Pipeline *pipeline, const Unanswered *asked, const PGresult *result)
{
    ExecStatusType status = pq.resultStatus(result);
    if (status == PGRES_COMMAND_OK && asked->is_preparation) {
        asked->prepared->is_ready = true;
    } else if (status == PGRES_COMMAND_OK && asked->prepared) {
        asked->prepared->gives_no_rows = true;
    } else if (status == PGRES_FATAL_ERROR && !pipeline->failure) {
        char problem[sizeof pipeline->problem];
        session_explain(pipeline->connection, result, problem, sizeof problem);
        pipeline_fail(pipeline, classify(pq.resultErrorField(result, PG_DIAG_SQLSTATE)), problem);
        pipeline->failed_in_part = asked->in_part;
    }
}

/* libpq gives each statement's result and then NULL, and at last one for the sync. */
static bool read_answers(Pipeline *pipeline, PGresult **last)
{
    for (size_t i = 0; i < pipeline->unanswered.count; i++) {
        pq.clear(*last);
        *last = pq.getResult(pipeline->connection);
        note_answer(pipeline, &pipeline->unanswered.items[i], *last);
        PGresult *extra = pq.getResult(pipeline->connection);
        pq.clear(extra);
        if (!*last || extra)
            return false;
    }
    PGresult *sync = pq.getResult(pipeline->connection);
    bool ok = pq.resultStatus(sync) == PGRES_PIPELINE_SYNC;
    pq.clear(sync);
    return ok;
}

PGresult *pipeline_finish(Pipeline *pipeline)
{
    if (pipeline->unanswered.count == 0)
        return NULL;
    uint64_t silence = pipeline_clock() - pipeline->answered_at;
    if (silence > pipeline->longest_silence)
        pipeline->longest_silence = silence;
    PGresult *last = NULL;
    if (!pq.pipelineSync(pipeline->connection) || !read_answers(pipeline, &last) ||
        pipeline->failure == FAILURE_LOST)
        lose_connection(pipeline);
    pipeline->unanswered.count = 0;
    pipeline->answered_at = pipeline_clock();
    if (!pipeline->failure)
        return last;
    pq.clear(last);
    return NULL;
}

/* ?1 becomes $1, outside quotes. */
static const char *translate(const char *sql, Buffer *out)
{
    bool quoted = false;
    for (; *sql; sql++) {
        quoted ^= *sql == '\'';
        buffer_add_char(out, (char)(*sql == '?' && !quoted ? '$' : *sql));
    }
    return buffer_text(out);
}

static bool note_sent(Pipeline *pipeline, int sent, Prepared *prepared, bool is_preparation)
{
    if (sent)
        array_push(&pipeline->unanswered,
                   ((Unanswered){ prepared, is_preparation, pipeline->in_part }));
    else
        lose_connection(pipeline);
    return sent;
}

/* Returns NULL if the connection is lost. */
static Prepared *prepare(Pipeline *pipeline, const char *sql, const Parameters *parameters)
{
    PreparedKey key = { sql, parameters->signature };
    Prepared *prepared = map_get(&pipeline->prepared, (Slice){ (const char *)&key, sizeof key });
    if (!prepared) {
        prepared = memory_new(sizeof *prepared);
        prepared->key = key;
        int_to_text(prepared->name, (int64_t)pipeline->prepared.count);
        map_put(&pipeline->prepared, (Slice){ (const char *)&prepared->key, sizeof key }, prepared);
    }
    if (prepared->is_ready)
        return prepared;
    Buffer text = { 0 };
    int sent = pq.sendPrepare(pipeline->connection, prepared->name, translate(sql, &text),
                              parameters->count, parameters->types);
    buffer_free(&text);
    return note_sent(pipeline, sent, prepared, true) ? prepared : NULL;
}

static bool is_clear_to_send(Pipeline *pipeline, Parameters *parameters, Values values)
{
    bool fits = parameters_fill(parameters, values);
    if (!fits || pipeline->unanswered.count >= UNANSWERED_MAX)
        pq.clear(pipeline_finish(pipeline));
    if (!fits)
        pipeline_fail(pipeline, FAILURE_STATEMENT, "a value is too large");
    if (!pipeline->connection && !pipeline->failure)
        pipeline_fail(pipeline, FAILURE_LOST, "the connection has been lost");
    return !pipeline->failure;
}

bool pipeline_send(Pipeline *pipeline, const char *sql, Values values)
{
    Parameters with;
    Prepared *prepared =
        is_clear_to_send(pipeline, &with, values) ? prepare(pipeline, sql, &with) : NULL;
    bool gives_no_rows = prepared && prepared->gives_no_rows;
    if (prepared)
        note_sent(pipeline,
                  pq.sendQueryPrepared(pipeline->connection, prepared->name, with.count, with.data,
                                       with.sizes, with.formats, BINARY),
                  prepared, false);
    parameters_free(&with);
    return gives_no_rows;
}

void pipeline_send_once(Pipeline *pipeline, const char *sql, Values values)
{
    Parameters with;
    Buffer text = { 0 };
    if (is_clear_to_send(pipeline, &with, values))
        note_sent(pipeline,
                  pq.sendQueryParams(pipeline->connection, translate(sql, &text), with.count,
                                     with.types, with.data, with.sizes, with.formats, BINARY),
                  NULL, false);
    buffer_free(&text);
    parameters_free(&with);
}
