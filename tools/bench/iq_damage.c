/* Whether iq matters: one pack of bodies fights the careful bot on generated levels, with the iq of
 * each bucket in turn. The hero and the pack are defined here, so tuning data/ does not move them.
 */
#include "bench.h"
#include "bot/bot.h"
#include "mapgen/mapgen.h"

#include <string.h>

enum { FIGHTS = 500, FIGHT_TURNS = 400, DEPTHS = 8, LAIR_STEPS = 16, REFUSALS_MAX = 10 };

static const char CAST[] =
    "classes:\n"
    "  duellist: {name: Duellist, hp: 200, hp_per_level: 0, accuracy: 90, evasion: 10, damage: "
    "2d6,\n"
    "    kit: {item: pit_dart, count: 12}}\n"
    "items:\n"
    "  pit_dart: {name: dart, type: missile, glyph: '(', damage: 1d6, frequency: 0}\n"
    "statuses:\n"
    "  pit_hex: {name: hexed, accuracy: -20, evasion: -15}\n"
    "monsters:\n"
    "  pit_fighter: {name: fighter, glyph: f, iq: 0, hp: 20, damage: 1d6, moves: [walk, doors],\n"
    "    flees_below: 20, experience: 0, frequency: 0}\n"
    "  pit_archer: {like: pit_fighter, name: archer, hp: 12, damage: 1d3, range: 7, keeps_range: "
    "4,\n"
    "    shot_damage: 1d6}\n"
    "  pit_shaman: {like: pit_fighter, name: shaman, hp: 12, damage: 1d3, keeps_range: 4, spells: "
    "[\n"
    "    {says: hexes you, cooldown: 5, effects: {does: status, status: pit_hex, amount: 5}},\n"
    "    {says: sings, at: wounded, cooldown: 5, effects: {does: heal, amount: 10}}]}\n";

static const char *const PACK[] = {"pit_fighter", "pit_fighter", "pit_archer", "pit_fighter",
                                   "pit_shaman"};

/* The pack starts together, awake but unaware, some way off. Nothing else is on the level. */
static Level *make_pit(World *world, int32_t depth, int32_t iq)
{
    Level *const level = mapgen_level(world, depth);
    Search *const search = &level->search;
    while (level->monsters.count > 0)
        level_remove(level, level->monsters.at[0]);
    level->items.count = level->traps.count = 0;
    search_begin(search, &level->grid, HERO_WAYS, level->entry);
    search_run(search, NULL, SEARCH_UNBOUNDED, NULL);
    Point lair = level->entry;
    for (int32_t i = 0; i < search->reached && search_distance(search, lair) < LAIR_STEPS; i++)
        lair = search_cell(search, i);
    search_begin(search, &level->grid, HERO_WAYS, lair);
    search_run(search, NULL, SEARCH_UNBOUNDED, NULL);
    for (int32_t i = 0; i < search->reached && level->monsters.count < COUNT_OF(PACK); i++) {
        const MonsterKind *const kind =
            CATALOG_FIND(world->catalog->monsters, PACK[level->monsters.count]);
        if (!level_is_free(level, search_cell(search, i), WAY_WALK))
            continue;
        Actor *const monster = world_spawn(world, level, kind, search_cell(search, i));
        actor_edit_extras(monster)->iq_shift = (int16_t)iq;
        level_refresh(level, monster);
    }
    return level;
}

/* Until one side is dead, the bot leaves the level, or time is up. Returns the damage done to it.
 */
static int32_t fight(GameHost host, uint64_t seed, int32_t iq)
{
    Game *const game =
        game_create_bare(host, (GameSetup){seed, CATALOG_FIND(host.catalog->classes, "duellist")});
    World *const world = &game->state.world;
    Level *const pit = make_pit(world, 1 + (int32_t)(seed % DEPTHS), iq);
    Bot bot = {.style = BOT_CAREFUL};
    int32_t damage = 0;
    game_enter(game, pit);
    for (int32_t refusals = 0; refusals < REFUSALS_MAX && world->level == pit &&
                               pit->monsters.count > 0 && world->heroes[0].body.hp > 0 &&
                               world->now_ms < FIGHT_TURNS * TURN_MS;) {
        refusals = game_command(game, bot_choose(&bot, game_view(game))) ? 0 : refusals + 1;
        const int32_t hp = world->heroes[0].body.hp;
        game_run(game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
        damage += max_i32(0, hp - world->heroes[0].body.hp);
    }
    bot_free(&bot);
    game_destroy(game);
    return damage;
}

static void report(Bench *bench, const double *means, int32_t clever, int32_t dim, double target)
{
    bench_row(bench, phrase("A pack's damage in bucket %d, against bucket %d", clever, dim),
              phrase("%.1f against %.1f a fight", means[clever], means[dim]),
              means[clever] / means[dim], AT_LEAST, target, "x");
}

void bench_iq_damage(Bench *bench)
{
    const Source cast = {"iq_damage", (const uint8_t *)CAST, (int32_t)strlen(CAST)};
    Diagnostics diagnostics = {0};
    Catalog *const catalog = catalog_load_with((Sources){&cast, 1}, &diagnostics);
    double means[BUCKET_COUNT] = {0};
    if (!catalog) {
        bench_fail(bench, "%s", diagnostics.kept.at[0].text);
        diagnostics_free(&diagnostics);
        return;
    }
    Manager *const manager = manager_create((ManagerConfig){.never_restart = true});
    for (int32_t bucket = 0; bucket < BUCKET_COUNT; bucket++)
        for (uint64_t seed = 1; seed <= FIGHTS; seed++)
            means[bucket] += (double)fight((GameHost){catalog, manager}, seed,
                                           catalog->buckets.at[bucket].min_iq) /
                             FIGHTS;
    for (int32_t bucket = BUCKET_COUNT - 2; bucket >= 0; bucket--)
        report(bench, means, bucket, bucket + 1, 1.01);
    report(bench, means, 0, BUCKET_COUNT - 1, 1.5);
    manager_destroy(manager);
    catalog_free(catalog);
    diagnostics_free(&diagnostics);
}
