/* Effects that bring something into the world, or change the ground. */
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/ground.h"

enum { SPLIT_CROWD = 12 };

static int32_t summoned_near(const GameState *state, Point centre, Side side)
{
    const Rect area = area_around(state, centre, EFFECT_RADIUS_MAX);
    int32_t crowd = 0;
    FOR_EACH_CELL (at, area) {
        const Actor *const actor = level_occupant(state->world.level, at);
        crowd += actor && actor->summoned && actor->allegiance == side;
    }
    return crowd;
}

/* Spawns a monster on or near `centre` that knows of the foe aimed at. NULL if there is no room. */
static Actor *call_up(const EffectContext *it, const MonsterKind *kind, Point centre, Side side)
{
    World *const world = &it->state->world;
    const Actor *const foe = it->aim.target && it->aim.target->side != side
                                 ? it->aim.target
                                 : party_nearest(it->state, centre);
    const Rect area = area_around(it->state, centre, EFFECT_SUMMON_RADIUS);
    const int32_t first = rng_below(&world->rng, rect_area(area));
    for (int32_t i = -1; i < rect_area(area) && world->level->monsters.count < LEVEL_MONSTERS_MAX;
         i++) {
        const Point at = i < 0 ? centre : rect_cell(area, (first + i) % rect_area(area));
        if (!level_is_free(world->level, at, kind->moves) ||
            !point_within(centre, at, EFFECT_SUMMON_RADIUS) ||
            !sight_is_open(&world->level->grid, centre, at))
            continue;
        Actor *const called = world_spawn(world, world->level, kind, at);
        called->summoned = true;
        called->lurking = false;
        called->allegiance = side;
        level_refresh(world->level, called);
        actor_perceive(called, (Percept){foe->id, foe->at, .kind = PERCEPT_ALARM});
        ground_note_landing(it->state, called);
        return called;
    }
    return NULL;
}

void effect_summon(const EffectContext *it)
{
    const MonsterKind *const kind = it->effect->monster;
    const Side side = it->cause->side == SIDE_NOBODY
                          ? side_of_faction(it->state->world.catalog, kind->faction)
                          : it->cause->side;
    const int32_t room = EFFECT_SUMMONED_MAX - summoned_near(it->state, it->at, side);
    for (int32_t count = 0; count < it->amount; count++) {
        const Actor *const called = count < room ? call_up(it, kind, it->at, side) : NULL;
        if (!called && count == 0)
            EMIT(it->state, EVENT_NONE_COME, it->cause->actor);
        if (!called)
            break;
        EMIT(it->state, EVENT_APPEARS, called, .thing = catalog_monster_name(kind).text);
    }
}

void effect_split(const EffectContext *it)
{
    Actor *const parent = it->target;
    if (actor_is_hero(parent) || parent->hp < 2 ||
        summoned_near(it->state, it->at, parent->allegiance) >= SPLIT_CROWD)
        return;
    Actor *const half = call_up(it, parent->kind, it->at, parent->allegiance);
    if (!half)
        return;
    half->hp = min_i32(parent->hp / 2, half->max_hp);
    parent->hp -= half->hp;
    EMIT(it->state, EVENT_SPLITS, parent);
}

/* A summoned monster yields no items, or it could be farmed. */
void effect_give(const EffectContext *it)
{
    const Actor *const source = it->cause->kind ? it->cause->actor : it->aim.target;
    const ItemKind *const kind = it->effect->item;
    if (source && source->summoned)
        return;
    for (int32_t left = item_stacks(kind) ? it->amount : min_i32(it->amount, 1); left > 0;
         left -= STACK_MAX) {
        const Item item = world_new_item(&it->state->world, kind, min_i32(left, STACK_MAX));
        ground_award(it->state, (FloorItem){item, it->at}, it->cause->kind);
    }
}

