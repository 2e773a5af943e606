#include "player/journey.h"

#include "player/predict.h"
#include "player/rest.h"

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

static bool stop(Journey *journey, StopReason reason, Phrase why)
{
    journey->stop_reason = reason;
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
        return stop(journey, STOP_SIGHTED,
                    phrase("You see %s.", catalog_monster_name(newcomer->kind).text));
    const SeenMonster *const threat = journey_threat(journey, view);
    return !threat ||
           stop(journey, STOP_HUNTED, phrase("The %s is after you.", threat->kind->name));
}

/* Empty if the hero can walk. */
static const char *hindrance(const View *view)
{
    const Conditions conditions = view->hero.bonus.conditions;
    if (conditions & CONDITION_STUNNED)
        return "You cannot move a muscle.";
    if (conditions & CONDITION_ROOTED)
        return "You are held fast, and must wait to get free.";
    return conditions & CONDITION_CONFUSED ? "You are too confused to find your way." : "";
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
        return stop(journey, STOP_HURT, phrase("You stop: you are hurt."));
    if (journey->kind != JOURNEY_REST && *hindrance(view))
        return stop(journey, STOP_HINDERED, phrase("%s", hindrance(view)));
    for (; journey->messages_read < view->messages->count; journey->messages_read++) {
        const Message *const message = message_log_get(view->messages, journey->messages_read);
        if (message && message->tone != TONE_PLAIN && message->tone != TONE_GOOD &&
            message->tone != TONE_MIND && message->tone != TONE_NOTICE)
            return stop(journey, STOP_EVENT,
                        on_the_way ? phrase("That stops you on your way.") : (Phrase){""});
    }
    return view->depth == journey->depth || stop(journey, STOP_ARRIVED, (Phrase){""});
}

static bool step(Journey *journey, const View *view, Dir dir, Command *command)
{
    const Point to = point_step(view->hero.at, dir);
    const SeenMonster *const blocker = route_foe_struck(view, dir);
    const TerrainKind *const terrain = view_terrain(view, to);
    if (blocker)
        return stop(journey, STOP_BLOCKED, phrase("The %s is in the way.", blocker->kind->name));
    if (*terrain->says && !(journey->kind == JOURNEY_TRAVEL && point_equal(to, journey->goal)))
        return stop(journey, STOP_DANGER, phrase("You stop before the %s.", terrain->name));
    if (terrain->key && terrain->opens_to)
        return stop(journey, STOP_BLOCKED,
                    phrase("Step into the %s to use your %s.", terrain->name, terrain->key->name));
    *command = (Command){.kind = COMMAND_MOVE, .dir = dir};
    return true;
}

/* The hunters are then forgotten, so that the next order to explore goes on. */
static bool stop_short_of_hunters(Journey *journey)
{
    journey->fled.count = 0;
    return stop(journey, STOP_DANGER,
                phrase("What is left lies past where you saw the %s. Explore again to go there.",
                       journey->fled.at[0].name));
}

static bool stop_exploring(Journey *journey, const View *view)
{
    Router *const router = &journey->router;
    Point goal;
    route_survey_unguarded(router, view, CAUTION_LEAST, NULL);
    if (journey->fled.count > 0 && route_find_unexplored(router, view, &goal))
        return stop_short_of_hunters(journey);
    route_survey_with(router, view, CAUTION_LEAST);
    const FloorItem *const left = route_find_wanted(router, view, false);
    if (left)
        return stop(
            journey, STOP_PACK_FULL,
            phrase("Your pack is full: there is no room for %s.", item_name(&left->item).text));
    if (route_find_unexplored(router, view, &goal))
        return stop(journey, STOP_HOARD,
                    phrase("Only the guarded hoard is left. Walk in, or leave it."));
    const TerrainKind *const barrier = route_find_barrier(router, view);
    return stop(
        journey, STOP_DONE,
        barrier ? phrase("There is nothing left to explore on this side of the %s.", barrier->name)
                : phrase("There is nothing left to explore here."));
}

static bool explore(Journey *journey, const View *view, Command *command)
{
    Router *const router = &journey->router;
    Point goal;
    if (view->hero.bonus.conditions & CONDITION_BLIND)
        return stop(journey, STOP_HINDERED, phrase("You cannot explore while you are blind."));
    for (Caution caution = CAUTION_MOST; caution < CAUTION_COUNT; caution++) {
        route_survey_unguarded(router, view, caution, &journey->fled);
        if (!route_find_unexplored(router, view, &goal))
            continue;
        *command = (Command){.kind = COMMAND_PICK_UP};
        return point_equal(goal, view->hero.at) ||
               step(journey, view, route_step_past(router, view, goal), command);
    }
    const Dir ashore =
        route_has_footing(view, view->hero.at) ? DIR_NONE : route_escape(router, view);
    return ashore != DIR_NONE ? step(journey, view, ashore, command)
                              : stop_exploring(journey, view);
}

