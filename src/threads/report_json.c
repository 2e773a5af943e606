#include "threads/report_json.h"

static void write_slice(Json *json, const WorkerReport *worker)
{
    const SliceReport *const slice = &worker->slice;
    json_object(json, "slice");
    json_int(json, "limit_us", slice->limit / NANOS_PER_US);
    json_int(json, "frames", slice->frames);
    json_int(json, "frames_spent", slice->frames_spent);
    json_int(json, "used_percent", slice->used_percent);
    json_int(json, "p99_overrun_us", slice->p99_overrun / NANOS_PER_US);
    json_int(json, "worst_overrun_us", slice->worst_overrun / NANOS_PER_US);
    json_int(json, "last_sleep_us", worker->last_sleep / NANOS_PER_US);
    json_close(json);
}

static void write_worker(Json *json, const WorkerReport *worker)
{
    json_object(json, NULL);
    json_text(json, "name", worker->name);
    json_text(json, "state", report_state_name(worker->state));
    json_int(json, "period_ms", worker->period_ms);
    json_int(json, "rate_millihertz", worker->rate_millihertz);
    if (worker->load >= 0)
        json_int(json, "monsters", worker->load);
    json_int(json, "ticks", worker->ticks);
    json_int(json, "restarts", worker->restarts);
    json_int(json, "forced", worker->forced);
    json_int(json, "late", worker->late);
    json_int(json, "lost", worker->lost);
    json_int(json, "last_tick_us", worker->last_tick / NANOS_PER_US);
    json_int(json, "last_tick_cpu_us", worker->last_cpu / NANOS_PER_US);
    json_int(json, "last_queued_us", worker->last_wait / NANOS_PER_US);
    json_int(json, "p50_tick_us", report_percentile(worker, 50) / NANOS_PER_US);
    json_int(json, "p99_tick_us", report_percentile(worker, 99) / NANOS_PER_US);
    json_int(json, "average_tick_us", worker->average_tick / NANOS_PER_US);
    json_int(json, "worst_tick_us", worker->worst_tick / NANOS_PER_US);
    if (worker->slice.limit)
        write_slice(json, worker);
    json_int(json, "beat_age_ms", worker->beat_age_ms);
    json_text(json, "last_error", *worker->last_error.text ? worker->last_error.text : NULL);
    json_close(json);
}

void report_json_workers(Json *json, const char *key, const ThreadsReport *report)
{
    json_array(json, key);
    for (int32_t i = 0; i < report->count; i++)
        if (!report->workers[i].reaped)
            write_worker(json, &report->workers[i]);
    json_close(json);
}
