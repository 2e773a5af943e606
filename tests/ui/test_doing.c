/* Keys and clicks that act: steps and their warnings, aiming, talents and the wizard's tools. */
#include "ui/desk.h"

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

static Desk *open_map(const char *map)
{
    Desk *const desk = desk_open(scene_open_with((SceneSetup){MOD}, map));
    desk_type(desk, ".");
    return desk;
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
    Desk *const desk = open_map("~.\n.@");
    desk_type(desk, "y");
    assert_shown(desk, "It could kill you.");
    desk_type(desk, "yyyyy");
    assert_int_equal(desk->scene.game->sequence, 1);
    desk_type(desk, "kh\033h\r");
    assert_at(desk->scene.hero, 1, 1);
    desk_close(desk);
}

static void the_warning_can_be_turned_off(void **state)
{
    (void)state;
    Desk *const desk = open_map("~@");
    desk->ui.settings.warn_steps = false;
    desk_type(desk, "h");
    assert_at(desk->scene.hero, 1, 1);
    desk_close(desk);
}

static void low_health_is_shown_and_holds_tab_back_once(void **state)
{
    (void)state;
    Desk *const desk = open_map("@o");
    desk->scene.hero->hp = 30;
    assert_int_equal(ui_observe(&desk->ui, game_view(desk->scene.game)), ALARM_HEALTH);
    assert_int_equal(desk_key(desk, K_TAB), REQUEST_NONE);
    assert_shown(desk, "LOW HEALTH");
    assert_int_equal(desk_key(desk, K_TAB), REQUEST_COMMAND);
    desk->ui.settings.warn_health = 0;
    desk_type(desk, ".");
    assert_not_shown(desk, "LOW HEALTH");
    desk_close(desk);
}

static void tab_shoots_if_the_bow_is_the_better_weapon(void **state)
{
    (void)state;
    Desk *const desk = open_map("@.....o");
    scene_give(&desk->scene, "pebble", 5);
    desk_type(desk, "\t");
    assert_at(desk->scene.hero, 2, 1);
    scene_use(&desk->scene, "catapult");
    desk_type(desk, "\t");
    assert_int_equal(scene_monster(&desk->scene, 'o')->hp, 13);
    desk_close(desk);
}

static void clicks_travel_look_and_aim(void **state)
{
    (void)state;
    Desk *const desk = open_map("@......o");
    desk_click(desk, K_CLICK, "#@", 4);
    assert_at(desk->scene.hero, 4, 1);
    desk_click(desk, K_RIGHT_CLICK, "o#", 0);
    assert_shown(desk, "iq 140");
    desk_click(desk, K_CLICK, "Esc back", 5);
    scene_give(&desk->scene, "pebble", 1);
    desk_click(desk, K_CLICK, "f fire", 0);
    desk_click(desk, K_CLICK, "o#", 0);
    assert_int_equal(scene_monster(&desk->scene, 'o')->hp, 17);
    desk_close(desk);
}

static void whatever_is_in_sight_can_be_aimed_at(void **state)
{
    (void)state;
    Desk *const desk = desk_open(scene_open("@........\n###......\n........."));
    for (int32_t i = 0; i < 27; i++) {
        const View *const view = game_view(desk->scene.game);
        const Point at = rect_cell((Rect){1, 1, 9, 3}, i);
        assert_int_equal(view_has_shot(view, at, 9), i > 0 && fov_has_line(&view->fov, at));
    }
    desk_close(desk);
}

static void a_click_in_the_dark_goes_as_far_as_is_known(void **state)
{
    (void)state;
    Desk *const desk = open_map("..............@..............");
    desk_click(desk, K_CLICK, ".@", 14);
    assert_at(desk->scene.hero, 24, 1);
    desk_close(desk);
}

static void aiming_remembers_its_target(void **state)
{
    (void)state;
    Desk *const desk = open_map("w..@....o");
    scene_give(&desk->scene, "rod", 1);
    desk->scene.world->hero.pack.slots[0].charges = 2;
    desk_type(desk, "aa\t\raa\r");
    assert_int_equal(scene_monster(&desk->scene, 'o')->hp, 6);
    assert_int_equal(scene_monster(&desk->scene, 'w')->hp, 20);
    desk_close(desk);
}

static void an_ability_shows_its_area_and_then_its_wait(void **state)
{
    (void)state;
    Desk *const desk = open_map("......\n@...o.\n......");
    desk_type(desk, "z");
    assert_shown(desk, "Every 9 turns");
    desk_type(desk, "a");
    assert_int_equal(count_marked(&desk->canvas, desk->ui.layout.map), 8); /* and the cursor */
    desk_type(desk, "\r");
    assert_int_equal(scene_monster(&desk->scene, 'o')->hp, 17);
    assert_shown(desk, "Zap 8");
    desk_close(desk);
}

static void an_announced_blow_marks_its_cell(void **state)
{
    (void)state;
    Desk *const desk = open_map(".@b");
    for (int32_t i = 0; i < 5 && !game_view(desk->scene.game)->monsters[0].winding_up; i++)
        desk_type(desk, ".");
    assert_shown(desk, "winds up!");
    assert_int_equal(count_marked(&desk->canvas, desk->ui.layout.map), 1);
    assert_int_equal(count_marked(&desk->canvas, rect_around(desk->canvas.cursor, 0)), 1);
    desk_close(desk);
}

