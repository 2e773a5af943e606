#include "support/props.h"

#include "rules/effect.h"

#include <string.h>

enum { MAP_SIZE = 2048, MOD_SIZE = 2048 };

static const char PROPS[] =
    "rules: {fire: flame}\n"
    "factions: {kin: {name: the kin}, folk: {name: the folk, peaceful: true}}\n"
    "terrain:\n"
    "  cinders: {name: cinders, glyph: '.', passes: [walk, fly]}\n"
    "  stubble: {like: cinders, name: stubble, burns_to: cinders}\n"
    "  reeds: {like: stubble, name: reeds, clear: false, trodden_to: stubble}\n"
    "  snare: {like: stubble, name: snare,\n"
    "    on_enter: {does: status, status: stuck, amount: 4, unless: nimble}}\n"
    "  gloom: {like: cinders, name: gloom, dark: true}\n"
    "  altar: {like: cinders, name: altar, says: The altar glows., trodden_to: cinders,\n"
    "    on_enter: {does: vigour, amount: 5}}\n"
    "  puddle: {name: puddle, glyph: ',', passes: [walk, swim, fly], wet: true, noise: 5}\n"
    "  pool: {like: puddle, name: pool, passes: [swim, fly], pace: 200,\n"
    "    each_turn: {does: harm, amount: 1}}\n"
    "  magma: {name: magma, glyph: '~', passes: [fly, fire], on_enter: {does: harm, amount: 30},\n"
    "    each_turn: {does: harm, amount: 10}}\n"
    "  pit: {name: pit, glyph: ':', passes: fly, falls: true}\n"
    "  bars: {name: grille, glyph: '|', opens_to: cinders}\n"
    "  lock: {name: lock, glyph: '&', clear: false, opens_to: cinders, key: latchkey}\n"
    "clouds:\n"
    "  flame: {name: flame, glyph: '^', fire: true,\n"
    "    each_turn: {does: status, status: alight, amount: 3}}\n"
    "  fume: {name: fume, glyph: '%', each_turn: {does: harm, amount: 1}}\n"
    "  murk: {name: murk, glyph: '%', harmful: false, clear: false}\n"
    "  damp: {name: damp, glyph: '%', harmful: false, flammable: true}\n"
    "  ticking: {name: ticking, glyph: '*', harmful: false, noise: 12}\n"
    "traps:\n"
    "  spike: {name: spike, glyph: '^', says: Snap., frequency: 0,\n"
    "    effects: {does: harm, amount: 7}}\n"
    "statuses:\n"
    "  numb: {name: numb, conditions: stunned}\n"
    "  smitten: {name: smitten, conditions: charmed}\n"
    "  raving: {name: raving, conditions: maddened}\n"
    "  mute: {name: mute, conditions: silenced}\n"
    "  faded: {name: faded, conditions: invisible, ends: attacking}\n"
    "  aloft: {name: aloft, conditions: flying}\n"
    "  alight: {name: alight, conditions: burning, health: -1, unless: fireproof, ends: wet}\n"
    "  proofed: {name: proofed, conditions: fireproof}\n"
    "  trial: {name: on trial}\n"
    "monsters:\n"
    "  straw: {like: clever, name: straw man, glyph: s, hp: 100, conditions: stunned,\n"
    "    alertness: 0, hearing: 0}\n"
    "  kinsman: {like: clever, name: kinsman, glyph: k, faction: kin}\n"
    "  neighbour: {like: clever, name: neighbour, glyph: n, faction: folk}\n"
    "  wing: {like: clever, name: wing, glyph: w, moves: fly}\n"
    "items:\n"
    "  rod: {name: rod, type: wand, glyph: '/', charges: 3, range: 9, known: true, frequency: 0}\n"
    "  band: {name: band, type: ring, glyph: '=', known: true, frequency: 0}\n"
    "  latchkey: {name: latchkey, type: key, glyph: '-', frequency: 0}\n"
    "  coin: {name: coin, type: gold, glyph: '$', frequency: 0}\n";

static const char *terrain_drawn(char glyph)
{
    static const char *const ids[128] = {
        ['='] = "pool",  ['~'] = "magma", [':'] = "pit",  [','] = "puddle", ['"'] = "reeds",
        ['%'] = "snare", ['_'] = "gloom", ['|'] = "bars", ['&'] = "lock",   ['$'] = "altar"};
    return ids[(uint8_t)glyph];
}

/* The map with floor in place of the props. */
static const char *bare(const char *map, char out[MAP_SIZE])
{
    assert_true(strlen(map) < MAP_SIZE);
    text_format(out, MAP_SIZE, "%s", map);
    for (char *glyph = out; *glyph; glyph++)
        if (terrain_drawn(*glyph))
            *glyph = '.';
    return out;
}

