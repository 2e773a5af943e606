/* Lays the buckets' figures, which are in game time, over the manager's report. */
#include "game/director.h"

static void report_bucket(const Bucket *bucket, GameMs now_ms, WorkerReport *row)
{
    const bool healthy = row->state == WORKER_IDLE || row->state == WORKER_RUNNING;
    if (healthy && bucket->cadence.paused)
        row->state = WORKER_PAUSED;
    row->period_ms = cadence_interval_ms(&bucket->cadence);
    row->late = bucket->tally.late;
    row->lost = bucket->tally.lost;
    row->timeline = &bucket->timeline;
    row->beat_age_ms = now_ms - bucket->beat_ms;
    const bool serving = row->state != WORKER_PAUSED && !report_is_down(row->state);
    row->rate_millihertz =
        serving ? report_rate_millihertz(&bucket->timeline, now_ms,
                                         row->period_ms + bucket->cadence.shortest_ms)
                : 0;
}

bool director_is_down(const Director *director, const Bucket *bucket)
{
    return manager_stays_down(director->manager, bucket->worker);
}

void director_report(const Director *director, const World *world, ThreadsReport *report)
{
    manager_report(director->manager, report);
    report->now_ms = world->now_ms;
    report->governor = director->buckets[0].cadence.governor;
    report->pools = (PoolReport){0};
    buffer_pool_report(&director->terrains, &report->pools);
    buffer_pool_report(&director->scratches, &report->pools);
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        const Bucket *const bucket = &director->buckets[i];
        buffer_pool_report(&bucket->snapshots, &report->pools);
        buffer_pool_report(&bucket->batches, &report->pools);
        for (WorkerReport *row = report->workers; row < report->workers + report->count; row++) {
            if (row->id == bucket->worker.value) {
                report_bucket(bucket, world->now_ms, row);
                row->load = world->level->population[i];
            }
        }
    }
}
