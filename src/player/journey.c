#include "player/journey.h"

enum { REST_TURNS_MAX = 400 };

void journey_free(Journey *journey)
{
    route_free(&journey->router);
}

bool journey_notice(Noticed *noticed, ActorId id)
{
    ActorId *const slot = &noticed->slots[id.value % NOTICED_SLOTS];
    const bool is_new = slot->value != id.value;
    *slot = id;
    return is_new;
}

static bool is_newcomer(Journey *journey, const SeenMonster *monster)
{
    return !monster->unseen && monster->attitude != ATTITUDE_ALLY &&
           journey_notice(&journey->noticed, monster->id);
}

void journey_begin(Journey *journey, const View *view, JourneyKind kind, Point goal, Dir dir)
{
    journey->kind = kind;
    journey->goal = goal;
    journey->partway = false;
    journey->dir = dir;
    journey->steps = 0;
    journey->hp = view->hero.hp;
    journey->depth = view->depth;
    journey->messages_read = view->messages->count;
    for (int32_t i = 0; i < view->monster_count; i++)
        is_newcomer(journey, &view->monsters[i]);
}

static bool stop(Journey *journey, Phrase why)
{
    journey->kind = JOURNEY_NONE;
    journey->why_stopped = why;
    return false;
}

static bool is_threat(Journey *journey, const View *view, const SeenMonster *monster)
{
    return view_is_foe(monster) && view_is_hunting(monster) &&
           (monster->kind->range > 0 || monster->kind->spells.count > 0 ||
            route_can_come(&journey->router, view, monster));
}

const SeenMonster *journey_threat(Journey *journey, const View *view)
{
    for (int32_t i = 0; i < view->monster_count; i++)
        if (is_threat(journey, view, &view->monsters[i]))
            return &view->monsters[i];
    return NULL;
}

static bool monsters_allow(Journey *journey, const View *view)
{
    const SeenMonster *newcomer = NULL;
    for (int32_t i = view->monster_count - 1; i >= 0; i--)
        newcomer = is_newcomer(journey, &view->monsters[i]) ? &view->monsters[i] : newcomer;
    if (newcomer)
        return stop(journey, phrase("You see %s.", catalog_monster_name(newcomer->kind).text));
    const SeenMonster *const threat = journey_threat(journey, view);
    return !threat || stop(journey, phrase("The %s is after you.", threat->kind->name));
}

static bool is_safe(Journey *journey, const View *view)
{
    const bool hurt = view->hero.hp < journey->hp;
    const bool on_the_way =
        journey->kind == JOURNEY_TRAVEL && !point_equal(journey->goal, view->hero.at);
    journey->hp = view->hero.hp;
    if (!monsters_allow(journey, view))
        return false;
    if (hurt)
        return stop(journey, phrase("You stop: you are hurt."));
    if (journey->kind != JOURNEY_REST && view->hero.bonus.conditions & CONDITION_CONFUSED)
        return stop(journey, phrase("You are too confused to find your way."));
    for (; journey->messages_read < view->messages->count; journey->messages_read++) {
        const Message *const message = message_log_get(view->messages, journey->messages_read);
        if (message && message->tone != TONE_PLAIN && message->tone != TONE_GOOD &&
            message->tone != TONE_MIND)
            return stop(journey, on_the_way ? phrase("That stops you on your way.") : (Phrase){""});
    }
    return view->depth == journey->depth || stop(journey, (Phrase){""});
}

static bool step(Journey *journey, const View *view, Dir dir, Command *command)
{
    const Point to = point_step(view->hero.at, dir);
    const SeenMonster *const blocker = view_monster_at(view, to);
    const TerrainKind *const terrain = view_terrain(view, to);
    const Peril peril = view_peril(view, to);
    if (blocker && blocker->attitude == ATTITUDE_FOE)
        return stop(journey, phrase("The %s is in the way.", blocker->kind->name));
    if (peril.level != PERIL_NONE &&
        !(view_cloud(view, to) && peril.name == view_peril(view, view->hero.at).name))
        return stop(journey, phrase("The way on is through the %s.", peril.name));
    if (*terrain->says && !(journey->kind == JOURNEY_TRAVEL && point_equal(to, journey->goal)))
        return stop(journey, phrase("You stop before the %s.", terrain->name));
    if (terrain->key && terrain->opens_to)
        return stop(journey,
                    phrase("Step into the %s to use your %s.", terrain->name, terrain->key->name));
    *command = (Command){.kind = COMMAND_MOVE, .dir = dir};
    return true;
}

