#include "host/people/news.h"

#include <stdlib.h>

#include "host/people/users.h"
#include "store/drawers.h"
#include "store/moderators.h"

typedef struct {
    int64_t account;
    json_t *message;
} Report;

typedef struct {
    CallWork *work;
    CallStep *then;
    ARRAY(Report) reports;
} News;

static void forget_reports(News *news)
{
    for (size_t i = 0; i < news->reports.count; i++)
        json_decref(news->reports.items[i].message);
    news->reports.count = 0;
}

static void free_news(Call *call)
{
    News *news = call->state;
    forget_reports(news);
    free(news->reports.items);
    free(news);
}

static bool work_afresh(Call *call, Db *db)
{
    News *news = call->state;
    forget_reports(news);
    return news->work(call, db);
}

static bool send_reports(Call *call)
{
    const News *news = call->state;
    for (size_t i = 0; i < news->reports.count; i++)
        users_send(call->host, news->reports.items[i].account, news->reports.items[i].message);
    return !news->then || news->then(call);
}

bool news_store(Call *call, CallWork *work)
{
    return news_store_then(call, work, NULL);
}

bool news_store_then(Call *call, CallWork *work, CallStep *then)
{
    News *news = memory_new(sizeof *news);
    news->work = work;
    news->then = then;
    call->state = news;
    call->release = free_news;
    return call_store(call, work_afresh, send_reports);
}

static void add_report(Call *call, int64_t account, const char *text)
{
    News *news = call->state;
    json_t *message =
        json_pack("{ss ss*}", "type", "parcels", "text", account == call->me.id ? NULL : text);
    array_push(&news->reports, ((Report){ account, message }));
}

void news_add(Call *call, Db *db, int64_t owner, const char *text)
{
    if (owner != OWNER_PUBLIC) {
        add_report(call, owner, text);
        return;
    }
    Moderators moderators = moderators_list(db);
    for (size_t i = 0; i < moderators.count; i++)
        add_report(call, moderators.items[i].id, text);
    free(moderators.items);
}
