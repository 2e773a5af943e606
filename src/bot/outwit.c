/* Chooses the careful bot's move in a fight, by a beam search over the model in skirmish.h.
 * Sidesteps, ambushes and feints are not named here: they are the lines that cost least. */
#include "bot/decision.h"
#include "bot/skirmish.h"

enum {
    BEAM_WIDTH = 8,
    SEARCH_DEPTH = 6,
    ENGAGED_STEPS = 5,
    PURSUED_STEPS = 3,
    SLIP_BY_PERCENT = 15, /* of the cost of the fight, is the most that it will pay to avoid it */
    WORTH_THOUGHT_SHARE = 25, /* a fight that costs less than this fraction of its health is not */
    IDLE_MOVES_MAX = 14,      /* without an attack, after which it fights plainly */
};

typedef struct {
    Skirmish skirmish;
    SkirmishMove first;
    int32_t cost;
} LineOfPlay;

/* The cheapest lines of one length. `order` has their places, cheapest first. */
typedef struct {
    LineOfPlay lines[BEAM_WIDTH];
    int32_t order[BEAM_WIDTH];
    int32_t count;
} Beam;

/* Lines that leave the hero in one cell at one cost are taken to be the same. */
static void keep_if_cheap(Beam *beam, const LineOfPlay *line)
{
    int32_t rank = 0;
    for (; rank < beam->count && beam->lines[beam->order[rank]].cost <= line->cost; rank++) {
        const LineOfPlay *const other = &beam->lines[beam->order[rank]];
        if (other->cost == line->cost &&
            point_equal(other->skirmish.hero_at, line->skirmish.hero_at))
            return;
    }
    if (rank == BEAM_WIDTH)
        return;
    const int32_t place = beam->count < BEAM_WIDTH ? beam->count++ : beam->order[BEAM_WIDTH - 1];
    for (int32_t i = beam->count - 1; i > rank; i--)
        beam->order[i] = beam->order[i - 1];
    beam->order[rank] = place;
    beam->lines[place] = *line;
}

static void extend(SkirmishRules *rules, const LineOfPlay *line, Beam *into)
{
    SkirmishMove moves[SKIRMISH_MOVES_MAX];
    const int32_t count = skirmish_moves(rules, &line->skirmish, moves);
    for (int32_t i = 0; i < count; i++) {
        LineOfPlay longer = {line->skirmish, line->skirmish.now_ms ? line->first : moves[i]};
        skirmish_play(rules, &longer.skirmish, moves[i]);
        longer.cost = skirmish_cost(rules, &longer.skirmish);
        keep_if_cheap(into, &longer);
    }
}

static bool is_over(const SkirmishRules *rules, const Skirmish *skirmish)
{
    if (rules->route)
        return point_equal(skirmish->hero_at, safe_path_goal(rules->route));
    for (int32_t i = 0; i < rules->foe_count; i++)
        if (skirmish->foes[i].hp > 0)
            return false;
    return true;
}

/* The cheapest line that begins with `first`, or with any move if that is NULL. */
static LineOfPlay search(SkirmishRules *rules, const Skirmish *start, const SkirmishMove *first)
{
    Beam beams[2];
    LineOfPlay root = {*start};
    beams[0].count = 0;
    if (first) {
        root.first = *first;
        skirmish_play(rules, &root.skirmish, *first);
        root.cost = skirmish_cost(rules, &root.skirmish);
        keep_if_cheap(&beams[0], &root);
    } else {
        extend(rules, &root, &beams[0]);
    }
    for (int32_t depth = 1; depth < SEARCH_DEPTH; depth++) {
        const Beam *const shorter = &beams[(depth - 1) % 2];
        Beam *const longer = &beams[depth % 2];
        longer->count = 0;
        for (int32_t i = 0; i < shorter->count; i++) {
            const LineOfPlay *const line = &shorter->lines[shorter->order[i]];
            if (is_over(rules, &line->skirmish))
                keep_if_cheap(longer, line);
            else
                extend(rules, line, longer);
        }
    }
    const Beam *const last = &beams[(SEARCH_DEPTH - 1) % 2];
    return last->lines[last->order[0]];
}

