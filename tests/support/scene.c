#include "support/scene.h"

#include <string.h>

/* Nobody dodges or wanders, and damage is fixed, so that a test can say exactly what happens. */
static const char CAST[] =
    "rules: {default_class: tester, sight: 9, throw_range: 7, missile_survival: 100, food: 1000,\n"
    "  food_max: 2000, hungry_below: 100, heal_turns: 100, level_experience: 10, flee_turns: 12,\n"
    "  due_ms: 100, horde_due_ms: 200, horde_size: 2000, shared_fields: 8,\n"
    "  lone_search_cells: 256, batch_search_cells: 400000, prize: trophy, light: 3,\n"
    "  dark_sight: 2, trap_notice: 100, missile_ms: 10, fall_damage: 5, fire_turns: 4,\n"
    "  noise_turns: 20, fight_noise: 6, door_noise: 4, thrown_noise: 7,\n"
    "  depth_experience: 0, kill_experience: 100, alarm_turns: 0, monster_heal_turns: 0,\n"
    "  door_blows: 5, dull_proof_turns: 16, summon_turns: 60, teleport_range: 30,\n"
    "  wrong_footed_ms: 250, wary_turns: 6, wariness_max: 3, call_turns: 8}\n"
    "classes:\n"
    "  tester: {name: Tester, hp: 100, hp_per_level: 5, accuracy: 1000, evasion: 0,\n"
    "    levels_per_power: 100, damage: 5}\n"
    "statuses:\n"
    "  ailing: {name: ailing, cause: an ailment, health: -2}\n"
    "  brisk: {name: brisk, harmful: false, pace: 50}\n"
    "  dizzy: {name: dizzy, conditions: confused}\n"
    "  hooded: {name: hooded, conditions: blind}\n"
    "  stuck: {name: stuck, conditions: rooted}\n"
    "  scared: {name: scared, conditions: afraid}\n"
    "  witless: {name: witless, iq: -150}\n"
    "monsters:\n"
    "  clever: {name: clever one, glyph: c, iq: 140, hp: 20, accuracy: 1000, evasion: 0,\n"
    "    damage: 1, sight: 12, roams: false, patience: 100, experience: 1, frequency: 0}\n"
    "  dim: {like: clever, name: dim one, glyph: d, iq: 40}\n"
    "  frail: {like: clever, name: frail one, glyph: f, hp: 1}\n"
    "  porter: {like: clever, name: porter, glyph: p, moves: [walk, doors]}\n"
    "  swimmer: {like: clever, name: swimmer, glyph: e, moves: swim}\n"
    "  archer: {like: clever, name: archer, glyph: a, range: 6, keeps_range: 3, shot_damage: 2,\n"
    "    reload_ms: 1000}\n"
    "  brute: {like: clever, name: brute, glyph: b, winds_up: true, damage: 30}\n"
    "  timid: {like: clever, name: timid one, glyph: t, flees_below: 80}\n"
    "  post: {like: clever, name: post, glyph: o, sight: 1, move_ms: 10000, attack_ms: 10000}\n"
    "items:\n"
    "  trophy: {name: Trophy, type: relic, glyph: '*', frequency: 0}\n"
    "  blade: {name: blade, type: weapon, glyph: ')', damage: 4, ambush: 3, frequency: 0}\n"
    "  coat: {name: coat, type: armour, glyph: '[', armour: 2, frequency: 0}\n"
    "  pebble: {name: pebble, type: missile, glyph: '(', damage: 3, ambush: 1, frequency: 0}\n"
    "  catapult: {name: catapult, type: bow, glyph: '}', damage: 7, ambush: 1, range: 9,\n"
    "    ammo: pebble, frequency: 0}\n"
    "  brew: {name: brew, type: potion, glyph: '!', known: true, frequency: 0}\n"
    "  note: {name: note, type: scroll, glyph: '?', known: true, frequency: 0}\n";

static Source source_of(const char *name, const char *text)
{
    return (Source){name, (const uint8_t *)text, (int32_t)strlen(text)};
}

