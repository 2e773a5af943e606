#include "store/view_archive.h"

#include "grid/archive.h"

#include <string.h>

enum { PACE_MAX = 100 * SLOWEST_ACTION_MS / TURN_MS, BONUS_MAX = 1 << 18 };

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

static void mind_archive(Archive *archive, SeenMonster *monster, Rect within)
{
    ARCHIVE_AS(archive, Attitude, monster->attitude, ATTITUDE_ALLY);
    archive_i32(archive, &monster->iq, -AMOUNT_MAX, AMOUNT_MAX);
    archive_i32(archive, &monster->bucket, 0, BUCKET_COUNT - 1);
    ARCHIVE_AS(archive, Intent, monster->intent, INTENT_FLEE);
    ARCHIVE_AS(archive, Tactic, monster->tactic, TACTIC_COUNT - 1);
    if (monster->winding_up) {
        archive_i32(archive, &monster->warned_spell, -1,
                    monster->kind ? monster->kind->spells.count - 1 : -1);
        archive_point(archive, &monster->blow_at, rect_grown(within, 1));
    }
    if (monster->sees_target)
        archive_point(archive, &monster->target_at, within);
    grid_archive_path(archive, &monster->path, within);
}

static void wits_archive(Archive *archive, SeenMonster *monster, Rect within)
{
    belief_archive(archive, &monster->belief, within);
    archive_bool(archive, &monster->wrong_footed);
    archive_bool(archive, &monster->leads);
    archive_i32(archive, &monster->wariness, 0, BUCKET_COUNT - 1);
    archive_i32(archive, &monster->squad, 0, UINT8_MAX);
    archive_i32(archive, &monster->acts_in_ms, 0, AMOUNT_MAX);
    archive_i32(archive, &monster->reloads_in_ms, 0, AMOUNT_MAX);
    archive_i32(archive, &monster->holds_for_ms, 0, AMOUNT_MAX);
    archive_i32(archive, &monster->casts_in_ms, 0, AMOUNT_MAX);
    archive_bool(archive, &monster->has_spell);
    archive_i32(archive, &monster->belief_age, 0, AMOUNT_MAX);
    archive_i32(archive, &monster->dull_proof_turns, 0, AMOUNT_MAX);
    archive_i32(archive, &monster->price, 0, AMOUNT_MAX);
    archive_i32(archive, &monster->overdue_ms, -AMOUNT_MAX, AMOUNT_MAX);
}

static void monster_archive(Archive *archive, const Catalog *catalog, SeenMonster *monster,
                            Rect within)
{
    bool *const flags[] = {&monster->unseen,     &monster->asleep,     &monster->unaware,
                           &monster->carries,    &monster->sees_hero,  &monster->winding_up,
                           &monster->after_hero, &monster->sees_target};
    if (archive_loading(archive))
        *monster = (SeenMonster){.warned_spell = -1};
    archive_u64(archive, &monster->id.value);
    CATALOG_ARCHIVE(archive, catalog->monsters, monster->kind, false);
    CATALOG_ARCHIVE(archive, catalog->roles, monster->role, true);
    CATALOG_ARCHIVE(archive, catalog->factions, monster->faction, true);
    for (int32_t i = 0; i < COUNT_OF(flags); i++)
        archive_bool(archive, flags[i]);
    archive_i32(archive, &monster->max_hp, 1, AMOUNT_MAX);
    archive_i32(archive, &monster->hp, 0, monster->max_hp);
    statuses_archive(archive, catalog, &monster->statuses);
    archive_point(archive, &monster->at, within);
    mind_archive(archive, monster, within);
}

static void missile_archive(Archive *archive, const Catalog *catalog, SeenMissile *missile,
                            Rect within)
{
    CATALOG_ARCHIVE(archive, catalog->items, missile->item, true);
    CATALOG_ARCHIVE(archive, catalog->monsters, missile->shooter, true);
    archive_i32(archive, &missile->step_ms, 1, SLOWEST_ACTION_MS);
    archive_point(archive, &missile->at, within);
    archive_point(archive, &missile->heading, rect_grown(within, 4 * HERO_SIGHT_MAX));
}

