/* Moves, traps, and new clouds and terrain, rehearsed. */
#include "player/rehearsal.h"

const Trap *rehearsal_trap_for(const Rehearsal *rehearsal, const Body *body, Creature creature)
{
    const Trap *const trap = ground_find_trap(&rehearsal->view->known_map->traps, body->at);
    const TerrainKind *const terrain = rehearsal_terrain(rehearsal, body->at);
    const bool own_side = !body->seen || body->seen->attitude == ATTITUDE_ALLY;
    return trap && terrain && peril_touches(terrain, creature) && !(trap->of_hero && own_side)
               ? trap
               : NULL;
}

void rehearsal_spring(Rehearsal *rehearsal, const Trap *trap, Body *body, bool sure)
{
    const Harm blame = rehearsal->blame;
    rehearsal->blame = (Harm){HARM_COVERED, .name = trap->kind->name};
    rehearsal_apply(rehearsal, trap->kind->effects, (Origin){NULL, trap->at, trap->of_hero, sure},
                    body, trap->at);
    rehearsal->blame = blame;
}

/* The terrain that it lands on, once any floor that cannot bear it has given way. */
static const TerrainKind *ground_under(Rehearsal *rehearsal, const Body *body, Point at, bool sure)
{
    const TerrainKind *const terrain = rehearsal_terrain(rehearsal, at);
    const int32_t cell = rehearsal_cell_of(rehearsal, at);
    if (!terrain || !terrain_gives_way(terrain, body->creature.kind) ||
        !peril_touches(terrain, body->creature))
        return terrain;
    if (sure && cell != NO_CELL)
        rehearsal->terrain[cell] = terrain->gives_way_to;
    return terrain->gives_way_to;
}

void rehearsal_move(Rehearsal *rehearsal, Body *body, Point to, bool sure)
{
    const View *const view = rehearsal->view;
    const TerrainKind *const terrain = ground_under(rehearsal, body, to, sure);
    const Peril peril = peril_of_terrain(view, terrain, body->creature, true);
    body->at = to;
    body->interrupted |= sure;
    /* What the ground does only each turn is left until the body has come to rest. */
    if (terrain && (terrain->falls || terrain->on_enter.count > 0) &&
        !rehearsal_is_ongoing(rehearsal, body, peril))
        rehearsal_note_peril(rehearsal, body, rehearsal_arrival(rehearsal, body), peril);
    if (peril.level == PERIL_DEADLY)
        rehearsal_kill(rehearsal, body, sure && terrain->falls);
    const Trap *const trap =
        body->gone ? NULL : rehearsal_trap_for(rehearsal, body, body->creature);
    if (!trap)
        return;
    rehearsal_note_peril(rehearsal, body, rehearsal_arrival(rehearsal, body),
                         peril_of_trap(view, trap->kind, body->creature));
    rehearsal_spring(rehearsal, trap, body, sure);
}

void rehearsal_try_move(Rehearsal *rehearsal, Body *body, Point to)
{
    const Body before = *body;
    rehearsal_move(rehearsal, body, to, false);
    rehearsal_settle(rehearsal, body);
    *body = before;
}

static bool has_room_for(Rehearsal *rehearsal, const MonsterKind *kind, Point at)
{
    return rehearsal_passes(rehearsal, at, kind->moves & WAYS_UNBARRED) &&
           !rehearsal_is_taken(rehearsal, at);
}

void rehearsal_summon(Rehearsal *rehearsal, const Effect *effect, Point centre)
{
    const View *const view = rehearsal->view;
    const MonsterKind *const kind = effect->monster;
    const bool spills = dice_max(effect->amount) > 1 || !has_room_for(rehearsal, kind, centre);
    const Traps *const traps = &view->known_map->traps;
    for (const Trap *trap = traps->at; trap && trap < traps->at + traps->count; trap++) {
        if (!trap->of_hero && point_within(centre, trap->at, spills ? EFFECT_SUMMON_RADIUS : 0) &&
            has_room_for(rehearsal, kind, trap->at) &&
            rehearsal_has_open_line(view, centre, trap->at) &&
            peril_touches(rehearsal_terrain(rehearsal, trap->at),
                          (Creature){kind, kind->conditions, kind->hp}))
            rehearsal_spring(rehearsal, trap, NULL, false);
    }
}

static void mark_covered(Rehearsal *rehearsal, int32_t cell)
{
    rehearsal->prediction->covered[cell] |= rehearsal->blame.kind == HARM_NONE;
}

