/* Reading beliefs on the screen: marks, forecasts, the feint's aim, hints and peeking. */
#include "player/feint.h"
#include "player/fight.h"
#include "player/footwork.h"
#include "player/forecast.h"
#include "player/threat.h"
#include "ui/fixture.h"

static const char MOD[] =
    "monsters:\n"
    "  dim: {hp: 100, damage: 3}\n"
    "  ox: {like: dim, name: ox, glyph: x, heavy: true, damage: 90}\n"
    "  packling: {like: dim, name: packling, glyph: k, iq: 80}\n"
    "  chief: {like: dim, name: chief, glyph: h, iq: 110, shouts: 12}\n"
    "  runner: {like: packling, name: runner, glyph: r, move_ms: 125, attack_ms: 125}\n"
    "  dozer: {like: dim, name: dozer, glyph: z, alertness: 35}\n"
    "  slow_ox: {like: ox, name: lumbering old ox, glyph: o, damage: 3, move_ms: 400}\n"
    "  winder: {like: dim, name: winder, glyph: w, winds_up: true}\n"
    "abilities:\n"
    "  trick: {name: Trick, says: You feint., at: belief, range: 4, cooldown: 20, charges: 3,\n"
    "    effects: {does: feint}}\n"
    "  first: {name: First Wind, says: Puff., cooldown: 9, effects: {does: heal}}\n"
    "  second: {like: first, name: Second Wind}\n"
    "perks: {trick: {name: Trick, ability: trick}, first: {name: First, ability: first},\n"
    "  second: {name: Second, ability: second}}\n"
    "classes: {tester: {gifts: [trick, first, second], hp: 1000}}\n";

static const char SIX_HUNTERS[] = "d.......k\n"
                                  ".........\n"
                                  "..#......\n"
                                  "r...@...h\n"
                                  "......#..\n"
                                  ".........\n"
                                  "b.......d";

static const View *view_of(const Fixture *fixture)
{
    return game_view(fixture->scene.game);
}