static void transients_archive(Archive *archive, View *view, Rect within)
{
    view->cloud_count = archive_count(archive, view->cloud_count, COUNT_OF(view->clouds));
    for (int32_t i = 0; i < view->cloud_count; i++)
        ground_archive_cloud(archive, view->catalog, &view->clouds[i], within);
    view->missile_count = archive_count(archive, view->missile_count, COUNT_OF(view->missiles));
    for (int32_t i = 0; i < view->missile_count; i++)
        missile_archive(archive, view->catalog, &view->missiles[i], within);
    view->noise_count = archive_count(archive, view->noise_count, COUNT_OF(view->noises));
    for (int32_t i = 0; i < view->noise_count; i++)
        ground_archive_noise(archive, view->catalog, &view->noises[i], within);
}

static void party_archive(Archive *archive, View *view, Rect within)
{
    archive_i32(archive, &view->party_count, 0, PARTY_MAX);
    archive_i32(archive, &view->own_place, 0, max_i32(0, view->party_count - 1));
    for (SeenMember *it = view->party; it < view->party + view->party_count; it++) {
        archive_text(archive, it->name, sizeof it->name);
        CATALOG_ARCHIVE(archive, view->catalog->classes, it->hero_class, false);
        archive_point(archive, &it->at, within);
        archive_i32(archive, &it->max_hp, 1, AMOUNT_MAX);
        archive_i32(archive, &it->hp, 0, it->max_hp);
        ARCHIVE_AS(archive, Presence, it->presence, PRESENCE_DROPPED);
        archive_bool(archive, &it->has_prize);
        archive_bool(archive, &it->pings);
        if (it->pings)
            archive_point(archive, &it->ping, within);
    }
}

static void scene_archive(Archive *archive, View *view)
{
    const Rect within = grid_interior(&view->known_map->grid);
    SeenHero *const hero = &view->hero;
    const int32_t version = archive_version(archive, "scene", 3);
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
    transients_archive(archive, view, within);
    for (int32_t i = 0; i < view->monster_count && version >= 2; i++)
        wits_archive(archive, &view->monsters[i], within);
    for (int32_t i = 0; i < BUCKET_COUNT && view->monster_count > 0 && version >= 2; i++)
        archive_i32(archive, &view->plans_in_ms[i], 0, 2 * AMOUNT_MAX);
    if (version < 3)
        return;
    archive_i32(archive, &view->alarm, 0, ALARM_MAX);
    archive_i32(archive, &view->alarm_turns, 0, AMOUNT_MAX);
    CATALOG_ARCHIVE(archive, view->catalog->scenes, view->scene, true);
    if (view->scene)
        archive_text(archive, view->goal, sizeof view->goal);
    party_archive(archive, view, within);
}

static void bonus_archive(Archive *archive, Bonus *bonus)
{
    int32_t *const sums[] = {&bonus->health, &bonus->accuracy, &bonus->evasion,  &bonus->armour,
                             &bonus->power,  &bonus->aim,      &bonus->backstab, &bonus->thorns,
                             &bonus->leech,  &bonus->iq,       &bonus->focus,    &bonus->stealth,
                             &bonus->noise,  &bonus->light};
    archive_i32(archive, &bonus->pace, 1, PACE_MAX);
    for (int32_t i = 0; i < COUNT_OF(sums); i++)
        archive_i32(archive, sums[i], -BONUS_MAX, BONUS_MAX);
    ARCHIVE_AS(archive, Conditions, bonus->conditions, CONDITIONS_ALL);
}

static void hero_archive(Archive *archive, View *view)
{
    SeenHero *const hero = &view->hero;
    archive_version(archive, "kit", 1);
    CATALOG_ARCHIVE(archive, view->catalog->classes, hero->hero_class, false);
    archive_i32(archive, &hero->max_hp, 1, AMOUNT_MAX);
    archive_i32(archive, &hero->level, 1, HERO_LEVEL_MAX);
    archive_i32(archive, &hero->experience, 0, AMOUNT_MAX);
    archive_i32(archive, &hero->gold, 0, AMOUNT_MAX);
    archive_i32(archive, &hero->enchants, 0, AMOUNT_MAX);
    archive_bool(archive, &hero->ignored);
    pack_archive(archive, view->catalog, &hero->pack);
    talents_archive(archive, view->catalog, &hero->talents);
    bonus_archive(archive, &hero->bonus);
}

/* Archives known items and traps. A trap closes its cell in the known map's grid, so loading also
 * updates the cells of the old traps and the new. */
