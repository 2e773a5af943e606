#include "store/picture.h"

#include "grid/archive.h"

/* One number a row, with a bit for each cell that shows. */
static void fov_archive(Archive *archive, Fov *fov, Point origin)
{
    const int32_t radius = archive_number(archive, fov->radius, 0, HERO_SIGHT_MAX);
    const Rect area = rect_around(origin, radius);
    if (archive_loading(archive))
        *fov = (Fov){origin, radius};
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        int32_t row = 0;
        for (int32_t x = 0; x < area.width; x++)
            row |= fov_shows(fov, point(area.x + x, y)) << x;
        row = archive_number(archive, row, 0, (1 << area.width) - 1);
        for (int32_t x = 0; x < area.width && archive_loading(archive); x++)
            if (row >> x & 1)
                fov_reveal(fov, point(area.x + x, y));
    }
}

static void monster_archive(Archive *archive, const Catalog *catalog, SeenMonster *monster,
                            Rect within)
{
    if (archive_loading(archive))
        *monster = (SeenMonster){0};
    archive_u64(archive, &monster->id.value);
    CATALOG_ARCHIVE(archive, catalog->monsters, monster->kind, false);
    archive_point(archive, &monster->at, within);
    archive_i32(archive, &monster->max_hp, 1, AMOUNT_MAX);
    archive_i32(archive, &monster->hp, 0, monster->max_hp);
    statuses_archive(archive, catalog, &monster->statuses);
    archive_bool(archive, &monster->asleep);
    archive_bool(archive, &monster->sees_hero);
    archive_bool(archive, &monster->winding_up);
    if (monster->winding_up)
        archive_point(archive, &monster->blow_at, within);
    ARCHIVE_AS(archive, Intent, monster->intent, INTENT_FLEE);
    path_archive(archive, &monster->path, within);
    archive_i32(archive, &monster->bucket, 0, BUCKET_COUNT - 1);
}

static void scene_archive(Archive *archive, View *view)
{
    const Rect within = grid_interior(&view->chart->grid);
    SeenHero *const hero = &view->hero;
    archive_version(archive, "scene", 1);
    archive_number(archive, view_turn(view) % 2, 0, 1); /* so that a new turn is a change */
    archive_point(archive, &hero->at, within);
    archive_i32(archive, &hero->hp, 0, AMOUNT_MAX);
    archive_i32(archive, &hero->food, 0, AMOUNT_MAX);
    statuses_archive(archive, view->catalog, &hero->statuses);
    fov_archive(archive, &view->fov, hero->at);
    view->monster_count = archive_count(archive, view->monster_count, VIEW_MONSTERS_MAX);
    for (int32_t i = 0; i < view->monster_count; i++)
        monster_archive(archive, view->catalog, &view->monsters[i], within);
    for (int32_t i = 0; i < BUCKET_COUNT && view->monster_count > 0; i++)
        archive_i32(archive, &view->thinks_in[i], THINKS_NEVER, INT32_MAX);
}

static void kit_archive(Archive *archive, View *view, Summary *summary)
{
    SeenHero *const hero = &view->hero;
    archive_version(archive, "kit", 1);
    CATALOG_ARCHIVE(archive, view->catalog->classes, hero->calling, false);
    archive_i32(archive, &hero->max_hp, 1, AMOUNT_MAX);
    archive_i32(archive, &hero->level, 1, HERO_LEVEL_MAX);
    archive_i32(archive, &hero->experience, 0, AMOUNT_MAX);
    pack_archive(archive, view->catalog, &hero->pack);
    summary_archive(archive, view->catalog, summary);
}

void picture_archive(Archive *archive, PicturePart part, View *view, Chart *chart, Summary *summary)
{
    if (part == PICTURE_CHART)
        chart_archive(archive, view->catalog, chart);
    else if (part == PICTURE_KIT)
        kit_archive(archive, view, summary);
    else
        scene_archive(archive, view);
}

bool picture_is_coherent(const View *view)
{
    const Rect within = grid_interior(&view->chart->grid);
    bool coherent = view_terrain(view, view->hero.at) && rect_contains(within, view->hero.at) &&
                    view->hero.hp <= view->hero.max_hp;
    for (int32_t i = 0; i < view->monster_count; i++)
        coherent &= rect_contains(within, view->monsters[i].at);
    return coherent;
}
