/* Measures one batch for the flight recorder. THINK reads no clock, so its callers note the times
 * here, and whoever ends the batch adds them up. It allocates nothing, and keeps to its thread's
 * slice. */
#ifndef GAME_THINK_METER_H
#define GAME_THINK_METER_H

#include "mind/think.h"
#include "player/think_profile.h"

#include <stdatomic.h>

/* A helper may still write a time after its batch was stopped, so the times are atomic. */
typedef struct {
    /* Set before the batch begins. With neither flag, nothing is measured. */
    bool timed;       /* its stages are */
    bool itemized;    /* and each monster is */
    Nanos hash_above; /* the plans are hashed if the batch takes longer */

    _Atomic Nanos stage_began[STAGE_COUNT]; /* 0 until it does */
    _Atomic Nanos field_cpu[SHARED_FIELDS_MAX];
    _Atomic Nanos *monster_cpu;
    ThinkCost *kinds; /* by place in the catalog */

    bool ended; /* these two are set; a crash leaves them unset */
    ThinkProfile profile;
    uint64_t plans_hash;
} ThinkMeter;

/* The memory that a meter needs besides itself. */
size_t think_meter_size(const Snapshot *snapshot);
void think_meter_init(ThinkMeter *meter, void *memory, const Snapshot *snapshot);

/* Each stage is begun in turn, before any of its units is run. */
void think_meter_begin_stage(ThinkMeter *meter, const Batch *batch, ThinkStage stage, Nanos now);
/* think_steps(). If the meter is itemized it keeps to one unit, and times it. */
int32_t think_meter_steps(ThinkMeter *meter, Batch *batch, ThinkStage stage, ThinkCursor *cursor,
                          int32_t end, Search *scratch);
void think_meter_end(ThinkMeter *meter, const Batch *batch, bool finished, Nanos now);

#endif
