#include "support/monkey.h"

#include "support/soundness.h"

#include <stdlib.h>

enum { GROUND_CHECK_COMMANDS = 20 };

/* Wizardry brings on the monsters, items and places that a random walk would never meet. */
static CommandKind random_kind(Rng *rng)
{
    static const int32_t weights[COMMAND_KIND_COUNT] = {
        [COMMAND_WAIT] = 20,           [COMMAND_MOVE] = 130,        [COMMAND_PICK_UP] = 8,
        [COMMAND_DROP] = 12,           [COMMAND_USE] = 60,          [COMMAND_THROW] = 30,
        [COMMAND_STAIRS] = 6,          [COMMAND_CLOSE] = 6,         [COMMAND_ABILITY] = 25,
        [COMMAND_PERK] = 10,           [COMMAND_ENCHANT] = 6,       [COMMAND_WIZARD] = 1,
        [COMMAND_WIZARD_REVEAL] = 1,   [COMMAND_WIZARD_SPAWN] = 40, [COMMAND_WIZARD_ERASE] = 3,
        [COMMAND_WIZARD_TELEPORT] = 8, [COMMAND_WIZARD_SET_IQ] = 4, [COMMAND_WIZARD_NOTARGET] = 1,
        [COMMAND_WIZARD_GIVE] = 50,    [COMMAND_WIZARD_DEPTH] = 1};
    int32_t total = 0;
    for (int32_t kind = 0; kind < COMMAND_KIND_COUNT; kind++)
        total += weights[kind];
    int32_t kind = 0;
    for (int32_t left = rng_below(rng, total); left >= weights[kind]; kind++)
        left -= weights[kind];
    return (CommandKind)kind;
}

/* Now and then it is one past either end. */
static int32_t among(Rng *rng, int32_t count, int32_t newest)
{
    return rng_between(rng, newest ? count - newest : -1, count);
}

static int32_t random_slot(Rng *rng, const World *world, const Hero *hero, CommandKind kind,
                           int32_t newest)
{
    int32_t slot = among(rng, PACK_SLOTS, 0);
    switch (kind) {
    case COMMAND_ABILITY:
        return among(rng, hero->talents.count, 0);
    case COMMAND_PERK:
        return among(rng, OFFERS_MAX, 0);
    case COMMAND_WIZARD_SPAWN:
        return among(rng, world->catalog->monsters.count, newest);
    case COMMAND_WIZARD_GIVE:
        return among(rng, world->catalog->items.count, newest);
    case COMMAND_WIZARD_SET_IQ:
        return among(rng, 200, 0);
    case COMMAND_WIZARD_DEPTH: /* the last is a horde, and too slow to visit by chance */
        return among(rng, world->catalog->rules.depths - 1, 0);
    default:
        while (slot > 0 && slot < PACK_SLOTS && !hero->pack.slots[slot].kind)
            slot--;
        return slot;
    }
}

static Point random_target(Rng *rng, const World *world, const Hero *hero, CommandKind kind)
{
    const Level *const level = world->level;
    const Point anywhere = rng_point(rng, rect_grown(grid_bounds(&level->grid), 2));
    const Rect near = rect_overlap(rect_around(hero->body.at, 4), grid_bounds(&level->grid));
    if (rng_percent(rng, kind == COMMAND_WIZARD_TELEPORT ? 70 : 3))
        return anywhere;
    Point at = rng_point(rng, near);
    for (int32_t i = 0; i < 40 && kind != COMMAND_WIZARD_SPAWN && !level_occupant(level, at); i++)
        at = rng_point(rng, near);
    return at;
}

Command monkey_command(Rng *rng, const World *world, const Hero *hero, int32_t newest)
{
    Command command = {random_kind(rng)};
    command.slot = command.index = command.number =
        random_slot(rng, world, hero, command.kind, newest);
    command.target = random_target(rng, world, hero, command.kind);
    command.dir = rng_percent(rng, 60) ? dir_toward(hero->body.at, command.target)
                                       : (Dir)rng_below(rng, DIR_COUNT + 1);
    return command;
}

/* The game is left at any step, as real time would leave it, and not only between turns. */
static void play_one(Scene *scene, Command command, int32_t steps, bool reloads)
{
    const int32_t relics = soundness_count_relics(scene);
    game_command(scene->game, command);
    game_run(scene->game, (AdvanceLimit){{GAME_MS_MAX, scene->game->steps + steps}, true},
             PATIENCE_ENDLESS);
    if (reloads)
        scene_reload(scene);
    game_run(scene->game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
    soundness_check(scene);
    assert_true(command.kind == COMMAND_WIZARD_ERASE || soundness_count_relics(scene) >= relics);
}

uint64_t monkey_play(SceneSetup setup, MonkeyPlan plan)
{
    Rng rng = rng_stream(setup.seed, STREAM_TOOL, 0, 0);
    Scene scene = scene_open_dungeon(setup);
    scene_do(&scene, (Command){COMMAND_WIZARD});
    scene_do(&scene, (Command){COMMAND_WIZARD_DEPTH, .number = plan.depth});
    for (int32_t i = 1; i <= plan.commands && !scene.game->player->summary.outcome; i++) {
        const Command command = monkey_command(&rng, scene.world, scene.world->heroes, plan.newest);
        play_one(&scene, command, rng_below(&rng, 12),
                 plan.reload_every && i % plan.reload_every == 0);
        if (i % GROUND_CHECK_COMMANDS == 0)
            soundness_check_ground(&scene);
    }
    scene_do(&scene, (Command){COMMAND_ABANDON});
    scene_reload(&scene);
    const uint64_t hash = game_hash(scene.game);
    scene_close(&scene);
    return hash;
}

int32_t monkey_seeds(int32_t usual)
{
    const char *const text = getenv("UNDERBROOD_SOAK");
    int64_t times = 1;
    assert_true(!text || (text_to_i64(text, &times) && times >= 1 && times <= 10000));
    return usual * (int32_t)times;
}
