/* Uses what a reader has accepted, as the game would, to show that it is safe to. */
#ifndef FUZZ_EXERCISE_H
#define FUZZ_EXERCISE_H

#include "fuzz/require.h"
#include "game/game.h"
#include "store/morgue.h"
#include "ui/screens.h"

/* With the built-in catalog. Made once, and never freed. */
static inline GameHost shared_host(void)
{
    static GameHost host;
    if (!host.catalog) {
        Diagnostics diagnostics = {0};
        host.catalog = catalog_load(CATALOG_BUILT_IN, &diagnostics);
        host.manager = manager_create((ManagerConfig){.never_restart = true});
        require(host.catalog, "the built-in catalog does not load");
    }
    return host;
}

static inline void exercise_screen(const View *view, Screen screen)
{
    Canvas canvas = {0};
    Ui ui = {.settings = settings_default(), .intents_shown = true};
    if (screen == SCREEN_PACK)
        pack_open(&(Frame){&ui, NULL, view}, PACK_BROWSE, UINT32_MAX);
    else if (screen != SCREEN_MAP)
        ui_open(&ui, screen);
    canvas_resize(&canvas, 80, 24);
    ui_draw(&ui, &(Model){.view = view}, &canvas);
    ui_free(&ui);
    canvas_free(&canvas);
}

static inline void exercise_view(const View *view)
{
    static const Screen screens[] = {SCREEN_PACK, SCREEN_LOG, SCREEN_CHARACTER, SCREEN_END};
    exercise_screen(view, SCREEN_MAP);
    exercise_screen(view, screens[view_turn(view) % COUNT_OF(screens)]);
    char *text = NULL;
    size_t size = 0;
    FILE *const out = open_memstream(&text, &size);
    require(out, "no memory for a morgue file");
    morgue_write(view, (Sources){0}, out);
    fclose(out);
    free(text);
}

static inline void exercise_play(Game *game)
{
    const Point near = point_step(game->state.world.heroes[0].body.at, (Dir)0);
    const Command commands[] = {
        {COMMAND_PICK_UP},
        {COMMAND_MOVE, (Dir)(game->steps % DIR_COUNT)},
        {COMMAND_USE, .slot = (int32_t)(game->sequence % PACK_SLOTS), .target = near},
        {COMMAND_PERK},
        {COMMAND_ENCHANT},
        {COMMAND_ABILITY, .target = near},
        {COMMAND_THROW, .slot = 2, .target = near},
        {COMMAND_STAIRS},
        {COMMAND_WAIT}};
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        game_command(game, commands[i]);
        game_run(game, horizon_at(game_now(game).at_ms + 2 * TURN_MS, true), PATIENCE_ENDLESS);
    }
    Bytes saved = {0};
    game_save(game, &saved);
    bytes_free(&saved);
    exercise_view(game_view(game));
}

#endif
