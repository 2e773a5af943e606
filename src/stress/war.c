#include "stress/war.h"

#include <stdlib.h>
#include <string.h>

enum {
    SECTOR_CELLS = 16,
    ROUND_MS = 1000,  /* the scouts pass every soldier this often */
    BORDER_DEPTH = 8, /* as war_homeland() has it: nobody is placed nearer the enemy's */
    PLACE_TRIES = 256,
    HELD_UP_ACTIONS = 2,
    SIDESTEP_CELLS = 40,
    FETCH_AHEAD = 8,
};

/* Finds a free cell in the army's homeland; or anywhere, if that is hard. It fails only on a field
 * that has been filled from the console. */
static bool find_place(const War *war, Harness *harness, int32_t army, Point *at)
{
    const Grid *const grid = &war->level->grid;
    for (int32_t tries = 0; tries < 2 * PLACE_TRIES; tries++) {
        *at = rng_point(&harness->rng, grid_interior(grid));
        const int32_t depth = war_homeland(harness->options->seed, grid_bounds(grid), *at);
        if ((tries >= PLACE_TRIES || (army == 0 ? depth : -depth) >= BORDER_DEPTH) &&
            grid_has(grid, *at, GRID_OPEN) && !level_occupant(war->level, *at) &&
            !point_equal(*at, war->level->entry))
            return true;
    }
    return false;
}

static int32_t sector_of(const War *war, Point at)
{
    return at.y / SECTOR_CELLS * war->sectors.width + at.x / SECTOR_CELLS;
}

/* Each soldier is sent as far from the sighting as it stands from the middle of its sector, so that
 * they advance abreast. */
static void send_forward(const War *war, const Army *army, Actor *soldier)
{
    const Sighting target = army->targets[sector_of(war, soldier->at)];
    const Rect field = grid_interior(&war->level->grid);
    const Point goal = point(target.at.x + soldier->at.x % SECTOR_CELLS - SECTOR_CELLS / 2,
                             target.at.y + soldier->at.y % SECTOR_CELLS - SECTOR_CELLS / 2);
    if (target.who.value)
        actor_perceive(soldier, (Percept){target.who, rect_contains(field, goal) ? goal : target.at,
                                          .kind = PERCEPT_ALARM});
}

static bool is_short(const Army *army, const GameState *state)
{
    return army->recruits - state->fights.deaths[army->side] < army->strength;
}

/* The armies take turns, so that neither is always the first to act. */
static void reinforce(War *war, Harness *harness)
{
    GameState *const state = &harness->game->state;
    const Catalog *const catalog = harness->catalog;
    while (is_short(&war->armies[0], state) || is_short(&war->armies[1], state)) {
        for (int32_t i = 0; i < ARMY_COUNT; i++) {
            Army *const army = &war->armies[i];
            if (!is_short(army, state))
                continue;
            const MonsterKind *const kind =
                war_draw_kind(catalog, faction_of_side(catalog, army->side), &harness->rng);
            Point at;
            if (!find_place(war, harness, i, &at))
                return;
            Actor *const recruit = world_spawn(&state->world, war->level, kind, at);
            send_forward(war, army, recruit);
            war->armies[ARMY_COUNT - 1 - i].newest_enemy = recruit->id;
            army->recruits++;
        }
    }
}

/* The front has room for few, and the rest would queue behind it for ever. So one that is held up
 * is told to look somewhere else, for the enemy's latest recruit. */
static void send_elsewhere(const War *war, const Army *army, Actor *soldier, Rng *rng)
{
    const ActorId foe = army->newest_enemy;
    const Point goal = rng_point(rng, grid_around(&war->level->grid, soldier->at, SIDESTEP_CELLS));
    if (foe.value)
        actor_perceive(soldier, (Percept){foe, goal, .kind = PERCEPT_ALARM});
}

/* Notes where a soldier is. One that has seen a foe for itself, or is on its way, is left to it. */
static void scout(War *war, Actor *soldier, Rng *rng)
{
    const Memory *const memory = &soldier->memory;
    for (Army *army = war->armies; army < war->armies + ARMY_COUNT; army++) {
        if (soldier->side != army->side)
            continue;
        army->seen[sector_of(war, soldier->at)] = (Sighting){soldier->id, soldier->at};
        if (!memory->has_seen && soldier->blocked >= HELD_UP_ACTIONS)
            send_elsewhere(war, army, soldier, rng);
        else if (!memory->foe.value || memory->tried & TRIED_LOOKING)
            send_forward(war, army, soldier);
    }
}

