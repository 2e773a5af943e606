#include "support/soundness.h"

#include <stdlib.h>
#include <string.h>

typedef VEC_OF(const Item *) Items;

static void note_item(Items *items, const Item *item)
{
    if (item->kind)
        VEC_PUSH(items, item);
}

static Items all_items(const World *world)
{
    Items items = {0};
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        note_item(&items, &world->heroes[0].pack.slots[slot]);
    for (int32_t depth = 1; depth <= DEPTH_MAX; depth++) {
        const Level *const level = world->levels[depth];
        if (!level)
            continue;
        for (int32_t i = 0; i < level->items.count; i++)
            note_item(&items, &level->items.at[i].item);
        for (int32_t i = 0; i < level->monsters.count; i++)
            note_item(&items, &level->monsters.at[i]->extras->loot);
        for (int32_t i = 0; i < level->transients.missile_count; i++)
            note_item(&items, &level->transients.missiles[i].item);
    }
    return items;
}

int32_t soundness_count_relics(const Scene *scene)
{
    const Items items = all_items(scene->world);
    int32_t count = 0;
    for (int32_t i = 0; i < items.count; i++)
        count += items.at[i]->kind->type == ITEM_RELIC ? items.at[i]->count : 0;
    free(items.at);
    return count;
}

static void check_known(const GameState *state, const ItemKind *kind, const char *text)
{
    if (kind && state->party.appearances[kind - state->world.catalog->items.at])
        fail_msg("%s gives away %s", text, kind->id);
}

static void check_view(const GameState *state, const View *view)
{
    assert_true(point_equal(view->fov.origin, state->world.heroes[0].body.at));
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        check_known(state, view->hero.pack.slots[slot].kind, "the pack");
    for (int32_t i = 0; i < view->known_map->items.count; i++)
        check_known(state, view->known_map->items.at[i].item.kind, "the known map");
    for (int32_t i = 0; i < view->missile_count; i++) {
        check_known(state, view->missiles[i].item, "a missile");
        assert_true(
            rect_contains(grid_interior(&view->known_map->grid), view->missiles[i].heading));
    }
    for (int32_t i = 0; i < view->monster_count; i++)
        assert_true(view->monsters[i].unseen || fov_shows(&view->fov, view->monsters[i].at));
}

static void check_message(const GameState *state, const Message *message)
{
    static const char *const slips[] = {"  ",      " .",      "..",           "(null)",     "(-",
                                        "The the", "the you", "You miss you", "You hit you"};
    const Catalog *const catalog = state->world.catalog;
    bool reads_well = text_ends_sentence(message->text);
    for (int32_t i = 0; i < COUNT_OF(slips); i++)
        reads_well &= !strstr(message->text, slips[i]);
    if (!reads_well)
        fail_msg("\"%s\" reads wrongly", message->text);
    for (int32_t i = 0; i < catalog->items.count; i++)
        if (state->party.appearances[i] && strstr(message->text, catalog->items.at[i].name))
            check_known(state, &catalog->items.at[i], message->text);
}

void soundness_check(Scene *scene)
{
    const GameState *const state = &scene->game->state;
    const MessageLog *const log = &scene->game->player->messages;
    scene_check(scene);

    assert_int_equal(scene->hero->hp == 0, scene->game->player->summary.outcome == OUTCOME_DIED);
    assert_int_equal(state->effect_depth + state->reaction_depth, 0);
    check_view(state, game_view(scene->game));
    for (int64_t i = max_i64(log->fresh_from, log->count - MESSAGES_KEPT); i < log->count; i++)
        check_message(state, message_log_get(log, i));
}

/* With no clouds, and with locks and gates taken as open. */
static Grid open_ground(const Level *level)
{
    const Grid *const real = &level->grid;
    const Grid ground = {real->width, real->height, MEM_NEW(uint8_t, grid_area(real))};
    for (int32_t i = 0; i < grid_area(real); i++) {
        const Point at = grid_point(real, i);
        const TerrainKind *const terrain = level_terrain(level, at);
        ground.cells[i] = terrain_flags(terrain->opens_to ? terrain->opens_to : terrain);
        assert_true(level_cloud(level, at) || real->cells[i] == terrain_flags(terrain));
    }
    return ground;
}

void soundness_check_ground(const Scene *scene)
{
    Level *const level = scene->world->level;
    Search *const search = &level->search;
    const Grid ground = open_ground(level);

    search_begin(search, &ground, HERO_WAYS | WAY_SWIM, level->entry);
    search_run(search, NULL, SEARCH_UNBOUNDED, NULL);
    assert_int_not_equal(search_distance(search, level->exit), SEARCH_UNREACHED);
    for (int32_t i = 0; i < level->items.count; i++) {
        const ItemType type = level->items.at[i].item.kind->type;
        if (type == ITEM_KEY || type == ITEM_RELIC)
            assert_int_not_equal(search_distance(search, level->items.at[i].at), SEARCH_UNREACHED);
    }
    free(ground.cells);
}
