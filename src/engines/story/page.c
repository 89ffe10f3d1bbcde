#include "engines/story/page.h"

#include "base/writer.h"

void page_free(Page *page)
{
    buffer_free(&page->blocks);
    buffer_free(&page->prose);
    buffer_free(&page->span);
}

static void open_block(Page *page)
{
    if (page->in_block)
        return;
    page->in_block = true;
    if (page->blocks.size > 0)
        buffer_add_char(&page->blocks, ',');
    writer_begin(&page->blocks);
    if (page->style)
        writer_text(&page->blocks, "style", page->style);
    writer_list(&page->blocks, "spans");
}

static void end_span(Page *page)
{
    if (page->span.size == 0)
        return;
    open_block(page);
    Buffer *out = &page->blocks;
    writer_object(out, NULL);
    writer_text(out, "text", buffer_text(&page->span));
    if (page->look.command)
        writer_text(out, "command", page->look.command);
    if (page->look.emphasis)
        writer_bool(out, "emphasis", true);
    if (page->look.strong)
        writer_bool(out, "strong", true);
    if (page->look.typed)
        writer_bool(out, "typed", true);
    writer_end(out);
    page->span.size = 0;
}

static bool ends_with(const Buffer *buffer, char c)
{
    return buffer->size > 0 && buffer->data[buffer->size - 1] == c;
}

static void add_char(Page *page, char c)
{
    buffer_add_char(&page->span, c);
    buffer_add_char(&page->prose, c);
}

void page_add(Page *page, Slice text)
{
    for (size_t i = 0; i < text.size; i++) {
        bool is_space = (unsigned char)text.data[i] <= ' ';
        if (is_space && (!page->has_words || ends_with(&page->prose, ' ')))
            continue;
        bool begins_block = !page->has_words && !ends_with(&page->prose, '\n');
        if (begins_block && page->prose.size > 0)
            buffer_add_text(&page->prose, "\n\n");
        page->has_words = true;
        add_char(page, (char)(is_space ? ' ' : text.data[i]));
    }
}

static void end_line(Page *page)
{
    page->span.size -= ends_with(&page->span, ' ');
    page->prose.size -= ends_with(&page->prose, ' ');
    page->has_words = false;
}

void page_break_line(Page *page)
{
    end_line(page);
    add_char(page, '\n');
}

void page_end_block(Page *page)
{
    end_line(page);
    end_span(page);
    while (ends_with(&page->prose, '\n'))
        page->prose.size--;
    if (page->in_block)
        buffer_add_text(&page->blocks, "]}");
    page->in_block = false;
}

void page_set_look(Page *page, SpanLook look)
{
    end_span(page);
    page->look = look;
}

Buffer *page_begin_effect(Page *page)
{
    end_span(page);
    open_block(page);
    writer_object(&page->blocks, NULL);
    return &page->blocks;
}

void page_end_effect(Page *page)
{
    writer_end(&page->blocks);
}
