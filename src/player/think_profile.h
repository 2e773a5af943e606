/* What one batch cost THINK: by stage, by kind of monster and by monster. Plain values, for the
 * THREADS panel and `underbrood think`. */
#ifndef PLAYER_THINK_PROFILE_H
#define PLAYER_THINK_PROFILE_H

#include "base/id.h"
#include "base/json.h"
#include "catalog/catalog.h"
#include "grid/search.h"
#include "trace/span.h"

enum { PROFILE_ROWS = 10 };

/* One monster, or all those of one kind. */
typedef struct {
    const MonsterKind *kind;
    ActorId id; /* of one monster, as is `at` */
    Point at;
    int32_t monsters;
    Nanos cpu; /* deciding, finding paths, and a share of the searches that were shared */
    int64_t cells;
} ThinkCost;

/* The costliest in CPU time, first. */
typedef struct {
    ThinkCost at[PROFILE_ROWS];
    int32_t count;
} ThinkCosts;

typedef struct ThinkProfile {
    int32_t monsters;
    bool finished; /* otherwise it was stopped, and has times but no counts of work */
    Nanos wall;
    Nanos stage_wall[SPAN_STAGES];
    SearchWork stage_work[SPAN_STAGES];
    int32_t steals;
    bool itemized; /* each monster was timed, and so these two are set */
    ThinkCosts kinds, costliest;
} ThinkProfile;

/* Of all its stages. */
SearchWork think_profile_work(const ThinkProfile *profile);
/* Adds its members to an open object. */
void think_profile_json(Json *json, const ThinkProfile *profile);

#endif
