/* Chooses the careful bot's move in a fight, by a beam search over the model in skirmish.h.
 * Sidesteps, ambushes and feints are not named here: they are the lines that cost least. */
#include "bot/decision.h"
#include "bot/skirmish.h"

enum {
    BEAM_WIDTH = 12,
    SEARCH_DEPTH = 4,
    ENGAGED_STEPS = 5,
    WORTH_THOUGHT_SHARE = 25, /* a fight that costs less than this fraction of its health is not */
    IDLE_MOVES_MAX = 10,      /* without an attack, after which it fights plainly */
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

static bool is_won(const SkirmishRules *rules, const Skirmish *skirmish)
{
    for (int32_t i = 0; i < rules->foe_count; i++)
        if (skirmish->foes[i].hp > 0)
            return false;
    return true;
}

static SkirmishMove search(SkirmishRules *rules, const Skirmish *start)
{
    Beam beams[2];
    beams[0].count = 0;
    extend(rules, &(LineOfPlay){*start}, &beams[0]);
    for (int32_t depth = 1; depth < SEARCH_DEPTH; depth++) {
        const Beam *const shorter = &beams[(depth - 1) % 2];
        Beam *const longer = &beams[depth % 2];
        longer->count = 0;
        for (int32_t i = 0; i < shorter->count; i++) {
            const LineOfPlay *const line = &shorter->lines[shorter->order[i]];
            if (is_won(rules, &line->skirmish))
                keep_if_cheap(longer, line);
            else
                extend(rules, line, longer);
        }
    }
    const Beam *const last = &beams[(SEARCH_DEPTH - 1) % 2];
    return last->lines[last->order[0]].first;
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
        return (Command){COMMAND_ABILITY, .index = rules->feint_talent, .target = move.at};
    default:
        return (Command){COMMAND_WAIT};
    }
}

static bool is_worth_thought(const Decision *decision)
{
    const Forecast *const forecast = &decision->forecast;
    return decision_reads_minds(decision) && !decision->has_prize && !decision->frantic &&
           forecast->count > 0 && forecast->threats[0].steps <= ENGAGED_STEPS &&
           forecast->whole_fight > forecast->hp / WORTH_THOUGHT_SHARE &&
           !decision_has(decision, CONDITION_AFRAID | CONDITION_CHARMED | CONDITION_CONFUSED);
}

bool outwit_fight(Decision *decision)
{
    LevelVisit *const visit = decision->visit;
    SkirmishRules rules;
    Skirmish start;
    if (!is_worth_thought(decision) || visit->idle_moves >= IDLE_MOVES_MAX)
        return false;
    skirmish_begin(&rules, &start, decision->view, &decision->forecast);
    start.last_step = decision->bot->last_step;
    const SkirmishMove move = search(&rules, &start);
    const bool attacks = move.kind == MOVE_STRIKE || move.kind == MOVE_SHOOT;
    visit->idle_moves = attacks ? 0 : visit->idle_moves + 1;
    return decision_do(decision, command_for(&rules, move));
}
