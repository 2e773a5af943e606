/* How the foes think and act in the model of a fight. It follows rules/monster*.c. */
#include "bot/skirmish.h"

enum { LEADING_BUCKETS = 2, TRAP_SHARE = 4 };

/* One foe's action. */
typedef struct {
    SkirmishRules *rules;
    Skirmish *skirmish;
    const FoeTraits *traits;
    SkirmishFoe *foe;
    const SeenMonster *seen;
    bool found; /* its belief covers the hero */
    Point aim;
} FoeTurn;

void skirmish_tell(const Skirmish *skirmish, SkirmishFoe *foe, Belief belief)
{
    foe->belief = belief;
    foe->told_ms = skirmish->now_ms;
    foe->path_step = -1;
}

static bool is_free(const FoeTurn *turn, Point at)
{
    return !point_equal(at, turn->skirmish->hero_at) &&
           skirmish_foe_at(turn->rules, turn->skirmish, at) < 0 &&
           !skirmish_cell(turn->rules, at)->taken;
}

static void blunder(const FoeTurn *turn, Point to)
{
    SkirmishFoe *const foe = turn->foe;
    if (!grid_has(turn->rules->grid, to, GRID_OPEN) || !is_free(turn, to))
        return;
    foe->at = to;
    foe->path_step = -1;
    if (!grid_has(turn->rules->grid, to, turn->seen->kind->moves))
        foe->hp -= peril_at(turn->rules->view, to).level == PERIL_DEADLY
                       ? foe->hp
                       : 10 * turn->seen->hp / TRAP_SHARE;
}

/* Each of these returns the time that it takes, or 0 if it is not done. */
static int32_t strike(const FoeTurn *turn, Point at)
{
    Skirmish *const skirmish = turn->skirmish;
    SkirmishFoe *const foe = turn->foe;
    const int32_t victim = skirmish_foe_at(turn->rules, skirmish, at);
    foe->fooled |= !turn->found;
    if (point_equal(at, skirmish->hero_at)) {
        skirmish->spent += turn->traits->blow;
    } else if (victim >= 0) {
        skirmish->foes[victim].hp -= turn->traits->blow;
    } else if (!turn->found && !catalog_is_sharp(turn->rules->view->catalog, foe->bucket) &&
               !skirmish_cell(turn->rules, at)->taken) {
        if (turn->traits->heavy)
            blunder(turn, at);
        foe->belief = NO_BELIEF;
        foe->open = true;
        return turn->traits->attack_ms + turn->rules->view->catalog->rules.wrong_footed_ms;
    }
    return turn->traits->attack_ms;
}

static int32_t finish_wind_up(const FoeTurn *turn)
{
    turn->foe->winding_up = false;
    if (!turn->foe->casting)
        return strike(turn, turn->foe->blow_at);
    turn->foe->casting = false;
    if (view_threatens(turn->seen, turn->skirmish->hero_at))
        turn->skirmish->spent +=
            forecast_announced_harm(turn->traits->threat, &turn->rules->forecast->hero);
    return turn->traits->attack_ms;
}

static int32_t try_blow(const FoeTurn *turn, int32_t hero_ready_ms)
{
    SkirmishFoe *const foe = turn->foe;
    if (!grid_in_reach(turn->rules->grid, foe->at, turn->aim) ||
        (!turn->found && catalog_is_sharp(turn->rules->view->catalog, foe->bucket)))
        return 0;
    if (!turn->seen->kind->winds_up)
        return strike(turn, turn->aim);
    foe->winding_up = true;
    foe->blow_at = turn->aim;
    return max_i32(TURN_MS, hero_ready_ms + 1 - foe->ready_ms);
}

static int32_t try_shot(const FoeTurn *turn)
{
    SkirmishFoe *const foe = turn->foe;
    const Point hero_at = turn->skirmish->hero_at;
    Line line;
    if (foe->ready_ms < foe->reloaded_ms || point_equal(foe->at, turn->aim) ||
        !point_within(foe->at, turn->aim, turn->traits->range) ||
        !sight_line(turn->rules->grid, foe->at, turn->aim, &line))
        return 0;
    if (point_equal(sight_line_cell(&line, point_steps(foe->at, hero_at)), hero_at))
        turn->skirmish->spent += turn->traits->shot;
    foe->reloaded_ms = foe->ready_ms + turn->traits->reload_ms;
    return turn->traits->attack_ms;
}

static bool follow_path(const FoeTurn *turn)
{
    SkirmishFoe *const foe = turn->foe;
    const Path *const path = &turn->seen->path;
    if (foe->path_step < 0 || foe->path_step >= path->length ||
        point_steps(foe->at, foe->belief.at) <= 1)
        return false;
    const Point to = point_step(foe->at, path_dir(path, foe->path_step));
    if (!grid_is_inside(turn->rules->grid, to) || !is_free(turn, to))
        return false;
    foe->at = to;
    foe->path_step++;
    return true;
}

