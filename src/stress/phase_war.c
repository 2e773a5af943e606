/* The phase in which two armies fight, and its checks. */
#include "stress/war.h"

#include <inttypes.h>

/* In a smaller or a shorter war, it may be that nobody has yet been shot at or killed. */
enum { JUDGED_MONSTERS_MIN = 2000, JUDGED_MS_MIN = 4000 };

/* The counts as warm-up ended. */
typedef struct {
    const War *war;
    bool taken;
    WarCounts counts;
} Outset;

static WarCounts war_counts(const War *war, const Game *game)
{
    const FightCounts *const fights = &game->state.fights;
    return (WarCounts){game->monster_actions,
                       game->monster_moves,
                       game->monster_strikes,
                       fights->shots,
                       {fights->deaths[war->armies[0].side], fights->deaths[war->armies[1].side]}};
}

static WarCounts counts_since(WarCounts now, const WarCounts *then)
{
    now.actions -= then->actions;
    now.moves -= then->moves;
    now.strikes -= then->strikes;
    now.shots -= then->shots;
    for (int32_t i = 0; i < ARMY_COUNT; i++)
        now.deaths[i] -= then->deaths[i];
    return now;
}

static bool is_at_strength(const Level *level, const Army *army)
{
    int32_t count = 0;
    for (int32_t i = 0; i < level->monsters.count; i++)
        count +=
            level->monsters.at[i]->allegiance == army->side && !level->monsters.at[i]->summoned;
    return count >= army->strength;
}

static bool has_believer(const Level *level, const Army *army)
{
    for (int32_t i = 0; i < level->monsters.count; i++)
        if (level->monsters.at[i]->side == army->side && level->monsters.at[i]->orders.belief.held)
            return true;
    return false;
}

void phase_war_check(const War *war, const WarCounts *counts, GameMs duration_ms,
                     PhaseResult *result)
{
    const Army *const armies = war->armies;
    stress_check(result,
                 is_at_strength(war->level, &armies[0]) && is_at_strength(war->level, &armies[1]),
                 "reinforcements kept both armies at strength");
    if (armies[0].strength + armies[1].strength < JUDGED_MONSTERS_MIN ||
        duration_ms < JUDGED_MS_MIN) {
        stress_note(result, "fighting is judged only from %d monsters and %d seconds",
                    JUDGED_MONSTERS_MIN, JUDGED_MS_MIN / 1000);
        return;
    }
    stress_check(result,
                 counts->actions > 0 && 2 * (counts->moves + counts->strikes) >= counts->actions,
                 "at least half of all actions moved or struck");
    stress_check(result,
                 has_believer(war->level, &armies[0]) && has_believer(war->level, &armies[1]),
                 "soldiers on both sides held beliefs");
    stress_check(result, counts->shots > 0, "missiles were shot");
    stress_check(result, counts->deaths[0] > 0 && counts->deaths[1] > 0,
                 "there were deaths on both sides");
}

static void play_frame(Harness *harness, void *context)
{
    Outset *const outset = context;
    if (!outset->taken)
        outset->counts = war_counts(outset->war, harness->game);
    outset->taken = true;
    harness_frame(harness);
}

static void note_war(Harness *harness, const War *war, const WarCounts *counts)
{
    const Level *const level = war->level;
    const FrameCounts frames = harness->result->warm_frames;
    harness_note_share(harness, counts->moves, counts->actions, "actions after warm-up moved");
    harness_note_share(harness, counts->strikes, counts->actions, "struck, shot or cast a spell");
    harness_note(harness, "%" PRId64 " missiles were shot", counts->shots);
    for (int32_t i = 0; i < ARMY_COUNT; i++)
        harness_note(harness, "%s lost %" PRId64 " and kept up %d",
                     faction_of_side(harness->catalog, war->armies[i].side)->name,
                     counts->deaths[i], war->armies[i].strength);
    harness_note_share(harness, frames.due - frames.late, frames.due,
                       "frames after warm-up were on time");
    harness_note(harness, "the field was %d by %d cells", level->grid.width - 2,
                 level->grid.height - 2);
}

void phase_war(Harness *harness)
{
    const StressOptions *const options = harness->options;
    War war;
    if (!harness_check(
            harness,
            war_begin(&war, harness, options->monsters < 0 ? WAR_MONSTERS : options->monsters),
            "two factions hate each other, and have kinds that can march"))
        return;
    Outset outset = {&war};
    steady_play(harness, play_frame, &outset);
    harness->result->war = counts_since(war_counts(&war, harness->game), &outset.counts);
    phase_war_check(&war, &harness->result->war, options->duration_ms, harness->result);
    harness_check_allocations(harness);
    note_war(harness, &war, &harness->result->war);
    war_end(&war, harness);
}