static Catalog *load_catalog(const char *cast, const char *props, const char *mod)
{
    const Source mods[] = {source_of("cast.yaml", cast),
                           source_of("props.yaml", props ? props : ""),
                           source_of("mod.yaml", mod ? mod : "")};
    Diagnostics diagnostics = {0};
    Catalog *const catalog = catalog_load_with((Sources){mods, COUNT_OF(mods)}, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    assert_non_null(catalog);
    return catalog;
}

Catalog *scene_catalog(const char *mod)
{
    return load_catalog(CAST, NULL, mod);
}

static Scene stage(Catalog *catalog, SceneSetup setup)
{
    const ManagerConfig config = {.never_restart = true, .jitter_us = setup.jitter_us};
    return (Scene){catalog, {catalog, manager_create(config), setup.threaded}};
}

static void take_game(Scene *scene, Game *game)
{
    scene->game = game;
    scene->world = &game->state.world;
    scene->hero = &scene->world->heroes[0].body;
}

static const TerrainKind *terrain_drawn(const Catalog *catalog, char glyph)
{
    static const char *const ids[128] = {
        ['#'] = "earth_wall",  ['+'] = "door",      ['\''] = "open_door",
        ['='] = "deep_water",  ['~'] = "lava",      [':'] = "chasm",
        ['>'] = "stairs_down", ['<'] = "stairs_up", ['^'] = "way_out"};
    const char *const id = ids[(uint8_t)glyph];
    return CATALOG_FIND(catalog->terrain, id ? id : "earth");
}

static const MonsterKind *monster_drawn(const Catalog *catalog, char glyph)
{
    for (int32_t i = catalog->monsters.count - 1; i >= 0; i--)
        if (catalog->monsters.at[i].glyph == (Rune)glyph)
            return &catalog->monsters.at[i];
    fail_msg("no monster is drawn as %c", glyph);
    return NULL;
}

static void draw_cell(Scene *scene, Level *level, Point at, char glyph)
{
    const MonsterKind *const kind =
        strchr("@#.+'=~:><^", glyph) ? NULL : monster_drawn(scene->catalog, glyph);
    const bool swims = kind && kind->moves == WAY_SWIM;
    level_set_terrain(level, at, terrain_drawn(scene->catalog, (char)(swims ? '=' : glyph)));
    if (kind)
        world_spawn(scene->world, level, kind, at);
    if (glyph == '@')
        level->entry = at;
    if (glyph == '>')
        level->exit = at;
}

static Level *draw_level(Scene *scene, const char *map)
{
    const int32_t width = (int32_t)strcspn(map, "\n");
    const int32_t height = ((int32_t)strlen(map) + 1) / (width + 1);
    assert_int_equal(strlen(map) + 1, height * (width + 1));
    Level *const level =
        level_create(scene->catalog, 1, width + 2, height + 2, terrain_drawn(scene->catalog, '#'));
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            draw_cell(scene, level, point(x + 1, y + 1), map[y * (width + 1) + x]);
    return level;
}

Scene scene_open_with(SceneSetup setup, const char *map)
{
    Scene scene = stage(load_catalog(CAST, setup.props, setup.mod), setup);
    take_game(&scene, game_create_bare(scene.host, (GameSetup){.seed = setup.seed}));
    game_enter(scene.game, draw_level(&scene, map));
    return scene;
}

void scene_redraw(Scene *scene, const char *map)
{
    const uint64_t seed = scene->world->seed + 1;
    scene_check(scene);
    game_destroy(scene->game);
    take_game(scene, game_create_bare(scene->host, (GameSetup){.seed = seed}));
    game_enter(scene->game, draw_level(scene, map));
}

Scene scene_open(const char *map)
{
    return scene_open_with((SceneSetup){0}, map);
}

Scene scene_open_dungeon(SceneSetup setup)
{
    Scene scene = stage(load_catalog("", setup.props, setup.mod), setup);
    take_game(&scene, game_create(scene.host, (GameSetup){.seed = setup.seed}));
    return scene;
}

void scene_restart(Scene *scene, GameSetup setup)
{
    scene_check(scene);
    game_destroy(scene->game);
    take_game(scene, game_create(scene->host, setup));
}

void scene_close(Scene *scene)
{
    scene_check(scene);
    game_destroy(scene->game);
    manager_destroy(scene->host.manager);
    catalog_free(scene->catalog);
}

void scene_reload(Scene *scene)
{
    Bytes first = {0};
    Bytes second = {0};
    const InputSink sink = scene->game->sink;
    game_save(scene->game, &first);
    game_destroy(scene->game);
    Archive archive = archive_loader(first.at, first.count);
    Game *const loaded = game_load(scene->host, &archive);
    assert_string_equal(archive.error.text, "");
    assert_int_equal(archive.left, 0);
    take_game(scene, loaded);
    scene->game->sink = sink;
    game_save(scene->game, &second);
    assert_int_equal(first.count, second.count);
    assert_true(memcmp(first.at, second.at, (size_t)first.count) == 0);
    bytes_free(&first);
    bytes_free(&second);
}

bool scene_do(Scene *scene, Command command)
{
    const bool acted = game_command(scene->game, command);
    game_run(scene->game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
    return acted;
}

bool scene_move(Scene *scene, Dir dir)
{
    return scene_do(scene, (Command){.kind = COMMAND_MOVE, .dir = dir});
}

void scene_walk(Scene *scene, const char *keys)
{
    static const char by_dir[] = "kljhunby";
    for (; *keys; keys++)
        assert_true(scene_move(scene, (Dir)(strchr(by_dir, *keys) - by_dir)));
}

void scene_wait(Scene *scene, int32_t turns)
{
    for (int32_t i = 0; i < turns; i++)
        scene_do(scene, (Command){.kind = COMMAND_WAIT});
}

void scene_run_to(Scene *scene, GameMs at_ms)
{
    game_run(scene->game, horizon_at(at_ms, false), PATIENCE_ENDLESS);
}

void scene_run_to_firing(Scene *scene, int32_t bucket)
{
    scene_run_to(scene, scene->game->director.buckets[bucket].cadence.next_ms);
    assert_int_equal(scene->game->director.buckets[bucket].flight, BATCH_EXPECTED);
}

bool scene_thread_command(Scene *scene, const char *line, Error *reply)
{
    ThreadsReport report;
    ThreadCommand command;
    game_report(scene->game, &report);
    return thread_command_parse(line, &report, &command, reply) &&
           game_thread_command(scene->game, &command, reply);
}

static Item make_item(Scene *scene, const char *id, int32_t count)
{
    const ItemKind *const kind = CATALOG_FIND(scene->catalog->items, id);
    assert_non_null(kind);
    return world_new_item(scene->world, kind, count);
}

int32_t scene_give(Scene *scene, const char *item, int32_t count)
{
    const Item given = make_item(scene, item, count);
    Hero *const hero = &scene->world->heroes[0];
    const int32_t slot = pack_add(&hero->pack, &given);
    world_refresh_hero(hero); /* a talisman works from the pack */
    return slot;
}

static void look_again(Scene *scene)
{
    scene->game->state.sight_stale = true;
    rules_settle(&scene->game->state);
}

void scene_put(Scene *scene, const char *item, Point at)
{
    level_put_item(scene->world->level, (FloorItem){make_item(scene, item, 1), at, false});
    look_again(scene);
}

bool scene_use(Scene *scene, const char *item)
{
    return scene_do(scene, (Command){.kind = COMMAND_USE, .slot = scene_give(scene, item, 1)});
}

bool scene_throw(Scene *scene, const char *item, Point target)
{
    return scene_do(
        scene,
        (Command){.kind = COMMAND_THROW, .slot = scene_give(scene, item, 1), .target = target});
}

void scene_alert(Scene *scene, Actor *monster)
{
    const Actor *const hero = scene->hero;
    monster->memory.foe = monster->orders.target = hero->id;
    monster->memory.has_goal = true;
    monster->memory.goal = hero->at;
    monster->memory.goal_ms = scene->world->now_ms;
    monster->orders.intent = INTENT_ENGAGE;
    monster->orders.tactic = TACTIC_CHASE;
    monster->orders.belief = (Belief){hero->at, true};
    path_beeline(&scene->world->level->grid, actor_ways(monster), monster->at, hero->at,
                 &monster->orders.path);
}

void scene_afflict(Scene *scene, Actor *actor, const char *status, int32_t turns)
{
    const StatusKind *const kind = CATALOG_FIND(scene->catalog->statuses, status);
    assert_non_null(kind);
    actor_put_status(actor, (Status){kind, turns});
    if (actor_is_hero(actor))
        world_refresh_hero(&scene->world->heroes[0]);
    else
        level_refresh(scene->world->level, actor);
    look_again(scene);
}

void scene_lay(Scene *scene, const char *terrain, Rect area)
{
    const TerrainKind *const kind = CATALOG_FIND(scene->catalog->terrain, terrain);
    assert_non_null(kind);
    for (int32_t i = 0; i < rect_area(area); i++)
        level_set_terrain(scene->world->level, rect_cell(area, i), kind);
    look_again(scene);
}

void scene_hide_trap(Scene *scene, const char *trap, Point at)
{
    const TrapKind *const kind = CATALOG_FIND(scene->catalog->traps, trap);
    assert_non_null(kind);
    VEC_PUSH(&scene->world->level->traps, ((Trap){kind, at}));
}

const char *scene_terrain(const Scene *scene, int32_t x, int32_t y)
{
    return level_terrain(scene->world->level, point(x, y))->id;
}

void scene_expect_refusal(Scene *scene, Command command, const char *words)
{
    const GameMs before = scene->world->now_ms;
    const MessageLog *const log = &scene->game->player->messages;
    assert_false(scene_do(scene, command));
    assert_int_equal(scene->world->now_ms, before);
    const Message *const last = message_log_get(log, log->count - 1);
    assert_int_equal(last->tone, TONE_REFUSAL);
    if (!strstr(last->text, words))
        fail_msg("\"%s\" does not say \"%s\"", last->text, words);
}

Actor *scene_monster(const Scene *scene, char glyph)
{
    const Actors *const monsters = &scene->world->level->monsters;
    for (int32_t i = 0; i < monsters->count; i++)
        if (monsters->at[i]->kind->glyph == (Rune)glyph)
            return monsters->at[i];
    return NULL;
}

int32_t scene_said(const Scene *scene, const char *words)
{
    const MessageLog *const log = &scene->game->player->messages;
    int32_t count = 0;
    for (int64_t number = max_i64(0, log->count - MESSAGES_KEPT); number < log->count; number++)
        count += strstr(message_log_get(log, number)->text, words) != NULL;
    return count;
}

void scene_check(const Scene *scene)
{
    const char *const fault = world_validate(scene->world);
    if (fault)
        fail_msg("%s", fault);
}
