/* Places squads, each in a clearing dug for it, and makes squads of the monsters in a vault. */
#include "mapgen/builder.h"

#include <stdlib.h>

enum {
    CLEARING_WIDTH = 11,
    CLEARING_HEIGHT = 7,
    SITE_TRIES = 100,
    SITE_HAZARDS_MAX = 4,
    /* A squad's least distance from the entry, which leaves its members out of sight of it. */
    SITE_ENTRY_STEPS = ARRIVAL_SIGHT_STEPS + 2,
    SPACING_STEPS = 12, /* from other monsters; further is no better */
    SPACING_WEIGHT = 8, /* cells of open ground that one step of spacing is worth */
    DETOUR_WEIGHT = 2,
    MUSTER_CELLS = 60,
    LEADER_BUCKET_MAX = 1,
};

static Rect clearing_at(Point centre)
{
    return (Rect){centre.x - CLEARING_WIDTH / 2, centre.y - CLEARING_HEIGHT / 2, CLEARING_WIDTH,
                  CLEARING_HEIGHT};
}

static bool is_plain_ground(const Builder *builder, Point at)
{
    return builder_can_change(builder, at) && grid_has(&builder->level->grid, at, WAY_WALK) &&
           !level_terrain(builder->level, at)->on_enter.count &&
           !(*cell_flags(builder, at) & CELL_TRAP);
}

/* Counts the water, lava and chasm near a cell, which digging leaves as they are. */
static int32_t count_hazards(const Builder *builder, Point at)
{
    const Rect near = rect_around(at, 2);
    int32_t count = 0;
    FOR_EACH_CELL (spot, near) {
        const TerrainKind *const terrain = level_terrain(builder->level, spot);
        count += terrain_is_open(terrain) && !terrain_is_walkable(terrain);
    }
    return count;
}

static bool is_site(const Builder *builder, Point at)
{
    return is_plain_ground(builder, at) &&
           point_steps(at, builder->level->entry) >= SITE_ENTRY_STEPS &&
           rect_contains(rect_grown(builder->interior, -2), at) &&
           !builder_overlaps_vault(builder, rect_around(at, 2)) &&
           count_hazards(builder, at) <= SITE_HAZARDS_MAX;
}

static int32_t spacing_at(const Level *level, Point at)
{
    int32_t least = SPACING_STEPS;
    for (int32_t i = 0; i < level->monsters.count; i++)
        least = min_i32(least, point_steps(at, level->monsters.at[i]->at));
    return least;
}

static int32_t openness_at(const Builder *builder, Point at)
{
    int32_t count = 0;
    for (int32_t i = 0; i < CLEARING_WIDTH * CLEARING_HEIGHT; i++)
        count += is_plain_ground(builder, rect_cell(clearing_at(at), i));
    return count;
}

/* The best of some random sites: open already, and far from other monsters. (0, 0) if none. */
static Point find_open_site(Builder *builder)
{
    Point best = {0};
    int32_t best_score = INT32_MIN;
    for (int32_t i = 0; i < SITE_TRIES; i++) {
        const Point at = populate_random_spot(builder);
        if (!is_site(builder, at))
            continue;
        const int32_t score =
            openness_at(builder, at) + SPACING_WEIGHT * spacing_at(builder->level, at);
        best = score > best_score ? at : best;
        best_score = max_i32(score, best_score);
    }
    return best;
}

/* The site that a hero bound for the exit comes to first, or nearly. (0, 0) if there is none. */
static Point find_early_site(Builder *builder)
{
    const Level *const level = builder->level;
    int32_t *const to_exit = MEM_NEW(int32_t, builder->spots.count);
    const Search *search = builder_flood(builder, level->exit);
    for (int32_t i = 0; i < builder->spots.count; i++)
        to_exit[i] = search_distance(search, builder->spots.at[i]);
    search = builder_flood(builder, level->entry);
    Point best = {0};
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < builder->spots.count; i++) {
        const Point at = builder->spots.at[i];
        const int32_t walk = search_distance(search, at);
        const int64_t at_best = walk + DETOUR_WEIGHT * ((int64_t)walk + to_exit[i] - SPACING_STEPS);
        if (at_best >= least || !is_site(builder, at))
            continue;
        const int32_t cost = walk + DETOUR_WEIGHT * (walk + to_exit[i] - spacing_at(level, at));
        best = cost < least ? at : best;
        least = min_i32(cost, least);
    }
    free(to_exit);
    return best;
}

