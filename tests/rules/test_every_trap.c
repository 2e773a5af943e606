/* Each built-in trap does what its data says, to the hero and to a monster that hunts. */
#include "support/props.h"

/* The trap is on (4, 2), and a sleeper lies beyond the wall for alarms to reach. */
#define TRAP_AT point(4, 2)
#define ROOM(row)                                               \
    "..........................\n" row "....................\n" \
    "..........................\n"                              \
    "##########################\n"                              \
    "###s######################"

/* Taken just after the step that sprang it. */
typedef struct {
    Scene *scene;
    const Level *level;
    const Actor *victim; /* NULL if it is dead */
    int32_t monsters_before;
    GameMs at_ms;
} Aftermath;

static bool has_cloud(const Level *level, const CloudKind *kind)
{
    const Cloud *const cloud = level_cloud(level, TRAP_AT);
    return cloud && cloud->kind == kind;
}

static bool came_about(const Aftermath *after, const Effect *effect)
{
    const Actor *const victim = after->victim;
    if (effect->does == EFFECT_FALL)
        return !victim || (actor_is_hero(victim) && after->scene->world->level->depth == 2);
    assert_non_null(victim);
    switch (effect->does) {
    case EFFECT_HARM:
        return victim->max_hp - victim->hp >= dice_min(effect->amount) &&
               victim->max_hp - victim->hp <= dice_max(effect->amount);
    case EFFECT_STAGGER:
        return victim->ready_ms - after->at_ms >= TURN_MS + dice_min(effect->amount);
    case EFFECT_STATUS:
        return props_turns_of(victim, effect->status->id) >= dice_min(effect->amount);
    case EFFECT_TELEPORT:
        return point_steps(victim->at, TRAP_AT) > 10;
    case EFFECT_SHOVE:
    case EFFECT_BLINK:
        return !point_equal(victim->at, TRAP_AT);
    case EFFECT_FORGET:
        return !victim->memory.foe.value;
    case EFFECT_NOISE:
        return max_i32(props_loudness(after->scene, NOISE_DIN),
                       props_loudness(after->scene, NOISE_LURE)) >= dice_min(effect->amount);
    case EFFECT_ALARM:
        return scene_monster(after->scene, 's')->senses.count > 0;
    case EFFECT_SUMMON:
        return after->level->monsters.count > after->monsters_before;
    case EFFECT_CLOUD:
        return has_cloud(after->level, effect->cloud);
    case EFFECT_TERRAIN:
        return level_terrain(after->level, TRAP_AT) == effect->terrain;
    default:
        fail_msg("came_about() must be taught what %s does", EFFECT_NAMES[effect->does]);
        return false;
    }
}

/* Returns the victim's id. */
static ActorId spring(Scene *scene, const TrapKind *kind, bool by_hero)
{
    props_redraw(scene, by_hero ? ROOM("..@...") : ROOM("@....c"));
    scene_hide_trap(scene, kind->id, TRAP_AT);
    if (kind->effects.count > 0 && kind->effects.at[0].conducted)
        scene_lay(scene, "shallow_water", rect_around(TRAP_AT, 0));
    if (by_hero) {
        game_command(scene->game, (Command){COMMAND_MOVE, DIR_E});
        return scene->hero->id;
    }
    const ActorId hunter = scene_monster(scene, 'c')->id;
    for (int32_t step = 0; step < 200 && !scene_said(scene, kind->says); step++)
        game_run(scene->game, (AdvanceLimit){{GAME_MS_MAX, scene->game->steps + 1}, false},
                 PATIENCE_ENDLESS);
    return hunter;
}

static void expect_effects(Scene *scene, const TrapKind *kind, bool by_hero)
{
    const ActorId victim = spring(scene, kind, by_hero);
    const Level *const level = scene->world->levels[1];
    const MessageLog *const log = &scene->game->player->messages;
    const Aftermath after = {scene, level, world_find(scene->world, victim), by_hero ? 1 : 2,
                             message_log_get(log, log->count - 1)->at_ms};
    assert_int_equal(scene_said(scene, kind->says), 1);
    assert_int_equal(level->traps.count, !kind->once);
    for (int32_t i = 0; i < kind->effects.count; i++) {
        const Effect *const effect = &kind->effects.at[i];
        if (effect->chance == 100 && !came_about(&after, effect))
            fail_msg("%s: \"%s\" fails on %s", kind->id, EFFECT_NAMES[effect->does],
                     by_hero ? "the hero" : "a monster");
    }
}

static void every_trap_does_what_its_data_says(void **state)
{
    (void)state;
    Scene scene = props_open("@.", "monsters: {clever: {hp: 100}}");
    int32_t found_by_chance = 0;
    for (int32_t i = 0; i < scene.catalog->traps.count; i++) {
        const TrapKind *const kind = &scene.catalog->traps.at[i];
        found_by_chance += kind->habitat.frequency > 0;
        expect_effects(&scene, kind, true);
        expect_effects(&scene, kind, false);
    }
    assert_true(found_by_chance >= 10);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_trap_does_what_its_data_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
