#include "engines/story/parser/phrasing.h"

/* A pattern is words with `/` between alternatives. One with `?` before it may be left out. */
typedef struct {
    const char *pattern;
    const char *plain;
} Phrasing;

static const Phrasing whole_commands[] = {
    { "where am/are i/we ?now", "look" },
    { "whereami", "look" },
    { "what/who is/else ?is here/around", "look" },
    { "what's/whats/who's here/around", "look" },
    { "what can/do i see", "look" },
    { "look/l around/round/about/again ?the/this ?room/here/me", "look" },
    { "look/l/x/examine/describe/search/explore/inspect ?at ?the/this/my "
      "room/here/area/place/surroundings/around",
      "look" },
    { "have/take a look ?around", "look" },
    { "explore", "look" },
    { "who/what am i", "examine me" },
    { "whoami", "examine me" },
    { "what am i carrying/holding/wearing", "inventory" },
    { "what do i have/carry/own", "inventory" },
    { "what have i ?got", "inventory" },
    { "?check/show/open/view/see/list/take/x/examine/look ?at/in ?my "
      "inventory/items/stuff/pockets/belongings",
      "inventory" },
    { "where can/do/should i/we go ?now/next", "exits" },
    { "?show/list ?the exits/directions", "exits" },
    { "which way", "exits" },
    { "what do/can/should/shall i/we do/type/say ?now/next/here", "help" },
    { "what am i supposed/meant to do", "help" },
    { "what now/next", "help" },
    { "now what", "help" },
    { "how do/does i/you/we/this play/work/start ?this ?game", "help" },
    { "how to play", "help" },
    { "i need ?some help", "help" },
    { "i don't/dont understand/know ?what ?to ?do", "help" },
    { "?list/show commands/instructions/verbs/menu/options", "help" },
    { "what/huh/h", "help" },
    { "?i ?am/i'm/im stuck/lost/confused", "hint" },
    { "?i ?need/want/give ?me ?a hint/clue", "hint" },
    { "what ?is ?my/the score", "score" },
    { "what's/whats my/the score", "score" },
    { "start over/again", "restart" },
    { "new game", "restart" },
    { "go/turn/head/walk back", "back" },
    { "?go/walk/run/climb/head upstairs", "go up" },
    { "?go/walk/run/climb/head downstairs", "go down" },
    { "climb/take/use ?the stairs/staircase/steps", "climb" },
    { "feel/grope around/about", "search" },
    { "quit/exit/leave/end/stop ?the/this game", "quit" },
    { "do it/that again", "again" },
    { "repeat ?that", "again" },
    { "do nothing", "wait" },
    { "take/get/grab it/them all", "take all" },
    { "drop it all", "drop all" },
};

static const Phrasing openings[] = {
    { "please/pls/kindly/ok/okay/now/just/so/well/then/and/also/first/next/maybe/hey ?,", "" },
    { "i/we want/wanna/need/wish/try/decide/have ?to", "" },
    { "i/we would like/love to", "" },
    { "i'd/id like/love to", "" },
    { "i/we am/are going to", "" },
    { "i'm/im going to", "" },
    { "can/could/may/shall/should/will/would i/we/you", "" },
    { "how do/can i/we", "" },
    { "i/we will/shall/should", "" },
    { "i'll/we'll/let's/lets", "" },
    { "let me/us", "" },
    { "try/attempt to/and", "" },
    { "go ?ahead and", "" },
    { "have/take a ?closer/good look", "look" },
    { "look closely/closer/carefully", "look" },
    { "what/who is/are", "examine" },
    { "what's/whats/who's", "examine" },
    { "tell me about", "examine" },
    { "where is/are", "find" },
    { "where's/wheres", "find" },
    { "head/travel/proceed/move/step/continue", "go" },
    { "go back/over", "go" },
};

/* These are dropped only before a verb. */
static const char SUBJECTS[] = "i/we/you/try/go";

static const char CLOSINGS[] = "please pls thanks now again too first here ,";

