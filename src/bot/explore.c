/* Getting about: loot, the unknown, the prize and the stairs. A path is kept to for as long as it
 * holds, since what is in view changes at each step, and planning afresh would dither. */
#include "bot/decision.h"
#include "bot/valuation.h"
#include "player/route.h"

enum { BALK_TURNS = 20, WADE_TURNS = 12, NEAR_GUESS_STEPS = 8, CROWDED_STEPS = 3 };

/* Whether one who is no enemy could change places with the hero. */
static bool gives_way(const View *view, const SeenMonster *monster)
{
    return (view_terrain(view, view->hero.at)->passes & monster->kind->moves) != 0;
}

/* It waits a while for a cloud to clear, and then goes through. */
static bool step(Decision *turn, Dir dir)
{
    const View *const view = turn->view;
    LevelVisit *const visit = turn->visit;
    const Point to = point_step(view->hero.at, dir);
    const SeenMonster *const other = view_monster_at(view, to);
    if (dir == DIR_NONE)
        return false;
    if (other && other->attitude != ATTITUDE_FOE &&
        (turn_has(turn, CONDITION_ROOTED) || !gives_way(view, other)))
        return turn_wait(turn);
    if (other || !turn_is_careful(turn) || view_peril(view, to).level == PERIL_NONE) {
        visit->balked_turns = 0;
        return turn_move(turn, dir);
    }
    const bool can_wait = view_cloud(view, to) && !turn->frantic &&
                          turn->now >= visit->wades_until &&
                          !(turn->running && turn->forecast.count) &&
                          view_peril(view, view->hero.at).level == PERIL_NONE;
    if (can_wait && visit->balked_turns++ < BALK_TURNS)
        return turn_wait(turn);
    visit->wades_until = turn->now + (visit->purpose == PURPOSE_FIGHT ? 0 : WADE_TURNS);
    return turn_move(turn, dir);
}

bool explore_set_out(Decision *turn, Purpose purpose, SafePathQuery query)
{
    if (!safe_path_find(&turn->bot->path, turn->view, query))
        return false;
    turn->visit->purpose = purpose;
    return step(turn, safe_path_next(&turn->bot->path, turn->view));
}

static bool carry_on(Decision *turn, Purpose purpose)
{
    const View *const view = turn->view;
    if (turn->visit->purpose != purpose)
        return false;
    const Dir dir = safe_path_next(&turn->bot->path, view);
    const Point to = point_step(view->hero.at, dir);
    const Cloud *const cloud = view_cloud(view, to);
    return !view_monster_at(view, to) && !(cloud && cloud->kind->harmful) && step(turn, dir);
}

static Point goal_of(const Decision *turn)
{
    return safe_path_goal(&turn->bot->path);
}

static bool is_wanted(const Decision *turn, const FloorItem *lying)
{
    const View *const view = turn->view;
    if (lying->unwanted || lying->price > view->hero.gold || lying->item.kind->type == ITEM_RELIC ||
        pack_slot_for(&view->hero.pack, &lying->item) == NO_SLOT)
        return false;
    if (!turn_is_careful(turn))
        return !lying->price;
    return valuation_of_carrying(view, &lying->item) >= (lying->price ? WORTH_BUYING : 1);
}

/* A shrine, that gives once. */
static bool is_blessed(const TerrainKind *terrain)
{
    return terrain->trodden_to && valuation_is_lasting(terrain->on_enter);
}

static bool has_loot(const View *view, Point at, const void *context)
{
    const FloorItems *const items = &view->known_map->items;
    for (int32_t i = 0; i < items->count; i++)
        if (point_equal(items->at[i].at, at) && is_wanted(context, &items->at[i]))
            return true;
    return false;
}

static bool is_unexplored(const View *view, Point at, const void *context)
{
    const Decision *const turn = context;
    if (point_equal(at, view->hero.at))
        return false;
    return route_borders_unknown(view, at) ||
           (!turn->hurried && turn_is_careful(turn) && is_blessed(view_terrain(view, at)));
}

/* Loot is looked for between walks, and when more of it has come to light. */
bool explore_loot(Decision *turn)
{
    const View *const view = turn->view;
    LevelVisit *const visit = turn->visit;
    const FloorItems *const items = &view->known_map->items;
    if (turn->hurried)
        return false;
    if (has_loot(view, view->hero.at, turn))
        return turn_do(turn, (Command){.kind = COMMAND_PICK_UP});
    if (visit->purpose == PURPOSE_LOOT && has_loot(view, goal_of(turn), turn) &&
        carry_on(turn, PURPOSE_LOOT))
        return true;
    const bool busy = visit->purpose == PURPOSE_EXPLORE || visit->purpose == PURPOSE_LEAVE;
    if (busy && items->count == visit->items_known)
        return false;
    visit->items_known = items->count;
    for (int32_t i = 0; i < items->count; i++)
        if (is_wanted(turn, &items->at[i]))
            return explore_set_out(turn, PURPOSE_LOOT,
                                   (SafePathQuery){has_loot, turn, .shy = true});
    return false;
}

static bool explore(Decision *turn, bool daring)
{
    if (turn->visit->purpose == PURPOSE_EXPLORE && is_unexplored(turn->view, goal_of(turn), turn) &&
        carry_on(turn, PURPOSE_EXPLORE))
        return true;
    return explore_set_out(turn, PURPOSE_EXPLORE,
                           (SafePathQuery){is_unexplored, turn, .daring = daring, .shy = true});
}

/* On a level that it has been through before, it only passes. */
bool explore_unknown(Decision *turn)
{
    return !turn->hurried && turn->visit->purpose != PURPOSE_LEAVE &&
           turn->view->depth == turn->bot->deepest && explore(turn, false);
}