/* Returns whether the cloud is new there, or has further to go than before. */
static bool put_cloud(Rehearsal *rehearsal, const CloudKind *cloud, Point at, int32_t reach)
{
    const int32_t cell = rehearsal_cell_of(rehearsal, at);
    const TerrainKind *const terrain = rehearsal_terrain(rehearsal, at);
    const CloudKind *const there = rehearsal_cloud(rehearsal, at);
    if (cloud->fire && terrain && terrain->flares)
        cloud = terrain->flares;
    if (cell == NO_CELL || !terrain ||
        (rehearsal->clouds[cell] == cloud && rehearsal->reach[cell] >= reach))
        return false;
    const bool doused = cloud->fire && terrain->wet && !(there && there->flammable);
    if ((!(cloud->fire && terrain->burns_to) && (!terrain_is_open(terrain) || doused)) ||
        (there && there->fire && !cloud->fire))
        return false;
    rehearsal->clouds[cell] = cloud;
    rehearsal->reach[cell] = (uint8_t)reach;
    mark_covered(rehearsal, cell);
    return true;
}

void rehearsal_lay_cloud(Rehearsal *rehearsal, const CloudKind *cloud, Point at, int32_t reach,
                         bool sure)
{
    if (!put_cloud(rehearsal, cloud, at, reach))
        return;
    rehearsal->has_clouds = true;
    rehearsal->surely_clouded[rehearsal_cell_of(rehearsal, at)] = sure;
}

/* Gas spreads `reach` cells. Fire runs through all the gas that burns, and `reach` cells of the
 * ground that does. */
static void spread_from(Rehearsal *rehearsal, Point at)
{
    const CloudKind *const cloud = rehearsal_cloud(rehearsal, at);
    const CloudKind *const spreads = cloud->fire ? rehearsal->view->catalog->rules.fire : cloud;
    const int32_t reach = rehearsal->reach[rehearsal_cell_of(rehearsal, at)];
    for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
        const Point next = point_step(at, dir);
        const CloudKind *const beside = rehearsal_cloud(rehearsal, next);
        const TerrainKind *const ground = rehearsal_terrain(rehearsal, next);
        const bool flares =
            cloud->fire && ((beside && beside->flammable) || (ground && ground->flares));
        const bool creeps = reach > 0 && (cloud->fire ? ground && ground->burns_to
                                                      : !view_cloud(rehearsal->view, next));
        if ((flares || creeps) && put_cloud(rehearsal, spreads, next, flares ? reach : reach - 1))
            spread_from(rehearsal, next);
    }
}

void rehearsal_spread_clouds(Rehearsal *rehearsal)
{
    const Rect near = rect_around(rehearsal->view->hero.at, PREDICT_RADIUS);
    for (int32_t cell = 0; cell < REHEARSAL_CELLS && rehearsal->has_clouds; cell++)
        if (rehearsal->clouds[cell])
            spread_from(rehearsal, rect_cell(near, cell));
}

static bool is_beside_fire(const View *view, Point at)
{
    for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
        const Cloud *const cloud = view_cloud(view, point_step(at, dir));
        if (cloud && cloud->kind->fire)
            return true;
    }
    return false;
}

void rehearsal_lay_terrain(Rehearsal *rehearsal, const TerrainKind *terrain, Point at)
{
    const int32_t cell = rehearsal_cell_of(rehearsal, at);
    const TerrainKind *const old = rehearsal_terrain(rehearsal, at);
    if (cell == NO_CELL || !old || !terrain_is_plain(old))
        return;
    rehearsal->terrain[cell] = terrain;
    mark_covered(rehearsal, cell);
    if ((terrain->burns_to || terrain->flares) && is_beside_fire(rehearsal->view, at))
        rehearsal_lay_cloud(rehearsal, rehearsal->view->catalog->rules.fire, at,
                            REHEARSAL_FIRE_REACH, false);
}

void rehearsal_drop(Rehearsal *rehearsal, const Item *item, Point at)
{
    const ItemKind *const kind = item->kind;
    const TerrainKind *const terrain = rehearsal_terrain(rehearsal, at);
    if (terrain && !terrain_is_walkable(terrain) && !item_is_irreplaceable(kind))
        rehearsal_note(rehearsal, rehearsal->bodies,
                       (Harm){HARM_LOSS, PERIL_SLIGHT, terrain->name, NULL, kind->name});
}