static bool travel(Journey *journey, const View *view, Command *command)
{
    if (point_equal(journey->goal, view->hero.at))
        return stop(journey, STOP_NO_WAY,
                    journey->partway ? phrase("You knew the way no further than this.")
                                     : (Phrase){""});
    const Dir dir = route_travel_step(&journey->router, view, journey->goal);
    return dir == DIR_NONE ? stop(journey, STOP_NO_WAY, phrase("You know of no way there."))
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

/* Whether a straight line would come to safe ground before the hero's flight, if any, has ended. */
static bool lands_in_time(const View *view, Dir dir)
{
    Point at = point_step(view->hero.at, dir);
    for (int32_t steps = 1; !route_has_footing(view, at); steps++, at = point_step(at, dir))
        if (steps > route_steps_over(view, view_terrain(view, at)))
            return false;
    return true;
}

static bool run(Journey *journey, const View *view, Command *command)
{
    const Point to = point_step(view->hero.at, journey->dir);
    const TerrainKind *const ahead = view_terrain(view, to);
    const uint32_t flanks = flanks_of(view);
    const bool opened_up = journey->steps > 1 && (flanks & ~journey->flanks);
    const bool notable = view_terrain(view, view->hero.at)->leads != LEADS_NOWHERE ||
                         known_map_item(view->known_map, view->hero.at);
    const bool open = ahead && terrain_is_open(ahead) && view_in_reach(view, to);
    journey->flanks = flanks;
    if ((opened_up && route_has_footing(view, view->hero.at)) ||
        (journey->steps > 0 && (notable || !open)))
        return stop(journey, STOP_ARRIVED, (Phrase){""});
    if (!ahead || (!open && !grid_can_step(&view->known_map->grid, view->hero.at, journey->dir,
                                           WAY_WALK | WAY_DOORS)))
        return stop(journey, STOP_BLOCKED, phrase("The way is blocked."));
    const bool wades = ahead == view_terrain(view, view->hero.at) && ahead->passes & WAY_SWIM;
    if (!wades && !lands_in_time(view, journey->dir))
        return stop(journey, STOP_DANGER, phrase("You stop before the %s.", ahead->name));
    return step(journey, view, journey->dir, command);
}

static bool rest(Journey *journey, const View *view, Command *command)
{
    bool afflicted = false;
    for (int32_t i = 0; i < view->hero.statuses.count; i++)
        afflicted |= view->hero.statuses.at[i].kind->harmful;
    if (view->hero.hp == view->hero.max_hp && !afflicted)
        return stop(journey, STOP_DONE,
                    phrase(journey->steps ? "You are rested." : "You need no rest."));
    const Phrase obstacle = rest_obstacle(view);
    if (*obstacle.text)
        return stop(journey, STOP_DANGER, obstacle);
    *command = (Command){.kind = COMMAND_WAIT};
    return journey->steps < REST_TURNS_MAX ||
           stop(journey, STOP_DONE, phrase("You have rested a long while."));
}

/* One who is getting out of a danger goes on through it. Exploring stops before a hindrance such as
 * a web, but may begin with a step into one. */
static bool is_harmless(Journey *journey, const View *view, Command command, bool escaping)
{
    const Harm harm = predict_command(view, command).harm;
    const bool hinders = journey->kind == JOURNEY_EXPLORE && journey->steps > 0 && !escaping &&
                         harm.kind == HARM_STEP;
    if ((harm.level < PERIL_HARM && !hinders) ||
        (escaping && (harm.kind == HARM_EXPIRY || harm.name == peril_at(view, view->hero.at).name)))
        return true;
    const bool arrives = journey->kind == JOURNEY_TRAVEL && view_in_reach(view, journey->goal);
    return stop(journey, STOP_DANGER,
                harm.kind == HARM_STEP && !harm.victim && !arrives
                    ? phrase("The way on is through the %s.", harm.name)
                    : predict_warning(&harm));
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
    const Dir out =
        routed && route_must_escape(view) ? route_escape(&journey->router, view) : DIR_NONE;
    if (out != DIR_NONE ? !step(journey, view, out, command)
                        : !steppers[kind](journey, view, command))
        return false;
    if (!is_harmless(journey, view, *command, out != DIR_NONE))
        return false;
    journey->steps++;
    return true;
}
