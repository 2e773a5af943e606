#include "player/route.h"

#include <stdlib.h>

enum {
    TURNS_TO_SPARE = 3, /* of a flight, when a route over lava or a chasm ends */
    FLED_BERTH = 3,     /* cells round a hunter that was fled from */
    GLEANING_STEPS = 10 /* within which any missile is fetched */
};

void route_free(Router *router)
{
    free(router->search.steps);
    free(router->grid.cells);
    free(router->shunned);
    *router = (Router){0};
}

static void begin_at_hero(Router *router, const View *view, const Grid *grid, Ways ways)
{
    if (router->search.capacity < grid_area(grid)) {
        free(router->search.steps);
        router->search =
            search_over(MEM_NEW(uint32_t, search_words(grid_area(grid))), grid_area(grid));
    }
    search_begin(&router->search, grid, ways, view->hero.at);
}

bool route_can_come(Router *router, const View *view, const SeenMonster *monster)
{
    begin_at_hero(router, view, &view->known_map->grid, monster->kind->moves);
    return view_in_reach(view, monster->at) ||
           search_run(&router->search, &monster->at, SEARCH_UNBOUNDED, NULL) == SEARCH_FOUND;
}

void route_survey(Router *router, const View *view)
{
    begin_at_hero(router, view, &view->known_map->grid, WAY_WALK | WAY_DOORS);
    search_run(&router->search, NULL, SEARCH_UNBOUNDED, NULL);
}

static void remember_dangers(Router *router, const View *view)
{
    const Grid *const known = &view->known_map->grid;
    if (router->depth != view->depth || router->grid.width != known->width ||
        router->grid.height != known->height) {
        free(router->grid.cells);
        free(router->shunned);
        router->grid = (Grid){known->width, known->height, MEM_NEW(uint8_t, grid_area(known))};
        router->shunned = MEM_NEW(int32_t, grid_area(known));
        router->depth = view->depth;
    }
    const Rect near = rect_overlap(rect_around(view->hero.at, HERO_SIGHT_MAX), grid_bounds(known));
    FOR_EACH_CELL (at, near)
        if (fov_has_line(&view->fov, at))
            router->shunned[grid_index(known, at)] = 0;
    for (const Cloud *it = view->clouds; it < view->clouds + view->cloud_count; it++)
        if (peril_at(view, it->at).level != PERIL_NONE)
            router->shunned[grid_index(known, it->at)] = view_turn(view) + it->turns + 1;
}

static Ways ways_with(Conditions conditions)
{
    return peril_ways((Creature){.conditions = conditions});
}

int32_t route_steps_over(const View *view, const TerrainKind *terrain)
{
    const SeenHero *const hero = &view->hero;
    if (!terrain || !(terrain->passes & ways_with(hero->bonus.conditions)))
        return 0;
    if (terrain->passes & ways_with(0) ||
        terrain->passes &
            ways_with(bonus_of_hero(&hero->pack, &hero->talents, &(Statuses){0}).conditions))
        return STEPS_ENDLESS;
    int64_t turns = 0;
    for (int32_t i = 0; i < hero->statuses.count; i++)
        if (terrain->passes & ways_with(hero->statuses.at[i].kind->bonus.conditions))
            turns = max_i64(turns, hero->statuses.at[i].turns);
    const int32_t step_ms = max_i32(TURN_MS, bonus_pace(&hero->bonus, TURN_MS));
    return (int32_t)max_i64(0, (turns - TURNS_TO_SPARE) * TURN_MS / step_ms);
}

bool route_has_footing(const View *view, Point at)
{
    return route_steps_over(view, view_terrain(view, at)) == STEPS_ENDLESS;
}

/* What a survey is for, if not for an ordinary route. */
typedef enum {
    SURVEY_PLAIN,
    SURVEY_UNGUARDED, /* it keeps off a hoard's ground */
    SURVEY_ESCAPE,    /* it crosses the ground underfoot, however deadly */
    SURVEY_BARRIERS,  /* it crosses all but walls, to learn what is in the way */
} SurveyKind;