static bool holds_prize(const View *view, Point at)
{
    const FloorItems *const items = &view->known_map->items;
    for (int32_t i = 0; i < items->count; i++)
        if (items->at[i].item.kind == view->catalog->rules.prize &&
            point_equal(items->at[i].at, at))
            return true;
    return false;
}

static bool leads_on(const View *view, const TerrainKind *terrain)
{
    if (!terrain || (terrain->leads != LEADS_DOWN && terrain->leads != LEADS_OUT))
        return false;
    const ItemKind *const key =
        terrain->leads == LEADS_OUT ? view->catalog->rules.prize : terrain->key;
    return !key || pack_find(&view->hero.pack, key) != NO_SLOT;
}

static bool is_way_on(const View *view, Point at, const void *context)
{
    (void)context;
    return leads_on(view, view_terrain(view, at)) ||
           (view->depth == catalog_prize_depth(view->catalog) && holds_prize(view, at));
}

/* Where the way out is, or failing that a guess: as far as can be from the way in. */
static bool find_daylight(Decision *turn, Point *found)
{
    const KnownMap *const known_map = turn->view->known_map;
    const Catalog *const catalog = turn->view->catalog;
    LevelVisit *const visit = turn->visit;
    *found = point(known_map->grid.width - 1 - visit->entry.x,
                   known_map->grid.height - 1 - visit->entry.y);
    const bool known = known_map_locate(known_map, catalog, catalog->rules.way_out, found);
    visit->guessed_wrong |= view_terrain(turn->view, *found) != NULL ||
                            point_steps(*found, turn->view->hero.at) <= NEAR_GUESS_STEPS;
    return known || !visit->guessed_wrong;
}

static bool head_for_daylight(Decision *turn)
{
    const bool crowded =
        turn->forecast.count > 0 && turn->forecast.threats[0].steps <= CROWDED_STEPS;
    Point to;
    if (!find_daylight(turn, &to))
        return false;
    if (turn->visit->purpose == PURPOSE_LEAVE && !crowded && point_equal(to, goal_of(turn)) &&
        carry_on(turn, PURPOSE_LEAVE))
        return true;
    if (explore_set_out(turn, PURPOSE_LEAVE,
                        (SafePathQuery){.to = to, .hopeful = true, .shy = true}))
        return true;
    turn->visit->guessed_wrong = true;
    return false;
}

static bool is_unsearched(const View *view, Point at, const void *context)
{
    const bool *const searched = context;
    return !searched[grid_index(&view->known_map->grid, at)];
}

/* A magic map shows no items, so it can leave nothing to explore and the prize unseen. */
static bool search_for_prize(Decision *turn)
{
    const View *const view = turn->view;
    const Grid *const grid = &view->known_map->grid;
    const Rect near = rect_overlap(rect_around(view->hero.at, HERO_SIGHT_MAX), grid_bounds(grid));
    Bot *const bot = turn->bot;
    if (view->depth != catalog_prize_depth(view->catalog) || turn->running)
        return false;
    if (!bot->searched)
        bot->searched = MEM_NEW(bool, grid_area(grid));
    for (int32_t i = 0; i < rect_area(near); i++)
        if (fov_shows(&view->fov, rect_cell(near, i)))
            bot->searched[grid_index(grid, rect_cell(near, i))] = true;
    if (turn->visit->purpose == PURPOSE_SEARCH &&
        is_unsearched(view, goal_of(turn), bot->searched) && carry_on(turn, PURPOSE_SEARCH))
        return true;
    return explore_set_out(turn, PURPOSE_SEARCH,
                           (SafePathQuery){is_unsearched, bot->searched, .daring = true});
}

bool explore_leave(Decision *turn)
{
    const View *const view = turn->view;
    if (holds_prize(view, view->hero.at))
        return turn_do(turn, (Command){.kind = COMMAND_PICK_UP});
    if (is_way_on(view, view->hero.at, NULL))
        return turn_has(turn, CONDITION_ROOTED) ? turn_wait(turn)
                                                : turn_do(turn, (Command){.kind = COMMAND_STAIRS});
    if (view->depth > catalog_prize_depth(view->catalog) && head_for_daylight(turn))
        return true;
    if (turn->visit->purpose == PURPOSE_LEAVE && is_way_on(view, goal_of(turn), NULL) &&
        carry_on(turn, PURPOSE_LEAVE))
        return true;
    return explore_set_out(turn, PURPOSE_LEAVE, (SafePathQuery){is_way_on, .shy = true}) ||
           explore(turn, false) ||
           explore_set_out(turn, PURPOSE_LEAVE, (SafePathQuery){is_way_on, .daring = true}) ||
           explore(turn, true) || search_for_prize(turn);
}

/* It turns on a pursuer only if that is quicker than it is, and soon killed. */
bool explore_run(Decision *turn)
{
    const Forecast *const forecast = &turn->forecast;
    const int32_t step_ms = bonus_pace(&turn->view->hero.bonus, TURN_MS);
    if (!turn->running && !turn->frantic)
        return false;
    if (turn_has(turn, CONDITION_ROOTED) && forecast->in_reach)
        return false;
    for (int32_t i = 0; i < forecast->count && !turn->frantic; i++) {
        const Threat *const threat = &forecast->threats[i];
        if (threat->in_reach && threat->seen->kind->move_ms < step_ms &&
            10 * threat->seen->hp <= 2 * threat->taken)
            return false;
    }
    return (!turn->running && inventory_make_room(turn)) || explore_leave(turn);
}
