/* The phases that change when buckets fire. */
#include "stress/harness.h"

enum { WALKERS = 8, WALK_STEPS = 10, FIRST_LANE = 4, START_X = 4, QUIET_PERIODS = 2 };

static int32_t walkers_at(const Harness *harness, int32_t x)
{
    const Actors *const monsters = &harness->game->state.world.level->monsters;
    int32_t count = 0;
    for (int32_t i = 0; i < monsters->count; i++)
        count += point_equal(monsters->at[i]->at, point(x, FIRST_LANE + 2 * i));
    return count;
}

static bool all_walkers_at(Harness *harness, void *x)
{
    return walkers_at(harness, *(const int32_t *)x) == WALKERS;
}

static bool batch_has_arrived(Harness *harness, void *context)
{
    (void)context;
    return harness_bucket(harness, 0)->flight == BATCH_NONE;
}

static void send_walkers(const Harness *harness, int32_t x)
{
    const Actors *const monsters = &harness->game->state.world.level->monsters;
    for (int32_t i = 0; i < monsters->count; i++)
        synthetic_send(harness, monsters->at[i], point(x, FIRST_LANE + 2 * i));
}

void phase_pause(Harness *harness)
{
    World *const world = harness_new_game(harness, false);
    Level *const level = synthetic_open(harness, 1, 40, FIRST_LANE + 2 * WALKERS + 2);
    int32_t end = START_X + WALK_STEPS;
    synthetic_hide_hero(level);
    for (int32_t i = 0; i < WALKERS; i++)
        world_spawn(world, level, synthetic_kind(harness, 0), point(START_X, FIRST_LANE + 2 * i));
    harness_enter(harness, level);
    send_walkers(harness, end);
    harness_await_rise(harness, &harness_bucket(harness, 0)->tally.adopted, 1);
    harness_thread_command(harness, "pause ai-0");
    harness_until(harness, batch_has_arrived, NULL);
    const BatchCounts paused = harness_bucket(harness, 0)->tally;
    const int64_t ticks = harness_worker(harness, 0).ticks;
    const int64_t others = harness_bucket(harness, 1)->tally.firings;

    /* Sends the monsters back the other way. They turn only if their bucket is still thinking. */
    send_walkers(harness, START_X);
    harness_check(harness,
                  walkers_at(harness, end) == 0 && harness_until(harness, all_walkers_at, &end),
                  "the monsters walked out their old paths");
    harness_await_rise(harness, &world->now_ms,
                       QUIET_PERIODS * harness->catalog->buckets.at[0].period_ms);
    harness_check(harness, all_walkers_at(harness, &end), "and then stood still");
    harness_check(harness, harness_worker(harness, 0).state == WORKER_PAUSED,
                  "the worker shows as paused");
    harness_check(harness,
                  harness_worker(harness, 0).ticks == ticks &&
                      harness_bucket(harness, 0)->tally.plans == paused.plans,
                  "it ran no tick and gave no plan");
    harness_check(harness, harness_bucket(harness, 1)->tally.firings > others,
                  "another bucket went on firing");
    harness_thread_command(harness, "resume ai-0");
    bool turned = harness_await_rise(harness, &harness_bucket(harness, 0)->tally.adopted, 1);
    for (int32_t i = 0; i < WALKERS; i++) {
        const Path *const path = &level->monsters.at[i]->orders.path;
        turned &= path_cell(path, path->length).x == START_X;
    }
    harness_check(harness, turned, "new plans came on resume");
}

/* The time between the two earliest beats after `since_ms`; 0 until there have been two. */
static GameMs interval_since(const Bucket *bucket, GameMs since_ms)
{
    GameMs first = INT64_MAX;
    GameMs second = INT64_MAX;
    const Mark *mark = NULL;
    for (int32_t age = 0; (mark = report_get_mark(&bucket->timeline, age)); age++) {
        if (mark->at_ms > since_ms) {
            second = min_i64(second, max_i64(first, mark->at_ms));
            first = min_i64(first, mark->at_ms);
        }
    }
    /* A beat is marked when its batch lands, so one still in flight may be missing among them. */
    const bool complete =
        second != INT64_MAX && (bucket->flight == BATCH_NONE || bucket->fired_ms > second);
    return complete ? second - first : 0;
}

static bool all_beat_twice(Harness *harness, void *since_ms)
{
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (!interval_since(harness_bucket(harness, i), *(const GameMs *)since_ms))
            return false;
    return true;
}

static void check_governor(Harness *harness, const char *factor, int32_t thousandths)
{
    GameMs since_ms = game_now(harness->game).at_ms;
    harness_thread_command(harness, "governor %s", factor);
    bool scaled = harness_until(harness, all_beat_twice, &since_ms);
    Phrase seen = phrase("at %s the beats were apart by", factor);
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const GameMs interval = interval_since(harness_bucket(harness, i), since_ms);
        scaled &=
            interval == max_i32(harness->catalog->buckets.at[i].period_ms * thousandths / 1000,
                                harness->catalog->rules.horde_due_ms);
        text_append(seen.text, sizeof seen.text, " %d", (int32_t)interval);
    }
    harness_check(harness, scaled, "governor %s scaled all four periods", factor);
    harness_note(harness, "%s ms", seen.text);
}

void phase_governor(Harness *harness)
{
    synthetic_crowd(harness, 200, -1);
    check_governor(harness, "1.5", 1500);
    check_governor(harness, "0.8", 800);
}