static void redraw(Fixture *fixture)
{
    fixture_draw(fixture, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
}

static void alert_all(Fixture *fixture)
{
    const Actors *const monsters = &fixture->scene.world->level->monsters;
    for (int32_t i = 0; i < monsters->count; i++)
        scene_alert(&fixture->scene, monsters->at[i]);
    redraw(fixture);
}

static Fixture *open_map(const char *map)
{
    return fixture_open(scene_open_with((SceneSetup){MOD}, map));
}

/* Everything hunts the hero, and the dimmest have stopped thinking. */
static Fixture *open_hunt(const char *map)
{
    Fixture *const fixture = open_map(map);
    Error reply;
    assert_true(scene_thread_command(&fixture->scene, "pause ai-3", &reply));
    alert_all(fixture);
    return fixture;
}

static const Cell *cell_at(const Fixture *fixture, Point at)
{
    return canvas_cell(&fixture->canvas, at.x - fixture->ui.camera.x, at.y - fixture->ui.camera.y);
}

static bool is_believed(const View *view, Point at)
{
    bool believed = false;
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        believed |= it->after_hero && it->belief.held && point_equal(it->belief.at, at);
    return believed;
}

static bool is_reached(const View *view, Point at)
{
    bool reached = false;
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        reached |= threat_reaches(view, it, at, threat_step_ms(view, at));
    return reached;
}

/* Returns how many cells are marked as struck. */
static int32_t check_marks(const Fixture *fixture)
{
    const View *const view = view_of(fixture);
    const Rect map = grid_interior(&view->known_map->grid);
    int32_t struck = 0;
    for (int32_t i = 0; i < rect_area(map); i++) {
        const Point at = rect_cell(map, i);
        const Cell *const cell = cell_at(fixture, at);
        const bool here = point_equal(at, view->hero.at);
        const bool empty = !here && !view_monster_at(view, at);
        const bool step =
            here || (empty && view_in_reach(view, at) && terrain_is_open(view_terrain(view, at)));
        bool announced = false;
        for (int32_t j = 0; j < view->monster_count; j++)
            announced |= view_threatens(&view->monsters[j], at);
        assert_int_equal(cell->rune == 'X', empty && is_believed(view, at));
        assert_int_equal((cell->style.attrs & ATTR_UNDERLINE) != 0, step && is_reached(view, at));
        assert_int_equal((cell->style.attrs & ATTR_MARKED) != 0, announced);
        struck += step && is_reached(view, at);
    }
    return struck;
}

static Dir random_step(const View *view, Rng *rng)
{
    const Dir dir = (Dir)rng_below(rng, DIR_COUNT + 4);
    return dir < DIR_NONE && threat_can_step(view, dir) ? dir : DIR_NONE;
}

/* Since the hero's last command, whether or not the blow landed. */
static bool was_attacked(const Fixture *fixture)
{
    const MessageLog *const log = view_of(fixture)->messages;
    bool attacked = false;
    for (int64_t i = log->fresh_from; i < log->count; i++)
        attacked |= strstr(message_log_get(log, i)->text, "hits you") ||
                    strstr(message_log_get(log, i)->text, "misses you");
    return attacked;
}

static void take_step(Fixture *fixture, Dir dir)
{
    scene_do(&fixture->scene,
             dir == DIR_NONE ? (Command){COMMAND_WAIT} : (Command){COMMAND_MOVE, dir});
    redraw(fixture);
}

static void the_marks_are_the_threats_and_an_unmarked_step_is_safe(void **state)
{
    (void)state;
    Fixture *const fixture = open_map(SIX_HUNTERS);
    Rng rng = {1};
    int32_t struck = 0;
    int32_t safe_steps = 0;
    for (int32_t game = 0; game < 30; game++) {
        scene_redraw(&fixture->scene, SIX_HUNTERS);
        alert_all(fixture);
        for (int32_t turn = 0; turn < 20; turn++) {
            const View *const view = view_of(fixture);
            const Dir dir = random_step(view, &rng);
            const uint32_t attrs = cell_at(fixture, point_step(view->hero.at, dir))->style.attrs;
            const bool safe = !(attrs & (ATTR_UNDERLINE | ATTR_MARKED)) && view->monster_count == 6;
            struck += check_marks(fixture);
            take_step(fixture, dir);
            assert_true(!safe || !was_attacked(fixture));
            safe_steps += safe;
        }
    }
    assert_true(struck > 500 && safe_steps > 50);
    fixture_close(fixture);
}

static void a_hunter_does_what_is_forecast(void **state)
{
    (void)state;
    static const char *const maps[] = {
        ".......\n.@....d\n.......\n.......", ".......\n.@....k\n..#....\n.......",
        ".......\n.@....h\n..#....\n.......", ".......\n.@....b\n.......\n......."};
    Fixture *const fixture = open_map(maps[0]);
    int32_t counts[FORECAST_COUNT] = {0};
    Rng rng = {2};
    for (int32_t game = 0; game < 400; game++) {
        scene_redraw(&fixture->scene, maps[game % COUNT_OF(maps)]);
        alert_all(fixture);
        for (int32_t turn = 0; turn < 16; turn++) {
            const View *view = view_of(fixture);
            const Dir dir = view->monster_count ? random_step(view, &rng) : DIR_NONE;
            const bool told = dir == DIR_NONE && view->monster_count > 0;
            const Forecast forecast = told ? forecast_of(view, view->monsters) : FORECAST_TACTIC;
            scene_do(&fixture->scene,
                     dir == DIR_NONE ? (Command){COMMAND_WAIT} : (Command){COMMAND_MOVE, dir});
            const Actor *const monster = fixture->scene.world->level->monsters.at[0];
            const bool hit = was_attacked(fixture);
            counts[forecast]++;
            if (told && forecast != FORECAST_MAY_STRIKE && forecast != FORECAST_ANNOUNCED &&
                forecast != FORECAST_WRONG_FOOTED)
                assert_int_equal(hit, forecast == FORECAST_STRIKES_HERO);
            if (forecast == FORECAST_STRIKES_EMPTY || forecast == FORECAST_WINDS_UP)
                assert_true(monster->kind->winds_up ? monster->winding_up : monster->wrong_footed);
        }
    }
    assert_true(counts[FORECAST_STRIKES_HERO] > 20 && counts[FORECAST_STRIKES_EMPTY] > 5);
    assert_true(counts[FORECAST_ASTRAY] > 5 && counts[FORECAST_CLOSES_IN] > 20);
    fixture_close(fixture);
}

static void six_hunters_and_every_ability_fit_under_a_hint(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("d.......k\n.........\nr....@..h\n.........\nb.......d");
    Actor *const chief = scene_monster(&fixture->scene, 'h');
    level_enlist(fixture->scene.world->level, chief, 1);
    chief->leads = true;
    scene_monster(&fixture->scene, 'k')->wariness = 1;
    level_refresh(fixture->scene.world->level, scene_monster(&fixture->scene, 'k'));
    scene_wait(&fixture->scene, 1);
    fixture->ui.hints.shown = hints_text(0);
    redraw(fixture);
    const View *const view = view_of(fixture);
    int32_t y = canvas_row_with(&fixture->canvas, "X is under you");
    assert_true(y > 0);
    for (const SeenMonster *it = view->monsters; it < view->monsters + 6; it++) {
        while (y < fixture->ui.layout.side.height &&
               canvas_cell(&fixture->canvas, fixture->ui.layout.side.x, y)->rune != it->kind->glyph)
            y++;
        assert_true(y++ < fixture->ui.layout.side.height);
        assert_shown(fixture, forecast_words(view, it));
    }
    static const char *const words[] = {"2x", "leads", "wary", "x3", "First Wind", "Second Wind"};
    for (int32_t i = 0; i < COUNT_OF(words); i++)
        assert_shown(fixture, words[i]);
    assert_not_shown(fixture, "ai-");
    fixture_close(fixture);
}

static void a_sidestep_is_shown_and_tab_takes_the_ambush(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("@...d\n.....\n.....\n.....");
    const Actor *const dim = scene_monster(&fixture->scene, 'd');
    fixture_type(fixture, "nl.");
    assert_int_equal(cell_at(fixture, point(1, 1))->rune, 'X');
    assert_shown(fixture, "wait for miss");
    fixture_type(fixture, ".");
    assert_shown(fixture, "wrong-footed");
    assert_true(cell_at(fixture, dim->at)->style.attrs & ATTR_REVERSE);
    world_spawn(fixture->scene.world, fixture->scene.world->level,
                CATALOG_FIND(fixture->scene.catalog->monsters, "post"), point(3, 3));
    fixture_key(fixture, K_TAB);
    assert_true(dim->hp < dim->max_hp);
    fixture_close(fixture);
}

static void tab_holds_back_once_from_a_losing_fight(void **state)
{
    (void)state;
    Fixture *fixture = open_hunt("@.....x");
    assert_int_equal(fixture_key(fixture, K_TAB), REQUEST_NONE);
    assert_shown(fixture, "cost about 1799 health");
    assert_int_equal(fixture_key(fixture, K_TAB), REQUEST_COMMAND);
    assert_int_equal(fixture_key(fixture, K_TAB), REQUEST_COMMAND);
    fixture_close(fixture);
    fixture = open_hunt("@.....d");
    assert_int_equal(fixture_key(fixture, K_TAB), REQUEST_COMMAND);
    fixture_close(fixture);
}

static void the_sidestep_hint_is_for_a_dangerous_hunter(void **state)
{
    (void)state;
    for (int32_t heavy = 0; heavy < 2; heavy++) {
        Fixture *const fixture =
            open_hunt(heavy ? "@.....x\n.......\n......." : "@.....d\n.......\n.......");
        fixture->ui.hints.seen = ~hints_parse_seen("sidestep");
        fixture_type(fixture, ".");
        assert_int_equal(fixture_shows(fixture, "slow-witted", heavy), heavy);
        fixture_close(fixture);
    }
}

static void a_feint_starts_on_the_best_cell_and_does_as_told(void **state)
{
    (void)state;
    Fixture *fixture = open_hunt("...\n@d.\n...");
    fixture_type(fixture, "F");
    assert_shown(fixture, "will strike the empty cell");
    fixture_key(fixture, K_ENTER);
    assert_true(scene_monster(&fixture->scene, 'd')->wrong_footed);
    assert_shown(fixture, "Trick x2");
    fixture_close(fixture);
    fixture = open_hunt("....\n@.x.\n...:");
    fixture_type(fixture, "F");
    assert_shown(fixture, "blunder into the chasm");
    fixture_type(fixture, "F");
    assert_null(scene_monster(&fixture->scene, 'x'));
    fixture_close(fixture);
}

static void a_feint_promises_no_empty_cell_that_another_may_take(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("#@#\n#d#\n#.#\n#x#");
    const World *const world = fixture->scene.world;
    level_schedule(world->level, scene_monster(&fixture->scene, 'x'), world->now_ms + 10);
    level_schedule(world->level, scene_monster(&fixture->scene, 'd'), world->now_ms + 20);
    const View *const view = view_of(fixture);
    assert_int_equal(feint_result(view, 4, (Feint){&view->monsters[0], point(2, 3)}),
                     FEINT_CONTESTED);
    assert_int_equal(feint_result(view, 4, (Feint){&view->monsters[1], point(2, 3)}), FEINT_EMPTY);
    fixture_close(fixture);
}

static void a_feint_works_on_the_chosen_hunter(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("@dx");
    const Actor *const dim = scene_monster(&fixture->scene, 'd');
    fixture_type(fixture, "F");
    while (canvas_row_with(&fixture->canvas, "The ox") < 0)
        fixture_key(fixture, K_TAB);
    assert_shown(fixture, "The ox will strike the dim one");
    assert_shown(fixture, "stays");
    fixture_key(fixture, K_ENTER);
    assert_int_equal(dim->hp, 100 - 90);
    scene_expect_refusal(&fixture->scene,
                         (Command){COMMAND_ABILITY, .target = point(2, 1), .hunter = {999}},
                         "not a hunter");
    fixture_close(fixture);
}

static void a_feint_warns_exactly_when_it_would_be_wasted(void **state)
{
    (void)state;
    int32_t wasted = 0;
    for (int32_t turns = 1; turns <= 9; turns++) {
        Fixture *const fixture = open_map("...\n@k.\n...");
        alert_all(fixture);
        scene_wait(&fixture->scene, turns);
        Actor *const hunter = scene_monster(&fixture->scene, 'k');
        level_schedule(fixture->scene.world->level, hunter, fixture->scene.world->now_ms + 200);
        fixture_type(fixture, "F");
        const bool warned = canvas_row_with(&fixture->canvas, "about to think") >= 0;
        fixture_key(fixture, K_ENTER);
        assert_int_equal(hunter->wrong_footed, !warned);
        wasted += warned;
        fixture_close(fixture);
    }
    assert_in_range(wasted, 1, 4);
}

static void look_tells_the_belief_the_squad_and_the_chance_to_wake(void **state)
{
    (void)state;
    Fixture *fixture = open_hunt("@....d.h\n........");
    Actor *const chief = scene_monster(&fixture->scene, 'h');
    fixture_type(fixture, "j");
    chief->squad = scene_monster(&fixture->scene, 'd')->squad = 1;
    chief->leads = true;
    fixture_type(fixture, "x");
    assert_shown(fixture, "Believes you are 1 north of");
    assert_shown(fixture, "In the squad of the chief.");
    fixture_close(fixture);
    fixture = open_map("@....z");
    scene_monster(&fixture->scene, 'z')->asleep = true;
    fixture_type(fixture, "x");
    assert_shown(fixture, "35% chance to wake");
    fixture_close(fixture);
}

static void a_peek_takes_a_turn_and_is_not_seen(void **state)
{
    (void)state;
    static const char *const maps[] = {"##...\n@+..c\n##...", "@.\n#.\n#.\n#.\n#c"};
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        Fixture *const fixture = open_map(maps[i]);
        const Actor *const clever = scene_monster(&fixture->scene, 'c');
        assert_not_shown(fixture, "clever one");
        fixture_type(fixture, "PPP");
        assert_int_equal(view_turn(view_of(fixture)), 3);
        assert_shown(fixture, "clever one");
        assert_non_null(view_terrain(view_of(fixture), clever->at));
        assert_at(fixture->scene.hero, 1, 2 - i);
        assert_int_equal(clever->orders.target.value, 0);
        fixture_type(fixture, ".");
        assert_not_shown(fixture, "clever one");
        scene_expect_refusal(&fixture->scene, (Command){COMMAND_PEEK, DIR_W}, "no door or corner");
        fixture_close(fixture);
    }
}

