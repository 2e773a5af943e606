/* Keys and clicks that act: steps and their warnings, aiming, talents and the wizard's tools. */
#include "player/flight.h"
#include "support/props.h"
#include "ui/fixture.h"

static const char MOD[] =
    "abilities: {zap: {name: Zap, says: Zap!, at: cell, cooldown: 9, effects:\n"
    "  [{does: harm, amount: 2d1+1, on: foes, around: target, radius: 1}]}}\n"
    "perks: {spark: {name: Spark, ability: zap}, hide: {name: Thick hide, armour: 2}}\n"
    "classes: {tester: {gifts: [spark], perks: [hide]}}\n"
    "monsters:\n"
    "  wasp: {like: post, name: wasp, glyph: w, accuracy: 60, evasion: 0, damage: 2d4+5, armour: "
    "2,\n"
    "    on_hit: [{does: status, status: ailing, amount: 1d4+2, chance: 50}],\n"
    "    reactions: [{on: hurt, below_health: 50, effects: [{does: blink, amount: 4}]}]}\n"
    "items:\n"
    "  axe: {like: blade, name: axe, damage: 2d6, attack_ms: 500}\n"
    "  rod: {name: rod, type: wand, glyph: /, known: true, charges: 2, frequency: 0,\n"
    "    effects: [{does: harm, amount: 7}]}\n"
    "  charm: {like: note, name: charm, effects: [{does: enchant}]}\n"
    "  tonic: {like: brew, name: tonic, known: false, effects: [{does: heal}]}\n"
    "  murk: {like: brew, name: murk, known: false, guise: true}\n";

static Fixture *open_map(const char *map)
{
    Fixture *const fixture = fixture_open(scene_open_with((SceneSetup){MOD}, map));
    fixture_type(fixture, ".");
    return fixture;
}

static int32_t count_marked(const Canvas *canvas, Rect area)
{
    int32_t count = 0;
    for (int32_t i = 0; i < rect_area(area); i++)
        count += (canvas_cell(canvas, rect_cell(area, i).x, rect_cell(area, i).y)->style.attrs &
                  ATTR_MARKED) != 0;
    return count;
}

static void a_deadly_step_is_asked_about_and_no_step_key_answers(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("~.\n.@");
    fixture_type(fixture, "y");
    assert_shown(fixture, "It could kill you.");
    fixture_type(fixture, "yyyyy");
    assert_int_equal(fixture->scene.game->sequence, 1);
    fixture_type(fixture, "kh\033h\r");
    assert_at(fixture->scene.hero, 1, 1);
    fixture_close(fixture);
}

static void the_warning_can_be_turned_off(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("~@");
    fixture->ui.settings.warn_steps = false;
    fixture_type(fixture, "h");
    assert_at(fixture->scene.hero, 1, 1);
    fixture_close(fixture);
}

static void low_health_is_shown_and_holds_tab_back_once(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("@o");
    fixture->scene.hero->hp = 30;
    assert_int_equal(ui_observe(&fixture->ui, game_view(fixture->scene.game)), ALARM_HEALTH);
    assert_int_equal(fixture_key(fixture, K_TAB), REQUEST_NONE);
    assert_shown(fixture, "LOW HEALTH");
    assert_int_equal(fixture_key(fixture, K_TAB), REQUEST_COMMAND);
    fixture->ui.settings.warn_health = 0;
    fixture_type(fixture, ".");
    assert_not_shown(fixture, "LOW HEALTH");
    fixture_close(fixture);
}

static void tab_shoots_if_the_bow_is_the_better_weapon(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("@.....o");
    scene_give(&fixture->scene, "pebble", 5);
    fixture_type(fixture, "\t");
    assert_at(fixture->scene.hero, 2, 1);
    scene_use(&fixture->scene, "catapult");
    fixture_type(fixture, "\t");
    assert_int_equal(scene_monster(&fixture->scene, 'o')->hp, 13);
    fixture_close(fixture);
}

static void tab_keeps_the_range_unless_a_blow_is_far_better(void **state)
{
    (void)state;
    for (int32_t far_better = 0; far_better < 2; far_better++) {
        Fixture *const fixture = open_map("@.....o");
        Pack *const pack = &fixture->scene.world->heroes[0].pack;
        scene_give(&fixture->scene, "pebble", 5);
        pack->slots[scene_give(&fixture->scene, "blade", 1)].enchant = far_better ? 12 : 6;
        fixture->scene.world->heroes[0].ignored = true;
        scene_do(&fixture->scene, (Command){COMMAND_USE, .slot = 1});
        scene_use(&fixture->scene, "catapult");
        fixture_type(fixture, "\t");
        assert_at(fixture->scene.hero, 1 + far_better, 1);
        fixture_close(fixture);
    }
}