void props_forget_map(Scene *scene)
{
    GameState *const state = &scene->game->state;
    const Level *const level = scene->world->level;
    known_map_init(&state->party.known_maps[level->depth], level->grid.width, level->grid.height);
    state->sight_stale = true;
    rules_settle(state);
}

static void dress(Scene *scene, const char *map)
{
    const Level *const level = scene->world->level;
    const int32_t row = (int32_t)strcspn(map, "\n") + 1;
    for (int32_t i = 0; map[i]; i++) {
        const Point at = point(i % row + 1, i / row + 1);
        if (terrain_drawn(map[i]))
            scene_lay(scene, terrain_drawn(map[i]), rect_around(at, 0));
        if (map[i] == 's')
            level_occupant(level, at)->asleep = true;
    }
    props_forget_map(scene); /* the hero must not remember the bare map */
}

Scene props_open(const char *map, const char *mod, ...)
{
    char floor[MAP_SIZE];
    char text[MOD_SIZE];
    va_list args;
    va_start(args, mod);
    text_vformat(text, sizeof text, mod, args);
    va_end(args);
    Scene scene = scene_open_with((SceneSetup){text, .props = PROPS}, bare(map, floor));
    dress(&scene, map);
    return scene;
}

Scene props_with_effects(const char *effects, const char *map)
{
    return props_open(map, "items: {brew: {effects: %s}, rod: {effects: %s}}", effects, effects);
}

void props_redraw(Scene *scene, const char *map)
{
    char floor[MAP_SIZE];
    scene_redraw(scene, bare(map, floor));
    dress(scene, map);
}

void props_zap(Scene *scene, int32_t x, int32_t y)
{
    const int32_t slot = scene_give(scene, "rod", 1);
    assert_true(scene_do(scene, (Command){COMMAND_USE, .slot = slot, .target = point(x, y)}));
}

void props_force(Scene *scene, Effects effects, Point target)
{
    GameState *const state = &scene->game->state;
    const Cause cause = cause_of(scene->hero);
    effect_apply_all(state, effects, &cause, aim_at_cell(state, target));
    rules_settle(state);
}

void props_force_zap(Scene *scene, int32_t x, int32_t y)
{
    const ItemKind *const rod = CATALOG_FIND(scene->catalog->items, "rod");
    props_force(scene, rod->effects, point(x, y));
}

Command props_aimed(Scene *scene, CommandKind kind, const char *item, Point target)
{
    return (Command){kind, .slot = scene_give(scene, item, 1), .target = target};
}

Command props_ability(Scene *scene, const char *ability, Point target)
{
    Hero *const hero = &scene->world->heroes[0];
    const Perk *perk = scene->catalog->perks.at;
    while (!perk->ability || strcmp(perk->ability->id, ability) != 0)
        assert_true(++perk < scene->catalog->perks.at + scene->catalog->perks.count);
    world_take_perk(hero, perk);
    int32_t index = 0;
    while (hero->talents.at[index].perk != perk)
        index++;
    return (Command){COMMAND_ABILITY, .index = index, .target = target};
}

void props_identify_all(Scene *scene)
{
    for (int32_t i = 0; i < scene->catalog->items.count; i++)
        scene->game->state.party.appearances[i] = NULL;
}

Actor *props_at(const Scene *scene, int32_t x, int32_t y)
{
    return level_occupant(scene->world->level, point(x, y));
}

void props_alert(const Scene *scene, Actor *monster)
{
    actor_perceive(monster, (Percept){scene->hero->id, scene->hero->at, .kind = PERCEPT_ALARM});
}

int32_t props_turns_of(const Actor *actor, const char *status)
{
    for (int32_t i = 0; i < actor->statuses.count; i++)
        if (strcmp(actor->statuses.at[i].kind->id, status) == 0)
            return actor->statuses.at[i].turns;
    return 0;
}

const char *props_cloud(const Scene *scene, int32_t x, int32_t y)
{
    const Cloud *const cloud = level_cloud(scene->world->level, point(x, y));
    return cloud ? cloud->kind->id : "";
}

int32_t props_loudness(const Scene *scene, NoiseKind kind)
{
    const Transients *const transients = &scene->world->level->transients;
    int32_t loudest = 0;
    for (int32_t i = 0; i < transients->noise_count; i++)
        if (transients->noises[i].kind == kind)
            loudest = max_i32(loudest, transients->noises[i].loudness);
    return loudest;
}
