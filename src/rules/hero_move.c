/* The hero's move command: a step, a door, or a blow in the style of the weapon. */
#include "rules/combat.h"
#include "rules/event.h"
#include "rules/ground.h"
#include "rules/hero.h"
#include "rules/move.h"

static uint32_t weapon_style(const Hero *hero)
{
    const Item *const weapon = pack_equipped(&hero->pack, ITEM_WEAPON);
    return weapon ? weapon->kind->style : 0;
}

/* The enemy at a cell, if a blow carries to it from `from`. */
static Actor *enemy_from(GameState *state, Hero *hero, Point from, Dir dir)
{
    const Level *const level = state->world.level;
    const Point at = point_step(from, dir);
    if (!grid_is_inside(&level->grid, at) || !grid_in_reach(&level->grid, from, at))
        return NULL;
    Actor *const actor = level_occupant(level, at);
    return actor && are_enemies(state, &hero->body, actor) ? actor : NULL;
}

/* The victims are chosen first, so that what the first blow does spares none of them. */
static int32_t attack(GameState *state, Hero *hero, Dir dir, int32_t percent)
{
    Actor *const body = &hero->body;
    const uint32_t style = weapon_style(hero);
    Actor *victims[DIR_COUNT + 1] = {enemy_from(state, hero, body->at, dir)};
    if (style & STYLE_OF_REACH)
        victims[DIR_COUNT] = enemy_from(state, hero, point_step(body->at, dir), dir);
    for (Dir side = DIR_N; side < DIR_NONE && (style & STYLE_OF_SWEEP); side++)
        if (side != dir)
            victims[side == DIR_N ? dir : side] = enemy_from(state, hero, body->at, side);
    Attack blow = combat_blow_of(body);
    blow.percent = percent;
    blow.cannot_miss = percent > 100;
    for (int32_t i = 0; i < COUNT_OF(victims) && is_alive(body); i++) {
        const Cause cause = cause_of(body);
        if (victims[i] && is_alive(victims[i]))
            combat_strike(state, &cause, victims[i], &blow);
    }
    return blow.fighter.attack_ms;
}

/* Anyone who is no enemy gives way. */
static int32_t bump(GameState *state, Hero *hero, Actor *other, Dir dir)
{
    Actor *const body = &hero->body;
    if (are_enemies(state, body, other))
        return combat_dares_not_attack(state, body) ? REFUSE(state, hero, EVENT_DARES_NOT)
                                                    : attack(state, hero, dir, 100);
    if (actor_has(body, CONDITION_ROOTED))
        return REFUSE(state, hero, EVENT_HELD_FAST);
    if (actor_has(other, CONDITION_ROOTED))
        return REFUSE(state, hero, EVENT_OTHER_HELD_FAST, .object = other);
    if (!move_can_occupy(state, body, other->at) ||
        !(level_terrain(state->world.level, body->at)->passes & actor_ways(other)))
        return REFUSE(state, hero,
                      actor_is_hero(other) ? EVENT_FRIEND_IN_THE_WAY : EVENT_IN_THE_WAY,
                      .object = other);
    /* Two who walk the same way would otherwise change places for ever. */
    if (actor_is_hero(other) && other->strides > 0 && other->heading == dir &&
        other->ready_ms >= state->world.now_ms)
        return turn_time(hero);
    move_swap(state, body, other);
    hero_gather_underfoot(state, hero);
    return turn_time(hero);
}

static int32_t unlock(GameState *state, Hero *hero, Point at)
{
    const TerrainKind *const lock = level_terrain(state->world.level, at);
    const int32_t slot = pack_find(&hero->pack, lock->key);
    if (slot == NO_SLOT)
        return REFUSE(state, hero, EVENT_NEEDS_KEY, .thing = lock->name,
                      .other = catalog_item_name(lock->key, ARTICLE_AUTO).text);
    hero_take_from_pack(state, hero, slot, 1);
    EMIT(state, EVENT_UNLOCKS, &hero->body, .thing = lock->key->name);
    ground_change_terrain(state, at, lock->opens_to);
    return turn_time(hero);
}

/* An enemy in sight two cells off, across an open one. */
static bool foe_beyond(GameState *state, Hero *hero, Dir dir)
{
    const Actor *const foe = enemy_from(state, hero, point_step(hero->body.at, dir), dir);
    return foe && hero_sees(state, hero, foe) && !combat_dares_not_attack(state, &hero->body);
}

static int32_t step(GameState *state, Hero *hero, Dir dir)
{
    Actor *const body = &hero->body;
    const Point from = body->at;
    const Point to = point_step(from, dir);
    const bool lunges = (weapon_style(hero) & STYLE_OF_LUNGE) && foe_beyond(state, hero, dir);
    if (actor_has(body, CONDITION_ROOTED))
        return REFUSE(state, hero, EVENT_HELD_FAST);
    const int32_t took = move_step(state, body, move_stray(state, body, dir, 0), TURN_MS);
    if (point_equal(from, body->at) || state->travel_to || !is_alive(body))
        return took;
    hero_gather_underfoot(state, hero);
    return lunges && point_equal(body->at, to)
               ? max_i32(took, attack(state, hero, dir, LUNGE_PERCENT))
               : took;
}

int32_t hero_move(GameState *state, Hero *hero, const Command *command)
{
    Actor *const body = &hero->body;
    const Level *const level = state->world.level;
    const Dir dir = command->dir;
    if (dir >= DIR_NONE)
        return REFUSE(state, hero, EVENT_NO_DIRECTION);
    const Point to = point_step(body->at, dir);
    const TerrainKind *const terrain = level_terrain(level, to);
    const bool in_reach = grid_in_reach(&level->grid, body->at, to);
    if (level_occupant(level, to) && in_reach)
        return bump(state, hero, level_occupant(level, to), dir);
    if (terrain->key && terrain->opens_to && (dir < DIR_NE || in_reach) &&
        grid_is_inside(&level->grid, to))
        return unlock(state, hero, to);
    if (in_reach && terrain_is_open(terrain) && (weapon_style(hero) & STYLE_OF_REACH) &&
        foe_beyond(state, hero, dir))
        return attack(state, hero, dir, 100);
    if (!(terrain->passes & PASSES_DOORS) && !move_can_occupy(state, body, to))
        return REFUSE(state, hero, EVENT_WAY_BLOCKED, .thing = terrain->name);
    if (!move_can_step(state, body, dir) && !(in_reach && !level_occupant(level, to)))
        return REFUSE(state, hero,
                      level_occupant(level, to) ? EVENT_STRIKES_ROUND_CORNER : EVENT_CUTS_CORNER);
    return step(state, hero, dir);
}