static void clicks_travel_look_and_aim(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("@......o");
    fixture_click(fixture, K_CLICK, "#@", 4);
    assert_at(fixture->scene.hero, 4, 1);
    fixture_click(fixture, K_RIGHT_CLICK, "o#", 0);
    assert_shown(fixture, "iq 140");
    fixture_click(fixture, K_CLICK, "Esc back", 5);
    scene_give(&fixture->scene, "pebble", 1);
    fixture_click(fixture, K_CLICK, "f fire", 0);
    fixture_click(fixture, K_CLICK, "o#", 0);
    assert_int_equal(scene_monster(&fixture->scene, 'o')->hp, 17);
    fixture_close(fixture);
}

static void a_sway_is_aimed_with_one_direction(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("@.o....");
    Hero *const hero = fixture->scene.game->player->hero;
    hero->talents.count = 0;
    world_take_perk(hero, CATALOG_FIND(fixture->scene.catalog->perks, "beckon"));
    scene_give(&fixture->scene, "queens_shell", 1);
    fixture_type(fixture, "za");
    assert_shown(fixture, "Press a direction");
    fixture_key(fixture, K_ENTER);
    assert_int_equal(hero->talents.at[0].ready_ms, 0);
    fixture_type(fixture, "zal");
    assert_shown(fixture, "6 east");
    fixture_close(fixture);
}

static void whatever_is_in_sight_can_be_aimed_at(void **state)
{
    (void)state;
    Fixture *const fixture = fixture_open(scene_open("@........\n###......\n........."));
    const int32_t slot = scene_give(&fixture->scene, "pebble", 1);
    scene_use(&fixture->scene, "catapult");
    for (int32_t i = 0; i < 27; i++) {
        const View *const view = game_view(fixture->scene.game);
        const Point at = rect_cell((Rect){1, 1, 9, 3}, i);
        assert_int_equal(flight_reaches(view, slot, at),
                         i > 0 && fov_has_line(&view->fov, at) &&
                             grid_has(&view->known_map->grid, at, GRID_OPEN));
    }
    fixture_close(fixture);
}

static void aiming_and_look_say_what_a_monster_is_proof_against(void **state)
{
    (void)state;
    Fixture *const fixture =
        fixture_open(props_open("@.s", "monsters: {straw: {conditions: [stunned, steadfast]}}"));
    actor_edit_extras(scene_monster(&fixture->scene, 's'))->dull_proof_ms = 12 * (GameMs)TURN_MS;
    props_ability(&fixture->scene, "beguile", point(3, 1));
    fixture_type(fixture, "x");
    assert_shown(fixture, "dulling for 12");
    fixture_key(fixture, K_ESCAPE);
    fixture_type(fixture, "za");
    assert_shown(fixture, "proof against being charmed");
    fixture_close(fixture);
}

/* The throwing range is 7 steps, and a diagonal step is no longer than a straight one. */
static void the_aiming_line_reaches_as_far_as_the_missile_does(void **state)
{
    (void)state;
    Fixture *const fixture =
        open_map("@......\n.......\n.......\n.......\n.......\n.......\n......o");
    const int32_t hp = scene_monster(&fixture->scene, 'o')->hp;
    scene_give(&fixture->scene, "pebble", 1);
    fixture_type(fixture, "f");
    assert_not_shown(fixture, "Out of range");
    assert_shown(fixture, "to hit");
    fixture_key(fixture, K_ENTER);
    scene_wait(&fixture->scene, 2);
    assert_true(scene_monster(&fixture->scene, 'o')->hp < hp);
    fixture_close(fixture);
}

static void a_click_in_the_dark_goes_as_far_as_is_known(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("..............@..............");
    fixture_click(fixture, K_CLICK, ".@", 14);
    assert_at(fixture->scene.hero, 24, 1);
    fixture_close(fixture);
}

static void aiming_remembers_its_target(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("w..@....o");
    scene_give(&fixture->scene, "rod", 1);
    fixture->scene.world->heroes[0].pack.slots[0].charges = 2;
    fixture_type(fixture, "aa\t\raa\r");
    assert_int_equal(scene_monster(&fixture->scene, 'o')->hp, 6);
    assert_int_equal(scene_monster(&fixture->scene, 'w')->hp, 20);
    fixture_close(fixture);
}

