/* The phases that put the think cycle under load. */
#include "stress/harness.h"

#include <inttypes.h>
#include <stdlib.h>

enum { ALARM_EVERY_MS = 1000, CROWD = 10000 };

static void alarm_then_frame(Harness *harness, void *context)
{
    GameMs *const next_alarm_ms = context;
    if (game_now(harness->game).at_ms >= *next_alarm_ms) {
        synthetic_alarm(harness);
        *next_alarm_ms = game_now(harness->game).at_ms + ALARM_EVERY_MS;
    }
    harness_frame(harness);
}

static void hunt_the_hero(Harness *harness, Level *level)
{
    harness_enter(harness, level);
    harness->hero_roams = true;
    synthetic_alarm(harness);
    steady_play(harness, alarm_then_frame, &(GameMs){0});
}

static void check_service(Harness *harness, const int64_t plans_owed[BUCKET_COUNT])
{
    bool served = true;
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const BatchCounts *const tally = &harness_bucket(harness, i)->tally;
        served &=
            tally->plans >= plans_owed[i] && harness_worker(harness, i).ticks >= tally->adopted;
    }
    harness_check(harness, served, "every batch came from a tick, with a plan for each monster");
}

/* A monster as a scene began. */
typedef struct {
    ActorId id;
    uint32_t epoch;
    uint8_t bucket;
} Starter;

/* A scene's monsters may die, or get new orders, which drops the plan in flight. So a survivor is
 * owed a plan in each batch, less one for each rise of its epoch. Two rises or more may instead be
 * a stay in another bucket, and then nothing is known. */
static void check_scene_service(Harness *harness, const Starter *starters, int32_t count)
{
    int64_t owed[BUCKET_COUNT] = {0};
    for (const Starter *it = starters; it < starters + count; it++) {
        const Actor *const monster = level_find(harness->game->state.world.level, it->id);
        if (!monster || monster->bucket != it->bucket || monster->epoch - it->epoch > 1)
            continue;
        const int64_t batches = harness_bucket(harness, it->bucket)->tally.adopted;
        owed[it->bucket] += batches - (monster->epoch - it->epoch);
    }
    check_service(harness, owed);
}

/* Allocations are not judged, since a summons or a dropped item may make one. */
static void play_scene(Harness *harness)
{
    Level *const level = harness_new_scene(harness);
    const int32_t added = harness->options->monsters;
    if (added > 0)
        harness_check_room(harness, added, synthetic_scatter(harness, level, added, -1));
    const int32_t count = level->monsters.count;
    Starter *const starters = MEM_NEW(Starter, count);
    for (int32_t i = 0; i < count; i++) {
        const Actor *const monster = level->monsters.at[i];
        starters[i] = (Starter){monster->id, monster->epoch, monster->bucket};
    }
    hunt_the_hero(harness, level);
    check_scene_service(harness, starters, count);
    free(starters);
    harness_note(harness, "scene %s began with %s, and ended with %d", level->scene->vault.id,
                 phrase_count(count, "monster").text, level->monsters.count);
}

void phase_baseline(Harness *harness)
{
    const StressOptions *const options = harness->options;
    if (options->scene) {
        play_scene(harness);
        return;
    }
    const int32_t wanted = options->monsters < 0 ? BASELINE_MONSTERS : options->monsters;
    harness_new_game(harness, false);
    Level *const level = options->map ? synthetic_of_map(harness, options->map)
                                      : synthetic_pillared(harness, wanted);
    harness_check_room(harness, wanted, synthetic_scatter(harness, level, wanted, -1));
    hunt_the_hero(harness, level);
    int64_t owed[BUCKET_COUNT];
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        owed[i] = harness_bucket(harness, i)->tally.adopted * level->population[i];
    check_service(harness, owed);
    harness_check_allocations(harness);
}

static void load_by_count(Harness *harness, int32_t loaded)
{
    synthetic_crowd(harness, CROWD, loaded);
    bool alone = harness_until(harness, harness_is_warm, NULL);
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const BatchCounts *const tally = &harness_bucket(harness, i)->tally;
        alone &= tally->plans == (i == loaded ? tally->adopted * CROWD : 0);
    }
    harness_check(harness, alone, "ai-%d alone planned for its %d monsters, and the others ticked",
                  loaded, CROWD);
    harness_note(harness, "ai-%d took %s for %d monsters", loaded,
                 report_duration(harness_worker(harness, loaded).worst_tick).text, CROWD);
}

static bool others_went_on(Harness *harness, void *context)
{
    const int32_t loaded = *(const int32_t *)context;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (i != loaded && harness_bucket(harness, i)->tally.adopted == 0)
            return false;
    return harness_bucket(harness, loaded)->tally.adopted > 0 ||
           (harness_bucket(harness, loaded)->flight == BATCH_LATE &&
            harness_worker(harness, loaded).state == WORKER_STALLED);
}

/* Returns false if the workers have no threads, without which a long search holds up the frames. */
static bool load_by_search(Harness *harness, int32_t loaded)
{
    synthetic_overload(harness, loaded);
    if (!harness_has_threads(harness))
        return false;
    const int64_t frames = harness->result->frames;
    const bool went_on = harness_until(harness, others_went_on, &loaded) &&
                         harness_worker(harness, loaded).ticks == 0;
    harness_check(harness, went_on, "the other buckets and the frames went on while ai-%d searched",
                  loaded);
    harness_note(harness, "%" PRId64 " frames passed during one unfinished tick of ai-%d",
                 harness->result->frames - frames, loaded);
    return true;
}

void phase_buckets(Harness *harness)
{
    /* Lockstep would wait out the searches, which are meant never to finish. */
    bool threaded = harness->options->threaded && !harness->lockstep;
    for (int32_t i = 0; i < BUCKET_COUNT && threaded; i++)
        threaded = load_by_search(harness, i);
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        load_by_count(harness, i);
    if (!threaded)
        harness_note(harness, "the load by search cost is left out: it needs threads");
}
