/* Moves the bot to loot, unexplored ground, the prize and the stairs. It keeps a path while that is
 * valid: the view changes at each step, so replanning would make it dither. */
#include "bot/decision.h"
#include "bot/valuation.h"
#include "catalog/fork.h"
#include "player/route.h"

enum {
    CLOUD_WAIT_TURNS = 20,
    WADE_TURNS = 12,
    NEAR_GUESS_STEPS = 8,
    CROWDED_STEPS = 3,
    QUIET_STEPS = 8,        /* it does not explore this near to a guard, while it has a choice */
    LOOT_RISK_PERCENT = 18, /* of its health */
    TURNS_BACK_MAX = 3,     /* from guarded loot, after which it takes only what it passes */
};

/* Whether a monster that is not a foe could swap places with the hero. */
static bool gives_way(const View *view, const SeenMonster *monster)
{
    return (view_terrain(view, view->hero.at)->passes & monster->kind->moves) != 0;
}

/* Takes one step. If a cloud is in the way, the bot waits a while before it goes through. */
static bool step(Decision *decision, Dir dir)
{
    const View *const view = decision->view;
    LevelVisit *const visit = decision->visit;
    const Point to = point_step(view->hero.at, dir);
    const SeenMonster *const other = view_monster_at(view, to);
    if (dir == DIR_NONE)
        return false;
    if (other && other->attitude != ATTITUDE_FOE && !gives_way(view, other))
        return decision_wait(decision);
    if (other || !decision_is_careful(decision) || peril_at(view, to).level == PERIL_NONE) {
        visit->cloud_wait_turns = 0;
        return decision_move(decision, dir);
    }
    const bool can_wait = view_cloud(view, to) && !decision->frantic &&
                          decision->now >= visit->wades_until &&
                          !(decision->has_prize && decision->forecast.count) &&
                          peril_at(view, view->hero.at).level == PERIL_NONE;
    if (can_wait && visit->cloud_wait_turns++ < CLOUD_WAIT_TURNS)
        return decision_wait(decision);
    visit->wades_until = decision->now + (visit->purpose == PURPOSE_FIGHT ? 0 : WADE_TURNS);
    return decision_move(decision, dir);
}

bool explore_set_out(Decision *decision, Purpose purpose, SafePathQuery query)
{
    LevelVisit *const visit = decision->visit;
    query.guards = purpose == PURPOSE_FIGHT || decision->bold ? NULL : &visit->guards;
    if (!safe_path_find(&decision->bot->path, decision->view, query))
        return false;
    visit->guards_known = visit->guards.count;
    decision->visit->purpose = purpose;
    return step(decision, safe_path_next(&decision->bot->path, decision->view));
}

/* A path is given up when a new guard comes to light. */
bool explore_follow_path(Decision *decision, Purpose purpose)
{
    const View *const view = decision->view;
    const LevelVisit *const visit = decision->visit;
    if (visit->purpose != purpose || (!decision->bold && visit->guards.count > visit->guards_known))
        return false;
    const Dir dir = safe_path_next(&decision->bot->path, view);
    const Point to = point_step(view->hero.at, dir);
    const Cloud *const cloud = view_cloud(view, to);
    return !view_monster_at(view, to) && !(cloud && cloud->kind->harmful) && step(decision, dir);
}

static Point goal_of(const Decision *decision)
{
    return safe_path_goal(&decision->bot->path);
}

bool explore_wants(const Decision *decision, const FloorItem *lying)
{
    const View *const view = decision->view;
    if (lying->unwanted || lying->price > view->hero.gold || lying->item.kind->type == ITEM_RELIC ||
        pack_slot_for(&view->hero.pack, &lying->item) == NO_SLOT)
        return false;
    if (!decision_is_careful(decision))
        return !lying->price;
    if (lying->item.kind->type == ITEM_TALISMAN)
        return spend_wants_talisman(view, lying);
    return valuation_of_carrying(view, &lying->item) >= (lying->price ? WORTH_BUYING : 1);
}

bool explore_is_guarded(const Decision *decision, Point at)
{
    return guards_cost_at(&decision->visit->guards, at) >
           decision->forecast.hp * LOOT_RISK_PERCENT / 100;
}

static bool is_wanted(const Decision *decision, const FloorItem *lying)
{
    const LevelVisit *const visit = decision->visit;
    const int32_t steps = point_steps(lying->at, decision->view->hero.at);
    if (!explore_wants(decision, lying))
        return false;
    return steps <= 1 || (!explore_is_guarded(decision, lying->at) &&
                          (visit->turned_back < TURNS_BACK_MAX || steps <= GUARDED_STEPS));
}

