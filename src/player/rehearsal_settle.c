/* What befalls each body, where a rehearsed command leaves it, before the hero's next action. */
#include "player/rehearsal.h"
#include "player/threat.h"

enum { FAR = INT8_MAX };

/* How many times statuses tick in that much time from now: once in the last ms of each turn. */
static int32_t ticks_within(const View *view, int32_t ms)
{
    return (int32_t)((view->now_ms + ms) / TURN_MS) - view_turn(view);
}

static bool is_deadly_to(const Rehearsal *rehearsal, Point at, Creature creature)
{
    return peril_of_terrain(rehearsal->view, rehearsal_terrain(rehearsal, at), creature, false)
               .level == PERIL_DEADLY;
}

/* Steps to the nearest known cell where `later` would live, over cells where the hero lives now. */
static int32_t steps_to_shore(const Rehearsal *rehearsal, Point from, Creature later)
{
    const Grid *const grid = &rehearsal->view->known_map->grid;
    Point queue[REHEARSAL_CELLS] = {from};
    int8_t steps[REHEARSAL_CELLS] = {0}; /* one more than the true number; 0 if not reached */
    steps[rehearsal_cell(from, from)] = 1;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        const Point at = queue[head];
        const int32_t taken = steps[rehearsal_cell(from, at)] - 1;
        if (!is_deadly_to(rehearsal, at, later) || taken == PREDICT_RADIUS)
            return taken;
        for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
            const Point next = point_step(at, dir);
            if (steps[rehearsal_cell(from, next)] || !grid_has(grid, next, GRID_OPEN) ||
                !grid_in_reach(grid, at, next) ||
                is_deadly_to(rehearsal, next, rehearsal->bodies[0].creature))
                continue;
            steps[rehearsal_cell(from, next)] = (int8_t)(taken + 2);
            queue[tail++] = next;
        }
    }
    return FAR;
}

/* Whether the hero, after this action, can no longer get clear before a status ends. A step toward
 * the shore is never held against a hero who is late already. */
static bool is_stranded(const Rehearsal *rehearsal, Point at, int32_t turns)
{
    const View *const view = rehearsal->view;
    const Creature later = rehearsal_hero_after(rehearsal, turns);
    if (!is_deadly_to(rehearsal, at, later))
        return false;
    const Bonus bonus = rehearsal_bonus_after(rehearsal, -1);
    const int32_t steps = steps_to_shore(rehearsal, at, later);
    const int32_t last_step_ms = rehearsal->took_ms + (steps - 1) * bonus_pace(&bonus, TURN_MS);
    return ticks_within(view, last_step_ms) >= turns &&
           steps >= steps_to_shore(rehearsal, view->hero.at, later) &&
           !is_deadly_to(rehearsal, view->hero.at,
                         rehearsal_at_start(rehearsal, rehearsal->bodies));
}

/* What can harm one who stays on a cell. */
typedef enum { SOURCE_TERRAIN, SOURCE_TRAP, SOURCE_CLOUD, SOURCE_COUNT } PerilSource;

/* New ground acts as if it were entered, and so does the ground under a flier who comes down. */
static Peril peril_of_staying(const Rehearsal *rehearsal, const Body *body, PerilSource source,
                              Creature creature, Creature until_now)
{
    const View *const view = rehearsal->view;
    const TerrainKind *const terrain = rehearsal_terrain(rehearsal, body->at);
    const bool lands = terrain && !peril_touches(terrain, until_now);
    const bool is_new = terrain != view_terrain(view, body->at);
    if (source == SOURCE_CLOUD)
        return peril_of_cloud(view, rehearsal_cloud(rehearsal, body->at), creature);
    if (source == SOURCE_TERRAIN)
        return peril_of_terrain(view, terrain, creature,
                                lands ||
                                    (is_new && creature.conditions == body->creature.conditions));
    const Trap *const trap = lands ? rehearsal_trap_for(rehearsal, body, creature) : NULL;
    return peril_of_trap(view, trap ? trap->kind : NULL, creature);
}

static void outlast_statuses(Rehearsal *rehearsal, const Body *hero, PerilSource source)
{
    const int32_t ticks = ticks_within(rehearsal->view, rehearsal->took_ms);
    for (int32_t i = 0; i < rehearsal->statuses.count; i++) {
        const Status status = rehearsal->statuses.at[i];
        const Creature later = rehearsal_hero_after(rehearsal, status.turns);
        const Creature kept = {NULL, later.conditions | status.kind->bonus.conditions, later.hp};
        const Peril peril = peril_of_staying(rehearsal, hero, source, later, kept);
        if (peril.level > peril_of_staying(rehearsal, hero, source, kept, kept).level &&
            (status.turns <= ticks ||
             (source == SOURCE_TERRAIN && is_stranded(rehearsal, hero->at, status.turns))))
            rehearsal_note(rehearsal, hero,
                           (Harm){HARM_EXPIRY, peril.level, peril.name, NULL, status.kind->name});
    }
}

static bool can_dodge(const View *view, const SeenMonster *attacker)
{
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point to = point_step(view->hero.at, dir);
        if (threat_can_step(view, dir) && !view_threatens(attacker, to) &&
            peril_at(view, to).level == PERIL_NONE)
            return true;
    }
    return !view_threatens(attacker, view->hero.at);
}

/* On the stairs, whatever has been announced falls at once. A monster counts only if the command
 * has put it in the way. */