static void the_alarm_and_the_cost_of_a_rest_are_shown(void **state)
{
    (void)state;
    Fixture *const fixture =
        fixture_open(scene_open_with((SceneSetup){"rules: {food: 0, alarm_turns: 30}"}, "@."));
    assert_shown(fixture, "Alarm 0/5");
    assert_not_shown(fixture, "Fed");
    fixture->scene.hero->hp = 60;
    redraw(fixture);
    assert_shown(fixture, "Rest: 40 turns, alarm 1");
    fixture_close(fixture);
}

/* Follows a random mark, waits, and fights with Tab. Returns whether there was a mark. */
static bool follow_footwork(Fixture *fixture, Rng *rng)
{
    const Actor *const hunter = fixture->scene.world->level->monsters.at[0];
    Footwork footwork = footwork_find(view_of(fixture));
    if (!footwork.hunter)
        return false;
    for (int32_t turn = 0; !hunter->wrong_footed; turn++) {
        footwork = footwork_find(view_of(fixture));
        assert_true(turn < 12 && footwork.hunter);
        const int32_t chosen = (int32_t)rng_below(rng, footwork.count);
        assert_int_equal(cell_at(fixture, footwork.cells[chosen])->rune,
                         footwork.waits ? '@' : 'v');
        assert_shown(fixture, footwork.waits ? "Wait here" : "v Go there");
        if (footwork.waits)
            fixture_key(fixture, K_TAB);
        else
            take_step(fixture, footwork.first_steps[chosen]);
        assert_false(was_attacked(fixture));
        assert_int_equal(hunter->hp, hunter->max_hp);
    }
    if (!view_in_reach(view_of(fixture), hunter->at))
        fixture_key(fixture, K_TAB);
    assert_true(hunter->wrong_footed);
    fixture_key(fixture, K_TAB);
    assert_true(hunter->hp < hunter->max_hp);
    return true;
}