/* Whether the terrain gives a lasting gain once, as a shrine does. */
static bool is_shrine(const TerrainKind *terrain)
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
    const Decision *const decision = context;
    if (point_equal(at, view->hero.at))
        return false;
    return route_borders_unknown(view, at) ||
           (!decision->hurried && decision_is_careful(decision) &&
            is_shrine(view_terrain(view, at)));
}

bool explore_is_quiet_frontier(const View *view, Point at, const void *context)
{
    const Decision *const decision = context;
    return is_unexplored(view, at, context) &&
           ((decision->bold && decision->hurried) ||
            !guards_are_near(&decision->visit->guards, at, QUIET_STEPS));
}

/* Loot is looked for between walks, and when more of it has come to light. */
bool explore_loot(Decision *decision)
{
    const View *const view = decision->view;
    LevelVisit *const visit = decision->visit;
    const FloorItems *const items = &view->known_map->items;
    if (decision->hurried)
        return false;
    if (has_loot(view, view->hero.at, decision))
        return decision_do(decision, (Command){.kind = COMMAND_PICK_UP});
    if (decision->now < visit->runs_until)
        return false;
    if (visit->purpose == PURPOSE_LOOT && has_loot(view, goal_of(decision), decision) &&
        explore_follow_path(decision, PURPOSE_LOOT))
        return true;
    if (visit->purpose == PURPOSE_LOOT && explore_is_guarded(decision, goal_of(decision))) {
        visit->turned_back++;
        visit->purpose = PURPOSE_NONE;
    }
    const bool busy = visit->purpose == PURPOSE_EXPLORE || visit->purpose == PURPOSE_LEAVE;
    if (busy && items->count == visit->items_known)
        return false;
    visit->items_known = items->count;
    for (int32_t i = 0; i < items->count; i++)
        if (is_wanted(decision, &items->at[i]))
            return explore_set_out(decision, PURPOSE_LOOT,
                                   (SafePathQuery){has_loot, decision, .avoids_foes = true});
    return false;
}

static bool explore(Decision *decision, SafePathGoal *is_goal, bool risky)
{
    if (decision->visit->purpose == PURPOSE_EXPLORE &&
        is_goal(decision->view, goal_of(decision), decision) &&
        explore_follow_path(decision, PURPOSE_EXPLORE))
        return true;
    return explore_set_out(decision, PURPOSE_EXPLORE,
                           (SafePathQuery){is_goal, decision, .risky = risky, .avoids_foes = true});
}

