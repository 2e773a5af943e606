/* What terrain does to those who step on it, stay on it, or fall through it. */
#include "rules/act.h"

bool has_depth_below(const Play *play)
{
    return play->world.level->depth < catalog_prize_depth(play->world.catalog);
}

/* With no depth below the hero climbs out, so that no chasm can hold anyone for ever. */
static void hero_falls(Play *play, const Doer *drop)
{
    Actor *const hero = hero_of(play);
    const int32_t damage = rng_roll(&play->world.rng, play->world.catalog->rules.fall_damage);
    Point shore = hero->at;
    if (has_depth_below(play)) {
        tell(play, TONE_BAD, "You fall to the depth below (%d).", damage);
        play->travel_to = play->world.level->depth + 1;
        play->falling = true;
    } else if (find_near_shore(play, hero->at, true, &shore)) {
        tell(play, TONE_BAD, "You fall, and climb back out (%d).", damage);
        level_move(play->world.level, hero, shore);
        play->sight_stale = true;
    }
    wound(play, hero, damage, drop);
}

void fall(Play *play, Actor *actor)
{
    const Doer drop = doer_named("a fall", actor->at);
    if (actor->kind)
        wound(play, actor, actor->hp, &drop);
    else if (!play->travel_to)
        hero_falls(play, &drop);
}

static bool is_shrine(const TerrainKind *terrain)
{
    return *terrain->says != '\0';
}

/* A shrine answers only the hero; and air, water or fire does nothing to one whose element it is.
 */
static bool acts_on(const TerrainKind *terrain, const Actor *actor)
{
    if (is_shrine(terrain))
        return actor_is_hero(actor);
    return !(terrain->passes & actor_ways(actor) & (WAY_SWIM | WAY_FLY | WAY_FIRE));
}

static void soak(Play *play, Actor *actor, const TerrainKind *terrain)
{
    if (terrain->wet && !actor_flies(actor))
        statuses_break(play, actor, ENDS_WHEN_WET);
}

static bool is_still_at(const Actor *actor, Point at)
{
    return is_alive(actor) && point_equal(actor->at, at);
}

static void suffer(Play *play, Actor *actor, const TerrainKind *terrain, Effects effects)
{
    const Doer doer = doer_named(terrain->name, actor->at);
    if (effects.count)
        effects_apply(play, effects, &doer, aim_at(actor));
    if (terrain->falls && is_still_at(actor, doer.at))
        fall(play, actor);
}

void ground_enter(Play *play, Actor *actor, bool by_choice)
{
    const Point at = actor->at;
    const TerrainKind *const terrain = level_terrain(play->world.level, at);
    soak(play, actor, terrain);
    if (!acts_on(terrain, actor))
        return;
    make_footfall(play, actor, terrain);
    if (actor_is_hero(actor) && !terrain->wet)
        air_lay_scent(&play->world.level->air, at);
    if (is_shrine(terrain))
        tell(play, TONE_STORY, "%s", terrain->says);
    if (terrain->trodden_to)
        change_terrain(play, at, terrain->trodden_to);
    suffer(play, actor, terrain, terrain->on_enter);
    if (play->world.level->traps.count && is_still_at(actor, at))
        spring_trap(play, actor, by_choice);
}

void ground_stay(Play *play, Actor *actor)
{
    const TerrainKind *const terrain = level_terrain(play->world.level, actor->at);
    soak(play, actor, terrain);
    if (actor_has(actor, CONDITION_BURNING))
        ignite(play, actor->at);
    if (acts_on(terrain, actor))
        suffer(play, actor, terrain, terrain->each_turn);
}
