#include "host/admin/admin.h"

#include "base/text.h"

enum { SEARCH_BYTES_MAX = 400, PAGES_MAX = 1000000 };

bool admin_check(Call *call)
{
    return call->me.admin ||
           fail(&call->error, ERR_FORBIDDEN, "Only an administrator can do that.");
}

bool admin_read_search(Call *call, Search *search)
{
    const char *text = http_argument(call->request, "search");
    const char *page = http_argument(call->request, "page");
    *search = (Search){ .text = text ? text : "" };
    size_t size = strlen(search->text);
    if (size > SEARCH_BYTES_MAX || !text_is_valid(search->text, size))
        return fail(&call->error, ERR_INVALID, "A search is text of at most %d bytes.",
                    SEARCH_BYTES_MAX);
    if (page && (!text_to_int(page, &search->page) || search->page < 0 || search->page > PAGES_MAX))
        return fail(&call->error, ERR_INVALID, "\"page\" must be a whole number from 0 to %d.",
                    PAGES_MAX);
    return true;
}

bool admin_find_account(Call *call, Db *db)
{
    return (call->id > 0 && accounts_by_id(db, call->id, &call->account) &&
            !call->account.deleted) ||
           fail(&call->error, ERR_NOT_FOUND, "There is no such account.");
}
