/* Makes, frees, saves and loads the GameState. */
#include "rules/action.h"

#include <stdlib.h>

/* Solo play is a party of one. Only this file and world.c know that a world has one hero. */
static Player *form_party(GameState *state)
{
    Hero *const hero = &state->world.hero;
    Player *const player = &state->party.players[0];
    state->party.count = 1;
    state->party.side = hero->body.side;
    player->hero = hero;
    player->body = hero->body.id;
    return player;
}

void state_init(GameState *state, const Catalog *catalog, uint64_t seed,
                const HeroClass *hero_class, const char *name)
{
    world_init(&state->world, catalog, seed, hero_class);
    Player *const player = form_party(state);
    player->summary = (Summary){.seed = seed};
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

void state_archive(Archive *archive, GameState *state, int32_t version)
{
    const Catalog *const catalog = state->world.catalog;
    world_archive(archive, &state->world);
    Player *const player = archive_loading(archive) ? form_party(state) : &state->party.players[0];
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
    summary_archive(archive, catalog, &player->summary);
    if (archive->mode != ARCHIVE_HASH) /* wording may change without changing the game */
        message_log_archive(archive, &player->messages, 0);
    if (version >= 2 && archive->mode != ARCHIVE_HASH)
        appearance_archive(archive, state);
    if (archive_loading(archive) && !archive->failed) {
        if (version < 2)
            appearance_deal(state);
        state->sight_stale = true;
        rules_settle(state);
    }
}
