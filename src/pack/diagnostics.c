#include "pack/diagnostics.h"

#include <stdlib.h>

#include "base/buffer.h"
#include "base/text.h"

void diagnostics_add(Diagnostics *diagnostics, const char *file, int line, int column,
                     const char *message)
{
    Diagnostic diagnostic = { .file = memory_copy_text(file), .line = line, .column = column };
    text_repair(diagnostic.file);
    error_set(&diagnostic.error, ERR_INVALID, "%s", message);
    array_push(diagnostics, diagnostic);
}

void diagnostics_warn(Diagnostics *diagnostics, const char *file, int line, int column,
                      const char *message)
{
    diagnostics_add(diagnostics, file, line, column, message);
    diagnostics->items[diagnostics->count - 1].warning = true;
}

size_t diagnostics_count_errors(const Diagnostics *diagnostics)
{
    size_t errors = 0;
    for (size_t i = 0; i < diagnostics->count; i++)
        errors += !diagnostics->items[i].warning;
    return errors;
}

const Diagnostic *diagnostics_first_error(const Diagnostics *diagnostics)
{
    for (size_t i = 0; i < diagnostics->count; i++) {
        if (!diagnostics->items[i].warning)
            return &diagnostics->items[i];
    }
    return NULL;
}

void diagnostics_move(Diagnostics *to, Diagnostics *from, const char *folder)
{
    Buffer path = { 0 };
    for (size_t i = 0; i < from->count; i++) {
        const Diagnostic *found = &from->items[i];
        buffer_clear(&path);
        buffer_printf(&path, text_ends_with(folder, "/") ? "%s%s" : "%s/%s", folder, found->file);
        diagnostics_add(to, buffer_text(&path), found->line, found->column, found->error.message);
        to->items[to->count - 1].warning = found->warning;
    }
    buffer_free(&path);
    diagnostics_free(from);
}

void diagnostics_print(const Diagnostics *diagnostics, FILE *to)
{
    for (size_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *found = &diagnostics->items[i];
        fprintf(to, "%s:%d:%d: %s: %s\n", found->file, found->line, found->column,
                found->warning ? "warning" : "error", found->error.message);
    }
}

json_t *diagnostics_list(const Diagnostics *diagnostics, bool warnings, size_t most)
{
    json_t *list = json_array();
    for (size_t i = 0; i < diagnostics->count && json_array_size(list) < most; i++) {
        const Diagnostic *found = &diagnostics->items[i];
        if (found->warning == warnings)
            json_array_append_new(list, json_pack("{ss si si ss}", "file", found->file, "line",
                                                  found->line, "column", found->column, "message",
                                                  found->error.message));
    }
    return list;
}

void diagnostics_free(Diagnostics *diagnostics)
{
    for (size_t i = 0; i < diagnostics->count; i++)
        free(diagnostics->items[i].file);
    free(diagnostics->items);
    *diagnostics = (Diagnostics){ 0 };
}
