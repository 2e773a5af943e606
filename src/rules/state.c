/* Makes, frees, saves and loads the GameState. */
#include "rules/action.h"

#include <stdlib.h>

static Player *form_party(GameState *state)
{
    Party *const party = &state->party;
    party->count = state->world.hero_count;
    party->side = state->world.heroes[0].body.side;
    for (int32_t i = 0; i < party->count; i++) {
        party->players[i].hero = &state->world.heroes[i];
        party->players[i].body = state->world.heroes[i].body.id;
    }
    return party->players;
}

/* The state starts out zeroed, and its large logs and lists are left untouched. */
void state_init(GameState *state, const Catalog *catalog, uint64_t seed,
                const HeroClass *hero_class, const char *name)
{
    world_init(&state->world, catalog, seed, hero_class);
    Player *const player = form_party(state);
    player->summary.seed = seed;
    text_format(player->summary.name, sizeof player->summary.name, "%s", name);
    appearance_deal(state);
    for (int32_t i = 0; i < hero_class->kit.count; i++)
        appearance_identify(state, hero_class->kit.at[i].item);
}

void state_free(GameState *state)
{
    world_free(&state->world);
    free(state->party.appearances);
    for (int32_t depth = 0; depth <= DEPTH_MAX; depth++)
        known_map_free(&state->party.known_maps[depth]);
}

static void player_archive(Archive *archive, const GameState *state, Player *player)
{
    summary_archive(archive, state->world.catalog, &player->summary);
    if (archive->mode == ARCHIVE_HASH) /* wording may change without changing the game */
        return;
    message_log_archive(archive, &player->messages, 0);
    if (!state->party.is_coop)
        return;
    ARCHIVE_AS(archive, Presence, player->presence, PRESENCE_DROPPED);
    archive_point(archive, &player->ping, (Rect){0, 0, INT16_MAX, INT16_MAX});
    archive_i64(archive, &player->ping_until_ms, 0, GAME_MS_MAX);
}

void state_archive(Archive *archive, GameState *state, int32_t version)
{
    const Catalog *const catalog = state->world.catalog;
    world_archive(archive, &state->world);
    if (archive_loading(archive))
        form_party(state);
    for (int32_t depth = 1; depth <= DEPTH_MAX; depth++) {
        const Level *const level = state->world.levels[depth];
        const Grid *const known = &state->party.known_maps[depth].grid;
        if (!level)
            continue;
        known_map_archive(archive, catalog, &state->party.known_maps[depth]);
        archive_require(archive,
                        known->width == level->grid.width && known->height == level->grid.height,
                        "a known map does not fit its level");
    }
    if (version >= 2)
        archive_bool(archive, &state->party.is_coop);
    archive_require(archive, state->party.is_coop || state->party.count <= 1,
                    "a solo run has several heroes");
    for (int32_t i = 0; i < state->party.count; i++)
        player_archive(archive, state, &state->party.players[i]);
    if (version >= 2 && archive->mode != ARCHIVE_HASH)
        appearance_archive(archive, state);
    if (archive_loading(archive) && !archive->failed) {
        if (version < 2)
            appearance_deal(state);
        state->sight_stale = true;
        rules_settle(state);
    }
}
