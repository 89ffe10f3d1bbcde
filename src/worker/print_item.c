#include "worker/print_item.h"

#include <inttypes.h>

#include "print/pages.h"
#include "worker/print.h"

enum { SKIPPED_NAMED_MAX = 4 };

typedef struct {
    const PrintOrder *order;
    int64_t version; /* 0 unless it is a spreadsheet deck */
    Stock stock;
} Subject;

static bool make_pdf(const Press *press, const Subject *subject, const Layout *layout, Buffer *pdf,
                     Error *err)
{
    Buffer title = { 0 };
    buffer_add_text(&title, subject->order->name);
    if (subject->version > 0)
        buffer_printf(&title, " · version %" PRId64, subject->version);
    if (subject->order->since > 0)
        buffer_printf(&title, ", changes since %" PRId64, subject->order->since);
    bool ok = print_pdf(press, layout, buffer_text(&title), pdf, err);
    buffer_free(&title);
    return ok;
}

static void write_plan(const Subject *subject, const Layout *layout, Buffer *out)
{
    const Stock *stock = &subject->stock;
    json_t *skipped = json_array();
    for (size_t i = 0; i < stock->unprinted.count && i < SKIPPED_NAMED_MAX; i++)
        json_array_append_new(skipped, json_string(stock->unprinted.items[i]->name));
    Arts arts = { 0 };
    json_t *plan = pages_describe(layout, 1, &arts);
    json_object_set_new(plan, "pieces", json_integer(layout->pieces));
    json_object_set_new(plan, "sheets", json_integer((json_int_t)layout->sheets.count));
    json_object_set_new(plan, "skipped", skipped);
    json_object_set_new(plan, "unprinted", json_integer((json_int_t)stock->unprinted.count));
    if (subject->order->has_versions)
        json_object_set_new(plan, "version", json_integer(subject->version));
    json_t *answer = json_pack("{so}", "plan", plan);
    json_write(out, answer);
    json_decref(answer);
    pages_free_arts(&arts);
}

static bool make(const Press *press, const Subject *subject, Buffer *out, Error *err)
{
    const PrintOrder *order = subject->order;
    if (order->product == PRODUCT_SHEETS)
        return print_sheets(press, &subject->stock, order->name, order->location, out, err);
    Layout layout;
    bool ok = layout_make(&layout, &subject->stock, order->options, err);
    if (ok && order->product == PRODUCT_PLAN)
        write_plan(subject, &layout, out);
    else
        ok = ok && make_pdf(press, subject, &layout, out, err);
    layout_free(&layout);
    return ok;
}

static bool keep_changed(Subject *subject, const Standard *standard, Error *err)
{
    const PrintOrder *order = subject->order;
    json_t *revision = json_parse_stored(order->earlier);
    json_t *cards = json_pack("{sO?}", "pieces", json_object_get(revision, "cards"));
    Stock earlier = { 0 };
    bool ok = stock_read(&earlier, cards, standard, err);
    if (ok)
        stock_subtract(&subject->stock, &earlier, order->options.backs != BACKS_NONE);
    stock_free(&earlier);
    json_decref(cards);
    json_decref(revision);
    return ok &&
           (subject->stock.cutouts.count > 0 ||
            fail(err, ERR_INVALID, "No card is new or looks different since version %" PRId64 ".",
                 order->since));
}

bool print_item(const Press *press, const PrintOrder *order, Buffer *out, Error *err)
{
    json_t *placement = json_parse_stored(order->placement);
    Subject subject = { order, json_int_at(json_object_get(placement, "look"), "revision") };
    Standard standard = { 0 };
    Diagnostics diagnostics = { 0 };
    bool ok = (standard_read(&standard, order->standard, &diagnostics) ||
               fail(err, ERR_FAULT, "The standard pieces cannot be read.")) &&
              stock_read(&subject.stock, placement, &standard, err) &&
              (order->since == 0 || keep_changed(&subject, &standard, err)) &&
              make(press, &subject, out, err);
    stock_free(&subject.stock);
    diagnostics_free(&diagnostics);
    standard_free(&standard);
    json_decref(placement);
    return ok;
}