static Command command_for(const SkirmishRules *rules, SkirmishMove move)
{
    switch (move.kind) {
    case MOVE_STEP:
    case MOVE_STRIKE:
        return (Command){COMMAND_MOVE, dir_toward(rules->view->hero.at, move.at)};
    case MOVE_SHOOT:
        return (Command){COMMAND_THROW, .slot = rules->forecast->missile, .target = move.at};
    case MOVE_FEINT:
        return (Command){COMMAND_ABILITY, .index = rules->feint_talent, .target = move.at,
                         .hunter = rules->foes[move.foe].threat->seen->id};
    default:
        return (Command){COMMAND_WAIT};
    }
}

static bool can_plan(const Decision *decision, int32_t within_steps)
{
    const Forecast *const forecast = &decision->forecast;
    return decision_reads_minds(decision) && !decision->frantic && forecast->count > 0 &&
           forecast->threats[0].steps <= within_steps &&
           decision->visit->idle_moves < IDLE_MOVES_MAX &&
           !decision_has(decision, CONDITION_AFRAID | CONDITION_CHARMED | CONDITION_CONFUSED);
}

static bool can_plan_fight(const Decision *decision)
{
    return !decision->has_prize && can_plan(decision, ENGAGED_STEPS) &&
           decision->forecast.whole_fight > decision->forecast.hp / WORTH_THOUGHT_SHARE;
}

static void begin(const Decision *decision, SkirmishRules *rules, Skirmish *start)
{
    skirmish_begin(rules, start, decision->view, &decision->forecast);
    start->last_step = decision->bot->last_step;
}

static bool is_attack(SkirmishMove move)
{
    return move.kind == MOVE_STRIKE || move.kind == MOVE_SHOOT;
}

int32_t outwit_turn_worth(const Decision *decision)
{
    SkirmishRules rules;
    Skirmish start;
    if (!can_plan_fight(decision))
        return 0;
    begin(decision, &rules, &start);
    return search(&rules, &start, &(SkirmishMove){MOVE_WAIT}).cost -
           search(&rules, &start, NULL).cost;
}

bool outwit_fight(Decision *decision)
{
    SkirmishRules rules;
    Skirmish start;
    if (!can_plan_fight(decision))
        return false;
    if (!decision->forecast.in_reach && positioning_take_ground(decision))
        return true;
    begin(decision, &rules, &start);
    const SkirmishMove move = search(&rules, &start, NULL).first;
    decision->visit->idle_moves = is_attack(move) ? 0 : decision->visit->idle_moves + 1;
    return decision_do(decision, command_for(&rules, move));
}

bool outwit_dodge(Decision *decision)
{
    SkirmishRules rules;
    Skirmish start;
    if (!can_plan_fight(decision))
        return false;
    begin(decision, &rules, &start);
    const SkirmishMove move = search(&rules, &start, NULL).first;
    return (move.kind == MOVE_STEP || move.kind == MOVE_FEINT) &&
           decision_do(decision, command_for(&rules, move));
}

bool outwit_can_slip_by(const Decision *decision)
{
    SkirmishRules rules;
    Skirmish start;
    if (decision->visit->idle_moves >= IDLE_MOVES_MAX)
        return false;
    begin(decision, &rules, &start);
    rules.route = &decision->bot->path;
    rules.turn_price = 0;
    const LineOfPlay best = search(&rules, &start, NULL);
    return best.skirmish.spent <= decision->forecast.whole_fight * SLIP_BY_PERCENT / 100 &&
           (is_over(&rules, &best.skirmish) ||
            point_steps(best.skirmish.hero_at, start.hero_at) >= SEARCH_DEPTH / 2);
}

void outwit_pursuit(Decision *decision)
{
    const SafePath *const route = &decision->bot->path;
    const Point to = point_step(decision->view->hero.at, decision->command.dir);
    SkirmishRules rules;
    Skirmish start;
    if (decision->command.kind != COMMAND_MOVE || !can_plan(decision, PURSUED_STEPS)) {
        decision->visit->idle_moves = max_i32(0, decision->visit->idle_moves - 1);
        return;
    }
    begin(decision, &rules, &start);
    rules.route = route;
    if (!skirmish_cell(&rules, to)->safe)
        return;
    const int32_t foe = skirmish_foe_at(&rules, &start, to);
    const SkirmishMove onward = {foe < 0 ? MOVE_STEP : MOVE_STRIKE, foe, to};
    const LineOfPlay best = search(&rules, &start, NULL);
    if (point_equal(best.first.at, to) && best.first.kind == onward.kind)
        return;
    if (best.cost + rules.turn_price < search(&rules, &start, &onward).cost) {
        decision->visit->idle_moves += 2;
        decision->command = command_for(&rules, best.first);
    }
}
