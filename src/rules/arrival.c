/* Takes the party to another level, with the monsters that follow. */
#include "catalog/fork.h"
#include "rules/belief.h"
#include "rules/combat.h"
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/ground.h"
#include "rules/hero.h"
#include "rules/move.h"
#include "rules/recovery.h"
#include "rules/wiring.h"

enum { FOLLOWERS_MAX = 8, HEEL_STEPS = 2, ALLY_HEEL_STEPS = 5, LANDING_CELLS = 60 };

static void announce_depth(GameState *state, int32_t depth)
{
    const Region *const region = state->world.level->region;
    if (fork_main_way(region)->from_depth != depth) {
        EMIT(state, EVENT_DESCENDS, .amount = depth);
        return;
    }
    EMIT(state, EVENT_ENTERED_REGION, .thing = region->name);
    if (*region->welcome)
        EMIT(state, EVENT_STORY, .thing = region->welcome);
}

/* All the experience that coming as far as this depth has given. */
static int32_t experience_by(const Catalog *catalog, int32_t depth)
{
    const int64_t whole = depth > 1 ? fighter_experience_for(catalog, depth) : 0;
    return (int32_t)min_i64(whole * catalog->rules.depth_experience / 100, AMOUNT_MAX);
}

static void announce_offer(GameState *state)
{
    const FloorItems *const items = &state->world.level->items;
    bool offered = false;
    for (int32_t i = 0; i < items->count; i++)
        offered |= items->at[i].offered;
    if (offered)
        EMIT(state, EVENT_TALISMANS_OFFERED, .amount = 0);
}

static void reach_new_depth(GameState *state, int32_t depth)
{
    const Catalog *const catalog = state->world.catalog;
    announce_depth(state, depth);
    announce_offer(state);
    membership_raise_fallen(state);
    for (int32_t i = 0; i < state->party.count; i++) {
        Player *const player = &state->party.players[i];
        hero_gain_experience(state, player->hero,
                             experience_by(catalog, depth) -
                                 experience_by(catalog, player->summary.deepest));
        player->summary.deepest = depth;
    }
}

/* A scene is for trying things out, so every item in it is known, and it is never ranked. */
static void begin_scene(GameState *state, const SceneKind *scene)
{
    const Catalog *const catalog = state->world.catalog;
    for (int32_t i = 0; i < catalog->items.count; i++)
        appearance_identify(state, &catalog->items.at[i]);
    for (int32_t i = 0; i < state->party.count; i++) {
        Player *const player = &state->party.players[i];
        player->summary.deepest = scene->depth;
        player->summary.unranked = true;
        if (scene->mapped)
            hero_reveal_level(state, player->hero);
    }
}

static void begin_known_map(GameState *state, const Level *level)
{
    KnownMap *const known_map = &state->party.known_maps[level->depth];
    known_map_init(known_map, level->grid.width, level->grid.height);
    if (!level->scene && level->region->charts_exit)
        known_map_mark(known_map, level->catalog, level->exit, level_terrain(level, level->exit));
}

typedef struct {
    Level *from;
    Actor *at[FOLLOWERS_MAX];
    bool in_reach[FOLLOWERS_MAX];
    int32_t count;
} Followers;

/* Whether it could come beside the hero in twice that many steps, and then tread the stairs. */
static bool has_way_to(Level *level, const Actor *monster, const Actor *hero, int32_t steps)
{
    Search *const search = &level->search;
    if (!(level_terrain(level, hero->at)->passes & actor_ways(monster)))
        return false;
    search_begin(search, &level->grid, actor_ways(monster), monster->at);
    search_run(search, NULL, rect_area(rect_around(monster->at, 2 * steps)), NULL);
    for (int32_t i = 0; i < search->reached; i++) {
        const Point at = search_cell(search, i);
        if (search_distance(search, at) <= 2 * steps && grid_in_reach(&level->grid, at, hero->at))
            return true;
    }
    return false;
}

static bool is_at_heel(GameState *state, const Actor *monster)
{
    const Actor *const hero = party_nearest(state, monster->at);
    const bool hunts =
        monster->orders.target.value == hero->id.value && monster->orders.intent == INTENT_ENGAGE;
    const int32_t steps = monster->side == hero->side ? ALLY_HEEL_STEPS : (hunts ? HEEL_STEPS : 0);
    return !monster->asleep && !actor_has(monster, CONDITION_ROOTED | CONDITION_STUNNED) &&
           sight_between(&state->world.level->grid, monster->at, hero->at, steps) &&
           has_way_to(state->world.level, monster, hero, steps);
}

static Followers gather_followers(GameState *state)
{
    Followers followers = {state->world.level};
    const Actors *const monsters = &followers.from->monsters;
    for (int32_t i = 0; i < monsters->count && followers.count < FOLLOWERS_MAX; i++) {
        Actor *const monster = monsters->at[i];
        if (!is_at_heel(state, monster))
            continue;
        followers.in_reach[followers.count] = grid_in_reach(&followers.from->grid, monster->at,
                                                            party_nearest(state, monster->at)->at);
        followers.at[followers.count++] = monster;
    }
    return followers;
}

/* Puts a follower on the free ground nearest the hero. If there is none, it stays behind. One that
 * had the hero in reach may strike at once, or hopping up and down would keep its blows off. */
