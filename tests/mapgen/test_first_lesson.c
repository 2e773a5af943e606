/* The monster that depth 1 puts in the hero's way: the fight key loses to it, a sidestep beats it,
 * and a hero can walk away. The level's other monsters are removed, so that they decide nothing. */
#include "player/fight.h"
#include "support/scene.h"

enum { SEEDS = 30, TURNS_MAX = 300, SAFE_STEPS = 2 };

typedef struct {
    Scene *scene;
    Router router;
    Point site, entry;
} Lesson;

/* Each gives one command, from what the screen shows of the monster. */
typedef Command (*Style)(Lesson *lesson, const View *view, const SeenMonster *foe);

static Command step(Dir dir)
{
    return dir == DIR_NONE ? (Command){.kind = COMMAND_WAIT}
                           : (Command){.kind = COMMAND_MOVE, .dir = dir};
}

static Command trade_blows(Lesson *lesson, const View *view, const SeenMonster *foe)
{
    Command command = step(DIR_NONE);
    fight_nearest(&lesson->router, view, FIGHT_ASSISTED, foe, &command);
    return command;
}

/* Strikes only when it is an ambush, and otherwise keeps two steps from the belief. */
static Command sidestep(Lesson *lesson, const View *view, const SeenMonster *foe)
{
    if (foe->unaware || !foe->belief.held)
        return trade_blows(lesson, view, foe);
    Dir best = DIR_NONE;
    int32_t least = INT32_MAX;
    for (Dir dir = DIR_N; dir <= DIR_NONE; dir++) {
        const Point to = point_step(view->hero.at, dir);
        if (dir != DIR_NONE &&
            (view_monster_at(view, to) ||
             !grid_can_step(&view->known_map->grid, view->hero.at, dir, WAY_WALK)))
            continue;
        const int32_t gap = point_steps(to, foe->belief.at);
        const bool exposed = gap < SAFE_STEPS && point_steps(to, foe->at) == 1;
        const int32_t cost = 100 * abs_i32(gap - SAFE_STEPS) + 50 * exposed +
                             4 * abs_i32(point_steps(to, foe->at) - SAFE_STEPS) +
                             point_steps(to, lesson->site);
        best = cost < least ? dir : best;
        least = min_i32(cost, least);
    }
    return step(best);
}

static Command walk_to(Lesson *lesson, Point goal)
{
    return step(route_toward(&lesson->router, game_view(lesson->scene->game), goal));
}

static Actor *begin(Lesson *lesson, uint64_t seed, const HeroClass *hero_class)
{
    Scene *const scene = lesson->scene;
    const Squad *const squad = CATALOG_FIND(scene->catalog->squads, "old_snapper");
    scene_restart(scene, (GameSetup){.seed = seed, .hero_class = hero_class});
    Level *const level = scene->world->level;
    for (int32_t i = level->monsters.count - 1; i >= 0; i--)
        if (level->monsters.at[i]->kind != squad->leader)
            level_remove(level, level->monsters.at[i]);
    level_sweep(level);
    level->traps.count = level->items.count = 0;
    assert_int_equal(level->monsters.count, 1);
    lesson->site = level->monsters.at[0]->at;
    lesson->entry = level->entry;
    scene_do(scene, (Command){.kind = COMMAND_WIZARD});
    scene_do(scene, (Command){.kind = COMMAND_WIZARD_REVEAL});
    return level->monsters.at[0];
}

static const SeenMonster *foe_in_sight(const View *view)
{
    return view->monster_count > 0 && !view->monsters[0].unseen ? &view->monsters[0] : NULL;
}

typedef struct {
    int32_t wins, deaths;
    int32_t health_left; /* the sum, over the wins, of its percent */
} Tally;

static Tally play(Lesson *lesson, const HeroClass *hero_class, Style style)
{
    Scene *const scene = lesson->scene;
    Tally tally = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        const Actor *const monster = begin(lesson, seed, hero_class);
        const Level *const level = scene->world->level;
        for (int32_t i = 0; i < TURNS_MAX && level->monsters.count && scene->hero->hp > 0; i++) {
            const View *const view = game_view(scene->game);
            const SeenMonster *const foe = foe_in_sight(view);
            scene_do(scene, foe ? style(lesson, view, foe) : walk_to(lesson, monster->at));
        }
        const bool won = scene->hero->hp > 0 && level->monsters.count == 0;
        tally.wins += won;
        tally.deaths += scene->hero->hp <= 0;
        tally.health_left += won ? 100 * scene->hero->hp / scene->hero->max_hp : 0;
    }
    return tally;
}

static void trading_blows_loses_and_a_sidestep_wins(void **state)
{
    (void)state;
    Scene scene = scene_open_dungeon((SceneSetup){.seed = 1});
    Lesson lesson = {&scene};
    for (int32_t i = 0; i < scene.catalog->classes.count; i++) {
        const HeroClass *const hero_class = &scene.catalog->classes.at[i];
        const Tally traded = play(&lesson, hero_class, trade_blows);
        const Tally dodged = play(&lesson, hero_class, sidestep);
        if (traded.deaths < SEEDS * 7 / 10 || dodged.wins < SEEDS * 8 / 10 ||
            dodged.health_left < 75 * dodged.wins)
            fail_msg("%s, of %d: %d died trading blows; %d won by sidestepping, with %d%% health",
                     hero_class->id, SEEDS, traded.deaths, dodged.wins,
                     dodged.health_left / max_i32(1, dodged.wins));
    }
    route_free(&lesson.router);
    scene_close(&scene);
}

static void a_hero_who_has_been_noticed_can_walk_away(void **state)
{
    (void)state;
    Scene scene = scene_open_dungeon((SceneSetup){.seed = 1});
    Lesson lesson = {&scene};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        const Actor *const monster = begin(&lesson, seed, NULL);
        for (int32_t i = 0; i < TURNS_MAX && !monster->orders.belief.held; i++)
            scene_do(&scene, point_steps(scene.hero->at, monster->at) > 3 ||
                                     !foe_in_sight(game_view(scene.game))
                                 ? walk_to(&lesson, monster->at)
                                 : step(DIR_NONE));
        assert_true(monster->orders.belief.held);
        for (int32_t i = 0; i < TURNS_MAX && !point_equal(scene.hero->at, lesson.entry); i++)
            scene_do(&scene, walk_to(&lesson, lesson.entry));
        assert_at(scene.hero, lesson.entry.x, lesson.entry.y);
        assert_int_equal(scene.hero->hp, scene.hero->max_hp);
        assert_true(point_steps(scene.hero->at, monster->at) > SAFE_STEPS);
    }
    route_free(&lesson.router);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trading_blows_loses_and_a_sidestep_wins),
        cmocka_unit_test(a_hero_who_has_been_noticed_can_walk_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