/* Gas wells up at one spot and spreads; fire, and a line of anything, is there at once. */
void effect_cloud(const EffectContext *it)
{
    const Effect *const effect = it->effect;
    const bool at_once = effect->cloud->fire || effect->around == AROUND_LINE;
    const int16_t reach = (int16_t)(at_once ? 0 : max_i32(effect->radius - 1, 0));
    Cells cells;
    effect_find_cells(it, &cells);
    bool had_room = true;
    for (int32_t i = 0; i < cells.count; i++)
        if (at_once || point_steps(cells.at[i], it->at) <= 1)
            had_room &=
                cloud_release(it->state, (Cloud){effect->cloud, cells.at[i], (int16_t)it->amount,
                                                 reach, it->state->acting});
    if (!had_room)
        EMIT(it->state, EVENT_NO_CLOUD, .at = it->at, .thing = effect->cloud->name);
}

void effect_terrain(const EffectContext *it)
{
    Cells cells;
    effect_find_cells(it, &cells);
    for (int32_t i = 0; i < cells.count; i++)
        if (terrain_is_plain(level_terrain(it->state->world.level, cells.at[i])))
            ground_change_terrain(it->state, cells.at[i], it->effect->terrain);
}

/* Only the party can set a trap in play, since another's could close the only way. */
void effect_trap(const EffectContext *it)
{
    Level *const level = it->state->world.level;
    const bool full = level->traps.count == TRAPS_MAX;
    if (it->cause->side != it->state->party.side)
        return;
    if (full || !terrain_is_plain(level_terrain(level, it->at)) ||
        ground_find_trap(&level->traps, it->at)) {
        EMIT(it->state, EVENT_NO_TRAP, .at = it->at, .extra = full);
        return;
    }
    VEC_PUSH(&level->traps, ((Trap){it->effect->trap, it->at, true, true}));
    it->state->sight_stale = true;
}

static const TerrainKind *when_opened(const Level *level, Point at)
{
    return level_terrain(level, at)->opens_to;
}

/* A creature or an item in the way wedges it. */
static const TerrainKind *when_shut(const Level *level, Point at)
{
    const TerrainKind *const terrain = level_terrain(level, at);
    for (int32_t i = 0; i < level->items.count; i++)
        if (point_equal(level->items.at[i].at, at))
            return NULL;
    if (level_occupant(level, at))
        return NULL;
    return terrain->shuts_to ? terrain->shuts_to : terrain->closes_to;
}

/* Works the doors and gates in the area, even through walls. */
static void work_doors(const EffectContext *it, const TerrainKind *(*becomes)(const Level *, Point),
                       EventVerb verb)
{
    Level *const level = it->state->world.level;
    const Rect area = area_around(it->state, it->at, it->effect->radius);
    bool seen = false;
    FOR_EACH_CELL (at, area) {
        const TerrainKind *const after = becomes(level, at);
        if (!after || !point_within(it->at, at, it->effect->radius))
            continue;
        const TerrainKind *const door = verb == EVENT_SHUTS ? after : level_terrain(level, at);
        if (!seen && party_sees_cell(it->state, at)) {
            EMIT(it->state, verb, .at = at, .thing = door->name);
            seen = true;
        }
        if (level_cloud(level, at))
            level_clear_cloud(level, at);
        ground_change_terrain(it->state, at, after);
    }
}

void effect_open(const EffectContext *it)
{
    work_doors(it, when_opened, EVENT_OPENS);
}

void effect_shut(const EffectContext *it)
{
    work_doors(it, when_shut, EVENT_SHUTS);
}

void effect_say(const EffectContext *it)
{
    if (*it->effect->text)
        EMIT(it->state, EVENT_STORY, .thing = it->effect->text);
}

void effect_goal(const EffectContext *it)
{
    Level *const level = it->state->world.level;
    if (level->scene)
        text_format(level->goal, sizeof level->goal, "%s", it->effect->text);
}

void effect_win(const EffectContext *it)
{
    effect_say(it);
    party_end_run(it->state, OUTCOME_WON, (Phrase){""});
}