/* Gives a sector the nearest of its own sighting and its neighbours'. */
static void take_nearest(const War *war, Sighting *sightings, int32_t index)
{
    const Point sector = rect_cell(war->sectors, index);
    const Point middle = point(sector.x * SECTOR_CELLS + SECTOR_CELLS / 2,
                               sector.y * SECTOR_CELLS + SECTOR_CELLS / 2);
    const Rect around = rect_overlap(rect_around(sector, 1), war->sectors);
    Sighting *const own = &sightings[index];
    FOR_EACH_CELL (at, around) {
        const Sighting other = sightings[at.y * war->sectors.width + at.x];
        if (other.who.value && (!own->who.value || point_distance_squared(other.at, middle) <
                                                       point_distance_squared(own->at, middle)))
            *own = other;
    }
}

/* A sweep each way carries the sightings to the sectors that have none. */
static void end_round(War *war)
{
    const int32_t count = rect_area(war->sectors);
    for (int32_t i = 0; i < ARMY_COUNT; i++) {
        Sighting *const seen = war->armies[i].seen;
        Sighting *const targets = war->armies[ARMY_COUNT - 1 - i].targets;
        memcpy(targets, seen, (size_t)count * sizeof *seen);
        memset(seen, 0, (size_t)count * sizeof *seen);
        for (int32_t j = 0; j < 2 * count; j++)
            take_nearest(war, targets, j < count ? j : 2 * count - 1 - j);
    }
}

/* Passes the share of the soldiers that falls between two times of one round. */
static void scout_between(War *war, Rng *rng, GameMs from_ms, GameMs to_ms)
{
    const Actors *const soldiers = &war->level->monsters;
    const int64_t end = to_ms * soldiers->count / ROUND_MS;
    for (int64_t i = from_ms * soldiers->count / ROUND_MS; i < end; i++) {
        if (i + FETCH_AHEAD < end)
            prefetch_bytes(soldiers->at[i + FETCH_AHEAD], offsetof(Actor, next_in_chain));
        scout(war, soldiers->at[i], rng);
    }
    if (to_ms == ROUND_MS)
        end_round(war);
}

static void tend(Harness *harness, void *context)
{
    War *const war = context;
    reinforce(war, harness);
    while (war->scouted_ms < game_now(harness->game).at_ms) {
        const GameMs from_ms = war->scouted_ms % ROUND_MS;
        const GameMs span_ms =
            min_i64(ROUND_MS - from_ms, game_now(harness->game).at_ms - war->scouted_ms);
        scout_between(war, &harness->rng, from_ms, from_ms + span_ms);
        war->scouted_ms += span_ms;
    }
}

bool war_begin(War *war, Harness *harness, int32_t monsters)
{
    const Faction *factions[ARMY_COUNT];
    if (!stress_war_factions(harness->catalog, factions))
        return false;
    const Rect field = war_field_for(monsters);
    harness_new_game(harness, false)->heroes[0].ignored = true;
    *war =
        (War){.level = synthetic_open(harness, 1, field.width, field.height),
              .sectors = {0, 0, field.width / SECTOR_CELLS + 1, field.height / SECTOR_CELLS + 1}};
    for (int32_t i = 0; i < ARMY_COUNT; i++)
        war->armies[i] =
            (Army){side_of_faction(harness->catalog, factions[i]), (monsters + i) / ARMY_COUNT,
                   .seen = MEM_NEW(Sighting, rect_area(war->sectors)),
                   .targets = MEM_NEW(Sighting, rect_area(war->sectors))};
    synthetic_hide_hero(war->level);
    synthetic_reserve(war->level, monsters);
    reinforce(war, harness);
    harness_enter(harness, war->level);
    /* One round finds the enemy, and the next sends everyone against it. */
    scout_between(war, &harness->rng, 0, ROUND_MS);
    scout_between(war, &harness->rng, 0, ROUND_MS);
    harness->tend = tend;
    harness->tend_context = war;
    return true;
}

void war_end(War *war, Harness *harness)
{
    harness->tend = NULL;
    for (int32_t i = 0; i < ARMY_COUNT; i++) {
        free(war->armies[i].seen);
        free(war->armies[i].targets);
    }
}
