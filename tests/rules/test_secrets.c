/* No reply depends on what the hero does not know. */
#include "agent/view_json.h"
#include "player/fight.h"
#include "player/journey.h"
#include "rules/party_of_heroes.h"
#include "support/props.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 15, HEIGHT = 7, ROUNDS = 400, COMMANDS_A_ROUND = 20, SECRETS_MAX = 12 };

static void blind_aim_names_no_unseen_terrain(void **state)
{
    (void)state;
    static const char *const maps[] = {"@....", "@..#.", "@..|.", "@.#..", "@..s."};
    Scene scene = props_open("@", NO_MOD);
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        props_redraw(&scene, maps[i]);
        scene_afflict(&scene, scene.hero, "hooded", 99);
        props_forget_map(&scene);
        scene_expect_refusal(&scene, props_ability(&scene, "heave", point(4, 1)), "out of range");
        scene_expect_refusal(&scene, props_ability(&scene, "mind_lash", point(4, 1)),
                             "at a monster");
        assert_true(scene_do(&scene, props_ability(&scene, "throw_voice", point(4, 1))));
    }
    scene_close(&scene);
}

static void an_unseen_wall_stops_a_zap_or_a_stone_and_the_flash_does_not_show_where(void **state)
{
    (void)state;
    Scene scene = props_with_effects("{does: harm, on: all, around: target, radius: 1}", "@...#s");
    const CueLog *const cues = &scene.game->player->cues;
    scene_afflict(&scene, scene.hero, "hooded", 99);
    props_forget_map(&scene);
    props_zap(&scene, 6, 1);
    assert_true(scene_throw(&scene, "pebble", point(6, 1)));
    assert_int_equal(scene_monster(&scene, 's')->hp, 100);
    assert_true(cues->count >= 2);
    for (int32_t i = 0; i < cues->count; i++)
        assert_int_equal(cues->ring[i].to.x, 6);
    scene_close(&scene);
}

static void a_plan_is_shown_only_as_far_as_the_ground_is_known(void **state)
{
    (void)state;
    Scene scene = props_open("@.|c...\n.#####.\n.......", NO_MOD);
    Actor *const hunter = scene_monster(&scene, 'c');
    scene_afflict(&scene, hunter, "stuck", 99);
    scene_alert(&scene, hunter);
    scene_wait(&scene, 3);
    const View *const view = game_view(scene.game);
    const Path *const shown = &view->monsters[0].path;
    assert_in_range(shown->length, 3, hunter->orders.path.length - 1);
    for (int32_t step = 1; step <= shown->length; step++)
        assert_non_null(view_terrain(view, path_cell(shown, step)));
    scene_close(&scene);
}

/* ---- Two worlds that differ only in secrets */

typedef enum { SECRET_TERRAIN, SECRET_MONSTER, SECRET_TRAP, SECRET_KINDS } SecretKind;

typedef struct {
    SecretKind kind;
    Point at;
    ActorId monster;
} Secret;

typedef struct {
    Scene worlds[2]; /* the secrets are added to the second */
    SentCounts sent[2];
    Secret secrets[SECRETS_MAX];
    int32_t secret_count;
    Rng rng;
    int32_t refusals, acts, plans; /* that were compared */
} Twins;

static int32_t below(Twins *twins, int32_t limit)
{
    return rng_below(&twins->rng, limit);
}

static void draw_both(Twins *twins)
{
    static const char lit[] = "............##|+=\":";
    static const char dark[] = "____________##|+";
    const char *const glyphs = below(twins, 2) ? lit : dark;
    const bool blind = below(twins, 3) == 0;
    char map[HEIGHT * (WIDTH + 1)];
    for (int32_t i = 0; i < COUNT_OF(map); i++)
        map[i] = glyphs[below(twins, (int32_t)strlen(glyphs))];
    for (int32_t i = WIDTH; i < COUNT_OF(map); i += WIDTH + 1)
        map[i] = '\n';
    for (int32_t i = 0; i < 2; i++) {
        const int32_t row = below(twins, HEIGHT);
        map[row * (WIDTH + 1) + below(twins, WIDTH)] = "sc"[i];
    }
    map[HEIGHT / 2 * (WIDTH + 1) + WIDTH / 2] = '@';
    map[COUNT_OF(map) - 1] = '\0';
    for (Scene *world = twins->worlds; world < twins->worlds + 2; world++) {
        props_redraw(world, map);
        if (blind)
            scene_afflict(world, world->hero, "hooded", 99);
        props_forget_map(world);
        if (scene_monster(world, 'c'))
            scene_alert(world, scene_monster(world, 'c'));
    }
}

