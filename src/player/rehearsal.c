#include "player/rehearsal.h"

static bool outranks(const Harm *harm, const Harm *other)
{
    return harm->level != other->level ? harm->level > other->level : harm->kind > other->kind;
}

void rehearsal_note(Rehearsal *rehearsal, const Body *victim, Harm harm)
{
    Prediction *const prediction = rehearsal->prediction;
    if (harm.level == PERIL_NONE || rehearsal_is_foe(victim))
        return;
    if (rehearsal->blame.kind != HARM_NONE)
        harm = (Harm){rehearsal->blame.kind, harm.level, rehearsal->blame.name};
    harm.victim = victim->seen;
    prediction->risks_other |= victim->seen || harm.member;
    if (outranks(&harm, &prediction->harm))
        prediction->harm = harm;
}

void rehearsal_note_peril(Rehearsal *rehearsal, const Body *victim, HarmKind kind, Peril peril)
{
    rehearsal_note(rehearsal, victim, (Harm){kind, peril.level, peril.name});
}

Body *rehearsal_body_at(Rehearsal *rehearsal, Point at)
{
    for (int32_t i = 0; i < rehearsal->body_count; i++)
        if (!rehearsal->bodies[i].gone && point_equal(rehearsal->bodies[i].at, at))
            return &rehearsal->bodies[i];
    return NULL;
}

bool rehearsal_is_taken(Rehearsal *rehearsal, Point at)
{
    return rehearsal_body_at(rehearsal, at) || view_friend_at(rehearsal->view, at);
}

Bonus rehearsal_bonus_after(const Rehearsal *rehearsal, int32_t turns)
{
    Statuses left = {0};
    for (int32_t i = 0; i < rehearsal->statuses.count; i++)
        if (rehearsal->statuses.at[i].turns > turns)
            left.at[left.count++] = rehearsal->statuses.at[i];
    return bonus_of_hero(&rehearsal->pack, &rehearsal->view->hero.talents, &left);
}

Creature rehearsal_hero_after(const Rehearsal *rehearsal, int32_t turns)
{
    return (Creature){NULL, rehearsal_bonus_after(rehearsal, turns).conditions,
                      rehearsal->bodies[0].creature.hp};
}

void rehearsal_refresh_hero(Rehearsal *rehearsal)
{
    rehearsal->bodies[0].creature = rehearsal_hero_after(rehearsal, -1);
}

int32_t rehearsal_cell_of(const Rehearsal *rehearsal, Point at)
{
    return rehearsal_cell(rehearsal->view->hero.at, at);
}

const TerrainKind *rehearsal_terrain(const Rehearsal *rehearsal, Point at)
{
    const int32_t cell = rehearsal_cell_of(rehearsal, at);
    return cell != NO_CELL && rehearsal->terrain[cell] ? rehearsal->terrain[cell]
                                                       : view_terrain(rehearsal->view, at);
}

static const CloudKind *seen_cloud(const View *view, Point at)
{
    const Cloud *const cloud = view_cloud(view, at);
    return cloud ? cloud->kind : NULL;
}

const CloudKind *rehearsal_cloud(const Rehearsal *rehearsal, Point at)
{
    const int32_t cell = rehearsal_cell_of(rehearsal, at);
    return cell != NO_CELL && rehearsal->clouds[cell] ? rehearsal->clouds[cell]
                                                      : seen_cloud(rehearsal->view, at);
}

/* An unknown cell is taken for floor. A new cloud that may not come bars nobody. */
bool rehearsal_passes(const Rehearsal *rehearsal, Point at, Ways ways)
{
    const TerrainKind *const terrain = rehearsal_terrain(rehearsal, at);
    const int32_t cell = rehearsal_cell_of(rehearsal, at);
    const CloudKind *const cloud = cell != NO_CELL && rehearsal->surely_clouded[cell]
                                       ? rehearsal->clouds[cell]
                                       : seen_cloud(rehearsal->view, at);
    if (!terrain)
        return grid_is_inside(&rehearsal->view->known_map->grid, at);
    if (cloud && cloud->harmful)
        return cloud->fire && (terrain->passes & (WAY_WALK | WAY_FIRE)) && (ways & WAY_FIRE);
    return (terrain->passes & ways) != 0;
}

bool rehearsal_can_occupy(const Rehearsal *rehearsal, const Body *body, Point at)
{
    const TerrainKind *const terrain = rehearsal_terrain(rehearsal, at);
    const Ways ways = peril_ways(body->creature) & WAYS_UNBARRED;
    if (!terrain || (terrain->passes & ways))
        return terrain != NULL;
    return terrain_is_open(terrain) && (ways & (WAY_WALK | WAY_FLY)) &&
           !(terrain->falls && body->seen && body->seen->kind->unique);
}

HarmKind rehearsal_arrival(const Rehearsal *rehearsal, const Body *body)
{
    return body->seen ? HARM_LANDING : rehearsal->arrival;
}

Point rehearsal_start_of(const Rehearsal *rehearsal, const Body *body)
{
    return body->seen ? body->seen->at : rehearsal->view->hero.at;
}

Creature rehearsal_at_start(const Rehearsal *rehearsal, const Body *body)
{
    const SeenHero *const hero = &rehearsal->view->hero;
    return body->seen ? peril_creature_of(body->seen)
                      : (Creature){NULL, hero->bonus.conditions, hero->hp};
}

bool rehearsal_is_ongoing(const Rehearsal *rehearsal, const Body *body, Peril peril)
{
    const View *const view = rehearsal->view;
    const Point start = rehearsal_start_of(rehearsal, body);
    const Creature before = rehearsal_at_start(rehearsal, body);
    const Peril old[] = {peril_of_terrain(view, view_terrain(view, start), before, false),
                         peril_of_cloud(view, seen_cloud(view, start), before)};
    if (!body->seen && (peril.level == PERIL_DEADLY || rehearsal->command == COMMAND_WAIT))
        return false;
    for (int32_t i = 0; i < COUNT_OF(old); i++)
        if (old[i].level != PERIL_NONE && old[i].name == peril.name)
            return true;
    return false;
}