static void marked_footwork_always_earns_an_ambush(void **state)
{
    (void)state;
    static const char glyphs[] = "dxowk";
    for (const char *glyph = glyphs; *glyph; glyph++) {
        const Phrase map = phrase(".......\n.......\n..@...%c\n.......\n.......", *glyph);
        Fixture *const fixture = open_map(map.text);
        Rng rng = {3};
        int32_t ambushes = 0;
        for (int32_t game = 0; game < 40; game++) {
            scene_redraw(&fixture->scene, map.text);
            fixture->scene.hero->hp = fixture->scene.hero->max_hp;
            alert_all(fixture);
            for (int32_t turn = rng_below(&rng, 4); turn > 0; turn--)
                take_step(fixture, random_step(view_of(fixture), &rng));
            ambushes += follow_footwork(fixture, &rng);
        }
        assert_in_range(ambushes, *glyph == 'k' ? 1 : 5, 39);
        fixture_close(fixture);
    }
}

static void a_hint_about_an_opening_goes_when_it_closes(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("@...d\n.....\n.....\n.....");
    fixture->ui.hints.seen = ~hints_parse_seen("wrong_footed");
    fixture_type(fixture, "nl..");
    assert_shown(fixture, "Quick, Tab");
    fixture_key(fixture, K_TAB);
    assert_not_shown(fixture, "Quick, Tab");
    fixture_close(fixture);
}

