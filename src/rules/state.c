/* Makes, frees, saves and loads the GameState. */
#include "rules/act.h"

#include <stdlib.h>

void state_init(GameState *state, const Catalog *catalog, uint64_t seed,
                const HeroClass *hero_class, const char *name)
{
    world_init(&state->world, catalog, seed, hero_class);
    state->summary = (Summary){.seed = seed};
    text_format(state->summary.name, sizeof state->summary.name, "%s", name);
    appearance_deal(state);
    for (int32_t i = 0; i < hero_class->kit.count; i++)
        appearance_identify(state, hero_class->kit.at[i].item);
}

void state_free(GameState *state)
{
    world_free(&state->world);
    free(state->appearances);
    for (int32_t depth = 0; depth <= DEPTH_MAX; depth++)
        known_map_free(&state->known_maps[depth]);
}

void state_archive(Archive *archive, GameState *state)
{
    const Catalog *const catalog = state->world.catalog;
    world_archive(archive, &state->world);
    for (int32_t depth = 1; depth <= DEPTH_MAX; depth++) {
        const Level *const level = state->world.levels[depth];
        const Grid *const known = &state->known_maps[depth].grid;
        if (!level)
            continue;
        known_map_archive(archive, catalog, &state->known_maps[depth]);
        archive_require(archive,
                        known->width == level->grid.width && known->height == level->grid.height,
                        "a chart does not fit its level");
    }
    summary_archive(archive, catalog, &state->summary);
    if (archive->mode != ARCHIVE_HASH) /* wording may change without changing the game */
        event_log_archive(archive, &state->events, 0);
    if (archive_loading(archive) && !archive->failed) {
        appearance_deal(state);
        state->sight_stale = true;
        rules_settle(state);
    }
}