static void face_announced(Rehearsal *rehearsal, Body *victim)
{
    const View *const view = rehearsal->view;
    const bool leaves = rehearsal->command == COMMAND_STAIRS;
    for (const Body *it = rehearsal->bodies + 1; it < rehearsal->bodies + rehearsal->body_count;
         it++) {
        const SeenMonster *const attacker = it->seen;
        if (victim->gone || it->gone || it->interrupted || !view_threatens(attacker, victim->at) ||
            (!leaves && attacker->acts_in_ms >= rehearsal->took_ms))
            continue;
        if (victim->seen ? view_threatens(attacker, victim->seen->at)
                         : !leaves && !can_dodge(view, attacker))
            continue;
        rehearsal_note(rehearsal, victim, (Harm){HARM_ANNOUNCED, PERIL_HARM, attacker->kind->name});
        if (victim->seen && dice_max(attacker->kind->damage) >= victim->creature.hp)
            rehearsal_kill(rehearsal, victim, false);
    }
}

/* A foe that the command leaves in a cloud may die of it before the hero has had a turn to step
 * clear of what that death sets off. */
static void suffer_cloud(Rehearsal *rehearsal, Body *foe)
{
    const View *const view = rehearsal->view;
    const int32_t cell = rehearsal_cell_of(rehearsal, foe->at);
    const int32_t ticks = ticks_within(view, rehearsal->took_ms + TURN_MS);
    const bool laid = cell != NO_CELL && rehearsal->clouds[cell];
    Creature each_tick = foe->creature;
    each_tick.hp = (each_tick.hp + ticks - 1) / ticks;
    if ((laid || !point_equal(foe->at, foe->seen->at)) &&
        peril_of_cloud(view, rehearsal_cloud(rehearsal, foe->at), each_tick).level == PERIL_DEADLY)
        rehearsal_kill(rehearsal, foe, false);
}

void rehearsal_settle(Rehearsal *rehearsal, Body *body)
{
    const int32_t cell = rehearsal_cell_of(rehearsal, body->at);
    if (!body->seen || !point_equal(body->at, body->seen->at))
        face_announced(rehearsal, body);
    if (!body->gone && rehearsal_is_foe(body))
        suffer_cloud(rehearsal, body);
    if (body->gone || rehearsal_is_foe(body) || rehearsal->command == COMMAND_STAIRS)
        return;
    const bool moved = !point_equal(body->at, rehearsal_start_of(rehearsal, body));
    const Creature before = moved ? body->creature : rehearsal_at_start(rehearsal, body);
    const HarmKind otherwise = moved ? rehearsal_arrival(rehearsal, body) : HARM_STAYING;
    for (PerilSource source = SOURCE_TERRAIN; source < SOURCE_COUNT; source++) {
        const Peril peril = peril_of_staying(rehearsal, body, source, body->creature, before);
        const bool laid =
            cell != NO_CELL && (source == SOURCE_CLOUD ? rehearsal->clouds[cell] != NULL
                                                       : rehearsal->terrain[cell] != NULL);
        if (!rehearsal_is_ongoing(rehearsal, body, peril))
            rehearsal_note_peril(rehearsal, body, laid ? HARM_COVERED : otherwise, peril);
        if (!body->seen)
            outlast_statuses(rehearsal, body, source);
    }
}

/* A hero who is still burning sets light to the ground or the gas that it has moved into. */
static void kindle(Rehearsal *rehearsal)
{
    const View *const view = rehearsal->view;
    const Body *const hero = rehearsal->bodies;
    const CloudKind *const cloud = rehearsal_cloud(rehearsal, hero->at);
    const TerrainKind *const terrain = rehearsal_terrain(rehearsal, hero->at);
    if (!hero->gone && !point_equal(hero->at, view->hero.at) && terrain && !terrain->wet &&
        (rehearsal_hero_after(rehearsal, 1).conditions & CONDITION_BURNING) &&
        (terrain->burns_to || (cloud && cloud->flammable)))
        rehearsal_lay_cloud(rehearsal, view->catalog->rules.fire, hero->at, 0, true);
}

/* A hero whose flight has ended springs the trap below, which may catch others too. */
static void come_down(Rehearsal *rehearsal)
{
    const Body *const hero = rehearsal->bodies;
    const Creature later =
        rehearsal_hero_after(rehearsal, ticks_within(rehearsal->view, rehearsal->took_ms));
    const bool moved = !point_equal(hero->at, rehearsal->view->hero.at);
    const Trap *const trap = rehearsal_trap_for(rehearsal, hero, later);
    if (trap && !hero->gone &&
        !rehearsal_trap_for(rehearsal, hero,
                            moved ? hero->creature : rehearsal_at_start(rehearsal, hero)))
        rehearsal_spring(rehearsal, trap, NULL, false);
}

/* Foes come first, since what their deaths leave behind may reach the others. */
void rehearsal_finish(Rehearsal *rehearsal)
{
    come_down(rehearsal);
    kindle(rehearsal);
    for (int32_t i = 0; i < rehearsal->body_count; i++)
        if (rehearsal_is_foe(&rehearsal->bodies[i]))
            rehearsal_settle(rehearsal, &rehearsal->bodies[i]);
    rehearsal_spread_clouds(rehearsal);
    for (int32_t i = 0; i < rehearsal->body_count; i++)
        if (!rehearsal_is_foe(&rehearsal->bodies[i]))
            rehearsal_settle(rehearsal, &rehearsal->bodies[i]);
}
