/* Getting about: loot, the unknown, the prize and the stairs. A course is kept to for as long as it
 * holds, since what is in view changes at each step, and planning afresh would dither. */
#include "bot/turn.h"
#include "bot/worth.h"
#include "player/route.h"

enum { BALK_TURNS = 20, WADE_TURNS = 12, NEAR_GUESS_STEPS = 8, CROWDED_STEPS = 3 };

/* Whether one who is no enemy could change places with the hero. */
static bool gives_way(const View *view, const SeenMonster *monster)
{
    return (view_terrain(view, view->hero.at)->passes & monster->kind->moves) != 0;
}

/* It waits a while for a cloud to clear, and then goes through. */
static bool step(Turn *turn, Dir dir)
{
    const View *const view = turn->view;
    Stay *const stay = turn->stay;
    const Point to = point_step(view->hero.at, dir);
    const SeenMonster *const other = view_monster_at(view, to);
    if (dir == DIR_NONE)
        return false;
    if (other && other->attitude != ATTITUDE_FOE &&
        (turn_has(turn, CONDITION_ROOTED) || !gives_way(view, other)))
        return turn_wait(turn);
    if (other || !turn_is_careful(turn) || view_peril(view, to).level == PERIL_NONE) {
        stay->balked_turns = 0;
        return turn_move(turn, dir);
    }
    const bool can_wait = view_cloud(view, to) && !turn->frantic &&
                          turn->now >= stay->wades_until && !(turn->running && turn->odds.count) &&
                          view_peril(view, view->hero.at).level == PERIL_NONE;
    if (can_wait && stay->balked_turns++ < BALK_TURNS)
        return turn_wait(turn);
    stay->wades_until = turn->now + (stay->purpose == PURPOSE_FIGHT ? 0 : WADE_TURNS);
    return turn_move(turn, dir);
}

bool roam_set_out(Turn *turn, Purpose purpose, CourseQuery query)
{
    if (!course_find(&turn->bot->course, turn->view, query))
        return false;
    turn->stay->purpose = purpose;
    return step(turn, course_next(&turn->bot->course, turn->view));
}

static bool carry_on(Turn *turn, Purpose purpose)
{
    const View *const view = turn->view;
    if (turn->stay->purpose != purpose)
        return false;
    const Dir dir = course_next(&turn->bot->course, view);
    const Point to = point_step(view->hero.at, dir);
    const Cloud *const cloud = view_cloud(view, to);
    return !view_monster_at(view, to) && !(cloud && cloud->kind->harmful) && step(turn, dir);
}

static Point goal_of(const Turn *turn)
{
    return course_goal(&turn->bot->course);
}

static bool is_wanted(const Turn *turn, const FloorItem *lying)
{
    const View *const view = turn->view;
    if (lying->unwanted || lying->price > view->hero.gold || lying->item.kind->type == ITEM_RELIC ||
        pack_slot_for(&view->hero.pack, &lying->item) == NO_SLOT)
        return false;
    if (!turn_is_careful(turn))
        return !lying->price;
    return worth_of_carrying(view, &lying->item) >= (lying->price ? WORTH_BUYING : 1);
}

/* A shrine, that gives once. */
static bool is_blessed(const TerrainKind *terrain)
{
    return terrain->trodden_to && effects_are_lasting(terrain->on_enter);
}

static bool has_loot(const View *view, Point at, const void *context)
{
    const FloorItems *const items = &view->chart->items;
    for (int32_t i = 0; i < items->count; i++)
        if (point_equal(items->at[i].at, at) && is_wanted(context, &items->at[i]))
            return true;
    return false;
}

static bool is_unexplored(const View *view, Point at, const void *context)
{
    const Turn *const turn = context;
    if (point_equal(at, view->hero.at))
        return false;
    return route_borders_unknown(view, at) ||
           (!turn->hurried && turn_is_careful(turn) && is_blessed(view_terrain(view, at)));
}

/* Loot is looked for between walks, and when more of it has come to light. */
bool roam_loot(Turn *turn)
{
    const View *const view = turn->view;
    Stay *const stay = turn->stay;
    const FloorItems *const items = &view->chart->items;
    if (turn->hurried)
        return false;
    if (has_loot(view, view->hero.at, turn))
        return turn_do(turn, (Command){.kind = COMMAND_PICK_UP});
    if (stay->purpose == PURPOSE_LOOT && has_loot(view, goal_of(turn), turn) &&
        carry_on(turn, PURPOSE_LOOT))
        return true;
    const bool busy = stay->purpose == PURPOSE_EXPLORE || stay->purpose == PURPOSE_LEAVE;
    if (busy && items->count == stay->items_known)
        return false;
    stay->items_known = items->count;
    for (int32_t i = 0; i < items->count; i++)
        if (is_wanted(turn, &items->at[i]))
            return roam_set_out(turn, PURPOSE_LOOT, (CourseQuery){has_loot, turn, .shy = true});
    return false;
}

