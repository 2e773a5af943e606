#include "catalog/ground.h"

Trap *ground_find_trap(const Traps *traps, Point at)
{
    for (int32_t i = 0; i < traps->count; i++)
        if (point_equal(traps->at[i].at, at))
            return &traps->at[i];
    return NULL;
}

void ground_archive_traps(Archive *archive, const Catalog *catalog, Traps *traps, Rect within)
{
    archive_version(archive, "traps", 1);
    const int32_t count =
        archive_count(archive, traps->count, catalog->traps.count ? TRAPS_MAX : 0);
    if (archive_loading(archive))
        traps->count = 0;
    for (int32_t i = 0; i < count; i++) {
        if (archive_loading(archive))
            VEC_PUSH(traps, (Trap){0});
        CATALOG_ARCHIVE(archive, catalog->traps, traps->at[i].kind, false);
        archive_point(archive, &traps->at[i].at, within);
        archive_bool(archive, &traps->at[i].known);
        archive_bool(archive, &traps->at[i].of_hero);
    }
}

void ground_archive_cloud(Archive *archive, const Catalog *catalog, Cloud *cloud, Rect within)
{
    CATALOG_ARCHIVE(archive, catalog->clouds, cloud->kind, false);
    archive_point(archive, &cloud->at, within);
    ARCHIVE_AS(archive, int16_t, cloud->turns, INT16_MAX);
    ARCHIVE_AS(archive, int16_t, cloud->reach, EFFECT_RADIUS_MAX);
}

void ground_archive_noise(Archive *archive, const Catalog *catalog, Noise *noise, Rect within)
{
    ARCHIVE_AS(archive, NoiseKind, noise->kind, NOISE_DIN);
    archive_point(archive, &noise->at, within);
    archive_point(archive, &noise->about, within);
    archive_i32(archive, &noise->loudness, 1, LOUDNESS_MAX);
    side_archive(archive, catalog, &noise->side);
    archive_u32(archive, &noise->number);
    archive_i64(archive, &noise->at_ms, 0, GAME_MS_MAX);
}
