#include "world/air.h"

#include "base/mem.h"

#include <stdlib.h>

/* Noises run together more readily as the list fills. */
enum { CROWDED_NOISES = NOISES_MAX / 2, CROWDED_MERGE_STEPS = 4 };

void air_init(Air *air, int32_t cells)
{
    air->clouds = MEM_NEW(Cloud, CLOUDS_MAX);
    air->cloud_places = MEM_NEW(uint16_t, cells);
    air->missiles = MEM_NEW(Missile, MISSILES_MAX);
}

void air_free(Air *air)
{
    free(air->clouds);
    free(air->cloud_places);
    free(air->missiles);
}

void air_calm(Air *air)
{
    air->missile_count = air->noise_count = air->trail.count = 0;
}

Missile *air_next_missile(const Air *air)
{
    Missile *next = NULL;
    for (int32_t i = 0; i < air->missile_count; i++)
        if (!next || air->missiles[i].next_ms < next->next_ms)
            next = &air->missiles[i];
    return next;
}

void air_remove_missile(Air *air, const Missile *missile)
{
    mem_remove(air->missiles, &air->missile_count, (int32_t)(missile - air->missiles),
               sizeof *missile);
}

void air_add_noise(Air *air, Noise noise)
{
    const int32_t merge_steps = air->noise_count < CROWDED_NOISES ? 0 : CROWDED_MERGE_STEPS;
    int32_t oldest = 0;
    noise.number = ++air->last_noise;
    for (int32_t i = 0; i < air->noise_count; i++) {
        Noise *const old = &air->noises[i];
        if (old->kind == noise.kind && old->side == noise.side && old->loudness <= noise.loudness &&
            point_steps(old->at, noise.at) <= merge_steps) {
            *old = noise;
            return;
        }
        oldest = old->number < air->noises[oldest].number ? i : oldest;
    }
    air->noises[air->noise_count < NOISES_MAX ? air->noise_count++ : oldest] = noise;
}

void air_fade_noises(Air *air, GameMs before_ms)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < air->noise_count; i++)
        if (air->noises[i].at_ms >= before_ms)
            air->noises[kept++] = air->noises[i];
    air->noise_count = kept;
}

void air_lay_scent(Air *air, Point at)
{
    Trail *const trail = &air->trail;
    if (trail->count == TRAIL_MAX)
        VEC_REMOVE(trail, 0);
    trail->at[trail->count++] = at;
}

void trail_archive(Archive *archive, Trail *trail, Rect within)
{
    archive_i32(archive, &trail->count, 0, TRAIL_MAX);
    for (int32_t i = 0; i < trail->count; i++)
        archive_point(archive, &trail->at[i], within);
}

static void fighter_archive(Archive *archive, Fighter *fighter)
{
    archive_i32(archive, &fighter->accuracy, -AMOUNT_MAX, AMOUNT_MAX);
    archive_i32(archive, &fighter->damage.count, 0, 100);
    archive_i32(archive, &fighter->damage.sides, fighter->damage.count > 0, 100000);
    archive_i32(archive, &fighter->damage.bonus, -AMOUNT_MAX, AMOUNT_MAX);
}

static void missile_archive(Archive *archive, const Catalog *catalog, Missile *missile, Rect within)
{
    Line *const line = &missile->line;
    archive_version(archive, "missile", 1);
    archive_point(archive, &line->from, within);
    archive_point(archive, &line->to, rect_grown(within, 1));
    archive_bool(archive, &line->leans_out);
    archive_i32(archive, &missile->last_step, 0, MISSILE_STEPS_MAX);
    archive_i32(archive, &missile->step, 0, missile->last_step);
    archive_i32(archive, &missile->step_ms, 1, SLOWEST_ACTION_MS);
    archive_i64(archive, &missile->next_ms, 0, GAME_MS_MAX);
    archive_u64(archive, &missile->sender.value);
    side_archive(archive, catalog, &missile->side);
    CATALOG_ARCHIVE(archive, catalog->monsters, missile->shooter, true);
    item_archive(archive, catalog, &missile->item, true);
    fighter_archive(archive, &missile->fighter);
    archive_i32(archive, &missile->ambush, 1, 1000);
    archive_i32(archive, &missile->percent, 0, 10000);
    archive_bool(archive, &missile->spent);
    if (!archive_loading(archive))
        return;
    line->length = point_steps(line->from, line->to);
    archive_require(archive, line->length > 0 && rect_contains(within, missile_cell(missile)),
                    "a missile is off the map");
}

void air_archive(Archive *archive, const Catalog *catalog, Air *air, Rect within)
{
    archive_version(archive, "air", 1);
    archive_i32(archive, &air->missile_count, 0, MISSILES_MAX);
    for (int32_t i = 0; i < air->missile_count; i++)
        missile_archive(archive, catalog, &air->missiles[i], within);
    archive_u32(archive, &air->last_noise);
    archive_i32(archive, &air->noise_count, 0, NOISES_MAX);
    for (int32_t i = 0; i < air->noise_count; i++)
        noise_archive(archive, catalog, &air->noises[i], within);
    trail_archive(archive, &air->trail, within);
}
