/* Moving things about, and keeping the hero's sight in step. */
#include "rules/act.h"

enum { CONFUSED_STRAY_PERCENT = 33 };

void place(Play *play, Actor *actor, Point to)
{
    level_move(play->world.level, actor, to);
    actor->winding_up = false;
    play->sight_stale |= actor_is_hero(actor);
}

void change_terrain(Play *play, Point at, const TerrainKind *terrain)
{
    level_set_terrain(play->world.level, at, terrain);
    play->sight_stale |= point_steps(at, hero_of(play)->at) <= HERO_SIGHT_MAX;
}

bool can_step(const Play *play, const Actor *actor, Dir dir)
{
    const Level *const level = play->world.level;
    return grid_can_step(&level->grid, actor->at, dir, actor_ways(actor)) &&
           !level_occupant(level, point_step(actor->at, dir));
}

void take_step(Play *play, Actor *actor, Dir dir)
{
    const Point to = point_step(actor->at, dir);
    if (grid_has(&play->world.level->grid, to, actor_ways(actor) & WAYS_UNBARRED))
        place(play, actor, to);
    else
        change_terrain(play, to, level_terrain(play->world.level, to)->opens_to);
}

Dir stray(Play *play, const Actor *actor, Dir dir, int32_t percent)
{
    if (statuses_have(&actor->statuses, CONDITION_CONFUSED))
        percent = max_i32(percent, CONFUSED_STRAY_PERCENT);
    if (percent == 0 || !rng_percent(&play->world.rng, percent))
        return dir;
    const int32_t first = rng_below(&play->world.rng, DIR_COUNT);
    for (int32_t i = 0; i < DIR_COUNT; i++)
        if (can_step(play, actor, (Dir)((first + i) % DIR_COUNT)))
            return (Dir)((first + i) % DIR_COUNT);
    return dir;
}

/* What falls where nobody can walk is lost, unless the run depends on it. */
void drop_at(Play *play, FloorItem lying)
{
    Level *const level = play->world.level;
    if (!grid_has(&level->grid, lying.at, WAY_WALK)) {
        if (lying.item.kind->type != ITEM_RELIC)
            return;
        lying.at = hero_of(play)->at;
    }
    level_put_item(level, lying);
    play->sight_stale = true;
}