static const ItemKind *any_unknown(Twins *twins, ItemType type)
{
    const Scene *const world = &twins->worlds[0];
    for (;;) {
        const int32_t i = below(twins, world->catalog->items.count);
        if (world->catalog->items.at[i].type == type && world->game->state.party.appearances[i])
            return &world->catalog->items.at[i];
    }
}

/* Each hero is given an item of the same appearance, but of another kind and charge. */
static void give_unknown(Twins *twins, ItemType type)
{
    const ItemKind *const items = twins->worlds[0].catalog->items.at;
    const ItemKind *const kinds[] = {any_unknown(twins, type), any_unknown(twins, type)};
    const ItemKind **const guises = twins->worlds[1].game->state.party.appearances;
    const ItemKind *const guise = guises[kinds[0] - items];
    guises[kinds[0] - items] = guises[kinds[1] - items];
    guises[kinds[1] - items] = guise;
    for (int32_t i = 0; i < 2; i++) {
        const int32_t slot = scene_give(&twins->worlds[i], kinds[i]->id, 1);
        twins->worlds[i].world->heroes[0].pack.slots[slot].charges =
            type == ITEM_WAND ? below(twins, 2) : 0;
    }
}

static void equip_both(Twins *twins)
{
    static const char *const known[] = {"pebble", "rod", "note", "smoke_pot"};
    const Catalog *const catalog = twins->worlds[0].catalog;
    give_unknown(twins, ITEM_POTION);
    give_unknown(twins, ITEM_SCROLL);
    give_unknown(twins, ITEM_WAND);
    for (int32_t i = 0; i < COUNT_OF(known); i++) {
        const char *const ability =
            catalog->abilities.at[below(twins, catalog->abilities.count)].id;
        for (Scene *world = twins->worlds; world < twins->worlds + 2; world++) {
            scene_give(world, known[i], 1);
            props_ability(world, ability, world->hero->at);
        }
    }
}

static void hide_secrets(Twins *twins)
{
    static const char *const grounds[] = {"earth_wall", "bars", "door", "pit", "gloom", "reeds"};
    Scene *const world = &twins->worlds[1];
    Level *const level = world->world->level;
    const Rect area = grid_interior(&level->grid);
    twins->secret_count = 0;
    for (int32_t tries = below(twins, SECRETS_MAX); tries >= 0; tries--) {
        Secret secret = {(SecretKind)below(twins, SECRET_KINDS)};
        secret.at = rect_cell(area, below(twins, rect_area(area)));
        const bool unseen = !fov_shows(&world->game->player->fov, secret.at);
        const bool free = level_is_free(level, secret.at, WAY_WALK) &&
                          !ground_find_trap(&level->traps, secret.at);
        if (secret.kind == SECRET_TERRAIN && unseen && !level_occupant(level, secret.at)) {
            scene_lay(world, grounds[below(twins, COUNT_OF(grounds))], rect_around(secret.at, 0));
        } else if (secret.kind == SECRET_TRAP && free) {
            scene_hide_trap(world, "spike", secret.at);
        } else if (secret.kind == SECRET_MONSTER && free) {
            Actor *const monster = world_spawn(
                world->world, level, CATALOG_FIND(world->catalog->monsters, "straw"), secret.at);
            monster->asleep = true;
            secret.monster = monster->id;
            if (!unseen)
                scene_afflict(world, monster, "faded", 999);
        } else {
            continue;
        }
        twins->secrets[twins->secret_count++] = secret;
    }
    /* An id would tell how many came before it. */
    twins->worlds[0].world->last_id = world->world->last_id;
}

