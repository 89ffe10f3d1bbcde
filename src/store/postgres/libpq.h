/* libpq, loaded when it is first wanted. It brings OpenSSL, Kerberos and LDAP with it, which a
 * server on SQLite should not have to hold in memory. */
#pragma once

#include <libpq-fe.h>

#include "base/error.h"

/* Each without its "PQ". */
/* clang-format off */
#define LIBPQ_FUNCTIONS(X)                                                                         \
    X(clear) X(connectdbParams) X(conninfoFree) X(conninfoParse) X(enterPipelineMode)              \
    X(errorMessage) X(exec) X(exitPipelineMode) X(finish) X(freemem) X(ftype) X(getResult)         \
    X(getisnull) X(getlength) X(getvalue) X(nfields) X(ntuples) X(parameterStatus)                 \
    X(pipelineSync) X(resultErrorField) X(resultStatus) X(sendPrepare) X(sendQueryParams)          \
    X(sendQueryPrepared) X(setNoticeProcessor) X(status) X(resultMemorySize) X(conninfo)
/* clang-format on */

#define LIBPQ_POINTER(name) __typeof__(PQ##name) *(name);
typedef struct {
    LIBPQ_FUNCTIONS(LIBPQ_POINTER)
} Libpq;

/* Usable once libpq_load has succeeded. */
extern Libpq pq;

/* Safe on any thread, any number of times. */
bool libpq_load(Error *err);