/* How many steps from the hero a route may still be on the terrain. */
static int32_t reach_over(const View *view, const TerrainKind *terrain, Caution caution,
                          SurveyKind kind)
{
    if (!terrain || (kind == SURVEY_UNGUARDED && terrain->guarded))
        return 0;
    if (kind == SURVEY_BARRIERS)
        return terrain_is_open(terrain) || terrain->opens_to ? STEPS_ENDLESS : 0;
    if (terrain->key && terrain->opens_to)
        return caution == CAUTION_LEAST && pack_find(&view->hero.pack, terrain->key) != NO_SLOT
                   ? STEPS_ENDLESS
                   : 0;
    const int32_t steps = route_steps_over(view, terrain);
    if (caution == CAUTION_MOST)
        return steps < STEPS_ENDLESS || terrain->on_enter.count > 0 || terrain->shunned ? 0 : steps;
    if (caution == CAUTION_USUAL && terrain->on_enter.count > 0 && *terrain->says)
        return 0;
    const bool wades = terrain == view_terrain(view, view->hero.at) &&
                       (kind == SURVEY_ESCAPE || terrain->passes & WAY_SWIM);
    return wades ? STEPS_ENDLESS : steps;
}

static void search_all(Router *router, const View *view)
{
    begin_at_hero(router, view, &router->grid, WAY_WALK | WAY_DOORS);
    search_run(&router->search, NULL, SEARCH_UNBOUNDED, NULL);
}

/* Closes the ground that the hero would reach only after a flight, say, had ended. That leaves the
 * distances of the nearer cells as they were. */
static void close_beyond_reach(Router *router, const View *view, const int32_t *reach)
{
    bool closed = false;
    for (int32_t i = 1; i < router->search.reached; i++) {
        const int32_t cell = router->search.queue[i];
        if (router->search.steps[cell] > (uint32_t)reach[view->known_map->tiles[cell]]) {
            router->grid.cells[cell] = 0;
            closed = true;
        }
    }
    if (closed)
        search_all(router, view);
}

static void close_round(Router *router, const View *view, Point centre)
{
    const Rect near = grid_around(&router->grid, centre, FLED_BERTH);
    if (!rect_contains(near, view->hero.at))
        FOR_EACH_CELL (at, near)
            router->grid.cells[grid_index(&router->grid, at)] = 0;
}

static void survey(Router *router, const View *view, Caution caution, SurveyKind kind,
                   const Fled *fled)
{
    const KnownMap *const known_map = view->known_map;
    const int32_t turn = caution == CAUTION_LEAST ? INT32_MAX : view_turn(view);
    const int32_t width = known_map->grid.width;
    int32_t reach[TERRAIN_KINDS_MAX + 1];
    uint8_t ways[TERRAIN_KINDS_MAX + 1];
    remember_dangers(router, view);
    for (int32_t tile = 0; tile <= view->catalog->terrain.count; tile++) {
        const TerrainKind *const terrain = catalog_terrain(view->catalog, (uint8_t)tile);
        reach[tile] = reach_over(view, terrain, caution, kind);
        ways[tile] = reach[tile] > 0 ? (uint8_t)(terrain_flags(terrain) | WAY_DOORS) : 0;
    }
    for (int32_t y = 1; y < known_map->grid.height - 1; y++)
        for (int32_t i = y * width + 1; i < (y + 1) * width - 1; i++)
            router->grid.cells[i] = router->shunned[i] > turn ? 0 : ways[known_map->tiles[i]];
    for (int32_t i = 0; i < known_map->traps.count && caution != CAUTION_LEAST; i++)
        if (!known_map->traps.at[i].of_hero)
            router->grid.cells[grid_index(&known_map->grid, known_map->traps.at[i].at)] = 0;
    for (int32_t i = 0; fled && i < fled->count; i++) {
        close_round(router, view, fled->at[i].met_at);
        close_round(router, view, fled->at[i].last_at);
    }
    search_all(router, view);
    close_beyond_reach(router, view, reach);
}

void route_survey_with(Router *router, const View *view, Caution caution)
{
    survey(router, view, caution, SURVEY_PLAIN, NULL);
}

/* The hero is on guarded ground, or on a cell such as a doorway that leads only to it. */
static bool is_inside_guarded(const View *view)
{
    bool way_out = false;
    for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
        const Point next = point_step(view->hero.at, dir);
        way_out |= grid_has(&view->known_map->grid, next, WAY_WALK | WAY_DOORS) &&
                   !view_terrain(view, next)->guarded;
    }
    return view_terrain(view, view->hero.at)->guarded || !way_out;
}

void route_survey_unguarded(Router *router, const View *view, Caution caution, const Fled *fled)
{
    survey(router, view, caution, is_inside_guarded(view) ? SURVEY_PLAIN : SURVEY_UNGUARDED, fled);
}

static bool is_trail(const View *view, Point at)
{
    const TerrainKind *const terrain = view_terrain(view, at);
    return terrain && terrain->trail;
}

/* Where a trail leads into the unknown, rather than passing beside it. */
static bool is_trail_end(const View *view, Point at)
{
    int32_t neighbours = 0;
    if (!is_trail(view, at))
        return false;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        neighbours += is_trail(view, point_step(at, dir));
    return neighbours <= 1;
}

