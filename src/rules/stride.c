/* The hero's move command: a step, a door, or a blow in the style of the weapon. */
#include "rules/act.h"

enum { LUNGE_PERCENT = 200 };

static uint32_t weapon_style(const Play *play)
{
    const Item *const weapon = pack_equipped(&play->world.hero.pack, ITEM_WEAPON);
    return weapon ? weapon->kind->style : 0;
}

/* The enemy at a cell, if a blow carries to it from `from`. */
static Actor *enemy_from(Play *play, Point from, Dir dir)
{
    const Level *const level = play->world.level;
    const Point at = point_step(from, dir);
    if (!grid_is_inside(&level->grid, at) || !grid_in_reach(&level->grid, from, at))
        return NULL;
    Actor *const actor = level_occupant(level, at);
    return actor && are_enemies(play, hero_of(play), actor) ? actor : NULL;
}

static bool is_cornered(Play *play)
{
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        if (can_step(play, hero_of(play), dir))
            return actor_has(hero_of(play), CONDITION_ROOTED);
    return true;
}

static bool lacks_heart(Play *play)
{
    const Actor *const hero = hero_of(play);
    return actor_has(hero, CONDITION_CHARMED) ||
           (actor_has(hero, CONDITION_AFRAID) && !is_cornered(play));
}

/* The victims are chosen first, so that what the first blow does spares none of them. */
static int32_t attack(Play *play, Dir dir, int32_t percent)
{
    Actor *const hero = hero_of(play);
    const uint32_t style = weapon_style(play);
    Actor *victims[DIR_COUNT + 1] = {enemy_from(play, hero->at, dir)};
    if (style & STYLE_OF_REACH)
        victims[DIR_COUNT] = enemy_from(play, point_step(hero->at, dir), dir);
    for (Dir side = DIR_N; side < DIR_NONE && (style & STYLE_OF_SWEEP); side++)
        if (side != dir)
            victims[side == DIR_N ? dir : side] = enemy_from(play, hero->at, side);
    Attack blow = blow_of(play, hero);
    blow.percent = percent;
    blow.cannot_miss = percent > 100;
    for (int32_t i = 0; i < COUNT_OF(victims) && is_alive(hero); i++) {
        const Doer doer = doer_of(hero);
        if (victims[i] && is_alive(victims[i]))
            strike(play, &doer, victims[i], &blow);
    }
    return blow.fighter.attack_ms;
}

/* Anyone who is no enemy gives way. */
static int32_t bump(Play *play, Actor *other, Dir dir)
{
    Actor *const hero = hero_of(play);
    if (are_enemies(play, hero, other)) {
        if (!lacks_heart(play))
            return attack(play, dir, 100);
        tell(play, TONE_WARNING, "You cannot bring yourself to strike.");
        return turn_time(play);
    }
    if (actor_has(hero, CONDITION_ROOTED) || !can_be_put(play, hero, other->at) ||
        !(level_terrain(play->world.level, hero->at)->passes & actor_ways(other)))
        return refuse(play, "The %s is in the way.", other->kind->name);
    swap_places(play, hero, other);
    gather_underfoot(play);
    return turn_time(play);
}

static int32_t unlock(Play *play, Point at)
{
    const TerrainKind *const lock = level_terrain(play->world.level, at);
    const int32_t slot = pack_find(&play->world.hero.pack, lock->key);
    if (slot == NO_SLOT)
        return refuse(play, "The %s needs %s.", lock->name,
                      catalog_item_name(lock->key, ARTICLE_AUTO).text);
    take_from_pack(play, slot, 1);
    tell(play, TONE_GOOD, "The %s turns, and stays in the lock.", lock->key->name);
    change_terrain(play, at, lock->opens_to);
    return turn_time(play);
}

/* An enemy in sight two cells off, across an open one. */
static bool foe_beyond(Play *play, Dir dir)
{
    const Actor *const foe = enemy_from(play, point_step(hero_of(play)->at, dir), dir);
    return foe && hero_sees(play, foe) && !lacks_heart(play);
}

static int32_t step(Play *play, Dir dir)
{
    Actor *const hero = hero_of(play);
    const Point from = hero->at;
    const Point to = point_step(from, dir);
    const bool lunges = (weapon_style(play) & STYLE_OF_LUNGE) && foe_beyond(play, dir);
    if (actor_has(hero, CONDITION_ROOTED)) {
        tell(play, TONE_WARNING, "You struggle, but are held fast.");
        return turn_time(play);
    }
    const int32_t took = take_step(play, hero, stray(play, hero, dir, 0), TURN_MS);
    if (point_equal(from, hero->at) || play->travel_to || !is_alive(hero))
        return took;
    gather_underfoot(play);
    return lunges && point_equal(hero->at, to) ? max_i32(took, attack(play, dir, LUNGE_PERCENT))
                                               : took;
}

int32_t command_move(Play *play, const Command *command)
{
    Actor *const hero = hero_of(play);
    const Level *const level = play->world.level;
    const Dir dir = command->dir;
    if (dir >= DIR_NONE)
        return refuse(play, "That is no direction.");
    const Point to = point_step(hero->at, dir);
    const TerrainKind *const terrain = level_terrain(level, to);
    const bool in_reach = grid_in_reach(&level->grid, hero->at, to);
    if (level_occupant(level, to) && in_reach)
        return bump(play, level_occupant(level, to), dir);
    if (terrain->key && terrain->opens_to && (dir < DIR_NE || in_reach) &&
        grid_is_inside(&level->grid, to))
        return unlock(play, to);
    if (in_reach && terrain_is_open(terrain) && (weapon_style(play) & STYLE_OF_REACH) &&
        foe_beyond(play, dir))
        return attack(play, dir, 100);
    if (!(terrain->passes & PASSES_DOORS) && !can_be_put(play, hero, to))
        return refuse(play, "The %s blocks the way.", terrain->name);
    if (!can_step(play, hero, dir) && !(in_reach && !level_occupant(level, to)))
        return refuse(play, "You cannot %s round the corner.",
                      level_occupant(level, to) ? "strike" : "cut");
    return step(play, dir);
}