static void an_ability_shows_its_area_and_then_its_wait(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("......\n@...o.\n......");
    fixture_type(fixture, "z");
    assert_shown(fixture, "Can be used again");
    assert_shown(fixture, "after 9 turns.");
    fixture_type(fixture, "a");
    assert_int_equal(count_marked(&fixture->canvas, fixture->ui.layout.map),
                     8); /* and the cursor */
    fixture_type(fixture, "\r");
    assert_int_equal(scene_monster(&fixture->scene, 'o')->hp, 17);
    assert_shown(fixture, "Zap 8");
    fixture_close(fixture);
}

static void an_announced_blow_marks_its_cell(void **state)
{
    (void)state;
    Fixture *const fixture = open_map(".@b");
    for (int32_t i = 0; i < 5 && !game_view(fixture->scene.game)->monsters[0].winding_up; i++)
        fixture_type(fixture, ".");
    assert_shown(fixture, "winds up!");
    assert_int_equal(count_marked(&fixture->canvas, fixture->ui.layout.map), 1);
    assert_int_equal(count_marked(&fixture->canvas, rect_around(fixture->canvas.cursor, 0)), 1);
    fixture_close(fixture);
}

static void a_flash_ends_by_itself_or_at_a_key(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("@...o");
    scene_give(&fixture->scene, "rod", 1);
    fixture->scene.world->heroes[0].pack.slots[0].charges = 2;
    for (int32_t by_key = 0; by_key < 2; by_key++) {
        fixture_type(fixture, "aa\r");
        Model model = fixture_model(fixture);
        model.now = NANOS_PER_SECOND;
        ui_draw(&fixture->ui, &model, &fixture->canvas);
        assert_shown(fixture, "@-");
        assert_true(fixture->ui.flash.next_frame > model.now);
        if (by_key)
            ui_key(&fixture->ui, &model, 'I');
        model.now += by_key ? 1 : NANOS_PER_SECOND;
        ui_draw(&fixture->ui, &model, &fixture->canvas);
        assert_not_shown(fixture, "@-");
        assert_int_equal(fixture->ui.flash.next_frame, 0);
    }
    fixture_close(fixture);
}

static void a_perk_waits_to_be_chosen(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("@f");
    fixture->scene.world->heroes[0].experience =
        fighter_experience_for(fixture->scene.catalog, 1) - 1;
    fixture_type(fixture, "l");
    assert_shown(fixture, "LEVEL UP");
    fixture_type(fixture, "p");
    assert_shown(fixture, "+2 armour");
    fixture_type(fixture, "\r");
    assert_int_equal(fixture->scene.world->heroes[0].bonus.armour, 2);
    assert_not_shown(fixture, "LEVEL UP");
    fixture_close(fixture);
}

static void an_enchantment_asks_for_its_item_and_can_wait(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("@.");
    scene_give(&fixture->scene, "charm", 1);
    scene_give(&fixture->scene, "blade", 1);
    fixture_type(fixture, "ra");
    assert_shown(fixture, "Enchant what?");
    assert_shown(fixture, "4 > 5");
    fixture_type(fixture, "\033");
    assert_shown(fixture, "ENCHANTMENT");
    fixture_type(fixture, "pb");
    assert_int_equal(fixture->scene.world->heroes[0].pack.slots[1].enchant, 1);
    fixture_close(fixture);
}

static void an_item_is_compared_with_what_is_worn(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("@.");
    scene_use(&fixture->scene, "blade");
    scene_give(&fixture->scene, "axe", 1);
    fixture_type(fixture, "ib");
    assert_shown(fixture, "In place of a blade");
    assert_shown(fixture, "4 > 2-12   better");
    assert_shown(fixture, "100 > 50     worse");
    fixture_close(fixture);
}

static void a_monster_is_told_from_its_data(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("@...w");
    fixture_type(fixture, "x ");
    assert_shown(fixture, "Your blow 100%     3-4         6");
    assert_shown(fixture, "Its blow   60%    7-13        17");
    assert_shown(fixture, "50% of the time, it leaves the victim");
    assert_shown(fixture, "for 3-6 turns (2 health lost each turn).");
    assert_shown(fixture, "When it is hurt and has 50% health or less: It teleports");
    fixture_type(fixture, "\033\033V");
    assert_shown(fixture, "It has an iq of 140, and thinks every turn.");
    fixture_close(fixture);
}

static void an_unknown_thing_gives_nothing_away_until_used(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("@.");
    const Catalog *const catalog = fixture->scene.catalog;
    const ItemKind *const tonic = CATALOG_FIND(catalog->items, "tonic");
    fixture->scene.game->state.party.appearances[tonic - catalog->items.at] =
        CATALOG_FIND(catalog->items, "murk");
    scene_give(&fixture->scene, "tonic", 2);
    fixture_type(fixture, "i");
    assert_shown(fixture, "You do not know what it does");
    assert_not_shown(fixture, "tonic");
    fixture_type(fixture, "\r\\");
    fixture_click(fixture, K_CLICK, "! tonic  ", 0);
    assert_shown(fixture, "It looks like a murk");
    fixture_close(fixture);
}

