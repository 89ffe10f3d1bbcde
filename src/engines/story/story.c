#include "engines/story/story.h"

#include "engines/story/acting.h"
#include "engines/story/compiling.h"
#include "engines/story/records.h"
#include "engines/story/showing.h"

static void *open_world(const void *rules, const Limits *limits)
{
    const World *pattern = ((const Rules *)rules)->pattern;
    return world_new(pattern->rules, pattern);
}

static void close_world(void *state)
{
    world_free(state);
}

const Engine story_engine = {
    .name = "story",
    .compile = story_compile,
    .free_rules = story_free_rules,
    .check = story_check,
    .outline = story_outline,
    .describe = story_describe,
    .open = open_world,
    .close = close_world,
    .act = story_act,
    .list_records = story_list_records,
    .write_record = story_write_record,
    .read_record = story_read_record,
    .is_kept = story_is_kept,
    .restored = story_restored,
    .project = story_project,
    .standing = story_standing,
    .inspect = story_inspect,
    .inspect_member = story_inspect_member,
    .narrate = story_narrate,
    .audit = story_audit,
    .bots = &story_bots,
};
