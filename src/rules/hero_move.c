/* The hero's move command: a step, a door, or a blow in the style of the weapon. */
#include "rules/act.h"

enum { LUNGE_PERCENT = 200 };

static uint32_t weapon_style(const GameState *state)
{
    const Item *const weapon = pack_equipped(&state->world.hero.pack, ITEM_WEAPON);
    return weapon ? weapon->kind->style : 0;
}

/* The enemy at a cell, if a blow carries to it from `from`. */
static Actor *enemy_from(GameState *state, Point from, Dir dir)
{
    const Level *const level = state->world.level;
    const Point at = point_step(from, dir);
    if (!grid_is_inside(&level->grid, at) || !grid_in_reach(&level->grid, from, at))
        return NULL;
    Actor *const actor = level_occupant(level, at);
    return actor && are_enemies(state, hero_of(state), actor) ? actor : NULL;
}

static bool is_cornered(GameState *state)
{
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        if (move_can_step(state, hero_of(state), dir))
            return actor_has(hero_of(state), CONDITION_ROOTED);
    return true;
}

static bool lacks_heart(GameState *state)
{
    const Actor *const hero = hero_of(state);
    return actor_has(hero, CONDITION_CHARMED) ||
           (actor_has(hero, CONDITION_AFRAID) && !is_cornered(state));
}

/* The victims are chosen first, so that what the first blow does spares none of them. */
static int32_t attack(GameState *state, Dir dir, int32_t percent)
{
    Actor *const hero = hero_of(state);
    const uint32_t style = weapon_style(state);
    Actor *victims[DIR_COUNT + 1] = {enemy_from(state, hero->at, dir)};
    if (style & STYLE_OF_REACH)
        victims[DIR_COUNT] = enemy_from(state, point_step(hero->at, dir), dir);
    for (Dir side = DIR_N; side < DIR_NONE && (style & STYLE_OF_SWEEP); side++)
        if (side != dir)
            victims[side == DIR_N ? dir : side] = enemy_from(state, hero->at, side);
    Attack blow = combat_blow_of(state, hero);
    blow.percent = percent;
    blow.cannot_miss = percent > 100;
    for (int32_t i = 0; i < COUNT_OF(victims) && is_alive(hero); i++) {
        const Cause cause = cause_of(hero);
        if (victims[i] && is_alive(victims[i]))
            combat_strike(state, &cause, victims[i], &blow);
    }
    return blow.fighter.attack_ms;
}

/* Anyone who is no enemy gives way. */
static int32_t bump(GameState *state, Actor *other, Dir dir)
{
    Actor *const hero = hero_of(state);
    if (are_enemies(state, hero, other)) {
        if (!lacks_heart(state))
            return attack(state, dir, 100);
        message_add(state, TONE_WARNING, "You cannot bring yourself to strike.");
        return turn_time(state);
    }
    if (actor_has(hero, CONDITION_ROOTED) || !move_can_occupy(state, hero, other->at) ||
        !(level_terrain(state->world.level, hero->at)->passes & actor_ways(other)))
        return message_refuse(state, "The %s is in the way.", other->kind->name);
    move_swap(state, hero, other);
    hero_gather_underfoot(state);
    return turn_time(state);
}

static int32_t unlock(GameState *state, Point at)
{
    const TerrainKind *const lock = level_terrain(state->world.level, at);
    const int32_t slot = pack_find(&state->world.hero.pack, lock->key);
    if (slot == NO_SLOT)
        return message_refuse(state, "The %s needs %s.", lock->name,
                              catalog_item_name(lock->key, ARTICLE_AUTO).text);
    hero_take_from_pack(state, slot, 1);
    message_add(state, TONE_GOOD, "The %s turns, and stays in the lock.", lock->key->name);
    ground_change_terrain(state, at, lock->opens_to);
    return turn_time(state);
}

/* An enemy in sight two cells off, across an open one. */
static bool foe_beyond(GameState *state, Dir dir)
{
    const Actor *const foe = enemy_from(state, point_step(hero_of(state)->at, dir), dir);
    return foe && hero_sees(state, foe) && !lacks_heart(state);
}

static int32_t step(GameState *state, Dir dir)
{
    Actor *const hero = hero_of(state);
    const Point from = hero->at;
    const Point to = point_step(from, dir);
    const bool lunges = (weapon_style(state) & STYLE_OF_LUNGE) && foe_beyond(state, dir);
    if (actor_has(hero, CONDITION_ROOTED)) {
        message_add(state, TONE_WARNING, "You struggle, but are held fast.");
        return turn_time(state);
    }
    const int32_t took = move_step(state, hero, move_stray(state, hero, dir, 0), TURN_MS);
    if (point_equal(from, hero->at) || state->travel_to || !is_alive(hero))
        return took;
    hero_gather_underfoot(state);
    return lunges && point_equal(hero->at, to) ? max_i32(took, attack(state, dir, LUNGE_PERCENT))
                                               : took;
}

int32_t hero_move(GameState *state, const Command *command)
{
    Actor *const hero = hero_of(state);
    const Level *const level = state->world.level;
    const Dir dir = command->dir;
    if (dir >= DIR_NONE)
        return message_refuse(state, "That is no direction.");
    const Point to = point_step(hero->at, dir);
    const TerrainKind *const terrain = level_terrain(level, to);
    const bool in_reach = grid_in_reach(&level->grid, hero->at, to);
    if (level_occupant(level, to) && in_reach)
        return bump(state, level_occupant(level, to), dir);
    if (terrain->key && terrain->opens_to && (dir < DIR_NE || in_reach) &&
        grid_is_inside(&level->grid, to))
        return unlock(state, to);
    if (in_reach && terrain_is_open(terrain) && (weapon_style(state) & STYLE_OF_REACH) &&
        foe_beyond(state, dir))
        return attack(state, dir, 100);
    if (!(terrain->passes & PASSES_DOORS) && !move_can_occupy(state, hero, to))
        return message_refuse(state, "The %s blocks the way.", terrain->name);
    if (!move_can_step(state, hero, dir) && !(in_reach && !level_occupant(level, to)))
        return message_refuse(state, "You cannot %s round the corner.",
                              level_occupant(level, to) ? "strike" : "cut");
    return step(state, dir);
}