static bool is_alternative(const char *alternatives, size_t size, const char *key)
{
    size_t length = strlen(key);
    for (size_t at = 0; at < size; at += strcspn(alternatives + at, "/ ") + 1) {
        if (strcspn(alternatives + at, "/ ") == length &&
            memcmp(alternatives + at, key, length) == 0)
            return true;
    }
    return false;
}

/* Where the pattern ends if it is at `from`; otherwise `from`. */
static size_t match_pattern(const char *pattern, const Sentence *sentence, size_t from)
{
    size_t at = from;
    while (*pattern) {
        bool is_optional = *pattern == '?';
        pattern += is_optional;
        size_t size = strcspn(pattern, " ");
        if (at < sentence->count && is_alternative(pattern, size, sentence->words[at].key))
            at++;
        else if (!is_optional)
            return from;
        pattern += size + (pattern[size] == ' ');
    }
    return at;
}

static bool replace(Parsing *parsing, Sentence *sentence, Span span, const char *plain)
{
    Sentence replaced = sentence_splice(parsing, sentence, span, slice_of(plain));
    if (*plain && !sentence_has_verb(&replaced, span.from))
        return false;
    *sentence = replaced;
    return true;
}

static bool rewrite_whole(Parsing *parsing, Sentence *sentence, size_t from)
{
    Span whole = { from, sentence->count };
    for (size_t i = 0; i < COUNT_OF(whole_commands); i++) {
        const Phrasing *phrasing = &whole_commands[i];
        bool is_plain = whole.to == from + 1 && sentence_has(sentence, from, phrasing->plain);
        if (!is_plain && match_pattern(phrasing->pattern, sentence, from) == whole.to)
            return replace(parsing, sentence, whole, phrasing->plain);
    }
    return false;
}

static bool is_direction(const Sentence *sentence, size_t at)
{
    const Headword *word = sentence->words[at].headword;
    return word && word->direction;
}

static bool rewrite_opening(Parsing *parsing, Sentence *sentence, size_t from)
{
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        size_t end = match_pattern(openings[i].pattern, sentence, from);
        if (end == from || end == sentence->count)
            continue;

        /* MOVE DRAGON is not about going anywhere. */
        bool goes = is_direction(sentence, end) || sentence_has(sentence, end, "to into through");
        if (goes || strcmp(openings[i].plain, "go") != 0)
            return replace(parsing, sentence, (Span){ from, end }, openings[i].plain);
    }
    return match_pattern(SUBJECTS, sentence, from) > from &&
           sentence_has_verb(sentence, from + 1) &&
           !(sentence_has(sentence, from, "go") && is_direction(sentence, from + 1)) &&
           replace(parsing, sentence, (Span){ from, from + 1 }, "");
}

static bool rewrite_closing(Parsing *parsing, Sentence *sentence, size_t from)
{
    size_t last = sentence->count - 1;
    if (last == from || !sentence_has(sentence, last, CLOSINGS))
        return false;
    *sentence = sentence_head(parsing, sentence, last);
    return true;
}

bool phrasing_rewrite(Parsing *parsing, Sentence *sentence, size_t from)
{
    return from < sentence->count &&
           (rewrite_whole(parsing, sentence, from) || rewrite_opening(parsing, sentence, from) ||
            rewrite_closing(parsing, sentence, from));
}

bool phrasing_supply_about(Parsing *parsing, Sentence *sentence, const Failure *failure)
{
    if (failure->kind != FAILURE_PARTIAL || !failure->slot ||
        !sentence_has(sentence, 0, "ask tell") ||
        sentence_find(sentence, (Span){ 0, sentence->count }, "about") < sentence->count)
        return false;
    *sentence =
        sentence_splice(parsing, sentence, (Span){ failure->at, failure->at }, slice_of("about"));
    return true;
}

bool phrasing_withdraws(const Sentence *sentence)
{
    static const char *const patterns[] = {
        "never mind",
        "forget it/that",
        "nevermind/cancel/nothing/neither/none/nobody",
    };
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        if (match_pattern(patterns[i], sentence, 0) == sentence->count)
            return true;
    }
    return false;
}
