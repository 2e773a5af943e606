#include "game/think_meter.h"

#include "threads/slice.h"
#include "trace/trace.h"
#include "world/actor.h"

#include <assert.h>
#include <string.h>

static_assert((int)STAGE_COUNT == (int)SPAN_STAGES, "each stage has a kind of span");

enum { STEP_UNITS = 1024 };

size_t think_meter_size(const Snapshot *snapshot)
{
    return (size_t)snapshot->count * sizeof(_Atomic Nanos) +
           (size_t)snapshot->catalog->monsters.count * sizeof(ThinkCost);
}

void think_meter_init(ThinkMeter *meter, void *memory, const Snapshot *snapshot)
{
    void *const after_times = (char *)memory + (size_t)snapshot->count * sizeof(_Atomic Nanos);
    *meter = (ThinkMeter){.monster_cpu = memory, .kinds = after_times};
}

void think_meter_begin_stage(ThinkMeter *meter, const Batch *batch, ThinkStage stage, Nanos now)
{
    meter->stage_began[stage] = now;
    for (int32_t i = 0; stage == STAGE_SURVEY && meter->itemized && i < batch->snapshot->count; i++)
        atomic_store_explicit(&meter->monster_cpu[i], 0, memory_order_relaxed);
}

static Nanos read_time(const _Atomic Nanos *time)
{
    return atomic_load_explicit(time, memory_order_relaxed);
}

static _Atomic Nanos *account_of(ThinkMeter *meter, const Batch *batch, ThinkStage stage,
                                 int32_t unit)
{
    if (stage != STAGE_SEARCH)
        return &meter->monster_cpu[unit];
    const Goal *const goal = &batch->goals[unit];
    return goal->field >= 0 ? &meter->field_cpu[goal->field] : &meter->monster_cpu[goal->first];
}

int32_t think_meter_steps(ThinkMeter *meter, Batch *batch, ThinkStage stage, ThinkCursor *cursor,
                          int32_t end, Search *scratch)
{
    if (!meter->itemized || stage == STAGE_SURVEY || stage == STAGE_GROUP)
        return think_steps(batch, stage, cursor, end, scratch);
    _Atomic Nanos *const sum = account_of(meter, batch, stage, cursor->unit);
    const Nanos before = trace_cheap_cpu();
    const int32_t work = think_steps(batch, stage, cursor, cursor->unit + 1, scratch);
    const Nanos took = max_i64(0, trace_cheap_cpu() - before);
    atomic_store_explicit(sum, read_time(sum) + took, memory_order_relaxed);
    return work;
}

static void rank(ThinkCosts *costs, const ThinkCost *cost)
{
    int32_t place = costs->count;
    costs->count = min_i32(place + 1, PROFILE_ROWS);
    for (; place > 0 && costs->at[place - 1].cpu < cost->cpu; place--)
        if (place < PROFILE_ROWS)
            costs->at[place] = costs->at[place - 1];
    if (place < PROFILE_ROWS)
        costs->at[place] = *cost;
}

/* The goals are fixed once the search stage has begun. */
static Nanos share_of_field(const ThinkMeter *meter, const Batch *batch, int32_t index)
{
    if (!meter->stage_began[STAGE_SEARCH] || batch->requests[index].kind == PATH_REQUEST_NONE)
        return 0;
    const Goal *const goal = &batch->goals[batch->requests[index].goal];
    return goal->field < 0 ? 0 : read_time(&meter->field_cpu[goal->field]) / goal->members;
}

static void itemize(ThinkMeter *meter, const Batch *batch)
{
    const Snapshot *const snapshot = batch->snapshot;
    const Catalog *const catalog = snapshot->catalog;
    ThinkProfile *const profile = &meter->profile;
    memset(meter->kinds, 0, (size_t)catalog->monsters.count * sizeof *meter->kinds);
    for (int32_t i = 0; i < snapshot->count; i++) {
        const Thinker *const thinker = &snapshot->thinkers[i];
        const Nanos cpu = read_time(&meter->monster_cpu[i]) + share_of_field(meter, batch, i);
        const int32_t cells = profile->finished ? batch->plans[i].work.cells : 0;
        ThinkCost *const kind = &meter->kinds[thinker->kind - catalog->monsters.at];
        *kind = (ThinkCost){thinker->kind, .monsters = kind->monsters + 1, .cpu = kind->cpu + cpu,
                            .cells = kind->cells + cells};
        rank(&profile->costliest,
             &(ThinkCost){thinker->kind, thinker->id, thinker->at, 1, cpu, cells});
        slice_pace(1);
    }
    for (int32_t i = 0; i < catalog->monsters.count; i++)
        if (meter->kinds[i].monsters > 0)
            rank(&profile->kinds, &meter->kinds[i]);
}

static uint64_t hash_plans(const Batch *batch)
{
    const Snapshot *const snapshot = batch->snapshot;
    const Rect within = grid_interior(&snapshot->grid);
    Archive archive = archive_hasher();
    for (int32_t i = 0; i < snapshot->count; i++) {
        Plan *const plan = &batch->plans[i];
        archive_u64(&archive, &plan->id.value);
        archive_u32(&archive, &plan->epoch);
        archive_u32(&archive, &plan->digested);
        archive_bool(&archive, &plan->awake);
        archive_bool(&archive, &plan->heard);
        archive_bool(&archive, &plan->spotted);
        actor_archive_memory(&archive, &plan->memory, within);
        actor_archive_orders(&archive, snapshot->thinkers[i].kind, &plan->orders, within);
        slice_pace(1);
    }
    return mix_u64(archive.hash);
}

static SearchWork stage_work(const Batch *batch, ThinkStage stage)
{
    SearchWork work = {0};
    for (int32_t i = 0, count = think_units(batch, stage); i < count; i += STEP_UNITS) {
        slice_pace(THINK_STEP_WORK);
        search_work_add(&work, think_units_work(batch, stage, i, min_i32(i + STEP_UNITS, count)));
    }
    return work;
}

void think_meter_end(ThinkMeter *meter, const Batch *batch, bool finished, Nanos now)
{
    ThinkProfile *const profile = &meter->profile;
    *profile = (ThinkProfile){batch->snapshot->count, finished,
                              .itemized = meter->itemized && meter->stage_began[STAGE_DECIDE]};
    Nanos next_began = now;
    for (int32_t stage = STAGE_COUNT - 1; stage >= 0; stage--) {
        const Nanos began = meter->stage_began[stage];
        if (!began || began > next_began) /* a helper began it as the batch was stopped */
            continue;
        profile->stage_wall[stage] = next_began - began;
        profile->wall += next_began - began;
        next_began = began;
        if (finished)
            profile->stage_work[stage] = stage_work(batch, (ThinkStage)stage);
    }
    if (profile->itemized)
        itemize(meter, batch);
    if (finished && profile->wall > meter->hash_above)
        meter->plans_hash = hash_plans(batch);
    meter->ended = true;
}