static bool explore(Turn *turn, bool daring)
{
    if (turn->stay->purpose == PURPOSE_EXPLORE && is_unexplored(turn->view, goal_of(turn), turn) &&
        carry_on(turn, PURPOSE_EXPLORE))
        return true;
    return roam_set_out(turn, PURPOSE_EXPLORE,
                        (CourseQuery){is_unexplored, turn, .daring = daring, .shy = true});
}

/* On a level that it has been through before, it only passes. */
bool roam_explore(Turn *turn)
{
    return !turn->hurried && turn->stay->purpose != PURPOSE_LEAVE &&
           turn->view->depth == turn->bot->deepest && explore(turn, false);
}

static bool holds_prize(const View *view, Point at)
{
    const FloorItems *const items = &view->chart->items;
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
static bool find_daylight(Turn *turn, Point *found)
{
    const Chart *const chart = turn->view->chart;
    const Catalog *const catalog = turn->view->catalog;
    Stay *const stay = turn->stay;
    *found = point(chart->grid.width - 1 - stay->entry.x, chart->grid.height - 1 - stay->entry.y);
    const bool charted = chart_locate(chart, catalog, catalog->rules.way_out, found);
    stay->guessed_wrong |= view_terrain(turn->view, *found) != NULL ||
                           point_steps(*found, turn->view->hero.at) <= NEAR_GUESS_STEPS;
    return charted || !stay->guessed_wrong;
}

static bool head_for_daylight(Turn *turn)
{
    const bool crowded = turn->odds.count > 0 && turn->odds.threats[0].steps <= CROWDED_STEPS;
    Point to;
    if (!find_daylight(turn, &to))
        return false;
    if (turn->stay->purpose == PURPOSE_LEAVE && !crowded && point_equal(to, goal_of(turn)) &&
        carry_on(turn, PURPOSE_LEAVE))
        return true;
    if (roam_set_out(turn, PURPOSE_LEAVE, (CourseQuery){.to = to, .hopeful = true, .shy = true}))
        return true;
    turn->stay->guessed_wrong = true;
    return false;
}

static bool is_unsearched(const View *view, Point at, const void *context)
{
    const bool *const searched = context;
    return !searched[grid_index(&view->chart->grid, at)];
}

/* A magic map shows no items, so it can leave nothing to explore and the prize unseen. */
static bool search_for_prize(Turn *turn)
{
    const View *const view = turn->view;
    const Grid *const grid = &view->chart->grid;
    const Rect near = rect_overlap(rect_around(view->hero.at, HERO_SIGHT_MAX), grid_bounds(grid));
    Bot *const bot = turn->bot;
    if (view->depth != catalog_prize_depth(view->catalog) || turn->running)
        return false;
    if (!bot->searched)
        bot->searched = MEM_NEW(bool, grid_area(grid));
    for (int32_t i = 0; i < rect_area(near); i++)
        if (fov_shows(&view->fov, rect_cell(near, i)))
            bot->searched[grid_index(grid, rect_cell(near, i))] = true;
    if (turn->stay->purpose == PURPOSE_SEARCH &&
        is_unsearched(view, goal_of(turn), bot->searched) && carry_on(turn, PURPOSE_SEARCH))
        return true;
    return roam_set_out(turn, PURPOSE_SEARCH,
                        (CourseQuery){is_unsearched, bot->searched, .daring = true});
}

bool roam_leave(Turn *turn)
{
    const View *const view = turn->view;
    if (holds_prize(view, view->hero.at))
        return turn_do(turn, (Command){.kind = COMMAND_PICK_UP});
    if (is_way_on(view, view->hero.at, NULL))
        return turn_has(turn, CONDITION_ROOTED) ? turn_wait(turn)
                                                : turn_do(turn, (Command){.kind = COMMAND_STAIRS});
    if (view->depth > catalog_prize_depth(view->catalog) && head_for_daylight(turn))
        return true;
    if (turn->stay->purpose == PURPOSE_LEAVE && is_way_on(view, goal_of(turn), NULL) &&
        carry_on(turn, PURPOSE_LEAVE))
        return true;
    return roam_set_out(turn, PURPOSE_LEAVE, (CourseQuery){is_way_on, .shy = true}) ||
           explore(turn, false) ||
           roam_set_out(turn, PURPOSE_LEAVE, (CourseQuery){is_way_on, .daring = true}) ||
           explore(turn, true) || search_for_prize(turn);
}

/* It turns on a pursuer only if that is quicker than it is, and soon killed. */
bool roam_run(Turn *turn)
{
    const Odds *const odds = &turn->odds;
    const int32_t step_ms = bonus_pace(&turn->view->hero.bonus, TURN_MS);
    if (!turn->running && !turn->frantic)
        return false;
    if (turn_has(turn, CONDITION_ROOTED) && odds->in_reach)
        return false;
    for (int32_t i = 0; i < odds->count && !turn->frantic; i++) {
        const Threat *const threat = &odds->threats[i];
        if (threat->in_reach && threat->seen->kind->move_ms < step_ms &&
            10 * threat->seen->hp <= 2 * threat->taken)
            return false;
    }
    return (!turn->running && kit_make_room(turn)) || roam_leave(turn);
}
