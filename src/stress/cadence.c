/* The phases that change when buckets fire. */
#include "stress/rig.h"

enum { WALKERS = 8, WALK_STEPS = 10, FIRST_LANE = 4, START_X = 4, QUIET_PERIODS = 2 };

static int32_t walkers_at(const Rig *rig, int32_t x)
{
    const Actors *const monsters = &rig->game->play.world.level->monsters;
    int32_t count = 0;
    for (int32_t i = 0; i < monsters->count; i++)
        count += point_equal(monsters->at[i]->at, point(x, FIRST_LANE + 2 * i));
    return count;
}

static bool all_walkers_at(Rig *rig, void *x)
{
    return walkers_at(rig, *(const int32_t *)x) == WALKERS;
}

static bool has_landed(Rig *rig, void *context)
{
    (void)context;
    return rig_bucket(rig, 0)->flight == FLIGHT_NONE;
}

static bool time_has_come(Rig *rig, void *at_ms)
{
    return game_now(rig->game).at_ms >= *(const GameMs *)at_ms;
}

static void send_walkers(const Rig *rig, int32_t x)
{
    const Actors *const monsters = &rig->game->play.world.level->monsters;
    for (int32_t i = 0; i < monsters->count; i++)
        arena_send(rig, monsters->at[i], point(x, FIRST_LANE + 2 * i));
}

void phase_pause(Rig *rig)
{
    World *const world = rig_new_game(rig, false);
    Level *const level = arena_open(rig, 1, 40, FIRST_LANE + 2 * WALKERS + 2);
    int32_t end = START_X + WALK_STEPS;
    arena_hide_hero(level);
    for (int32_t i = 0; i < WALKERS; i++)
        world_spawn(world, level, arena_kind(rig, 0), point(START_X, FIRST_LANE + 2 * i));
    rig_enter(rig, level);
    send_walkers(rig, end);
    rig_await_batches(rig, 0, 1);
    rig_steer(rig, "pause ai-0");
    rig_until(rig, has_landed, NULL);
    const Tally paused = rig_bucket(rig, 0)->tally;
    const int64_t ticks = rig_worker(rig, 0).ticks;
    const int64_t others = rig_bucket(rig, 1)->tally.firings;

    /* A mind that still ran would turn them round. */
    send_walkers(rig, START_X);
    rig_check(rig, walkers_at(rig, end) == 0 && rig_until(rig, all_walkers_at, &end),
              "the monsters walked out their old paths");
    rig_until(rig, time_has_come,
              &(GameMs){world->now_ms + QUIET_PERIODS * rig->catalog->buckets.at[0].period_ms});
    rig_check(rig, all_walkers_at(rig, &end), "and then stood still");
    rig_check(rig, rig_worker(rig, 0).state == WORKER_PAUSED, "the worker shows as paused");
    rig_check(rig,
              rig_worker(rig, 0).ticks == ticks && rig_bucket(rig, 0)->tally.plans == paused.plans,
              "it ran no tick and gave no plan");
    rig_check(rig, rig_bucket(rig, 1)->tally.firings > others, "another bucket went on firing");
    rig_steer(rig, "resume ai-0");
    bool turned = rig_await_batches(rig, 0, 1);
    for (int32_t i = 0; i < WALKERS; i++) {
        const Path *const path = &level->monsters.at[i]->orders.path;
        turned &= path_cell(path, path->length).x == START_X;
    }
    rig_check(rig, turned, "new plans came on resume");
}

/* Between the two earliest beats after `since_ms`; 0 until there have been two. */
static GameMs interval_since(const Bucket *bucket, GameMs since_ms)
{
    GameMs first = INT64_MAX;
    GameMs second = INT64_MAX;
    const Mark *mark = NULL;
    for (int32_t age = 0; (mark = timeline_get(&bucket->timeline, age)); age++) {
        if (mark->at_ms > since_ms) {
            second = min_i64(second, max_i64(first, mark->at_ms));
            first = min_i64(first, mark->at_ms);
        }
    }
    /* A beat is marked when its batch lands, so one still in flight may be missing among them. */
    const bool complete =
        second != INT64_MAX && (bucket->flight == FLIGHT_NONE || bucket->fired_ms > second);
    return complete ? second - first : 0;
}

static bool all_beat_twice(Rig *rig, void *since_ms)
{
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (!interval_since(rig_bucket(rig, i), *(const GameMs *)since_ms))
            return false;
    return true;
}

static void check_governor(Rig *rig, const char *factor, int32_t thousandths)
{
    GameMs since_ms = game_now(rig->game).at_ms;
    rig_steer(rig, "governor %s", factor);
    bool scaled = rig_until(rig, all_beat_twice, &since_ms);
    Phrase seen = phrase("at %s the beats were apart by", factor);
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const GameMs interval = interval_since(rig_bucket(rig, i), since_ms);
        scaled &= interval == max_i32(rig->catalog->buckets.at[i].period_ms * thousandths / 1000,
                                      rig->catalog->rules.horde_due_ms);
        text_append(seen.text, sizeof seen.text, " %d", (int32_t)interval);
    }
    rig_check(rig, scaled, "governor %s scaled all four periods", factor);
    rig_note(rig, phrase("%s ms", seen.text));
}

void phase_governor(Rig *rig)
{
    arena_crowd(rig, 200, -1);
    check_governor(rig, "1.5", 1500);
    check_governor(rig, "0.8", 800);
}
