/* The hero's moves in the model of a fight, and what a position is worth. */
#include "bot/skirmish.h"
#include "player/flight.h"
#include "player/predict.h"

enum {
    LATER_PERCENT =
        50,            /* of its head-on cost, is what the rest of a fight costs when well fought */
    RUNNING_SHARE = 3, /* a step still to be run costs this fraction of the pressure */
    FEINTED_STEPS = 2,
    FIGHT_MS_MAX = 100000 * TURN_MS,
};

typedef struct {
    SkirmishRules *rules;
    const Skirmish *skirmish;
    SkirmishMove *moves;
    int32_t count;
} MoveList;

static void add_move(MoveList *list, MoveKind kind, int32_t foe, Point at)
{
    if (list->count < SKIRMISH_MOVES_MAX)
        list->moves[list->count++] = (SkirmishMove){kind, foe, at};
}

/* With a weapon that reaches or lunges, a step toward a foe two cells off is a blow. */
static void add_step_or_blow(MoveList *list, Dir dir)
{
    SkirmishRules *const rules = list->rules;
    const Point to = point_step(list->skirmish->hero_at, dir);
    const Point beyond = point_step(to, dir);
    if (!grid_in_reach(rules->grid, list->skirmish->hero_at, to))
        return;
    const int32_t foe = skirmish_foe_at(rules, list->skirmish, to);
    if (foe >= 0) {
        add_move(list, MOVE_STRIKE, foe, to);
        return;
    }
    if (!skirmish_cell(rules, to)->safe || (rules->view->hero.bonus.conditions & CONDITION_ROOTED))
        return;
    const bool reaches = (rules->weapon_style & (STYLE_OF_REACH | STYLE_OF_LUNGE)) &&
                         grid_in_reach(rules->grid, to, beyond);
    const int32_t further = reaches ? skirmish_foe_at(rules, list->skirmish, beyond) : -1;
    if (!reaches || !skirmish_cell(rules, beyond)->taken)
        add_move(list, further >= 0 ? MOVE_STRIKE : MOVE_STEP, further, to);
}

/* Before the first move the View knows better than the map what can be aimed at. */
static bool can_aim(const MoveList *list, Point at, int32_t range)
{
    const SkirmishRules *const rules = list->rules;
    const Point from = list->skirmish->hero_at;
    if (list->skirmish->now_ms > 0)
        return sight_between(rules->grid, from, at, range);
    return fov_has_line(&rules->view->fov, at) && point_within(from, at, range);
}

static bool has_shot(const MoveList *list, Point at)
{
    SkirmishRules *const rules = list->rules;
    Line line;
    if (list->skirmish->now_ms == 0)
        return fov_has_line(&rules->view->fov, at) &&
               flight_reaches(rules->view, rules->forecast->missile, at) &&
               !predict_command(
                    rules->view,
                    (Command){COMMAND_THROW, .slot = rules->forecast->missile, .target = at})
                    .risks_other;
    if (!point_within(list->skirmish->hero_at, at, rules->shot_range) ||
        !sight_line(rules->grid, list->skirmish->hero_at, at, &line))
        return false;
    for (int32_t step = 1; step < line.length; step++)
        if (skirmish_foe_at(rules, list->skirmish, sight_line_cell(&line, step)) >= 0)
            return false;
    return true;
}

/* A lie is worth trying on a leader, or on a hunter that is about to strike. */
static bool is_worth_a_feint(const MoveList *list, int32_t index)
{
    const SkirmishFoe *const foe = &list->skirmish->foes[index];
    const SeenMonster *const seen = list->rules->foes[index].threat->seen;
    return foe->hp > 0 && !catalog_is_sharp(list->rules->view->catalog, foe->bucket) &&
           !view_sees_through(list->rules->view, seen) && seen->after_hero &&
           !foe->belief.planted &&
           (seen->leads || point_steps(foe->at, list->skirmish->hero_at) <= FEINTED_STEPS);
}