/* The unexplored part of the way counts double, since it will not be straight. */
static bool find_edge(const Router *router, const View *view, Point goal,
                      bool (*suits)(const View *view, Point at), Point *found)
{
    int32_t least = INT32_MAX;
    for (int32_t i = 1; i < router->search.reached; i++) {
        const Point at = search_cell(&router->search, i);
        const int32_t cost = search_distance(&router->search, at) + 2 * point_steps(at, goal);
        if (cost < least && route_borders_unknown(view, at) && suits(view, at)) {
            least = cost;
            *found = at;
        }
    }
    return least != INT32_MAX;
}

/* Surveys for the most cautious way. `*to` becomes the end of a trail, if that is the way. */
static Dir find_way(Router *router, const View *view, Point *to)
{
    const TerrainKind *const goal = view_terrain(view, *to);
    const bool has_trail = goal && goal->leads == LEADS_OUT && !point_equal(*to, view->hero.at) &&
                           !(view->hero.bonus.conditions & CONDITION_BLIND);
    Dir dir = DIR_NONE;
    for (Caution caution = CAUTION_MOST; caution < CAUTION_COUNT && dir == DIR_NONE; caution++) {
        route_survey_with(router, view, caution);
        if (has_trail && route_step(router, *to) == DIR_NONE &&
            !find_edge(router, view, *to, is_trail_end, to))
            find_edge(router, view, *to, is_trail, to);
        dir = route_step(router, *to);
    }
    return dir;
}

Dir route_toward(Router *router, const View *view, Point to)
{
    return find_way(router, view, &to);
}

static bool meets_anyone(const View *view, Dir dir)
{
    return view_monster_at(view, point_step(view->hero.at, dir)) || route_foe_struck(view, dir);
}

/* Only a step that is as good will do: the hero would lose sight of whoever was in the way on a
 * longer way round, and turn back. */
Dir route_step_past(Router *router, const View *view, Point to)
{
    const Dir straight = route_step(router, to);
    if (straight == DIR_NONE || !meets_anyone(view, straight))
        return straight;
    const int32_t left = search_distance(&router->search, to) - 1;
    search_begin(&router->search, &router->grid, WAY_WALK | WAY_DOORS, to);
    search_run(&router->search, NULL, SEARCH_UNBOUNDED, NULL);
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        if (grid_can_step(&router->grid, view->hero.at, dir, WAY_WALK | WAY_DOORS) &&
            search_distance(&router->search, point_step(view->hero.at, dir)) == left &&
            !meets_anyone(view, dir))
            return dir;
    return straight;
}

Dir route_travel_step(Router *router, const View *view, Point to)
{
    return find_way(router, view, &to) == DIR_NONE ? DIR_NONE : route_step_past(router, view, to);
}

const SeenMonster *route_foe_struck(const View *view, Dir dir)
{
    const Item *const weapon = pack_equipped(&view->hero.pack, ITEM_WEAPON);
    const Point next = point_step(view->hero.at, dir);
    const SeenMonster *met = view_monster_at(view, next);
    if (!met && weapon && weapon->kind->style & (STYLE_OF_REACH | STYLE_OF_LUNGE) &&
        view_terrain(view, next) && terrain_is_open(view_terrain(view, next)) &&
        grid_in_reach(&view->known_map->grid, next, point_step(next, dir))) {
        met = view_monster_at(view, point_step(next, dir));
        met = met && !met->unseen ? met : NULL;
    }
    return met && met->attitude == ATTITUDE_FOE ? met : NULL;
}

bool route_must_escape(const View *view)
{
    const Point at = view->hero.at;
    const TerrainKind *const ground = view_terrain(view, at);
    const Cloud *const cloud = view_cloud(view, at);
    return (cloud && peril_at(view, at).name == cloud->kind->name) ||
           (route_steps_over(view, ground) == 0 && !(ground->passes & WAY_SWIM));
}

Dir route_escape(Router *router, const View *view)
{
    survey(router, view, CAUTION_LEAST, SURVEY_ESCAPE, NULL);
    for (int32_t i = 1; i < router->search.reached; i++) {
        const Point at = search_cell(&router->search, i);
        if (peril_at(view, at).level == PERIL_NONE && route_has_footing(view, at) &&
            router->shunned[grid_index(&router->grid, at)] <= view_turn(view))
            return route_step_past(router, view, at);
    }
    return DIR_NONE;
}

static bool route_exists(const Router *router, Point to)
{
    return rect_contains(grid_bounds(router->search.grid), to) &&
           search_distance(&router->search, to) != SEARCH_UNREACHED;
}