/* This asks the hero's eyes, and not the View, which is what is being tested. */
static bool is_perceived(const Scene *world, const Secret *secret)
{
    const GameState *const state = &world->game->state;
    const Player *const player = world->game->player;
    const Trap *const trap = ground_find_trap(&world->world->level->traps, secret->at);
    const Actor *const monster = level_find(world->world->level, secret->monster);
    if (secret->kind == SECRET_TRAP)
        return !trap || trap->known;
    if (secret->kind == SECRET_TERRAIN)
        return fov_shows(&player->fov, secret->at);
    return !monster || hero_sees(state, player->hero, monster);
}

/* The next cell of a plan, if the hero knows that ground; or else no cell of the map. */
static Point known_step(const View *view, const Path *path, int32_t step)
{
    return step <= path->length && view_terrain(view, path_cell(path, step)) ? path_cell(path, step)
                                                                             : point(-1, -1);
}

/* A monster knows the level, so where it goes or means to go on known ground may betray a secret.
 */
static bool behave_alike(const View *view, const Actor *a, const Actor *b)
{
    for (int32_t step = 1;; step++) {
        const Point at = known_step(view, &a->orders.path, step);
        if (!point_equal(at, known_step(view, &b->orders.path, step)))
            return false;
        if (at.x < 0)
            break;
    }
    return point_equal(a->at, b->at) && a->ready_ms == b->ready_ms &&
           a->orders.tactic == b->orders.tactic &&
           point_equal(a->orders.belief.at, b->orders.belief.at);
}

static bool sees_hero(const Scene *world, const Actor *monster)
{
    return rules_can_see(&world->game->state, monster, world->hero);
}

/* An unseen wall also casts a shadow, and hides the hero from a hunter whose mind is read. */
static bool is_any_discovered(Twins *twins)
{
    const View *const a = game_view(twins->worlds[0].game);
    const View *const b = game_view(twins->worlds[1].game);
    const Actors *const monsters = &twins->worlds[0].world->level->monsters;
    bool discovered = a->summary->discovery_count + b->summary->discovery_count > 0 || a->peeks ||
                      memcmp(a->fov.cells, b->fov.cells, sizeof a->fov.cells) != 0;
    for (int32_t i = 0; i < monsters->count; i++) {
        const Actor *const it = monsters->at[i];
        const Actor *const twin = level_find(twins->worlds[1].world->level, it->id);
        if (view_find(a, it->id) || view_find(b, it->id))
            discovered |= !twin || !behave_alike(a, it, twin) ||
                          sees_hero(&twins->worlds[0], it) != sees_hero(&twins->worlds[1], twin);
    }
    for (int32_t i = 0; i < twins->secret_count; i++)
        discovered |= is_perceived(&twins->worlds[1], &twins->secrets[i]);
    return discovered;
}

/* What is sent finds things out by running into them. */
static bool may_have_touched_a_secret(const Twins *twins, const Command *command, Point from)
{
    const Point to = command->target;
    const Rect way = {min_i32(from.x, to.x), min_i32(from.y, to.y), abs_i32(from.x - to.x) + 1,
                      abs_i32(from.y - to.y) + 1};
    const bool may_spread = command->kind == COMMAND_ABILITY;
    for (int32_t i = 0; i < twins->secret_count && command_has(command, MAY_AIM | NEEDS_TARGET);
         i++)
        if (may_spread || rect_contains(rect_grown(way, 3), twins->secrets[i].at))
            return true;
    return false;
}

static Command any_command(Twins *twins)
{
    static const CommandKind kinds[] = {
        COMMAND_MOVE,    COMMAND_MOVE,    COMMAND_MOVE,    COMMAND_USE,    COMMAND_USE,
        COMMAND_ABILITY, COMMAND_ABILITY, COMMAND_ABILITY, COMMAND_THROW,  COMMAND_WAIT,
        COMMAND_CLOSE,   COMMAND_PEEK,    COMMAND_PICK_UP, COMMAND_STAIRS, COMMAND_DROP};
    const Rect area = grid_bounds(&twins->worlds[0].world->level->grid);
    Command command = {kinds[below(twins, COUNT_OF(kinds))]};
    command.dir = (Dir)below(twins, DIR_COUNT);
    command.slot = below(twins, 8);
    command.index = below(twins, 4);
    command.target = twins->secret_count && below(twins, 2)
                         ? twins->secrets[below(twins, twins->secret_count)].at
                         : rect_cell(area, below(twins, rect_area(area)));
    return command;
}