static bool explore(Journey *journey, const View *view, Command *command)
{
    Point goal;
    bool found = false;
    for (Caution caution = CAUTION_MOST; caution < CAUTION_COUNT && !found; caution++) {
        route_survey_unguarded(&journey->router, view, caution);
        found = route_find_unexplored(&journey->router, view, &goal);
    }
    if (!found) {
        route_survey_with(&journey->router, view, CAUTION_LEAST);
        return stop(journey, phrase(route_find_unexplored(&journey->router, view, &goal)
                                        ? "Only the guarded hoard is left. Walk in, or leave it."
                                        : "There is nothing left to explore here."));
    }
    if (!point_equal(goal, view->hero.at))
        return step(journey, view, route_step(&journey->router, goal), command);
    *command = (Command){.kind = COMMAND_PICK_UP};
    return true;
}

static bool travel(Journey *journey, const View *view, Command *command)
{
    if (point_equal(journey->goal, view->hero.at))
        return stop(journey, journey->partway ? phrase("You knew the way no further than this.")
                                              : (Phrase){""});
    const Dir dir = route_toward(&journey->router, view, journey->goal);
    return dir == DIR_NONE ? stop(journey, phrase("You know of no way there."))
                           : step(journey, view, dir, command);
}

/* Which of the four straight neighbours are open: it changes at every junction and doorway. */
static uint32_t flanks_of(const View *view)
{
    uint32_t flanks = 0;
    for (Dir dir = DIR_N; dir < DIR_NE; dir++)
        flanks |= (uint32_t)grid_has(&view->known_map->grid, point_step(view->hero.at, dir),
                                     WAY_WALK | WAY_DOORS)
                  << dir;
    return flanks;
}

static bool run(Journey *journey, const View *view, Command *command)
{
    const uint32_t flanks = flanks_of(view);
    const bool opened_up = journey->steps > 1 && (flanks & ~journey->flanks);
    const bool notable = view_terrain(view, view->hero.at)->leads != LEADS_NOWHERE ||
                         known_map_item(view->known_map, view->hero.at);
    journey->flanks = flanks;
    if (!grid_can_step(&view->known_map->grid, view->hero.at, journey->dir,
                       journey->steps ? WAY_WALK : WAY_WALK | WAY_DOORS) ||
        opened_up || (journey->steps > 0 && notable))
        return stop(journey, (Phrase){""});
    return step(journey, view, journey->dir, command);
}

static bool rest(Journey *journey, const View *view, Command *command)
{
    bool afflicted = false;
    for (int32_t i = 0; i < view->hero.statuses.count; i++)
        afflicted |= view->hero.statuses.at[i].kind->harmful;
    if (view->hero.hp == view->hero.max_hp && !afflicted)
        return stop(journey, phrase(journey->steps ? "You are rested." : "You need no rest."));
    if (view->hero.food == 0)
        return stop(journey, phrase("You are too hungry to rest."));
    *command = (Command){.kind = COMMAND_WAIT};
    return journey->steps < REST_TURNS_MAX ||
           stop(journey, phrase("You have rested a long while."));
}

bool journey_next(Journey *journey, const View *view, Command *command)
{
    static bool (*const steppers[])(Journey *, const View *,
                                    Command *) = {[JOURNEY_EXPLORE] = explore,
                                                  [JOURNEY_TRAVEL] = travel,
                                                  [JOURNEY_RUN] = run,
                                                  [JOURNEY_REST] = rest};
    const JourneyKind kind = journey->kind;
    if (kind == JOURNEY_NONE || !is_safe(journey, view))
        return false;
    const bool routed = kind == JOURNEY_EXPLORE || kind == JOURNEY_TRAVEL;
    const Dir out = routed ? route_escape(&journey->router, view) : DIR_NONE;
    if (out != DIR_NONE ? !step(journey, view, out, command)
                        : !steppers[kind](journey, view, command))
        return false;
    journey->steps++;
    return true;
}