static void the_level_map_travels_to_the_stairs(void **state)
{
    (void)state;
    char map[200];
    text_format(map, sizeof map, "@%0150d>", 0);
    for (char *cell = map; (cell = strchr(cell, '0'));)
        *cell = '.';
    Fixture *const fixture = open_map(map);
    scene_do(&fixture->scene, (Command){COMMAND_WIZARD});
    fixture_type(fixture, "&rG");
    assert_shown(fixture, "151 east");
    fixture_type(fixture, "\r");
    assert_at(fixture->scene.hero, 152, 1);
    fixture_type(fixture, "X");
    fixture_click(fixture, K_CLICK, "@", -10);
    assert_in_range(fixture->scene.hero->at.x, 131, 133);
    fixture_close(fixture);
}

static void a_wizard_spawns_sharpens_erases_and_teleports(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("@....");
    fixture_type(fixture, "&");
    assert_shown(fixture, "play --wizard");
    scene_do(&fixture->scene, (Command){COMMAND_WIZARD});
    fixture_type(fixture, "&n&sdim one\rll\r&i135\r\r");
    assert_true(fixture->scene.world->heroes[0].ignored);
    assert_int_equal(scene_monster(&fixture->scene, 'd')->bucket, 0);
    fixture_type(fixture, "&e\r&tlll\r");
    assert_null(scene_monster(&fixture->scene, 'd'));
    assert_at(fixture->scene.hero, 4, 1);
    fixture_close(fixture);
}

static void a_wizard_spawns_a_crowd_from_the_tools_or_the_console(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("@.........");
    const Actors *const monsters = &fixture->scene.world->level->monsters;
    fixture_type(fixture, ":spawn dim 9 1\r");
    assert_shown(fixture, "Only a wizard");
    scene_do(&fixture->scene, (Command){COMMAND_WIZARD});
    fixture_type(fixture, "&c3\rdim one\rll\r");
    assert_int_equal(monsters->count, 3);
    fixture_type(fixture, ":spawn dim 9\r");
    assert_shown(fixture, "Usage: spawn KIND X Y [COUNT] (the hero is at 1 1)");
    fixture_type(fixture, ":spawn dim 9 1 0\r");
    assert_shown(fixture, "is no count");
    fixture_type(fixture, ":spawn dim 9 1 50\r");
    assert_shown(fixture, "A crowd of 6 appears: there is no room for more.");
    assert_int_equal(monsters->count, 9);
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deadly_step_is_asked_about_and_no_step_key_answers),
        cmocka_unit_test(the_warning_can_be_turned_off),
        cmocka_unit_test(low_health_is_shown_and_holds_tab_back_once),
        cmocka_unit_test(tab_shoots_if_the_bow_is_the_better_weapon),
        cmocka_unit_test(tab_keeps_the_range_unless_a_blow_is_far_better),
        cmocka_unit_test(clicks_travel_look_and_aim),
        cmocka_unit_test(a_sway_is_aimed_with_one_direction),
        cmocka_unit_test(whatever_is_in_sight_can_be_aimed_at),
        cmocka_unit_test(aiming_and_look_say_what_a_monster_is_proof_against),
        cmocka_unit_test(the_aiming_line_reaches_as_far_as_the_missile_does),
        cmocka_unit_test(a_click_in_the_dark_goes_as_far_as_is_known),
        cmocka_unit_test(aiming_remembers_its_target),
        cmocka_unit_test(an_ability_shows_its_area_and_then_its_wait),
        cmocka_unit_test(an_announced_blow_marks_its_cell),
        cmocka_unit_test(a_flash_ends_by_itself_or_at_a_key),
        cmocka_unit_test(a_perk_waits_to_be_chosen),
        cmocka_unit_test(an_enchantment_asks_for_its_item_and_can_wait),
        cmocka_unit_test(an_item_is_compared_with_what_is_worn),
        cmocka_unit_test(a_monster_is_told_from_its_data),
        cmocka_unit_test(an_unknown_thing_gives_nothing_away_until_used),
        cmocka_unit_test(the_level_map_travels_to_the_stairs),
        cmocka_unit_test(a_wizard_spawns_sharpens_erases_and_teleports),
        cmocka_unit_test(a_wizard_spawns_a_crowd_from_the_tools_or_the_console),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