static bool adjoins_ground(const Builder *builder, Point at)
{
    for (Dir dir = DIR_N; dir < DIR_NE; dir++)
        if (is_plain_ground(builder, point_step(at, dir)))
            return true;
    return false;
}

/* Turns the rock, doors and thickets of an area to floor, but leaves water, lava and chasms. It
 * digs only beside ground, so that no new floor is cut off. Returns whether it dug any. */
static bool widen(Builder *builder, Rect area)
{
    bool dug = false;
    FOR_EACH_CELL (at, area) {
        if (!builder_can_change(builder, at) || !builder_is_in_oval(area, at))
            continue;
        const TerrainKind *const terrain = level_terrain(builder->level, at);
        *cell_flags(builder, at) |= CELL_CLEARING;
        if ((!terrain_is_open(terrain) || !terrain->clear) && terrain != builder->region->floor &&
            adjoins_ground(builder, at)) {
            builder_lay(builder, at, builder->region->floor);
            dug = true;
        }
    }
    return dug;
}

static bool can_hold_pillar(const Builder *builder, Point at)
{
    for (Dir dir = DIR_N; dir <= DIR_NONE; dir++)
        if (!is_plain_ground(builder, point_step(at, dir)))
            return false;
    return !level_occupant(builder->level, at) && !(*cell_flags(builder, at) & CELL_ITEM);
}

/* Removes the doors that the digging has left without a wall on each side. */
static void remove_loose_doors(Builder *builder, Rect area)
{
    FOR_EACH_CELL (at, area) {
        if (!builder_can_change(builder, at) ||
            !builder_is_terrain(builder, at, builder->region->door))
            continue;
        int32_t ways = 0;
        for (Dir dir = DIR_N; dir < DIR_NE; dir++)
            ways += is_passable(builder, point_step(at, dir));
        if (ways > 2)
            builder_lay(builder, at, builder->region->floor);
    }
}

/* A clearing is an oval with room to sidestep, and two pillars to be chased round. */
static void dig_clearing(Builder *builder, Point centre)
{
    const Region *const region = builder->region;
    const Rect area = clearing_at(centre);
    while (widen(builder, area))
        continue;
    remove_loose_doors(builder, rect_grown(area, 1));
    const int32_t slant = rng_between(&builder->rng, -1, 1);
    for (int32_t side = -1; side <= 1; side += 2) {
        const Point at = point(centre.x + 3 * side, centre.y + slant * side);
        if (can_hold_pillar(builder, at))
            builder_lay(builder, at, region->pillar ? region->pillar : region->wall);
    }
    populate_gather_spots(builder);
}

/* Returns NULL if there is no room near the site. */
static Actor *muster(Builder *builder, const Marker *marker, const MonsterKind *kind, Point site)
{
    Search *const search = &builder->level->search;
    search_begin(search, &builder->level->grid, WAY_WALK, site);
    search_run(search, NULL, MUSTER_CELLS, NULL);
    for (int32_t i = 0; i < search->reached; i++) {
        const Point at = search_cell(search, i);
        if (!(*cell_flags(builder, at) & CELL_VAULT) && populate_suits_monster(builder, at, kind))
            return spawn_monster(builder, marker, kind, at);
    }
    return NULL;
}

/* 0, which is no squad, once a level's numbers have run out. */
static uint8_t next_squad_number(Builder *builder)
{
    return builder->squads < UINT8_MAX ? ++builder->squads : 0;
}

/* Squads grow with the party. A fraction of a follower is a chance of one. */
static int32_t count_members(Builder *builder, const SquadMember *member)
{
    const int32_t growth = builder->catalog->rules.party_squads * (builder->world->hero_count - 1);
    const int32_t hundredths = rng_roll(&builder->rng, member->count) * (100 + growth);
    return hundredths / 100 + (hundredths % 100 && rng_percent(&builder->rng, hundredths % 100));
}

