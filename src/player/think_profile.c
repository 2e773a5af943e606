#include "player/think_profile.h"

SearchWork think_profile_work(const ThinkProfile *profile)
{
    SearchWork work = {0};
    for (int32_t i = 0; i < SPAN_STAGES; i++)
        search_work_add(&work, profile->stage_work[i]);
    return work;
}

static void write_stage(Json *json, Nanos wall, SearchWork work)
{
    json_int(json, "wall_ns", wall);
    json_int(json, "cells", work.cells);
    json_int(json, "searches", work.searches);
    json_int(json, "cut_short", work.cut_short);
}

static void write_costs(Json *json, const char *key, const ThinkCosts *costs)
{
    json_array(json, key);
    for (const ThinkCost *cost = costs->at; cost < costs->at + costs->count; cost++) {
        json_object(json, NULL);
        json_text(json, "kind", cost->kind->id);
        if (cost->id.value) {
            json_uint(json, "id", cost->id.value);
            json_int(json, "x", cost->at.x);
            json_int(json, "y", cost->at.y);
        } else {
            json_int(json, "monsters", cost->monsters);
        }
        json_int(json, "cpu_ns", cost->cpu);
        json_int(json, "cells", cost->cells);
        json_close(json);
    }
    json_close(json);
}

void think_profile_json(Json *json, const ThinkProfile *profile)
{
    json_int(json, "monsters", profile->monsters);
    json_int(json, "steals", profile->steals);
    write_stage(json, profile->wall, think_profile_work(profile));
    json_array(json, "stages");
    for (int32_t i = 0; i < SPAN_STAGES; i++) {
        json_object(json, NULL);
        json_text(json, "name", span_name((SpanKind)(SPAN_SURVEY + i)));
        write_stage(json, profile->stage_wall[i], profile->stage_work[i]);
        json_close(json);
    }
    json_close(json);
    write_costs(json, "kinds", &profile->kinds);
    write_costs(json, "costliest", &profile->costliest);
}
