/* Every way in which the hero can die is named alike on the last screen, in the scores and in the
 * morgue file. */
#include "store/morgue.h"
#include "store/scores.h"
#include "support/props.h"
#include "ui/fixture.h"

typedef enum { WAIT, STEP, DRINK, ZAP, THROW, WEAR, STARVE } Act;

typedef struct {
    const char *cause, *map;
    Act act;
    const char *mod;
} Death;

#define FOE(fields) "monsters: {clever: {alertness: 100, " fields "}}"
#define SPELL(effects) FOE("spells: {says: mutters, cooldown: 99, effects: " effects "}")
#define POISON "{does: status, status: ailing, amount: 30}"
#define GAS "{does: cloud, cloud: fume, amount: 30}"
#define KILL "{does: harm, amount: 99}"

/* A spike is hidden east of the hero if the mod names it. */
static const Death DEATHS[] = {
    {"a clever one", "@c", WAIT, FOE("damage: 99")},
    {"a brute", "@b", WAIT, NO_MOD},
    {"an archer", "@==a", WAIT, "monsters: {archer: {shot_damage: 99}}"},
    {"a clever one", "@=c", WAIT, SPELL(KILL)},
    {"a clever one", "@=c", WAIT, SPELL("{does: drain, amount: 99}")},
    {"a clever one", "@=c", WAIT, SPELL("[{does: shoot, amount: 9900}, {does: die, on: self}]")},
    {"a clever one (an ailment)", "@=c", WAIT, SPELL("[" POISON ", {does: die, on: self}]")},
    {"a clever one (fume)", "@=c", WAIT, SPELL(GAS)},
    {"a clever one (burns)", "@=c", WAIT, SPELL("{does: cloud, cloud: fire, amount: 30}")},
    {"a clever one (magma)", "~@=c", WAIT, SPELL("{does: shove}")},
    {"a clever one (pool)", "=@=c", WAIT, SPELL("{does: shove}")},
    {"a clever one (a fall)", ":@=c", WAIT, SPELL("{does: shove}")},
    {"a clever one (a spike)", "c=@.", WAIT,
     "traps: {spike: {once: true}}\n" SPELL("{does: shove}")},
    {"a straw man (thorns)", "@s", STEP, "monsters: {straw: {thorns: 99}}"},
    {"a straw man", "@s", STEP, "monsters: {straw: {reactions: {on: hurt, effects: " KILL "}}}"},
    {"a straw man", "@s", STEP, "monsters: {straw: {hp: 1, on_death: " KILL "}}"},
    {"a straw man (fume)", "@s", STEP, "monsters: {straw: {hp: 1, on_death: " GAS "}}"},
    {"magma", "@~", STEP, NO_MOD},
    {"pool", "@=", STEP, NO_MOD},
    {"a fall", "@:", STEP, NO_MOD},
    {"magma (an ailment)", "@~", STEP, "terrain: {magma: {each_turn: [], on_enter: " POISON "}}"},
    {"a spike", "@.", STEP, "traps: {spike: {once: true}}"},
    {"a spike (fume)", "@.", STEP, "traps: {spike: {effects: " GAS "}}"},
    {"a spike (a fall)", "@.", STEP, "traps: {spike: {effects: {does: fall}}}"},
    {"a brew (self-inflicted)", "@.", DRINK, "items: {brew: {effects: " KILL "}}"},
    {"an ailment (self-inflicted)", "@.", DRINK, "items: {brew: {effects: " POISON "}}"},
    {"a fall (self-inflicted)", "@.", DRINK, "items: {brew: {effects: {does: fall}}}"},
    {"a rod (self-inflicted)", "@.", ZAP,
     "items: {rod: {effects: {does: die, on: all, around: target}}}"},
    {"a brew (self-inflicted)", "@.", THROW,
     "items: {brew: {effects: {does: die, on: all, around: target}}}"},
    {"fume (self-inflicted)", "@.", THROW, "items: {brew: {effects: " GAS "}}"},
    {"a curse", "@.", WEAR, "items: {band: {health: -1}}"},
    {"hunger", "@.", STARVE, NO_MOD},
};

static void act(Scene *scene, Act what)
{
    static const char *const used[STARVE + 1] = {[DRINK] = "brew", [WEAR] = "band"};
    const Point east = point_step(scene->hero->at, DIR_E);
    if (used[what])
        scene_use(scene, used[what]);
    else if (what == STEP)
        scene_move(scene, DIR_E);
    else if (what == ZAP)
        props_zap(scene, east.x, east.y);
    else if (what == THROW)
        scene_throw(scene, "brew", east);
    else if (what == STARVE)
        scene->world->heroes[0].food = 0;
}

/* The game is saved and loaded each turn, so that blame must outlast a reload. */
static Scene meet(const Death *death)
{
    Scene scene = props_open(death->map, "%s", death->mod);
    scene.hero->hp = scene.hero->max_hp = 5;
    if (strstr(death->mod, "spike"))
        scene_hide_trap(&scene, "spike", point_step(scene.hero->at, DIR_E));
    act(&scene, death->act);
    for (int32_t turn = 0; turn < 60 && scene.hero->hp > 0; turn++) {
        scene_reload(&scene);
        scene_wait(&scene, 1);
    }
    return scene;
}

static void expect_in_morgue(const View *view, const char *words)
{
    char *text = NULL;
    size_t size = 0;
    FILE *const out = open_memstream(&text, &size);
    morgue_write(view, (Sources){0}, out);
    assert_int_equal(fclose(out), 0);
    assert_non_null(strstr(text, words));
    free(text);
}

static void every_death_names_its_true_cause(void **state)
{
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(DEATHS); i++) {
        Fixture *const fixture = fixture_open(meet(&DEATHS[i]));
        const View *const view = game_view(fixture->scene.game);
        const Score score = scores_entry_of(view, (Sources){0}, 1, 0);
        const Phrase fate = phrase("killed by %s", DEATHS[i].cause);
        assert_string_equal(scores_fate(&score).text, fate.text);
        expect_in_morgue(view, fate.text);
        ui_observe(&fixture->ui, view);
        fixture_draw(fixture, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
        fixture_key(fixture, ' ');
        assert_shown(fixture, fate.text);
        fixture_close(fixture);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_death_names_its_true_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