static void floor_archive(Archive *archive, const Catalog *catalog, KnownMap *known_map)
{
    const Rect within = grid_interior(&known_map->grid);
    const bool loading = archive_loading(archive);
    item_archive_floor(archive, catalog, &known_map->items, within);
    while (loading && known_map->traps.count > 0)
        known_map_mark_trap(known_map, catalog, known_map->traps.at[0].at, NULL);
    ground_archive_traps(archive, catalog, &known_map->traps, within);
    for (int32_t i = 0; loading && i < known_map->traps.count; i++)
        known_map_mark(known_map, catalog, known_map->traps.at[i].at,
                       known_map_terrain(known_map, catalog, known_map->traps.at[i].at));
}

static void marks_archive(Archive *archive, const Catalog *catalog, KnownMap *known_map)
{
    known_map_archive_stains(archive, catalog, known_map);
    known_map_archive_patrols(archive, known_map);
    archive_bool(archive, &known_map->mapped);
}

void view_archive_part(Archive *archive, ViewPart part, View *view, KnownMap *known_map,
                       Summary *summary)
{
    if (part == VIEW_PART_FLOOR)
        floor_archive(archive, view->catalog, known_map);
    else if (part == VIEW_PART_STAINS)
        marks_archive(archive, view->catalog, known_map);
    else if (part == VIEW_PART_HERO)
        hero_archive(archive, view);
    else if (part == VIEW_PART_SUMMARY)
        summary_archive(archive, view->catalog, summary);
    else
        scene_archive(archive, view);
}

bool view_archive_put_tiles(Archive *archive, const Catalog *catalog, const KnownMap *known_map,
                            uint8_t *last)
{
    const int32_t area = grid_area(&known_map->grid);
    const bool changed = memcmp(known_map->tiles, last, (size_t)area) != 0;
    for (int32_t at = 0, previous = -1; changed && at < area; at++) {
        if (known_map->tiles[at] == last[at])
            continue;
        const TerrainKind *terrain = catalog_terrain(catalog, known_map->tiles[at]);
        archive_number(archive, at - previous, 1, area);
        CATALOG_ARCHIVE(archive, catalog->terrain, terrain, true);
        last[at] = known_map->tiles[at];
        previous = at;
    }
    archive_number(archive, 0, 0, 0);
    return changed;
}

void view_archive_get_tiles(Archive *archive, const Catalog *catalog, KnownMap *known_map)
{
    const Grid *const grid = &known_map->grid;
    for (int32_t at = -1, gap; (gap = archive_number(archive, 0, 0, grid_area(grid) - 1 - at));) {
        const TerrainKind *terrain = NULL;
        at += gap;
        CATALOG_ARCHIVE(archive, catalog->terrain, terrain, true);
        const bool inside = rect_contains(grid_interior(grid), grid_point(grid, at));
        if (archive_require(archive, inside || !terrain_flags(terrain), "a map's edge is open"))
            known_map_mark(known_map, catalog, grid_point(grid, at), terrain);
    }
}

void view_archive_cues(Archive *archive, const View *view, CueLog *cues, int64_t from)
{
    const Rect near = rect_grown(grid_bounds(&view->known_map->grid), 4 * HERO_SIGHT_MAX);
    const int32_t given =
        archive_count(archive, (int32_t)min_i64(cues->count - from, CUES_KEPT), CUES_KEPT);
    cues->count += archive_loading(archive) ? given : 0;
    for (int64_t number = cues->count - given; number < cues->count; number++) {
        Cue *const cue = &cues->ring[number % CUES_KEPT];
        ARCHIVE_AS(archive, CueKind, cue->kind, CUE_BLAST);
        archive_point(archive, &cue->from, near);
        archive_point(archive, &cue->to, near);
        archive_i32(archive, &cue->radius, 0, 4 * HERO_SIGHT_MAX);
        CATALOG_ARCHIVE(archive, view->catalog->colors, cue->color, true);
    }
}

bool view_archive_is_coherent(const View *view)
{
    const Rect within = grid_interior(&view->known_map->grid);
    bool coherent = view_terrain(view, view->hero.at) && rect_contains(within, view->hero.at) &&
                    view->hero.hp <= view->hero.max_hp;
    for (int32_t i = 0; i < view->monster_count; i++)
        coherent &= rect_contains(within, view->monsters[i].at);
    for (int32_t i = 0; i < view->cloud_count; i++)
        coherent &= rect_contains(within, view->clouds[i].at);
    for (int32_t i = 0; i < view->missile_count; i++)
        coherent &= rect_contains(within, view->missiles[i].at);
    return coherent;
}