static void a_flash_ends_by_itself_or_at_a_key(void **state)
{
    (void)state;
    Desk *const desk = open_map("@...o");
    scene_give(&desk->scene, "rod", 1);
    desk->scene.world->hero.pack.slots[0].charges = 2;
    for (int32_t by_key = 0; by_key < 2; by_key++) {
        desk_type(desk, "aa\r");
        Model model = desk_model(desk);
        model.now = NANOS_PER_SECOND;
        ui_draw(&desk->ui, &model, &desk->canvas);
        assert_shown(desk, "@-");
        assert_true(desk->ui.flash.next_frame > model.now);
        if (by_key)
            ui_key(&desk->ui, &model, 'I');
        model.now += by_key ? 1 : NANOS_PER_SECOND;
        ui_draw(&desk->ui, &model, &desk->canvas);
        assert_not_shown(desk, "@-");
        assert_int_equal(desk->ui.flash.next_frame, 0);
    }
    desk_close(desk);
}

static void a_perk_waits_to_be_chosen(void **state)
{
    (void)state;
    Desk *const desk = open_map("@f");
    desk->scene.world->hero.experience = fighter_experience_for(desk->scene.catalog, 1) - 1;
    desk_type(desk, "l");
    assert_shown(desk, "LEVEL UP");
    desk_type(desk, "p");
    assert_shown(desk, "+2 armour");
    desk_type(desk, "\r");
    assert_int_equal(desk->scene.world->hero.bonus.armour, 2);
    assert_not_shown(desk, "LEVEL UP");
    desk_close(desk);
}

static void an_enchantment_asks_for_its_item_and_can_wait(void **state)
{
    (void)state;
    Desk *const desk = open_map("@.");
    scene_give(&desk->scene, "charm", 1);
    scene_give(&desk->scene, "blade", 1);
    desk_type(desk, "ra");
    assert_shown(desk, "Enchant what?");
    assert_shown(desk, "4 > 5");
    desk_type(desk, "\033");
    assert_shown(desk, "ENCHANTMENT");
    desk_type(desk, "pb");
    assert_int_equal(desk->scene.world->hero.pack.slots[1].enchant, 1);
    desk_close(desk);
}

static void an_item_is_compared_with_what_is_worn(void **state)
{
    (void)state;
    Desk *const desk = open_map("@.");
    scene_use(&desk->scene, "blade");
    scene_give(&desk->scene, "axe", 1);
    desk_type(desk, "ib");
    assert_shown(desk, "In place of a blade");
    assert_shown(desk, "4 > 2-12   better");
    assert_shown(desk, "100 > 50     worse");
    desk_close(desk);
}

static void a_monster_is_told_from_its_data(void **state)
{
    (void)state;
    Desk *const desk = open_map("@...w");
    desk_type(desk, "x ");
    assert_shown(desk, "Your blow 100%     3-4         6");
    assert_shown(desk, "Its blow   60%    7-13        10");
    assert_shown(desk, "50%: makes ailing for 3-6 turns (-2 health a turn)");
    assert_shown(desk, "When hurt, at 50% health: blinks up to 4 cells.");
    desk_type(desk, "\033\033V");
    assert_shown(desk, "iq 140: thinks every turn");
    desk_close(desk);
}

static void an_unknown_thing_gives_nothing_away_until_used(void **state)
{
    (void)state;
    Desk *const desk = open_map("@.");
    const Catalog *const catalog = desk->scene.catalog;
    const ItemKind *const tonic = CATALOG_FIND(catalog->items, "tonic");
    desk->scene.game->play.guises[tonic - catalog->items.at] = CATALOG_FIND(catalog->items, "murk");
    scene_give(&desk->scene, "tonic", 2);
    desk_type(desk, "i");
    assert_shown(desk, "You do not know what it does");
    assert_not_shown(desk, "tonic");
    desk_type(desk, "\r\\");
    desk_click(desk, K_CLICK, "! tonic  ", 0);
    assert_shown(desk, "It looks like a murk");
    desk_close(desk);
}

static void the_level_map_travels_to_the_stairs(void **state)
{
    (void)state;
    char map[200];
    text_format(map, sizeof map, "@%0150d>", 0);
    for (char *cell = map; (cell = strchr(cell, '0'));)
        *cell = '.';
    Desk *const desk = open_map(map);
    scene_do(&desk->scene, (Command){COMMAND_WIZARD});
    desk_type(desk, "&rG");
    assert_shown(desk, "151 east");
    desk_type(desk, "\r");
    assert_at(desk->scene.hero, 152, 1);
    desk_type(desk, "X");
    desk_click(desk, K_CLICK, "@", -10);
    assert_in_range(desk->scene.hero->at.x, 131, 133);
    desk_close(desk);
}

static void a_wizard_spawns_sharpens_erases_and_teleports(void **state)
{
    (void)state;
    Desk *const desk = open_map("@....");
    desk_type(desk, "&");
    assert_shown(desk, "play --wizard");
    scene_do(&desk->scene, (Command){COMMAND_WIZARD});
    desk_type(desk, "&n&sdim one\rll\r&i135\r\r");
    assert_true(desk->scene.world->hero.ignored);
    assert_int_equal(scene_monster(&desk->scene, 'd')->bucket, 0);
    desk_type(desk, "&e\r&tlll\r");
    assert_null(scene_monster(&desk->scene, 'd'));
    assert_at(desk->scene.hero, 4, 1);
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deadly_step_is_asked_about_and_no_step_key_answers),
        cmocka_unit_test(the_warning_can_be_turned_off),
        cmocka_unit_test(low_health_is_shown_and_holds_tab_back_once),
        cmocka_unit_test(tab_shoots_if_the_bow_is_the_better_weapon),
        cmocka_unit_test(clicks_travel_look_and_aim),
        cmocka_unit_test(whatever_is_in_sight_can_be_aimed_at),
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