/* Offers every foe and pitfall beside the hunter, and the one empty cell nearest to the hero. */
static void add_feints(MoveList *list, int32_t victim)
{
    SkirmishRules *const rules = list->rules;
    const Point hero_at = list->skirmish->hero_at;
    const Point from = list->skirmish->foes[victim].at;
    Point empty = hero_at;
    int32_t least = INT32_MAX;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point at = point_step(from, dir);
        if (point_equal(at, hero_at) || !grid_has(rules->grid, at, GRID_OPEN) ||
            !grid_in_reach(rules->grid, from, at) || !can_aim(list, at, rules->feint_range))
            continue;
        if (skirmish_foe_at(rules, list->skirmish, at) >= 0 ||
            (rules->foes[victim].heavy && !grid_has(rules->grid, at, WAY_WALK))) {
            add_move(list, MOVE_FEINT, victim, at);
        } else if (!skirmish_cell(rules, at)->taken &&
                   point_distance_squared(at, hero_at) < least) {
            least = point_distance_squared(at, hero_at);
            empty = at;
        }
    }
    if (least < INT32_MAX)
        add_move(list, MOVE_FEINT, victim, empty);
}

int32_t skirmish_moves(SkirmishRules *rules, const Skirmish *skirmish,
                       SkirmishMove moves[SKIRMISH_MOVES_MAX])
{
    MoveList list = {rules, skirmish, moves};
    for (int32_t i = 0; i < rules->foe_count && skirmish->missiles > 0; i++) {
        const SkirmishFoe *const foe = &skirmish->foes[i];
        if (foe->hp > 0 &&
            (rules->forecast->marksman ||
             !grid_in_reach(rules->grid, skirmish->hero_at, foe->at)) &&
            has_shot(&list, foe->at))
            add_move(&list, MOVE_SHOOT, i, foe->at);
    }
    add_move(&list, MOVE_WAIT, -1, skirmish->hero_at);
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        add_step_or_blow(&list, dir);
    for (int32_t i = 0; i < rules->foe_count && skirmish->feints > 0; i++)
        if (is_worth_a_feint(&list, i))
            add_feints(&list, i);
    return list.count;
}

static void wound(Skirmish *skirmish, int32_t index, int32_t usual, int32_t ambush)
{
    SkirmishFoe *const foe = &skirmish->foes[index];
    foe->hp -= foe->open ? ambush : usual;
    foe->open = false;
    skirmish_tell(skirmish, foe, (Belief){skirmish->hero_at, true});
}

static void feint(const SkirmishRules *rules, Skirmish *skirmish, SkirmishMove move)
{
    const SeenMonster *const victim = rules->foes[move.foe].threat->seen;
    skirmish->feints--;
    skirmish->spent += rules->feint_price;
    for (int32_t i = 0; i < rules->foe_count; i++) {
        SkirmishFoe *const foe = &skirmish->foes[i];
        if (i != move.foe &&
            !(victim->leads && rules->foes[i].threat->seen->squad == victim->squad))
            continue;
        skirmish_tell(skirmish, foe, (Belief){move.at, true, true});
        foe->fooled = true;
    }
    skirmish->foes[move.foe].blow_at = move.at;
}

/* Returns the time that the move takes. */
static int32_t make_move(SkirmishRules *rules, Skirmish *skirmish, SkirmishMove move)
{
    const FoeTraits *const traits = &rules->foes[max_i32(move.foe, 0)];
    switch (move.kind) {
    case MOVE_STEP:
        skirmish->hero_at = move.at;
        return skirmish_cell(rules, move.at)->step_ms;
    case MOVE_STRIKE:
        if (!point_equal(move.at, skirmish->foes[move.foe].at) &&
            !(rules->weapon_style & STYLE_OF_REACH))
            skirmish->hero_at = move.at;
        wound(skirmish, move.foe, traits->struck, traits->struck_ambush);
        return rules->forecast->hero.attack_ms;
    case MOVE_SHOOT:
        skirmish->missiles--;
        wound(skirmish, move.foe, traits->pierced, traits->pierced_ambush);
        return rules->forecast->shot.attack_ms;
    case MOVE_FEINT:
        feint(rules, skirmish, move);
        return rules->turn_ms;
    default:
        return rules->turn_ms;
    }
}