static void place_squad(Builder *builder, const Squad *squad, Point site)
{
    Level *const level = builder->level;
    Marker marker = PLAIN_MARKER;
    marker.found = squad->found;
    marker.rounds = squad->rounds;
    marker.stays = true;
    Actor *const leader = muster(builder, &marker, squad->leader, site);
    if (!leader)
        return;
    const int32_t first = level->monsters.count;
    marker.found = leader->asleep ? FOUND_ASLEEP : FOUND_AWAKE;
    marker.rounds = 0;
    marker.stays = !squad->rounds;
    for (int32_t i = 0; i < squad->members.count; i++)
        for (int32_t left = count_members(builder, &squad->members.at[i]); left > 0; left--)
            muster(builder, &marker, squad->members.at[i].monster, site);
    level_enlist(level, leader, level->monsters.count > first ? next_squad_number(builder) : 0);
    leader->leads = leader->squad != 0;
    for (int32_t i = first; i < level->monsters.count; i++) {
        Actor *const member = level->monsters.at[i];
        level_enlist(level, member, leader->squad);
        member->route = squad->rounds ? leader->route : member->route;
    }
}

static void add_squad(Builder *builder, const Squad *squad)
{
    Blueprint *const blueprint = builder->blueprint;
    if (!squad || blueprint->squad_count == LEVEL_SQUADS_MAX)
        return;
    const Point site = squad->early ? find_early_site(builder) : find_open_site(builder);
    if (!is_chosen(site))
        return;
    blueprint->squads[blueprint->squad_count++] = (PlacedSquad){squad, site};
    dig_clearing(builder, site);
    const Ground *const ground = squad->early ? NULL : pick_ground(builder, squad);
    if (ground)
        grounds_lay(builder, ground, site);
    stairs_clear_arrival(builder->level);
    place_squad(builder, squad, site);
}

void squads_place(Builder *builder)
{
    const Catalog *const catalog = builder->catalog;
    for (int32_t i = 0; i < catalog->squads.count; i++)
        if (catalog_stands_for(catalog, builder->level->depth, catalog->squads.at[i].certain_at) &&
            fork_admits(builder->region, &catalog->squads.at[i].habitat))
            add_squad(builder, &catalog->squads.at[i]);
    const int32_t wanted = rng_roll(&builder->rng, builder->region->squads);
    for (int32_t i = builder->blueprint->squad_count; i < wanted; i++)
        add_squad(builder, pick_squad(builder));
}

/* A boss leads before all others, and otherwise the cleverest does. */
static bool outranks(const Actor *one, const Actor *other)
{
    return one->kind->unique != other->kind->unique ? one->kind->unique
                                                    : actor_iq(one) > actor_iq(other);
}

static void enlist_side(Builder *builder, int32_t first)
{
    const Actors *const monsters = &builder->level->monsters;
    Actor *const founder = monsters->at[first];
    Actor *leader = founder;
    for (int32_t i = first + 1; i < monsters->count; i++) {
        Actor *const mate = monsters->at[i];
        if (mate->side != founder->side)
            continue;
        level_enlist(builder->level, founder,
                     founder->squad ? founder->squad : next_squad_number(builder));
        level_enlist(builder->level, mate, founder->squad);
        leader = outranks(mate, leader) ? mate : leader;
    }
    leader->leads =
        leader->squad && catalog_bucket(builder->catalog, leader->kind->iq) <= LEADER_BUCKET_MAX;
}

void squads_choose_leaders(Level *level)
{
    Actor *leaders[SCENE_SQUADS_MAX + 1] = {NULL};
    for (int32_t i = 0; i < level->monsters.count; i++) {
        Actor *const monster = level->monsters.at[i];
        Actor **const leader = &leaders[monster->squad];
        *leader = !*leader || outranks(monster, *leader) ? monster : *leader;
    }
    for (int32_t squad = 1; squad <= SCENE_SQUADS_MAX; squad++)
        if (leaders[squad])
            leaders[squad]->leads = true;
}

void squads_enlist(Builder *builder, int32_t first)
{
    const Actors *const monsters = &builder->level->monsters;
    for (int32_t i = first; i < monsters->count && dice_max(builder->region->squads) > 0; i++)
        if (!monsters->at[i]->squad)
            enlist_side(builder, i);
}
