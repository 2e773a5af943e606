/* Where an item comes to rest, and whether it is lost. */
#include "rules/event.h"
#include "rules/ground.h"
#include "rules/move.h"

static void lose(GameState *state, const FloorItem *lying)
{
    EMIT(state, EVENT_ITEM_LOST, .at = lying->at, .item = &lying->item,
         .thing = level_terrain(state->world.level, lying->at)->name);
}

/* On a level that holds all that it can, the oldest ordinary item makes room. */
static void put(GameState *state, FloorItem lying)
{
    Level *const level = state->world.level;
    hero_note_change(state, lying.at);
    if (level_put_item(level, lying))
        return;
    int32_t oldest = 0;
    while (oldest < level->items.count - 1 &&
           item_is_irreplaceable(level->items.at[oldest].item.kind))
        oldest++;
    lose(state, &level->items.at[oldest]);
    hero_note_change(state, level->items.at[oldest].at);
    VEC_REMOVE(&level->items, oldest);
    level_put_item(level, lying);
}

static void put_within_reach(GameState *state, FloorItem lying)
{
    const Point fell_at = lying.at;
    reachable_near_shore(state, fell_at, false, &lying.at);
    if (!point_equal(lying.at, fell_at))
        EMIT(state, EVENT_ITEM_SAVED, .at = fell_at, .item = &lying.item);
    put(state, lying);
}

void ground_drop(GameState *state, FloorItem lying)
{
    if (item_is_irreplaceable(lying.item.kind))
        put_within_reach(state, lying);
    else if (terrain_is_walkable(level_terrain(state->world.level, lying.at)))
        put(state, lying);
    else
        lose(state, &lying);
}

/* An ordinary reward stays on any firm ground, even in a cage or on an island. */
void ground_award(GameState *state, FloorItem lying, const MonsterKind *from)
{
    if (item_is_irreplaceable(lying.item.kind) || (from && from->unique) ||
        !reachable_is_firm(state->world.level, lying.at))
        put_within_reach(state, lying);
    else
        put(state, lying);
}

void ground_remove_monster(GameState *state, Actor *monster)
{
    level_remove(state->world.level, monster);
    if (monster->extras->loot.kind)
        ground_award(state, (FloorItem){monster->extras->loot, monster->at}, monster->kind);
}
