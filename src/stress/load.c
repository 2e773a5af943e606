/* The phases that put the think cycle under load. */
#include "stress/rig.h"

#include <inttypes.h>

enum { BASELINE_MONSTERS = 1000, ALARM_EVERY_MS = 1000, CROWD = 10000 };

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

static void check_service(Rig *rig)
{
    bool served = true;
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const Tally *const tally = &rig_bucket(rig, i)->tally;
        served &= tally->plans >= tally->adopted * rig->game->play.world.level->population[i] &&
                  rig_worker(rig, i).ticks >= tally->adopted;
    }
    rig_check(rig, served, "every batch came from a tick, with a plan for each monster");
}

void phase_baseline(Rig *rig)
{
    const StressOptions *const options = rig->options;
    const int32_t wanted = options->monsters < 0 ? BASELINE_MONSTERS : options->monsters;
    rig_new_game(rig, false);
    Level *const level =
        options->map ? arena_of_map(rig, options->map) : arena_pillared(rig, wanted);
    rig_check_room(rig, wanted, arena_scatter(rig, level, wanted, -1));
    rig_enter(rig, level);
    rig->hero_roams = true;
    const Ledger ledger = ledger_open(rig);
    arena_alarm(rig);
    rig_check(rig, rig_until(rig, rig_is_warm, NULL), "all four buckets gave plans");
    chase_hero(rig, options->duration_ms);
    ledger_close(rig, &ledger);
    check_service(rig);
    rig_check_allocations(rig);
}

static void load_by_count(Rig *rig, int32_t loaded)
{
    arena_crowd(rig, CROWD, loaded);
    bool alone = rig_until(rig, rig_is_warm, NULL);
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

/* Returns false if the workers have no threads, without which a long search holds up the frames. */
static bool load_by_search(Rig *rig, int32_t loaded)
{
    arena_overload(rig, loaded);
    if (!rig_has_threads(rig))
        return false;
    const int64_t frames = rig->result->frames;
    const bool went_on =
        rig_until(rig, others_went_on, &loaded) && rig_worker(rig, loaded).ticks == 0;
    rig_check(rig, went_on, "the other buckets and the frames went on while ai-%d searched",
              loaded);
    rig_note(rig, phrase("%" PRId64 " frames passed during one unfinished tick of ai-%d",
                         rig->result->frames - frames, loaded));
    return true;
}

void phase_buckets(Rig *rig)
{
    bool threaded = rig->options->threaded;
    for (int32_t i = 0; i < BUCKET_COUNT && threaded; i++)
        threaded = load_by_search(rig, i);
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        load_by_count(rig, i);
    if (!threaded)
        rig_note(rig, phrase("the load by search cost is left out: it needs threads"));
}