static void each_of_several_marks_names_its_hunter(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("@.....d\n......o\n.......");
    scene_monster(&fixture->scene, 'o')->orders.belief.at = point(3, 2);
    scene_monster(&fixture->scene, 'o')->wariness = 1;
    level_refresh(fixture->scene.world->level, scene_monster(&fixture->scene, 'o'));
    redraw(fixture);
    assert_shown(fixture, "d: X is under you");
    assert_shown(fixture, "o: X is 2E 1S");
    assert_shown(fixture, "lumbering old ox");
    fixture_close(fixture);
}

static void a_hunter_out_of_sight_is_said_to_be_heard(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("@#d\n.#.\n...");
    assert_shown(fixture, "heard");
    assert_int_equal(fixture_key(fixture, K_TAB), REQUEST_NONE);
    assert_shown(fixture, "2 east, but cannot see it");
    fixture_close(fixture);
}

static void a_frightened_hunter_is_said_to_flee_only_when_it_thinks(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("@....d");
    scene_afflict(&fixture->scene, scene_monster(&fixture->scene, 'd'), "scared", 17);
    redraw(fixture);
    assert_shown(fixture, "flees when it thinks");
    fixture_close(fixture);
}

static void travel_under_pursuit_says_why_it_is_one_step(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("d...@...>");
    fixture_type(fixture, ">");
    assert_at(fixture->scene.hero, 6, 1);
    assert_shown(fixture, "one step at a time");
    fixture_close(fixture);
}