Dir route_step(const Router *router, Point to)
{
    if (!route_exists(router, to))
        return DIR_NONE;
    const Path path = search_path_from_source(&router->search, to);
    return path.length > 0 ? path_dir(&path, 0) : DIR_NONE;
}

bool route_borders_unknown(const View *view, Point at)
{
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        if (!view->known_map->tiles[grid_index(&view->known_map->grid, point_step(at, dir))])
            return true;
    return false;
}

/* More of a missile is worth a step for each percent that it adds to the hero's stock. */
static bool is_worth_the_walk(const Pack *pack, const Item *item, int32_t steps)
{
    const int32_t slot = item->kind->type == ITEM_MISSILE ? pack_find(pack, item->kind) : NO_SLOT;
    return slot == NO_SLOT || steps <= GLEANING_STEPS + 100 * item->count / pack->slots[slot].count;
}

const FloorItem *route_find_wanted(const Router *router, const View *view, bool fitting)
{
    const Pack *const pack = &view->hero.pack;
    const FloorItem *found = NULL;
    int32_t nearest = INT32_MAX;
    for (int32_t i = 0; i < view->known_map->items.count; i++) {
        const FloorItem *const lying = &view->known_map->items.at[i];
        const int32_t distance = search_distance(&router->search, lying->at);
        if (distance >= 0 && distance < nearest && pack_wants(pack, lying) &&
            is_worth_the_walk(pack, &lying->item, distance) && route_has_footing(view, lying->at) &&
            fitting == (lying->item.kind->type == ITEM_GOLD ||
                        pack_slot_for(pack, &lying->item) != NO_SLOT)) {
            nearest = distance;
            found = lying;
        }
    }
    return found;
}

/* Items come first, however far: turning back for them later would be a longer walk. */
static bool find_unexplored(const Router *router, const View *view, bool needs_footing,
                            Point *found)
{
    const FloorItem *const lying = route_find_wanted(router, view, true);
    if (lying)
        *found = lying->at;
    for (int32_t i = 1; i < router->search.reached && !lying; i++) {
        *found = search_cell(&router->search, i);
        if (route_borders_unknown(view, *found) && !*view_terrain(view, *found)->says &&
            (!needs_footing || route_has_footing(view, *found) || view_terrain(view, *found)->key))
            return true;
    }
    return lying != NULL;
}

bool route_find_unexplored(const Router *router, const View *view, Point *found)
{
    return find_unexplored(router, view, true, found);
}

const TerrainKind *route_find_barrier(Router *router, const View *view)
{
    const TerrainKind *barrier = NULL;
    Point at;
    survey(router, view, CAUTION_LEAST, SURVEY_BARRIERS, NULL);
    if (!find_unexplored(router, view, false, &at))
        return NULL;
    for (; !point_equal(at, view->hero.at);
         at = point_step(at, search_downhill(&router->search, at)))
        barrier = route_has_footing(view, at) ? barrier : view_terrain(view, at);
    return barrier;
}

Point route_as_far_as_known(Router *router, const View *view, Point goal)
{
    const TerrainKind *const terrain = view_terrain(view, goal);
    Point edge = goal;
    if ((terrain && terrain->leads == LEADS_NOWHERE) || point_equal(goal, view->hero.at) ||
        route_toward(router, view, goal) != DIR_NONE)
        return goal;
    for (Caution caution = CAUTION_MOST; caution < CAUTION_LEAST; caution++) {
        route_survey_with(router, view, caution);
        if (find_edge(router, view, goal, route_has_footing, &edge))
            break;
    }
    return edge;
}

static bool find_stairs(const Router *router, const View *view, Leads leads, Point *found)
{
    for (int32_t i = 0; i < router->search.reached; i++) {
        *found = search_cell(&router->search, i);
        if (view_terrain(view, *found)->leads == leads)
            return true;
    }
    return false;
}

bool route_locate_stairs(const View *view, Leads leads, Point *found)
{
    for (int32_t i = 0; i < view->catalog->terrain.count; i++) {
        const TerrainKind *const terrain = &view->catalog->terrain.at[i];
        if (terrain->leads == leads &&
            known_map_locate(view->known_map, view->catalog, terrain, found))
            return true;
    }
    return false;
}

bool route_choose_stairs(Router *router, const View *view, Leads leads, Point *found)
{
    const bool escaping = view_party_has_prize(view);
    route_survey_with(router, view, CAUTION_LEAST);
    return (escaping && route_locate_stairs(view, LEADS_OUT, found)) ||
           find_stairs(router, view, leads, found) || route_locate_stairs(view, leads, found) ||
           route_locate_stairs(view, LEADS_OUT, found);
}