void skirmish_play(SkirmishRules *rules, Skirmish *skirmish, SkirmishMove move)
{
    const Dir step = move.kind == MOVE_STEP ? dir_toward(skirmish->hero_at, move.at) : DIR_NONE;
    skirmish->heading = step == skirmish->last_step ? step : DIR_NONE;
    skirmish->last_step = step;
    const int32_t took = make_move(rules, skirmish, move);
    skirmish->spent += rules->turn_price * took / TURN_MS;
    skirmish_pass_time(rules, skirmish, took);
}

/* A foe that is left to be killed. */
typedef struct {
    int32_t ms; /* that it takes */
    int32_t harm;
    bool ranged;
} Chore;

static Chore chore_of(const SkirmishRules *rules, const Skirmish *skirmish, int32_t index)
{
    const FoeTraits *const traits = &rules->foes[index];
    const SkirmishFoe *const foe = &skirmish->foes[index];
    const int32_t steps = point_steps(foe->at, skirmish->hero_at);
    const bool shoots = rules->forecast->marksman;
    const int32_t bonus = !foe->open   ? 0
                          : steps == 1 ? traits->struck_ambush - traits->struck
                                       : traits->pierced_ambush - traits->pierced;
    const int32_t chase = !shoots && (traits->range || traits->keeps_range) ? steps - 1 : 0;
    const int64_t fight_ms =
        (int64_t)max_i32(0, foe->hp - bonus) * TURN_MS / max_i32(1, traits->threat->taken);
    return (Chore){(int32_t)min_i64(fight_ms, FIGHT_MS_MAX) + TURN_MS / 2 + chase * TURN_MS,
                   traits->harm, traits->range || traits->keeps_range};
}

/* The most harmful for the time that they take are killed first, and only so many of those that
 * fight hand to hand can get at the hero at once. */
static int32_t cost_of_fighting(SkirmishRules *rules, const Skirmish *skirmish)
{
    Chore chores[SKIRMISH_FOES_MAX];
    int32_t count = 0;
    int64_t cost = 0;
    for (int32_t i = 0; i < rules->foe_count; i++) {
        if (skirmish->foes[i].hp <= 0)
            continue;
        const Chore chore = chore_of(rules, skirmish, i);
        int32_t place = count++;
        for (; place > 0 && (int64_t)chore.harm * chores[place - 1].ms >
                                (int64_t)chores[place - 1].harm * chore.ms;
             place--)
            chores[place] = chores[place - 1];
        chores[place] = chore;
    }
    const int32_t room = skirmish_cell(rules, skirmish->hero_at)->room;
    for (int32_t i = 0; i < count; i++) {
        int64_t pressure = rules->turn_price;
        int32_t crowd = 0;
        for (int32_t j = i; j < count; j++)
            pressure += chores[j].ranged || crowd++ < room ? chores[j].harm : 0;
        cost += pressure * chores[i].ms / TURN_MS * LATER_PERCENT / 100;
    }
    return (int32_t)min_i64(cost, INT32_MAX / 2);
}

/* A step off the route counts double, since a wall may be in the way. */
static int32_t cost_of_running(const SkirmishRules *rules, const Skirmish *skirmish)
{
    const SafePath *const route = rules->route;
    const int32_t first = max_i32(0, route->steps.count - SKIRMISH_RADIUS - 1);
    int32_t steps = INT32_MAX;
    for (int32_t i = first; i < route->steps.count; i++) {
        const int32_t off = point_steps(skirmish->hero_at, route->steps.at[i]);
        steps = min_i32(steps, i - first + off + max_i32(0, off - 1));
    }
    return steps * (1 + rules->forecast->pressure / RUNNING_SHARE);
}

/* Health beyond half of what the hero has counts treble, since blows do not all do their mean. */
int32_t skirmish_cost(SkirmishRules *rules, const Skirmish *skirmish)
{
    return skirmish->spent + 2 * max_i32(0, skirmish->spent - rules->forecast->hp / 2) +
           (rules->route ? cost_of_running(rules, skirmish) : cost_of_fighting(rules, skirmish));
}
