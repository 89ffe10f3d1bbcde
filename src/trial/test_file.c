#include "trial/test_file.h"

#include <stdlib.h>
#include <strings.h>

#include "pack/pack_text.h"

#define BLANKS " \t"

static const struct {
    const char *words;
    StepKind kind;
    bool may_name_a_player;
} keywords[] = {
    { "format", STEP_FORMAT },     { "seed", STEP_SEED },
    { "players", STEP_PLAYERS },   { "option", STEP_OPTION },
    { "entry", STEP_ENTRY },       { "save", STEP_SAVE },
    { "plays", STEP_PLAYS, true }, { "wait", STEP_WAIT },
    { "join", STEP_JOIN },         { "random", STEP_RANDOM },
    { "sees", STEP_SEES, true },   { "does not see", STEP_DOES_NOT_SEE, true },
    { "refused", STEP_REFUSED },   { "expect", STEP_EXPECT },
};

static char *trim(char *text)
{
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1]))
        text[--length] = '\0';
    return text;
}

/* `head` is what comes before the colon: a keyword, perhaps after a name. */
static bool read_keyword(char *head, Step *step, Error *err)
{
    size_t length = strlen(head);
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        size_t size = strlen(keywords[i].words);
        if (length < size || strcasecmp(head + length - size, keywords[i].words) != 0)
            continue;
        bool is_named = length > size;
        if (is_named &&
            (!keywords[i].may_name_a_player || !strchr(BLANKS, head[length - size - 1])))
            continue;
        head[length - size] = '\0';
        step->kind = keywords[i].kind;
        step->who = trim(head);
        return true;
    }
    return fail(err, ERR_INVALID, "\"%.60s:\" is not a step of a test.", head);
}

static bool read_step(char *line, Step *step, Error *err)
{
    char *mark = strpbrk(line, ":>");
    if (!mark)
        return fail(err, ERR_INVALID,
                    "A line is a command after \">\", a step such as \"sees: …\", or a comment "
                    "after \"#\".");
    bool is_command = *mark == '>';
    *mark = '\0';
    *step = (Step){ STEP_TYPE, step->line, trim(line), trim(mark + 1) };
    if (is_command)
        return true;
    return read_keyword(line, step, err) &&
           (step->text[0] || step->kind == STEP_REFUSED ||
            fail(err, ERR_INVALID, "Something must follow the colon."));
}

static bool fits_after(const TestFile *test, const Step *step, Error *err)
{
    StepKind last = test->steps.count ? test->steps.items[test->steps.count - 1].kind : STEP_FORMAT;
    if (step->kind < STEP_TYPE && last >= STEP_TYPE)
        return fail(err, ERR_INVALID, "How the game begins must come before any other step.");
    return step->kind != STEP_REFUSED || last == STEP_TYPE ||
           fail(err, ERR_INVALID, "\"refused:\" must come straight after a command.");
}

/* Cuts the first line off, whichever of the three endings it has. */
static char *take_line(char **rest)
{
    char *line = *rest;
    char *end = line + strcspn(line, "\r\n");
    *rest = *end ? end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1) : NULL;
    *end = '\0';
    return trim(line);
}

static bool read_steps(TestFile *test, int *number, Error *err)
{
    for (char *rest = (char *)buffer_text(&test->text); rest; ++*number) {
        char *line = take_line(&rest);
        Step step = { .line = *number };
        if (!line[0] || line[0] == '#')
            continue;
        if (!read_step(line, &step, err) || !fits_after(test, &step, err))
            return false;
        array_push(&test->steps, step);
    }
    *number = 1;
    return (test->steps.count > 0 && test->steps.items[test->steps.count - 1].kind >= STEP_TYPE) ||
           fail(err, ERR_INVALID, "This test does nothing and expects nothing.");
}

bool test_file_read(TestFile *test, const PackFile *file, Diagnostics *diagnostics)
{
    Error err;
    int line = 1;
    bool ok =
        (pack_text_decode(file, &test->text) || fail(&err, ERR_INVALID, "This is not text.")) &&
        read_steps(test, &line, &err);
    if (!ok)
        diagnostics_add(diagnostics, file->path, line, 1, err.message);
    return ok;
}

void test_file_free(TestFile *test)
{
    buffer_free(&test->text);
    free(test->steps.items);
}