/* The bot explores only its deepest level, and passes straight through the others. */
bool explore_unknown(Decision *decision)
{
    return !decision->hurried && decision->visit->purpose != PURPOSE_LEAVE &&
           decision->view->depth == decision->bot->deepest &&
           explore(decision, explore_is_quiet_frontier, false);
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

/* At a fork that is still open the seed chooses, so that a range of seeds plays every route. */
static bool is_other_way(const View *view, const TerrainKind *stairs)
{
    const Region *const way = fork_way_down(view->catalog, view->depth, stairs);
    if (!way || view->scene || summary_region(view->summary, view->catalog, view->depth + 1))
        return false;
    const uint64_t choice =
        mix_u64(mix_u64(view->summary->seed) + (uint64_t)view->depth) % FORK_WAYS;
    return way != fork_below(view->catalog, view->depth).ways[choice];
}

static bool leads_on(const View *view, const TerrainKind *terrain)
{
    if (!terrain || (terrain->leads != LEADS_DOWN && terrain->leads != LEADS_OUT) ||
        is_other_way(view, terrain))
        return false;
    const ItemKind *const prize = view->catalog->rules.prize;
    const ItemKind *const key = terrain->leads == LEADS_OUT ? prize : terrain->key;
    return !key || (key == prize ? view_party_has_prize(view)
                                 : pack_find(&view->hero.pack, key) != NO_SLOT);
}

bool explore_is_way_on(const View *view, Point at, const void *context)
{
    (void)context;
    return leads_on(view, view_terrain(view, at)) ||
           (view->depth >= catalog_prize_depth(view->catalog) && holds_prize(view, at));
}

/* Where the way out is, or failing that a guess: as far as can be from the way in. */
static bool find_way_out(Decision *decision, Point *found)
{
    const KnownMap *const known_map = decision->view->known_map;
    const Catalog *const catalog = decision->view->catalog;
    LevelVisit *const visit = decision->visit;
    *found = point(known_map->grid.width - 1 - visit->entry.x,
                   known_map->grid.height - 1 - visit->entry.y);
    const bool known = known_map_locate(known_map, catalog, catalog->rules.way_out, found);
    visit->guessed_wrong |= view_terrain(decision->view, *found) != NULL ||
                            point_steps(*found, decision->view->hero.at) <= NEAR_GUESS_STEPS;
    return known || !visit->guessed_wrong;
}

static bool head_for_way_out(Decision *decision)
{
    const bool crowded =
        decision->view->monster_count > 0 && view_is_foe(decision->view->monsters) &&
        point_steps(decision->view->monsters[0].at, decision->view->hero.at) <= CROWDED_STEPS;
    Point to;
    if (!find_way_out(decision, &to))
        return false;
    if (decision->visit->purpose == PURPOSE_LEAVE && !crowded &&
        point_equal(to, goal_of(decision)) && explore_follow_path(decision, PURPOSE_LEAVE))
        return true;
    if (explore_set_out(decision, PURPOSE_LEAVE,
                        (SafePathQuery){.to = to, .through_unknown = true, .avoids_foes = true}))
        return true;
    decision->visit->guessed_wrong = true;
    return false;
}

static bool is_unsearched(const View *view, Point at, const void *context)
{
    const bool *const searched = context;
    return !searched[grid_index(&view->known_map->grid, at)];
}

/* A magic map shows no items, so it can leave nothing to explore and the prize unseen. */
static bool search_for_prize(Decision *decision)
{
    const View *const view = decision->view;
    const Grid *const grid = &view->known_map->grid;
    const Rect near = rect_overlap(rect_around(view->hero.at, HERO_SIGHT_MAX), grid_bounds(grid));
    Bot *const bot = decision->bot;
    if (view->depth != catalog_prize_depth(view->catalog) || decision->has_prize)
        return false;
    if (!bot->searched)
        bot->searched = MEM_NEW(bool, grid_area(grid));
    FOR_EACH_CELL (at, near)
        if (fov_shows(&view->fov, at))
            bot->searched[grid_index(grid, at)] = true;
    if (decision->visit->purpose == PURPOSE_SEARCH &&
        is_unsearched(view, goal_of(decision), bot->searched) &&
        explore_follow_path(decision, PURPOSE_SEARCH))
        return true;
    return explore_set_out(decision, PURPOSE_SEARCH,
                           (SafePathQuery){is_unsearched, bot->searched, .risky = true});
}

bool explore_leave(Decision *decision)
{
    const View *const view = decision->view;
    if (holds_prize(view, view->hero.at))
        return decision_do(decision, (Command){.kind = COMMAND_PICK_UP});
    if (explore_is_way_on(view, view->hero.at, NULL))
        return decision_has(decision, CONDITION_ROOTED)
                   ? decision_wait(decision)
                   : decision_do(decision, (Command){.kind = COMMAND_STAIRS});
    if (view->depth > catalog_prize_depth(view->catalog) && head_for_way_out(decision))
        return true;
    if (decision->visit->purpose == PURPOSE_LEAVE &&
        explore_is_way_on(view, goal_of(decision), NULL) &&
        explore_follow_path(decision, PURPOSE_LEAVE))
        return true;
    return explore_set_out(decision, PURPOSE_LEAVE,
                           (SafePathQuery){explore_is_way_on, .avoids_foes = true}) ||
           explore(decision, explore_is_quiet_frontier, false) ||
           explore(decision, is_unexplored, false) ||
           explore_set_out(decision, PURPOSE_LEAVE,
                           (SafePathQuery){explore_is_way_on, .risky = true}) ||
           explore(decision, is_unexplored, true) || search_for_prize(decision);
}

/* Heads for the exit when it has the prize or is frantic. It stops to fight only a pursuer that is
 * faster than the hero and nearly dead. */
bool explore_run(Decision *decision)
{
    const Forecast *const forecast = &decision->forecast;
    const int32_t step_ms = bonus_pace(&decision->view->hero.bonus, TURN_MS);
    if (!decision->has_prize && !decision->frantic)
        return false;
    if (decision_has(decision, CONDITION_ROOTED) && forecast->in_reach)
        return false;
    for (int32_t i = 0; i < forecast->count && !decision->frantic; i++) {
        const Threat *const threat = &forecast->threats[i];
        if (threat->in_reach && threat->seen->kind->move_ms < step_ms &&
            10 * threat->seen->hp <= 2 * threat->taken)
            return false;
    }
    if (!decision->has_prize && inventory_make_room(decision))
        return true;
    if (!explore_leave(decision))
        return false;
    if (decision->view->tide_count == 0) /* its model of a fight has room for only a few hunters */
        outwit_pursuit(decision);
    return true;
}
