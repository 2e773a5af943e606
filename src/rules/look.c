/* Who sees whom. */
#include "mind/eyes.h"
#include "rules/act.h"

static Eyes eyes_of_actor(const Play *play, const Actor *actor)
{
    const RuleNumbers *const rules = &play->world.catalog->rules;
    if (actor->kind)
        return eyes_of(actor->at, actor->kind->sight, rules->dark_sight, actor->conditions);
    return eyes_of(actor->at, rules->sight, rules->light + play->world.hero.bonus.light,
                   actor->conditions);
}

bool actor_sees(const Play *play, const Actor *viewer, const Actor *other)
{
    if (point_steps(viewer->at, other->at) > SIGHT_RADIUS_MAX)
        return false;
    const Eyes eyes = eyes_of_actor(play, viewer);
    const bool concealed = actor_is_concealed(other) && viewer->side != other->side &&
                           !actor_has(viewer, CONDITION_TELEPATHIC);
    return eyes_see(&eyes, &play->world.level->grid, other->at, concealed);
}

/* Not from the field of view, which may be stale in the middle of a step. */
bool hero_sees(const Play *play, const Actor *actor)
{
    return actor_sees(play, &play->world.hero.body, actor);
}

bool hero_sees_cell(const Play *play, Point at)
{
    const Eyes eyes = eyes_of_actor(play, &play->world.hero.body);
    return eyes_see(&eyes, &play->world.level->grid, at, false);
}

void hero_look_about(Play *play)
{
    const Grid *const grid = &play->world.level->grid;
    const Eyes eyes = eyes_of_actor(play, hero_of(play));
    fov_compute(&play->fov, grid, eyes.at, eyes.sight);
    fov_darken(&play->fov, grid, eyes.dark_sight);
}
