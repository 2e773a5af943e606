#include "world/transients.h"

#include "base/mem.h"

#include <assert.h>

/* Once the list is half full, noises merge from further apart. */
enum { CROWDED_NOISES = NOISES_MAX / 2, CROWDED_MERGE_STEPS = 4 };

void transients_clear(Transients *transients)
{
    transients->missile_count = transients->noise_count = transients->trail.count = 0;
}

/* This is asked before every step of the game, and the answer seldom changes. */
Missile *transients_next_missile(Transients *transients)
{
    Missile *const missiles = transients->missiles;
    if (transients->missile_count == 0)
        return NULL;
    if (!transients->soonest) {
        GameMs soonest_ms = INT64_MAX;
        for (int32_t i = 0; i < transients->missile_count; i++) {
            transients->soonest = missiles[i].next_ms < soonest_ms ? i + 1 : transients->soonest;
            soonest_ms = min_i64(soonest_ms, missiles[i].next_ms);
        }
    }
    return &missiles[transients->soonest - 1];
}

void transients_add_missile(Transients *transients, const Missile *missile)
{
    assert(transients->missile_count < MISSILES_MAX);
    transients->missiles[transients->missile_count++] = *missile;
    transients->soonest = 0;
}

void transients_delay_missile(Transients *transients, Missile *missile)
{
    missile->next_ms += missile->step_ms;
    transients->soonest = 0;
}

void transients_remove_missile(Transients *transients, const Missile *missile)
{
    mem_remove(transients->missiles, &transients->missile_count,
               (int32_t)(missile - transients->missiles), sizeof *missile);
    transients->soonest = 0;
}

void transients_add_noise(Transients *transients, Noise noise)
{
    const int32_t merge_steps = transients->noise_count < CROWDED_NOISES ? 0 : CROWDED_MERGE_STEPS;
    int32_t oldest = 0;
    noise.number = ++transients->last_noise;
    for (int32_t i = 0; i < transients->noise_count; i++) {
        Noise *const old = &transients->noises[i];
        if (old->kind == noise.kind && old->side == noise.side && old->loudness <= noise.loudness &&
            point_steps(old->at, noise.at) <= merge_steps) {
            *old = noise;
            return;
        }
        oldest = old->number < transients->noises[oldest].number ? i : oldest;
    }
    transients->noises[transients->noise_count < NOISES_MAX ? transients->noise_count++ : oldest] =
        noise;
}

void transients_fade_noises(Transients *transients, GameMs before_ms)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < transients->noise_count; i++)
        if (transients->noises[i].at_ms >= before_ms)
            transients->noises[kept++] = transients->noises[i];
    transients->noise_count = kept;
}

void transients_lay_scent(Transients *transients, Point at)
{
    Trail *const trail = &transients->trail;
    if (trail->count == TRAIL_MAX)
        VEC_REMOVE(trail, 0);
    trail->at[trail->count++] = at;
}

void transients_archive_trail(Archive *archive, Trail *trail, Rect within)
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

void transients_archive(Archive *archive, const Catalog *catalog, Transients *transients,
                        Rect within)
{
    archive_version(archive, "air", 1);
    archive_i32(archive, &transients->missile_count, 0, MISSILES_MAX);
    for (int32_t i = 0; i < transients->missile_count; i++)
        missile_archive(archive, catalog, &transients->missiles[i], within);
    archive_u32(archive, &transients->last_noise);
    archive_i32(archive, &transients->noise_count, 0, NOISES_MAX);
    for (int32_t i = 0; i < transients->noise_count; i++)
        ground_archive_noise(archive, catalog, &transients->noises[i], within);
    transients_archive_trail(archive, &transients->trail, within);
}
