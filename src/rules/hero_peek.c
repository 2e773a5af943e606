/* Peeking: the hero sees from a neighbouring cell until its next action, and is not seen there. */
#include "rules/event.h"
#include "rules/hero.h"

int32_t hero_peek(GameState *state, Hero *hero, const Command *command)
{
    const Level *const level = state->world.level;
    const Point at = point_step(hero->body.at, command->dir < DIR_NONE ? command->dir : DIR_NONE);
    const TerrainKind *const terrain = level_terrain(level, at);
    const bool beside = command->dir < DIR_NE || grid_in_reach(&level->grid, hero->body.at, at);
    if (!grid_is_inside(&level->grid, at) || !beside ||
        !(terrain_is_open(terrain) || terrain->opens_to))
        return REFUSE(state, hero, EVENT_NO_PEEK);
    Player *const player = party_player(state, &hero->body);
    player->peeks = true;
    player->peeks_from = at;
    hero_look_from(state, hero, at);
    EMIT(state, EVENT_PEEKS, &hero->body, .thing = terrain->opens_to ? terrain->name : "corner");
    return turn_time(hero);
}
