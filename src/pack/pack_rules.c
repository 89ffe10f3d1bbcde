#include "pack/pack_rules.h"

#include "pack/pack_text.h"

#define TEXT_FILE "rules.md"

enum { TEXT_BYTES_MAX = 200000 };

/* Ends every line with a line feed alone, and leaves none at the end. */
static void tidy_lines(Slice text, Buffer *tidy)
{
    for (size_t i = 0; i < text.size; i++) {
        bool follows_return = i > 0 && text.data[i - 1] == '\r';
        if (text.data[i] == '\r')
            buffer_add_char(tidy, '\n');
        else if (text.data[i] != '\n' || !follows_return)
            buffer_add_char(tidy, text.data[i]);
    }
    while (tidy->size > 0 && strchr(" \t\n", tidy->data[tidy->size - 1]))
        tidy->size--;
    buffer_text(tidy);
}

void pack_rules_read(const Pack *pack, Buffer *rules, Diagnostics *diagnostics)
{
    const PackFile *file = pack_file(pack, TEXT_FILE);
    if (!file)
        return;
    Buffer text = { 0 };
    if (!pack_text_decode(file, &text) || strlen(buffer_text(&text)) < text.size)
        diagnostics_add(diagnostics, TEXT_FILE, 1, 1, "This is not text.");
    else if (text.size > TEXT_BYTES_MAX)
        diagnostics_add(diagnostics, TEXT_FILE, 1, 1, "The rules can be at most 200 KB long.");
    else
        tidy_lines(buffer_slice(&text), rules);
    buffer_free(&text);
}