static void the_stairs_ask_first_under_an_announced_blow(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("@>w");
    fixture_type(fixture, "l");
    for (int32_t turn = 0; !scene_monster(&fixture->scene, 'w')->winding_up; turn++) {
        assert_true(turn < 4);
        fixture_type(fixture, ".");
    }
    assert_int_equal(fixture_key(fixture, '>'), REQUEST_NONE);
    assert_shown(fixture, "will land first");
    fixture_close(fixture);
}

static void a_sharp_hunter_brings_a_hint_of_what_to_do(void **state)
{
    (void)state;
    for (int32_t sharp = 0; sharp < 2; sharp++) {
        Fixture *const fixture = open_hunt(sharp ? "@.....b" : "@.....d");
        fixture->ui.hints.seen = ~hints_parse_seen("sharp");
        fixture_type(fixture, ".");
        assert_int_equal(fixture_shows(fixture, "too sharp to fool", sharp), sharp);
        fixture_close(fixture);
    }
}

static void a_delay_is_told_in_turns(void **state)
{
    (void)state;
    const Effect stagger = {.does = EFFECT_STAGGER, .amount = {0, 0, 150}, .chance = 100};
    assert_string_equal(effect_sentence(&stagger, &(Voice){NULL, "you"}).text,
                        "Staggers you for 0.6 turns");
}

static void a_planted_belief_is_not_said_to_yield_to_a_call(void **state)
{
    (void)state;
    for (int32_t planted = 0; planted < 2; planted++) {
        Fixture *const fixture = open_hunt("@...d..h");
        Actor *const dim = scene_monster(&fixture->scene, 'd');
        Actor *const chief = scene_monster(&fixture->scene, 'h');
        level_enlist(fixture->scene.world->level, dim, 1);
        level_enlist(fixture->scene.world->level, chief, 1);
        chief->leads = true;
        dim->orders.belief = (Belief){point(4, 1), true, planted};
        static View view;
        view = *view_of(fixture);
        view.monsters[0].acts_in_ms = view.monsters[0].holds_for_ms = 0;
        assert_int_equal(forecast_of(&view, &view.monsters[0]),
                         planted ? FORECAST_STRIKES_EMPTY : FORECAST_MAY_BE_TOLD);
        fixture_close(fixture);
    }
}

static void a_rooted_hunter_is_not_said_to_close_in(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("@....d");
    assert_shown(fixture, "closes in");
    scene_afflict(&fixture->scene, scene_monster(&fixture->scene, 'd'), "stuck", 9);
    redraw(fixture);
    assert_shown(fixture, "cannot move");
    fixture_close(fixture);
}

static void footwork_is_marked_over_the_stairs(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("@.....d\n>>>....\n>>>....");
    const Footwork footwork = footwork_find(view_of(fixture));
    int32_t on_stairs = 0;
    for (int32_t i = 0; i < footwork.count; i++) {
        on_stairs += view_terrain(view_of(fixture), footwork.cells[i])->leads != LEADS_NOWHERE;
        assert_int_equal(cell_at(fixture, footwork.cells[i])->rune, 'v');
    }
    assert_true(on_stairs > 0);
    fixture_close(fixture);
}

