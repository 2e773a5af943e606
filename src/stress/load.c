/* The phases that put the think cycle under load. */
#include "stress/allocations.h"
#include "stress/rig.h"

#include <inttypes.h>

enum { ALARM_EVERY_MS = 1000, CROWD = 10000 };

static bool is_warm(Rig *rig, void *context)
{
    (void)context;
    return rig->warm;
}

static bool nothing_in_flight(Rig *rig, void *context)
{
    (void)context;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (rig_bucket(rig, i)->flight != FLIGHT_NONE)
            return false;
    return true;
}

static void chase_hero(Rig *rig, GameMs duration_ms)
{
    const GameMs end = game_now(rig->game).at_ms + duration_ms;
    for (GameMs alarm = 0; game_now(rig->game).at_ms < end && !rig->abandoned; rig_frame(rig)) {
        if (game_now(rig->game).at_ms >= alarm) {
            arena_alarm(rig);
            alarm = game_now(rig->game).at_ms + ALARM_EVERY_MS;
        }
    }
}

/* The beats are worked out afresh from the catalog, not taken from the director's own count. */
static void check_accounts(Rig *rig, const GameMs first_ms[BUCKET_COUNT], GameMs stopped_ms)
{
    bool fired = true;
    bool accounted = true;
    bool served = true;
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const Tally *const tally = &rig_bucket(rig, i)->tally;
        fired &= tally->firings ==
                 (stopped_ms - first_ms[i]) / rig->catalog->buckets.at[i].period_ms + 1;
        accounted &= tally->firings == tally->adopted + tally->skipped + tally->lost;
        served &= tally->plans >= tally->adopted * rig->game->play.world.level->population[i] &&
                  rig_worker(rig, i).ticks >= tally->adopted;
    }
    rig_check(rig, fired, "each bucket fired once a period");
    rig_check(rig, accounted, "every firing was adopted, skipped or lost");
    rig_check(rig, served, "every batch came from a tick, with a plan for each monster");
}

void phase_baseline(Rig *rig)
{
    const StressOptions *const options = rig->options;
    rig_new_game(rig, false);
    Level *const level =
        options->map ? arena_of_map(rig, options->map) : arena_pillared(rig, options->monsters);
    const int32_t placed = arena_scatter(rig, level, options->monsters, -1);
    if (!rig_check(rig, placed == options->monsters, "the level has room for %d monsters",
                   options->monsters))
        rig_note(rig, phrase("there is room for only %d", placed));
    rig_enter(rig, level);
    rig->hero_roams = true;
    GameMs first_ms[BUCKET_COUNT];
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        first_ms[i] = rig_bucket(rig, i)->cadence.next_ms;
    arena_alarm(rig);
    rig_check(rig, rig_until(rig, is_warm, NULL), "all four buckets gave plans");
    chase_hero(rig, options->duration_ms);

    /* With the firings stopped, whatever is in flight must land. */
    const GameMs stopped_ms = game_now(rig->game).at_ms;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        rig_steer(rig, "pause ai-%d", i);
    rig_until(rig, nothing_in_flight, NULL);
    check_accounts(rig, first_ms, stopped_ms);
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        rig_steer(rig, "resume ai-%d", i);
    rig_check(rig, allocations_start_counting(), "a trial allocation is counted");
    rig_check(rig, rig->result->allocations == 0, "no thread allocated after warm-up");
}

static void load_by_count(Rig *rig, int32_t loaded)
{
    rig_new_game(rig, false);
    Level *const level = arena_pillared(rig, CROWD);
    arena_scatter(rig, level, CROWD, loaded);
    rig_enter(rig, level);
    arena_alarm(rig);
    bool alone = rig_until(rig, is_warm, NULL);
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const Tally *const tally = &rig_bucket(rig, i)->tally;
        alone &= tally->plans == (i == loaded ? tally->adopted * CROWD : 0);
    }
    rig_check(rig, alone, "ai-%d alone planned for its %d monsters, and the others ticked", loaded,
              CROWD);
    rig_note(rig, phrase("ai-%d took %s for %d monsters", loaded,
                         report_duration(rig_worker(rig, loaded).worst_tick).text, CROWD));
}

static bool others_went_on(Rig *rig, void *context)
{
    const int32_t loaded = *(const int32_t *)context;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (i != loaded && rig_bucket(rig, i)->tally.adopted == 0)
            return false;
    return rig_bucket(rig, loaded)->tally.adopted > 0 ||
           (rig_bucket(rig, loaded)->flight == FLIGHT_LATE &&
            rig_worker(rig, loaded).state == WORKER_STALLED);
}

static void load_by_search(Rig *rig, int32_t loaded)
{
    arena_overload(rig, loaded);
    const int64_t frames = rig->result->frames;
    const bool went_on =
        rig_until(rig, others_went_on, &loaded) && rig_worker(rig, loaded).ticks == 0;
    rig_check(rig, went_on, "the other buckets and the frames went on while ai-%d searched",
              loaded);
    rig_note(rig, phrase("%" PRId64 " frames passed during one unfinished tick of ai-%d",
                         rig->result->frames - frames, loaded));
}

void phase_buckets(Rig *rig)
{
    for (int32_t i = 0; i < BUCKET_COUNT && rig->options->threaded; i++)
        load_by_search(rig, i);
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        load_by_count(rig, i);
    if (!rig->options->threaded)
        rig_note(rig, phrase("the load by search cost is left out: it needs threads"));
}