static void bring_follower(GameState *state, Level *from, Actor *monster, const Actor *hero,
                           bool in_reach)
{
    Level *const level = state->world.level;

    search_begin(&level->search, &level->grid, WAY_WALK, hero->at);
    search_run(&level->search, NULL, LANDING_CELLS, NULL);
    for (int32_t i = 1; i < level->search.reached && level->monsters.count < LEVEL_MONSTERS_MAX;
         i++) {
        const Point at = search_cell(&level->search, i);
        if (!level_is_free(level, at, actor_ways(monster)))
            continue;
        if (enmity_between(&from->enmity, monster->side, hero->side))
            side_add_enmity(&level->enmity, monster->side, hero->side);
        Actor *const arrived = world_transfer(&state->world, monster, from, level, at);
        if (are_enemies(state, arrived, hero))
            belief_tell(state, arrived, hero->id, (Belief){hero->at, true}, PERCEPT_ALARM);
        if (in_reach)
            arrived->strikes_from_ms = 0;
        EMIT(state, EVENT_FOLLOWS, arrived);
        ground_note_landing(state, arrived);
        level_sweep(from);
        return;
    }
}

/* Once a fork's way has been entered, its stairs are the exit of the level above, and the only one.
 */
static void close_way_not_taken(GameState *state, Level *level)
{
    const Catalog *const catalog = level->catalog;
    const Region *const taken = fork_below(catalog, level->depth).ways[0]
                                    ? world_region(&state->world, level->depth + 1)
                                    : NULL;
    const TerrainKind *const closed =
        catalog->rules.stairs_closed ? catalog->rules.stairs_closed : level->region->floor;
    KnownMap *const known_map = &state->party.known_maps[level->depth];
    for (int32_t i = 0; taken && i < grid_area(&level->grid); i++) {
        const Point at = grid_point(&level->grid, i);
        const Region *const way = fork_way_down(catalog, level->depth, level_terrain(level, at));
        if (way == taken)
            level->exit = at;
        if (!way || way == taken)
            continue;
        level_set_terrain(level, at, closed);
        if (known_map->tiles && known_map_terrain(known_map, catalog, at))
            known_map_mark(known_map, catalog, at, closed);
    }
}

const Region *rules_region_ahead(GameState *state)
{
    const Region *const settled = world_region(&state->world, state->travel_to);
    if (settled || state->travel_way)
        return settled ? settled : state->travel_way;
    const Fork fork = fork_at(state->world.catalog, state->travel_to);
    return fork.ways[state->faller ? rng_below(&state->world.rng, FORK_WAYS) : 0];
}

static void note_bosses_passed(GameState *state)
{
    const Level *const left = state->world.level;
    for (int32_t i = 0; i < left->monsters.count; i++)
        for (int32_t j = 0; j < state->party.count && left->monsters.at[i]->kind->boss; j++)
            summary_note_boss(&state->party.players[j].summary, left->monsters.at[i]->kind,
                              left->depth, false);
}

/* Moves a hero who fell to where it lands, and brings the rest of the party there. */
static void gather_at(GameState *state, Actor *faller, Point landing)
{
    World *const world = &state->world;
    Hero *const end = world->heroes + world->hero_count;
    for (Hero *hero = world->heroes; hero < end; hero++)
        if (&hero->body != faller && is_alive(&hero->body))
            level_set_occupant(world->level, hero->body.at, NULL);
    level_move(world->level, faller, landing);
    for (Hero *hero = world->heroes; hero < end; hero++)
        if (&hero->body != faller && is_alive(&hero->body))
            world_place_hero(world, hero);
}

void rules_arrive(GameState *state, Level *level)
{
    const bool from_below = state->world.level && state->world.level->depth > level->depth;
    const bool first_visit =
        state->world.levels[level->depth] != level || !state->party.known_maps[level->depth].tiles;
    const bool by_stairs = state->world.level && state->travel_to && !state->faller;
    const Followers followers = by_stairs ? gather_followers(state) : (Followers){0};
    if (state->world.level && !from_below)
        note_bosses_passed(state);
    close_way_not_taken(state, level);
    Point landing = from_below ? level->exit : level->entry;
    if (state->world.level)
        missile_drop_all(state);
    world_enter(&state->world, level, landing);
    if (state->faller && is_alive(state->faller) &&
        reachable_far_spot(state, HERO_WAYS, landing, 0, INT32_MAX, &landing))
        gather_at(state, state->faller, landing);
    if (first_visit)
        begin_known_map(state, level);
    for (int32_t i = 0; i < state->party.count; i++)
        summary_enter(&state->party.players[i].summary, level->region);
    if (first_visit && !level->scene && level->region->tide > 0)
        hero_reveal_level(state, party_player(state, party_nearest(state, landing))->hero);
    if (level->scene)
        begin_scene(state, level->scene);
    else if (level->depth > party_player(state, party_nearest(state, landing))->summary.deepest)
        reach_new_depth(state, level->depth);
    else
        EMIT(state, EVENT_RETURNS, .amount = level->depth);
    if (first_visit)
        wiring_notice(state,
                      (Occurrence){TRIGGER_STARTED, party_nearest(state, landing), .at = landing});
    recovery_catch_up(state, party_nearest(state, landing));
    for (int32_t i = 0; i < followers.count; i++)
        bring_follower(state, followers.from, followers.at[i], party_nearest(state, landing),
                       followers.in_reach[i]);
    if (state->faller)
        ground_note_landing(state, state->faller);
    for (int32_t i = 0; i < state->party.count; i++)
        state->party.players[i].ping_until_ms = 0;
    state->travel_to = 0;
    state->travel_way = NULL;
    state->faller = NULL;
    for (int32_t i = 0; i < state->party.count && first_visit; i++)
        reaction_run(state, &state->party.players[i].hero->body, TRIGGER_ARRIVED, NULL);
    state->sight_stale = true;
    rules_settle(state);
}
