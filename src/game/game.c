/* A game's life, its saving, and what can be asked of it. */
#include "game/game.h"

#include "mapgen/mapgen.h"

#include <stdlib.h>

static Game *game_allocate(GameHost host)
{
    Game *const game = mem_sparse(sizeof *game);
    game->state.world.catalog = host.catalog;
    game->player = &game->state.party.players[0];
    director_init(&game->director, host.catalog, host.manager, host.threaded);
    return game;
}

Game *game_create_bare(GameHost host, GameSetup setup)
{
    const RuleNumbers *const rules = &host.catalog->rules;
    Game *const game = game_allocate(host);
    state_init(&game->state, host.catalog, setup.seed,
               setup.hero_class ? setup.hero_class
                                : catalog_default_class(host.catalog, setup.scene),
               setup.name ? setup.name : rules->hero_name);
    return game;
}

Game *game_create(GameHost host, GameSetup setup)
{
    Game *const game = game_create_bare(host, setup);
    World *const world = &game->state.world;
    Blueprint blueprint;
    if (setup.scene)
        world_outfit_hero(world, setup.scene);
    game_enter(game,
               setup.scene ? mapgen_scene(world, setup.scene, &blueprint) : mapgen_level(world, 1));
    return game;
}

void game_enter(Game *game, Level *level)
{
    Level *const replaced = game->state.world.levels[level->depth];
    rules_arrive(&game->state, level);
    director_prepare(&game->director, level);
    if (replaced != level)
        level_free(replaced);
}

static void choose_player(Game *game)
{
    Party *const party = &game->state.party;
    game->player = party->players;
    for (int32_t i = party->count - 1; i >= 0; i--)
        if (world_holds_hero(&game->state.world, party->players[i].hero))
            game->player = &party->players[i];
}

bool game_settle(Game *game)
{
    GameState *const state = &game->state;
    rules_settle(state);
    const bool travels = state->travel_to != 0;
    while (state->travel_to && game->player->summary.outcome == OUTCOME_NONE) {
        Level *const known = state->world.levels[state->travel_to];
        Blueprint blueprint;
        game_enter(game, known ? known
                               : mapgen_level_in(&state->world, state->travel_to,
                                                 rules_region_ahead(state), &blueprint));
    }
    if (state->party.count > 1)
        choose_player(game);
    return travels;
}

void game_destroy(Game *game)
{
    if (!game)
        return;
    director_free(&game->director);
    state_free(&game->state);
    free(game);
}

static int32_t actions_until_thought(const Game *game, const Player *player, int32_t index)
{
    const Bucket *const bucket = &game->director.buckets[index];
    const World *const world = &game->state.world;
    if (director_is_down(&game->director, index))
        return THINKS_NEVER;
    if (bucket->flight != BATCH_NONE)
        return THINKS_NOW;
    if (bucket->cadence.paused)
        return THINKS_NEVER;
    return (int32_t)((bucket->cadence.next_ms - world->now_ms) /
                     bonus_pace(&player->hero->bonus, TURN_MS)) +
           1;
}

/* A batch that is late may be adopted at any moment. */
static int32_t time_until_plans(const Game *game, const Bucket *bucket)
{
    const World *const world = &game->state.world;
    const RuleNumbers *const rules = &world->catalog->rules;
    const GameMs next_ms =
        bucket->flight != BATCH_NONE ? bucket->due_ms : cadence_next_ms(&bucket->cadence);
    const int32_t wait_ms = (int32_t)max_i64(0, min_i64(next_ms - world->now_ms, AMOUNT_MAX));
    return bucket->flight != BATCH_NONE ? wait_ms
                                        : wait_ms + min_i32(rules->due_ms, rules->horde_due_ms);
}

const View *game_view(Game *game)
{
    return game_view_for(game, (int32_t)(game->player - game->state.party.players));
}

const View *game_view_for(Game *game, int32_t player)
{
    const Player *const viewer = &game->state.party.players[player];
    rules_view(&game->state, viewer, &game->view);
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        game->view.thinks_in[i] = actions_until_thought(game, viewer, i);
        game->view.plans_in_ms[i] = time_until_plans(game, &game->director.buckets[i]);
    }
    return &game->view;
}

void game_report(const Game *game, ThreadsReport *report)
{
    director_report(&game->director, &game->state.world, report);
}

static void game_archive(Archive *archive, Game *game)
{
    const int32_t version = archive_version(archive, "game", 2);
    archive_i64(archive, &game->steps, 0, INT64_MAX / 2);
    archive_i64(archive, &game->sequence, 0, INT64_MAX / 2);
    state_archive(archive, &game->state, version);
    if (!archive->failed)
        director_archive(archive, &game->director, &game->state.world);
}

uint64_t game_hash(Game *game)
{
    Archive archive = archive_hasher();
    game_archive(&archive, game);
    return mix_u64(archive.hash);
}

void game_save(Game *game, Bytes *out)
{
    Archive archive = archive_saver(out);
    game_archive(&archive, game);
}

Game *game_load(GameHost host, Archive *archive)
{
    Game *const game = game_allocate(host);
    game_archive(archive, game);
    if (archive->failed) {
        game_destroy(game);
        return NULL;
    }
    director_prepare(&game->director, game->state.world.level);
    choose_player(game);
    return game;
}
