#include <stdlib.h>

#include "engines/tactics/battle/inside.h"

static Mention mention(const Entity *entity)
{
    if (!entity)
        return (Mention){ .type = NO_TYPE, .at = NOWHERE };
    return (Mention){ entity->id, entity->type, entity->team, entity->at, entity->health };
}

Happening *tell(Play *play, HappeningKind kind, const Entity *actor, const Entity *subject)
{
    if (!play->told)
        return NULL;
    array_push(&play->told->list, (Happening){ kind, mention(actor), mention(subject) });
    return &play->told->list.items[play->told->list.count - 1];
}

void tell_amount(Play *play, HappeningKind kind, const Entity *actor, const Entity *subject,
                 int32_t amount)
{
    Happening *happening = tell(play, kind, actor, subject);
    if (happening)
        happening->amount = amount;
}

void tell_of_team(Play *play, HappeningKind kind, Team team, int32_t amount)
{
    Happening *happening = tell(play, kind, NULL, NULL);
    if (!happening)
        return;
    happening->actor.team = team;
    happening->amount = amount;
}

void happenings_clear(Happenings *happenings)
{
    happenings->list.count = 0;
    happenings->paths.count = 0;
}

void happenings_free(Happenings *happenings)
{
    free(happenings->list.items);
    free(happenings->paths.items);
    *happenings = (Happenings){ 0 };
}