static void put_command(Json *json, bool given, const Command *command)
{
    json_text(json, NULL,
              given ? phrase("%d %d %d", command->kind, command->dir, command->slot).text : NULL);
}

/* The agent's reply, and what Tab, explore and travel would do. The caller frees it. */
static char *reply_of(Scene *world, SentCounts *sent, Point goal)
{
    const View *const view = game_view(world->game);
    char *text = NULL;
    size_t size = 0;
    Json json = {open_memstream(&text, &size)};
    json_object(&json, NULL);
    view_json(&json, view, sent);
    view_json_details(&json, view);
    json_array(&json, "automation");
    Journey *const journey = MEM_NEW(Journey, 1);
    Command command = {0};
    put_command(&json, fight_nearest(&journey->router, view, FIGHT_ASSISTED, NULL, &command),
                &command);
    for (JourneyKind kind = JOURNEY_EXPLORE; kind <= JOURNEY_TRAVEL; kind++) {
        journey_begin(journey, view, kind, goal, DIR_NONE);
        put_command(&json, journey_next(journey, view, &command), &command);
        json_text(&json, NULL, journey->why_stopped.text);
    }
    journey_free(journey);
    free(journey);
    json_close(&json);
    json_close(&json);
    assert_int_equal(fclose(json.out), 0);
    return text;
}

static void expect_same_reply(Twins *twins, Point goal)
{
    char *const first = reply_of(&twins->worlds[0], &twins->sent[0], goal);
    char *const second = reply_of(&twins->worlds[1], &twins->sent[1], goal);
    int32_t same = 0;
    while (first[same] && first[same] == second[same])
        same++;
    const int32_t from = max_i32(0, same - 200);
    if (first[same] != second[same])
        fail_msg("the replies part:\n%.400s\n%.400s", first + from, second + from);
    free(first);
    free(second);
}

/* A refusal is free, so it must be the same whatever it was aimed at, and discover nothing. */
static void play_round(Twins *twins)
{
    for (int32_t i = 0; i < COMMANDS_A_ROUND && !is_any_discovered(twins); i++) {
        const Command command = any_command(twins);
        const Point from = twins->worlds[0].hero->at;
        twins->worlds[1].world->rng = twins->worlds[0].world->rng;
        const bool acted = scene_do(&twins->worlds[0], command);
        assert_int_equal(scene_do(&twins->worlds[1], command), acted);
        if (acted &&
            (is_any_discovered(twins) || may_have_touched_a_secret(twins, &command, from) ||
             twins->worlds[0].world->level->depth > 1))
            return;
        expect_same_reply(twins, command.target);
        twins->refusals += !acted;
        twins->acts += acted;
        const View *const view = game_view(twins->worlds[0].game);
        for (int32_t j = 0; j < view->monster_count; j++)
            twins->plans += view->monsters[j].path.length > 0;
    }
}

static void worlds_that_differ_only_in_secrets_give_the_same_replies(void **state)
{
    (void)state;
    static const char mod[] =
        "rules: {trap_notice: 0}\n"
        /* A call for help, or battering at a door, would betray a secret. */
        "monsters: {clever: {shouts: 0, moves: [walk, doors]}}\n"
        "items: {rod: {effects: {does: harm}}, note: {effects: {does: heal}}}";
    Twins twins = {{props_open("@", mod), props_open("@", mod)},
                   .rng = rng_stream(15, STREAM_TOOL, 0, 0)};
    for (int32_t round = 0; round < ROUNDS; round++) {
        twins.sent[0] = twins.sent[1] = (SentCounts){0};
        draw_both(&twins);
        equip_both(&twins);
        hide_secrets(&twins);
        play_round(&twins);
    }
    assert_true(twins.refusals > ROUNDS && twins.acts > ROUNDS / 2 && twins.plans > ROUNDS / 4);
    scene_close(&twins.worlds[0]);
    scene_close(&twins.worlds[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blind_aim_names_no_unseen_terrain),
        cmocka_unit_test(an_unseen_wall_stops_a_zap_or_a_stone_and_the_flash_does_not_show_where),
        cmocka_unit_test(a_plan_is_shown_only_as_far_as_the_ground_is_known),
        cmocka_unit_test(worlds_that_differ_only_in_secrets_give_the_same_replies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