/* Steps toward its aim (`sign` 1) or away (-1), if any step gains. */
static bool steer(const FoeTurn *turn, int32_t sign)
{
    SkirmishFoe *const foe = turn->foe;
    const Point from = foe->at;
    int32_t best = sign * point_distance_squared(from, turn->aim);
    Point chosen = from;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point to = point_step(from, dir);
        const int32_t score = sign * point_distance_squared(to, turn->aim);
        if (score < best && grid_can_step(turn->rules->grid, from, dir, turn->seen->kind->moves) &&
            is_free(turn, to)) {
            best = score;
            chosen = to;
        }
    }
    foe->at = chosen;
    foe->path_step = -1;
    return !point_equal(chosen, from);
}

static void walk(const FoeTurn *turn)
{
    SkirmishFoe *const foe = turn->foe;
    const Point hero_at = turn->skirmish->hero_at;
    const int32_t steps = point_steps(foe->at, turn->aim);
    const int32_t keeps = turn->traits->keeps_range;
    if (steps < keeps) {
        steer(turn, -1);
        return;
    }
    if (steps == 0 || grid_in_reach(turn->rules->grid, foe->at, turn->aim) ||
        (keeps && sight_between(turn->rules->grid, foe->at, turn->aim,
                                max_i32(turn->traits->range, keeps + 1))))
        return;
    if (!follow_path(turn) && !steer(turn, 1) && point_steps(foe->at, hero_at) == 1)
        skirmish_tell(turn->skirmish, foe, (Belief){hero_at, true});
}

static void act(SkirmishRules *rules, Skirmish *skirmish, int32_t index, int32_t hero_ready_ms)
{
    SkirmishFoe *const foe = &skirmish->foes[index];
    const FoeTraits *const traits = &rules->foes[index];
    const bool found = belief_covers(foe->belief, skirmish->hero_at);
    const FoeTurn turn = {rules,
                          skirmish,
                          traits,
                          foe,
                          traits->threat->seen,
                          found,
                          found ? skirmish->hero_at : foe->belief.at};
    foe->open = false;
    int32_t took = foe->winding_up ? finish_wind_up(&turn) : 0;
    if (!took && foe->belief.held) {
        took = try_blow(&turn, hero_ready_ms);
        took = took ? took : try_shot(&turn);
        if (!took && !traits->rooted)
            walk(&turn);
    }
    foe->ready_ms += took ? took : traits->move_ms;
}

/* Notes where the hero is for each snapshot that is taken before `until_ms`. */
static void take_snapshots(const SkirmishRules *rules, Skirmish *skirmish, int32_t until_ms)
{
    const Point ahead = point_step(skirmish->hero_at, skirmish->heading);
    const bool led = skirmish->heading != DIR_NONE && grid_has(rules->grid, ahead, WAY_WALK);
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const int32_t taken_ms = skirmish->buckets[i].plans_ms - rules->view->catalog->rules.due_ms;
        if (taken_ms > skirmish->now_ms && taken_ms <= until_ms)
            skirmish->buckets[i].seen_at = led && i < LEADING_BUCKETS ? ahead : skirmish->hero_at;
    }
}

static void adopt_plans(const SkirmishRules *rules, Skirmish *skirmish, int32_t bucket)
{
    const Catalog *const catalog = rules->view->catalog;
    SkirmishBucket *const due = &skirmish->buckets[bucket];
    for (int32_t i = 0; i < rules->foe_count; i++) {
        SkirmishFoe *const foe = &skirmish->foes[i];
        if (foe->bucket != bucket || foe->told_ms >= due->plans_ms - catalog->rules.due_ms)
            continue;
        foe->belief = (Belief){due->seen_at, true};
        foe->path_step = -1;
        if (foe->fooled && bucket > 0 &&
            rules->foes[i].threat->seen->wariness < catalog->rules.wariness_max)
            foe->bucket--;
        foe->fooled = false;
    }
    due->plans_ms += catalog->buckets.at[bucket].period_ms;
}

void skirmish_pass_time(SkirmishRules *rules, Skirmish *skirmish, int32_t ms)
{
    const int32_t until_ms = skirmish->now_ms + ms;
    take_snapshots(rules, skirmish, until_ms);
    for (;;) {
        int32_t next_ms = until_ms;
        int32_t foe = -1;
        int32_t bucket = -1;
        for (int32_t i = 0; i < rules->foe_count; i++)
            if (skirmish->foes[i].hp > 0 && skirmish->foes[i].ready_ms < next_ms)
                next_ms = skirmish->foes[foe = i].ready_ms;
        for (int32_t i = 0; i < BUCKET_COUNT; i++)
            if (skirmish->buckets[i].plans_ms <= next_ms)
                next_ms = skirmish->buckets[bucket = i].plans_ms;
        skirmish->now_ms = next_ms;
        if (bucket >= 0) {
            adopt_plans(rules, skirmish, bucket);
            take_snapshots(rules, skirmish, until_ms);
        } else if (foe >= 0) {
            act(rules, skirmish, foe, until_ms);
        } else {
            return;
        }
    }
}