static void one_step_from_a_belief_is_said_to_be_too_near(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("@......d\n........\n........");
    fixture_type(fixture, "n");
    assert_shown(fixture, "X is 1W 1N: too near");
    fixture_type(fixture, "j");
    assert_not_shown(fixture, "too near");
    fixture_close(fixture);
}

static void the_warning_of_odds_names_the_costliest_foe(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("d...@.....x");
    assert_int_equal(fixture_key(fixture, K_TAB), REQUEST_NONE);
    assert_shown(fixture, "The ox is");
    fixture_close(fixture);
}

static void tab_shoots_the_wrong_footed_before_a_nearer_foe(void **state)
{
    (void)state;
    Fixture *const fixture = open_hunt("d..@....o");
    Actor *const far = scene_monster(&fixture->scene, 'o');
    scene_give(&fixture->scene, "pebble", 5);
    scene_use(&fixture->scene, "catapult");
    far->wrong_footed = true;
    redraw(fixture);
    Command command;
    assert_true(fight_nearest(&fixture->ui.journey.router, view_of(fixture), FIGHT_ASSISTED, NULL,
                              &command));
    assert_int_equal(command.kind, COMMAND_THROW);
    assert_true(point_equal(command.target, far->at));
    fixture_close(fixture);
}

static void aiming_starts_on_a_hunter_before_a_nearer_idler(void **state)
{
    (void)state;
    Fixture *const fixture = open_map("z.@..d");
    Actor *const hunter = scene_monster(&fixture->scene, 'd');
    scene_give(&fixture->scene, "pebble", 5);
    scene_monster(&fixture->scene, 'z')->asleep = true;
    scene_alert(&fixture->scene, hunter);
    redraw(fixture);
    fixture_type(fixture, "f");
    assert_true(point_equal(fixture->ui.cursor, hunter->at));
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_marks_are_the_threats_and_an_unmarked_step_is_safe),
        cmocka_unit_test(a_hunter_does_what_is_forecast),
        cmocka_unit_test(six_hunters_and_every_ability_fit_under_a_hint),
        cmocka_unit_test(a_sidestep_is_shown_and_tab_takes_the_ambush),
        cmocka_unit_test(marked_footwork_always_earns_an_ambush),
        cmocka_unit_test(a_hint_about_an_opening_goes_when_it_closes),
        cmocka_unit_test(each_of_several_marks_names_its_hunter),
        cmocka_unit_test(a_hunter_out_of_sight_is_said_to_be_heard),
        cmocka_unit_test(a_frightened_hunter_is_said_to_flee_only_when_it_thinks),
        cmocka_unit_test(travel_under_pursuit_says_why_it_is_one_step),
        cmocka_unit_test(the_stairs_ask_first_under_an_announced_blow),
        cmocka_unit_test(a_sharp_hunter_brings_a_hint_of_what_to_do),
        cmocka_unit_test(a_planted_belief_is_not_said_to_yield_to_a_call),
        cmocka_unit_test(a_rooted_hunter_is_not_said_to_close_in),
        cmocka_unit_test(footwork_is_marked_over_the_stairs),
        cmocka_unit_test(one_step_from_a_belief_is_said_to_be_too_near),
        cmocka_unit_test(the_warning_of_odds_names_the_costliest_foe),
        cmocka_unit_test(tab_shoots_the_wrong_footed_before_a_nearer_foe),
        cmocka_unit_test(aiming_starts_on_a_hunter_before_a_nearer_idler),
        cmocka_unit_test(a_delay_is_told_in_turns),
        cmocka_unit_test(tab_holds_back_once_from_a_losing_fight),
        cmocka_unit_test(the_sidestep_hint_is_for_a_dangerous_hunter),
        cmocka_unit_test(a_feint_starts_on_the_best_cell_and_does_as_told),
        cmocka_unit_test(a_feint_promises_no_empty_cell_that_another_may_take),
        cmocka_unit_test(a_feint_works_on_the_chosen_hunter),
        cmocka_unit_test(a_feint_warns_exactly_when_it_would_be_wasted),
        cmocka_unit_test(look_tells_the_belief_the_squad_and_the_chance_to_wake),
        cmocka_unit_test(a_peek_takes_a_turn_and_is_not_seen),
        cmocka_unit_test(the_alarm_and_the_cost_of_a_rest_are_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
