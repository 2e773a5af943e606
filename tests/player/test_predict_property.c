/* Holds predict_command() and the odds against the real rules, in random hazardous places.
 *
 * A case is a small level, a hero and one command, all made from a seed. The rules play it out with
 * several sets of dice. Foes do nothing but what they have announced, so whatever harm follows is
 * the command's. PREDICT_CASES=N plays more cases, and PREDICT_CASE=N prints one. */
#include "player/odds.h"
#include "player/predict.h"
#include "support/scene.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 11,
    HEIGHT = 9,
    MONSTERS = 6,
    CASES = 8000,
    DICE = 4,          /* sets of dice for a command that is not asked about */
    DICE_MAX = 1500,   /* to find the harm in one that is */
    SPREAD_TURNS = 12, /* for a cloud to spread, or a status to run out */
    MODDED_ITEMS = 60,
    LONG_TURNS = 40,
};

/* What befell one creature. The bits from HURT_STATUS up are the catalog's harmful statuses. */
typedef uint64_t Hurts;
enum {
    HURT_WOUND,
    HURT_FALL,
    HURT_STAGGER,
    HURT_SLEEP,
    HURT_WAR,
    HURT_LOSS,
    HURT_TRAP,
    HURT_STATUS
};
#define HURT(bit) (UINT64_C(1) << (bit))

#define PICK(rng, list) ((list)[rng_below(rng, COUNT_OF(list))])
#define PICK_ENTRY(rng, table) (&(table).at[rng_below(rng, (table).count)])

typedef struct {
    GameState state;
    View view;
    Rng rng;
    Command command;
    ActorId ids[1 + MONSTERS]; /* the hero, allies and neutrals */
    int32_t count;
} Case;

static Catalog *catalog;
static Case now;

static const char CAST[] =
    "classes: {tester: {accuracy: 70, damage: 1d6}}\n"
    "monsters:\n"
    "  dummy: {like: clever, name: dummy, hp: 14, evasion: 10, experience: 0}\n"
    "  lump: {like: dummy, name: lump, heavy: true}\n"
    "  floater: {like: dummy, name: floater, moves: [walk, fly]}\n"
    "  bloater: {like: dummy, name: bloater, hp: 4,\n"
    "    on_death: {does: cloud, cloud: poison_gas, amount: 5, on: self, radius: 2}}\n"
    "  bomber: {like: dummy, name: bomber, hp: 4, on_death: {does: harm, amount: 3, on: all, "
    "radius: 1}}\n"
    "items:\n"
    "  wings: {name: wings, type: ring, glyph: '=', conditions: flying, known: true, frequency: "
    "0}\n"
    "  ward: {name: ward, type: ring, glyph: '=', conditions: fireproof, known: true, frequency: "
    "0}\n";

static Phrase random_effect(Rng *rng)
{
    static const char *const deeds[] = {"harm, amount: 1d4",
                                        "drain, amount: 2",
                                        "heal, amount: 5",
                                        "status, status: poisoned, amount: 5",
                                        "status, status: slowed, amount: 5",
                                        "status, status: levitating, amount: 30",
                                        "shove, amount: 1d3",
                                        "pull, amount: 2",
                                        "swap",
                                        "leap",
                                        "blink, amount: 3",
                                        "fall",
                                        "strike, amount: 100",
                                        "shoot, amount: 100",
                                        "cloud, cloud: poison_gas, amount: 9",
                                        "cloud, cloud: fire, amount: 9"};
    static const char *const aims[] = {"target", "target", "self", "foes", "allies", "all"};
    static const char *const areas[] = {"self", "target", "line"};
    const char *const deed = PICK(rng, deeds);
    const char *const aim = PICK(rng, aims);
    const char *const area = PICK(rng, areas);
    const int32_t radius = rng_between(rng, 1, 2);
    return phrase("{does: %s,on: %s,around: %s,radius: %d%s}", deed, aim, area, radius,
                  rng_percent(rng, 15) ? ",chance: 50" : "");
}

/* Wands and potions that no shipped item is like. */
static int load_catalog(void **unused)
{
    (void)unused;
    static char mod[1 << 15];
    Rng rng = rng_stream(1, STREAM_TOOL, 0, 0);
    text_format(mod, sizeof mod, "%s", CAST);
    for (int32_t i = 0; i < MODDED_ITEMS; i++) {
        const Phrase first = random_effect(&rng);
        text_append(mod, sizeof mod,
                    "  mod%d: {name: mod%d, type: %s, glyph: '!', known: true, frequency: 0,\n"
                    "    effects: [%s, %s]}\n",
                    i, i, i % 3 ? "wand, range: 7, charges: 3" : "potion", first.text,
                    i % 2 ? random_effect(&rng).text : "{does: noise, amount: 1}");
    }
    catalog = scene_catalog(mod);
    return 0;
}

static int free_catalog(void **unused)
{
    (void)unused;
    catalog_free(catalog);
    return 0;
}

static Hero *hero(void)
{
    return &now.state.world.heroes[0];
}

static Level *level(void)
{
    return now.state.world.level;
}

static void look(void)
{
    now.state.sight_stale = true;
    rules_settle(&now.state);
    rules_view(&now.state, now.state.party.players, &now.view);
}

static void open_level(uint64_t seed, const HeroClass *hero_class)
{
    memset(&now.state, 0, sizeof now.state);
    now.rng = rng_stream(seed, STREAM_TOOL, 1, 0);
    state_init(&now.state, catalog, seed, hero_class, "Test");
    memset((void *)now.state.party.appearances, 0, (size_t)catalog->items.count * sizeof(void *));
    Level *const made =
        level_create(catalog, 1, WIDTH, HEIGHT, CATALOG_FIND(catalog->terrain, "earth_wall"));
    const Rect inside = grid_interior(&made->grid);
    for (int32_t i = 0; i < rect_area(inside); i++)
        level_set_terrain(made, rect_cell(inside, i), CATALOG_FIND(catalog->terrain, "earth"));
    made->entry = rect_centre(inside);
    rules_arrive(&now.state, made);
}

static Point near_hero(int32_t radius)
{
    return rng_point(&now.rng, grid_around(&level()->grid, hero()->body.at, radius));
}

/* Where a teleport ends cannot be foreseen. */
static bool teleports(Effects effects)
{
    for (int32_t i = 0; i < effects.count; i++)
        if (effects.at[i].does == EFFECT_TELEPORT)
            return true;
    return false;
}

/* A fire that is there already has nothing to burn, or it would do harm by itself. */
static void lay_hazards(void)
{
    static const char *const grounds[] = {
        "earth_wall",    "lava", "lava",  "chasm",       "chasm",         "deep_water",
        "bars",          "door", "mud",   "stairs_down", "shallow_water", "shallow_water",
        "cracked_floor", "web",  "reeds", "gas_pocket"};
    static const char *const clouds[] = {"fire",  "poison_gas", "confusion_gas", "crackling",
                                         "smoke", "marsh_gas",  "hot_wax"};
    const int32_t afire = rng_below(&now.rng, 2);
    for (int32_t left = rng_between(&now.rng, 4, 24); left > 0; left--) {
        const Point at = near_hero(1 + left % 4);
        const TerrainKind *const ground = CATALOG_FIND(
            catalog->terrain, grounds[rng_below(&now.rng, COUNT_OF(grounds) - 3 * afire)]);
        if (!point_equal(at, hero()->body.at) || (terrain_is_open(ground) && !ground->falls))
            level_set_terrain(level(), at, ground);
    }
    for (int32_t left = rng_below(&now.rng, 9); left > 0; left--) {
        const Point at = near_hero(3);
        const TrapKind *const trap = PICK_ENTRY(&now.rng, catalog->traps);
        const CloudKind *const cloud = CATALOG_FIND(
            catalog->clouds, clouds[!afire + rng_below(&now.rng, COUNT_OF(clouds) - 1 - afire)]);
        if (!terrain_is_plain(level_terrain(level(), at)))
            continue;
        if (left % 2 && trap->effects.at[0].conducted)
            level_set_terrain(level(), at, CATALOG_FIND(catalog->terrain, "shallow_water"));
        if (left % 2 && !teleports(trap->effects) && !ground_find_trap(&level()->traps, at))
            VEC_PUSH(&level()->traps, ((Trap){trap, at, true}));
        else if (!level_cloud(level(), at))
            level_put_cloud(level(), (Cloud){cloud, at, LONG_TURNS});
    }
}

/* Often it is just behind the last one, where a miss or a shove would carry on to. */
static Point place_for_monster(int32_t radius)
{
    const int32_t count = level()->monsters.count;
    const Point anywhere = near_hero(radius);
    if (count == 0 || rng_percent(&now.rng, 50))
        return anywhere;
    const Point last = level()->monsters.at[count - 1]->at;
    return point_step(last, dir_toward(hero()->body.at, last));
}

static void add_monsters(bool announces)
{
    static const char *const kinds[] = {"dummy",   "dummy",   "dummy", "lump",
                                        "floater", "bloater", "bomber"};
    const Side traders = side_of_faction(catalog, CATALOG_FIND(catalog->factions, "traders"));
    now.ids[0] = hero()->body.id;
    now.count = 1;
    for (int32_t left = rng_below(&now.rng, MONSTERS + 1); left > 0; left--) {
        const Point at = place_for_monster(1 + left % 3);
        const Point blow_at = near_hero(1);
        const int32_t part = rng_below(&now.rng, 7);
        const MonsterKind *const kind =
            CATALOG_FIND(catalog->monsters, part == 2 ? "brute" : PICK(&now.rng, kinds));
        if (!level_is_free(level(), at, kind->moves))
            continue;
        Actor *const monster = world_spawn(&now.state.world, level(), kind, at);
        monster->asleep = part == 3;
        monster->orders.intent = part > 3 ? INTENT_ENGAGE : INTENT_IDLE;
        if (part < 2) {
            monster->allegiance = part ? traders : now.state.party.side;
            now.ids[now.count++] = monster->id;
        }
        if (part == 2 && announces && point_steps(at, blow_at) == 1) {
            monster->winding_up = true;
            actor_edit_extras(monster)->warned_spell = NO_SPELL;
            actor_edit_extras(monster)->blow_at = blow_at;
        }
        level_refresh(level(), monster);
    }
    /* What one monster does to another is not the hero's doing. */
    for (int32_t i = 0; i < level()->monsters.count; i++) {
        Actor *const monster = level()->monsters.at[i];
        const Actor *const under = level_occupant(level(), monster->extras->blow_at);
        monster->winding_up &= !under || actor_is_hero(under);
    }
}

static int32_t give(const ItemKind *kind)
{
    Item item = world_new_item(&now.state.world, kind, 1);
    item.charges = kind->type == ITEM_WAND;
    return pack_add(&hero()->pack, &item);
}

static const ItemKind *random_item(ItemType first, ItemType last)
{
    for (;;) {
        const ItemKind *const kind = PICK_ENTRY(&now.rng, catalog->items);
        if (!kind->guise && kind->type >= first && kind->type <= last && !teleports(kind->effects))
            return kind;
    }
}

static void wear(const ItemKind *kind)
{
    hero()->pack.equipped[kind->type] = give(kind);
}

/* From a stream of their own, so that a case is the same with any talismans. */
static void give_talismans(void)
{
    const Rng rng = now.rng;
    now.rng = rng_stream(now.state.world.seed, STREAM_PERKS, 0, 0);
    for (int32_t left = rng_below(&now.rng, 3); left > 0; left--)
        give(random_item(ITEM_TALISMAN, ITEM_TALISMAN));
    hero()->gold = rng_below(&now.rng, 4);
    now.rng = rng;
}

/* A harmful status has one turn left, so that its renewal shows. */
static void outfit_hero(bool lasting)
{
    static const char *const guards[] = {"levitating", "levitating", "fireproof", "hasted",
                                         "dizzy"};
    static const char *const rings[] = {"wings", "ward"};
    static const int32_t spans[] = {1, 1, 2, LONG_TURNS};
    for (int32_t type = 0; type < EQUIPMENT_COUNT; type++)
        if (rng_percent(&now.rng, 60))
            wear(random_item((ItemType)type, (ItemType)type));
    if (rng_percent(&now.rng, 20))
        wear(CATALOG_FIND(catalog->items, PICK(&now.rng, rings)));
    give_talismans();
    for (int32_t left = rng_below(&now.rng, 3); left > 0; left--)
        world_take_perk(hero(), PICK_ENTRY(&now.rng, catalog->perks));
    for (int32_t left = rng_below(&now.rng, 3); left > 0; left--) {
        const StatusKind *const status =
            rng_percent(&now.rng, 50) ? PICK_ENTRY(&now.rng, catalog->statuses)
                                      : CATALOG_FIND(catalog->statuses, PICK(&now.rng, guards));
        const int32_t turns = PICK(&now.rng, spans);
        /* Healing that lasted would hide the wounds of a harm that the hero is in already. */
        const bool lasts = lasting && status->bonus.health == 0;
        actor_put_status(&hero()->body,
                         (Status){status, status->harmful ? 1 : (lasts ? LONG_TURNS : turns)});
    }
    world_refresh_hero(hero());
}

static Command use_random_ability(Point target)
{
    const Perk *perk = NULL;
    while (!perk || !perk->ability)
        perk = PICK_ENTRY(&now.rng, catalog->perks);
    world_take_perk(hero(), perk);
    return (Command){COMMAND_ABILITY, .index = hero()->talents.count - 1, .target = target};
}

static Command random_command(void)
{
    const Dir dir = (Dir)rng_below(&now.rng, DIR_COUNT);
    const int32_t worn = hero()->pack.equipped[ITEM_RING];
    Point target = near_hero(4);
    if (level()->monsters.count > 0 && rng_percent(&now.rng, 60))
        target = level()->monsters.at[rng_below(&now.rng, level()->monsters.count)]->at;
    switch (rng_below(&now.rng, 14)) {
    case 0:
        return (Command){rng_percent(&now.rng, 70) ? COMMAND_WAIT : COMMAND_STAIRS};
    case 1:
        return (Command){rng_percent(&now.rng, 70) ? COMMAND_USE : COMMAND_DROP, .slot = worn};
    case 2:
    case 3:
    case 4:
        return (Command){COMMAND_USE, .slot = give(random_item(ITEM_RING, ITEM_FOOD)),
                         .target = target};
    case 5:
        return (Command){COMMAND_THROW, .slot = give(random_item(ITEM_RING, ITEM_LURE)),
                         .target = target};
    case 6:
        return (Command){COMMAND_THROW, .slot = give(random_item(ITEM_MISSILE, ITEM_MISSILE)),
                         .target = target};
    case 7:
    case 8:
    case 9:
        return use_random_ability(target);
    default:
        return (Command){COMMAND_MOVE, dir};
    }
}

/* The hero knows all that there is: a wizard is shown every monster, and the map is filled in. */
static void reveal_all(void)
{
    KnownMap *const known = &now.state.party.known_maps[1];
    now.state.party.players[0].summary.wizard = true;
    look();
    for (int32_t i = 0; i < grid_area(&level()->grid); i++) {
        const Point at = grid_point(&level()->grid, i);
        known_map_mark(known, catalog, at, level_terrain(level(), at));
        known_map_mark_trap(known, catalog, at, ground_find_trap(&level()->traps, at));
        if (level_cloud(level(), at) && !view_cloud(&now.view, at))
            level_clear_cloud(level(), at);
    }
    look();
}

/* A `calm` case is the same, but no attack is announced and no protection runs out. */
static void open_case(uint64_t seed, bool calm)
{
    open_level(seed, catalog->rules.default_class);
    lay_hazards();
    outfit_hero(calm);
    now.state.world.now_ms = hero()->body.ready_ms = (GameMs)rng_below(&now.rng, 3) * 100;
    add_monsters(!calm);
    now.command = random_command();
    reveal_all();
}

/* ---- The oracle */

typedef struct {
    Hurts of[1 + MONSTERS];
} Toll;

static Hurts hurts_of(const Actor *actor, const Statuses *before)
{
    Hurts hurts = actor->hurt_ms >= 0 ? HURT(HURT_WOUND) : 0;
    hurts |= actor->dazed & DAZED_BY_STAGGER ? HURT(HURT_STAGGER) : 0;
    hurts |= actor->asleep ? HURT(HURT_SLEEP) : 0;
    hurts |= now.state.faller == actor ? HURT(HURT_FALL) : 0;
    for (int32_t i = 0; i < actor->statuses.count; i++) {
        const Status *const status = &actor->statuses.at[i];
        if (status->kind->harmful && (status->turns > 1 || !statuses_include(before, status->kind)))
            hurts |= HURT(HURT_STATUS + (status->kind - catalog->statuses.at));
    }
    return hurts;
}

static void take_toll(Toll *toll)
{
    const Side own = now.state.party.side;
    rules_settle(&now.state);
    for (int32_t i = 0; i < now.count; i++) {
        const Actor *const actor = world_find(&now.state.world, now.ids[i]);
        if (!actor || actor->hp <= 0)
            toll->of[i] |= HURT(HURT_WOUND);
        else
            toll->of[i] |=
                hurts_of(actor, i ? &(Statuses){0} : &now.view.hero.statuses) |
                (enmity_between(&level()->enmity, own, actor->allegiance) && i ? HURT(HURT_WAR)
                                                                               : 0);
    }
}

/* An ally or a neutral only suffers its ground; a foe only does what it announced. */
static Actor *next_to_act(bool announced)
{
    Actor *next = NULL;
    for (int32_t i = 0; i < level()->monsters.count; i++) {
        Actor *const monster = level()->monsters.at[i];
        bool acts = monster->winding_up && announced;
        for (int32_t j = 1; j < now.count; j++)
            acts |= monster->id.value == now.ids[j].value;
        if (acts && (!next || monster->ready_ms < next->ready_ms))
            next = monster;
    }
    return next;
}

static void let_act(Actor *monster)
{
    const bool asleep = monster->asleep;
    monster->asleep = !monster->winding_up;
    rules_monster_act(&now.state, monster);
    monster->asleep = asleep;
}

static void run_until(GameMs end_ms, bool announced, Toll *toll)
{
    World *const world = &now.state.world;
    while (!now.state.travel_to && now.state.party.players[0].summary.outcome == OUTCOME_NONE) {
        const Missile *const missile = transients_next_missile(&level()->transients);
        Actor *const monster = next_to_act(announced);
        const GameMs missile_ms = missile ? missile->next_ms : INT64_MAX;
        const GameMs at_ms =
            min_i64(min_i64(world->upkeep_ms, missile_ms), monster ? monster->ready_ms : INT64_MAX);
        if (at_ms >= end_ms)
            return;
        world->now_ms = at_ms;
        if (at_ms == world->upkeep_ms)
            rules_upkeep(&now.state);
        else if (at_ms == missile_ms)
            rules_missile_move(&now.state);
        else
            let_act(monster);
        take_toll(toll);
    }
}

static int32_t count_belongings(void)
{
    int32_t count = level()->items.count;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        count += hero()->pack.slots[slot].kind ? hero()->pack.slots[slot].count : 0;
    return count;
}

static bool should_keep_item(Command command)
{
    const bool carried = command.slot >= 0 && hero()->pack.slots[command.slot].kind;
    const ItemType type = carried ? hero()->pack.slots[command.slot].kind->type : ITEM_MISSILE;
    return command.kind == COMMAND_DROP || (command.kind == COMMAND_THROW && type != ITEM_MISSILE &&
                                            type != ITEM_POTION && type != ITEM_LURE);
}

static bool is_a_step_from_shore(void)
{
    const Point at = hero()->body.at;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        if (grid_in_reach(&level()->grid, at, point_step(at, dir)) &&
            terrain_is_walkable(level_terrain(level(), point_step(at, dir))))
            return true;
    return false;
}

/* How long a harm of that kind may take to come, once the hero could act again. A protection that
 * is running out counts only if the hero cannot simply step ashore. */
static int32_t turns_to_come(HarmKind kind)
{
    const bool stranded = kind == HARM_EXPIRY && !is_a_step_from_shore();
    return stranded || kind == HARM_COVERED || kind == HARM_RETURNED ? SPREAD_TURNS : 0;
}

/* Plays the open case to the hero's next action. Then all stay where they are, for one turn in
 * which no protection runs out, and for as long as the `awaited` harm may take. Closes the case. */
static Toll play_out(Command command, uint64_t dice, HarmKind awaited)
{
    Toll toll = {{0}};
    Actor *const body = &hero()->body;
    const int32_t belongings = should_keep_item(command) ? count_belongings() : 0;
    const int32_t traps = level()->traps.count;
    now.state.world.rng = rng_stream(dice, STREAM_RULES, 0, 0);
    for (int32_t i = 0; i < now.count; i++)
        world_find(&now.state.world, now.ids[i])->hurt_ms = -1;
    rules_command(&now.state, now.state.party.players, &command);
    take_toll(&toll);
    if (!now.state.party.players[0].refused) {
        const GameMs ready_ms = body->ready_ms;
        run_until(ready_ms, true, &toll);
        for (int32_t i = 0; i < body->statuses.count; i++)
            body->statuses.at[i].turns += !body->statuses.at[i].kind->harmful;
        run_until(ready_ms + (GameMs)(1 + turns_to_come(awaited)) * TURN_MS, false, &toll);
    }
    toll.of[0] |= count_belongings() < belongings ? HURT(HURT_LOSS) : 0;
    toll.of[0] |= level()->traps.count < traps ? HURT(HURT_TRAP) : 0;
    state_free(&now.state);
    return toll;
}

static Toll play_case(uint64_t seed, uint64_t dice, HarmKind awaited)
{
    open_case(seed, false);
    return play_out(now.command, dice, awaited);
}

static void print_case(uint64_t seed, const char *fault, Hurts hurts)
{
    open_case(seed, false);
    const Command command = now.command;
    const Harm harm = predict_command(&now.view, command).harm;
    const SeenHero *const seen = &now.view.hero;
    print_error("case %d: %s (%llx): \"%s\"\n command %d, dir %d, at %d,%d, %d ms: %s;", (int)seed,
                fault, (unsigned long long)hurts, predict_warning(&harm).text, command.kind,
                command.dir, command.target.x, command.target.y, (int)now.view.now_ms,
                command.kind == COMMAND_ABILITY ? seen->talents.at[command.index].perk->id : "");
    for (int32_t slot = 0; slot < PACK_SLOTS && seen->pack.slots[slot].kind; slot++)
        print_error(" %s", seen->pack.slots[slot].kind->id);
    const ItemKind *const used = command.slot > 0 ? seen->pack.slots[command.slot].kind : NULL;
    for (int32_t i = 0; used && i < used->effects.count; i++)
        print_error(" [%s]", EFFECT_NAMES[used->effects.at[i].does]);
    for (int32_t i = 0; i < seen->talents.count; i++)
        print_error(" +%s", seen->talents.at[i].perk->id);
    for (int32_t i = 0; i < seen->statuses.count; i++)
        print_error(" %s:%d", seen->statuses.at[i].kind->id, seen->statuses.at[i].turns);
    for (int32_t i = 0; i < WIDTH * HEIGHT && getenv("PREDICT_CASE"); i++) {
        const Point at = grid_point(&level()->grid, i);
        const SeenMonster *const monster = view_monster_at(&now.view, at);
        const Trap *const trap = ground_find_trap(&level()->traps, at);
        const Cloud *const cloud = level_cloud(level(), at);
        const char *const ground = trap ? trap->kind->id : level_terrain(level(), at)->id;
        print_error("%s%c%-2.2s%-6.6s%c", at.x ? "" : "\n",
                    monster ? "FNA"[monster->attitude] : " @"[point_equal(at, seen->at)],
                    monster ? monster->kind->id : "", strcmp(ground, "earth") ? ground : ".",
                    cloud ? *cloud->kind->id - 'a' + 'A' : ' ');
    }
    print_error("\n");
    state_free(&now.state);
}

/* Whether the rules let the hero take some step that does it no harm. */
static bool can_step_clear(uint64_t seed)
{
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        open_case(seed, false);
        const Point to = point_step(hero()->body.at, dir);
        const bool steps = !level_occupant(level(), to) && view_in_reach(&now.view, to) &&
                           terrain_is_open(level_terrain(level(), to)) &&
                           !ground_find_trap(&level()->traps, to) &&
                           !actor_has(&hero()->body, CONDITION_ROOTED);
        if (play_out((Command){COMMAND_MOVE, dir}, 0, HARM_NONE).of[0] == 0 && steps)
            return true;
    }
    return false;
}

/* What is not held against the command: all that a stunned hero suffers; the harm that each was in
 * already, unless the hero idles in it; and a blow from which there is no step. */
static Toll excuses(uint64_t seed)
{
    open_case(seed, true);
    const bool idles = now.command.kind == COMMAND_WAIT;
    const bool stunned = actor_has(&hero()->body, CONDITION_STUNNED);
    const bool ails = hero()->bonus.health < 0;
    Toll toll = play_out((Command){COMMAND_WAIT}, 0, HARM_NONE);
    toll.of[0] = (idles ? 0 : toll.of[0]) | HURT(HURT_TRAP) | (ails ? HURT(HURT_WOUND) : 0);
    open_case(seed, false);
    bool marked = false;
    for (int32_t i = 0; i < now.view.monster_count; i++) {
        const SeenMonster *const monster = &now.view.monsters[i];
        marked |= monster->winding_up && point_equal(monster->blow_at, hero()->body.at);
    }
    state_free(&now.state);
    if (stunned || (marked && !can_step_clear(seed)))
        memset(&toll, UINT8_MAX, sizeof toll);
    return toll;
}

static Hurts unasked_harm(uint64_t seed)
{
    for (uint64_t dice = 0; dice < DICE; dice++) {
        const Toll toll = play_case(seed, dice, HARM_NONE);
        Hurts hurts = 0;
        for (int32_t i = 0; i < now.count; i++)
            hurts |= toll.of[i];
        const Toll excused = hurts ? excuses(seed) : toll;
        for (int32_t i = 0; i < now.count; i++)
            if (toll.of[i] & ~excused.of[i])
                return toll.of[i] & ~excused.of[i];
    }
    return 0;
}

/* The harm must befall the one whom the question names. */
static bool ever_harms(uint64_t seed, int32_t victim, HarmKind kind)
{
    for (uint64_t dice = 0; dice < DICE_MAX; dice++)
        if (play_case(seed, dice, kind).of[victim])
            return true;
    return false;
}

static int32_t from_environment(const char *name, int32_t usual)
{
    const char *const text = getenv(name);
    return text ? (int32_t)strtol(text, NULL, 10) : usual;
}

static void harm_is_asked_about_and_nothing_else_is(void **state)
{
    (void)state;
    const int32_t first = from_environment("PREDICT_CASE", 0);
    const int32_t cases = first ? 1 : from_environment("PREDICT_CASES", CASES);
    int32_t asked[HARM_EXPIRY + 1] = {0};
    int32_t faults = 0;
    assert_true(HURT_STATUS + catalog->statuses.count <= 64);
    for (uint64_t seed = (uint64_t)first; seed < (uint64_t)first + (uint64_t)cases; seed++) {
        open_case(seed, false);
        const Harm harm = predict_command(&now.view, now.command).harm;
        int32_t victim = 0;
        for (int32_t i = 1; i < now.count && harm.victim; i++)
            victim = now.ids[i].value == harm.victim->id.value ? i : victim;
        state_free(&now.state);
        asked[harm.kind]++;
        const Hurts unasked = harm.level == PERIL_NONE ? unasked_harm(seed) : 0;
        if (unasked || (harm.level != PERIL_NONE && !ever_harms(seed, victim, harm.kind))) {
            print_case(seed, unasked ? "harm was not asked about" : "the act is harmless", unasked);
            faults++;
        }
    }
    assert_int_equal(faults, 0);
    for (int32_t kind = 0; kind < COUNT_OF(asked) && !first; kind++)
        assert_true(asked[kind] > 0);
}

/* ---- The odds */

/* A reaction to a wound may heal it or move its victim, so neither fighter is given any. */
static Actor *open_duel(uint64_t seed)
{
    open_level(seed, &catalog->classes.at[seed % (uint64_t)catalog->classes.count]);
    for (int32_t type = 0; type < EQUIPMENT_COUNT; type++) {
        const ItemKind *const kind = random_item((ItemType)type, (ItemType)type);
        if (!kind->reactions.count && rng_percent(&now.rng, 70))
            wear(kind);
    }
    const MonsterKind *kind = NULL;
    while (!kind || kind->reactions.count || !(kind->moves & (WAY_WALK | WAY_FLY)))
        kind = PICK_ENTRY(&now.rng, catalog->monsters);
    const Point at = point(hero()->body.at.x + rng_between(&now.rng, 1, 2), hero()->body.at.y);
    Actor *const foe = world_spawn(&now.state.world, level(), kind, at);
    Actor *const both[] = {&hero()->body, foe};
    for (int32_t i = 0; i < COUNT_OF(both); i++) {
        const StatusKind *const status = PICK_ENTRY(&now.rng, catalog->statuses);
        if (!status->bonus.health)
            actor_put_status(both[i], (Status){status, LONG_TURNS});
        both[i]->hp = both[i]->max_hp = 1000;
    }
    foe->allegiance = SIDE_WILD;
    foe->lurking = false;
    foe->asleep = rng_percent(&now.rng, 40);
    foe->orders.intent = INTENT_ENGAGE;
    hero()->level = rng_between(&now.rng, 1, 15);
    level_refresh(level(), foe);
    world_refresh_hero(hero());
    reveal_all();
    return foe;
}

static void land_missiles(void)
{
    for (const Missile *it; (it = transients_next_missile(&level()->transients));) {
        now.state.world.now_ms = it->next_ms;
        rules_missile_move(&now.state);
    }
}

typedef struct {
    int32_t hits, at_least, at_most; /* how often each end of a range was met */
    int64_t expected_hits;           /* in hundredths */
} Tally;

static void check_attack(Tally *tally, Odds odds, int32_t damage)
{
    tally->expected_hits += odds.hit_percent;
    if (damage == 0 && odds.hit_percent < 100)
        return;
    assert_in_range(damage, odds.least, odds.most);
    tally->hits++;
    tally->at_least += damage == odds.least && odds.least < odds.most;
    tally->at_most += damage == odds.most && odds.least < odds.most;
}

static void check_tally(const Tally *tally)
{
    assert_true(tally->at_least > tally->hits / 30 && tally->at_most > tally->hits / 30);
    assert_in_range(100 * tally->hits, tally->expected_hits * 95 / 100,
                    tally->expected_hits * 105 / 100);
}

/* Talismans, and gear that reacts to a hit. */
static void add_reactive_items(void)
{
    const ItemType type = (ItemType)rng_below(&now.rng, EQUIPMENT_COUNT);
    const ItemKind *const kind = random_item(type, type);
    if (kind->reactions.count)
        wear(kind);
    for (int32_t left = rng_below(&now.rng, 6); left > 0; left--)
        give(random_item(ITEM_TALISMAN, ITEM_TALISMAN));
    hero()->gold = rng_below(&now.rng, 4);
    world_refresh_hero(hero());
}

static void the_hero_does_the_damage_that_look_gives(void **state)
{
    (void)state;
    Tally tally = {0};
    for (uint64_t seed = 0; seed < CASES; seed++) {
        const Actor *const foe = open_duel(seed);
        add_reactive_items();
        const Item *const bow = pack_equipped(&hero()->pack, ITEM_BOW);
        const int32_t slot =
            give(bow && seed % 3 ? bow->kind->ammo : random_item(ITEM_MISSILE, ITEM_MISSILE));
        look();
        const SeenMonster *const seen = now.view.monsters;
        const Item *const weapon = pack_equipped(&hero()->pack, ITEM_WEAPON);
        const bool throws = rng_percent(&now.rng, 50);
        const bool lunges =
            weapon && weapon->kind->style == STYLE_OF_LUNGE && !view_in_reach(&now.view, seen->at);
        const Command command = {throws ? COMMAND_THROW : COMMAND_MOVE, DIR_E, slot, seen->at};
        const Odds blow = (lunges ? odds_of_lunge : odds_of_blow)(&now.view, seen).next;
        const Odds odds = throws ? odds_of_shot(&now.view, slot, seen).next : blow;
        const bool attacks = predict_command(&now.view, command).attacks &&
                             !actor_has(&hero()->body, CONDITION_CONFUSED | CONDITION_MADDENED);
        rules_command(&now.state, now.state.party.players, &command);
        land_missiles();
        if (attacks)
            check_attack(&tally, odds, foe->max_hp - foe->hp);
        state_free(&now.state);
    }
    check_tally(&tally);
}

static void a_monster_does_the_damage_that_look_gives(void **state)
{
    (void)state;
    const Conditions hindrances = CONDITION_STUNNED | CONDITION_CHARMED | CONDITION_BLIND;
    Tally tally = {0};
    for (uint64_t seed = 0; seed < CASES; seed++) {
        Actor *const foe = open_duel(seed);
        const Actor *const body = &hero()->body;
        const bool shoots = point_steps(foe->at, body->at) > 1;
        const Odds odds = odds_against_hero(&now.view, now.view.monsters, shoots).next;
        const int64_t said = now.view.messages->count;
        foe->asleep = false;
        foe->orders.target = body->id;
        foe->orders.belief = (Belief){body->at, true};
        for (int32_t i = 0; i == 0 || foe->winding_up; i++) {
            now.state.world.now_ms = foe->ready_ms;
            rules_monster_act(&now.state, foe);
        }
        const bool attacked = shoots
                                  ? level()->transients.missile_count > 0
                                  : now.view.messages->count > said && !actor_has(foe, hindrances);
        land_missiles();
        if (attacked)
            check_attack(&tally, odds, body->max_hp - body->hp);
        state_free(&now.state);
    }
    check_tally(&tally);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(harm_is_asked_about_and_nothing_else_is),
        cmocka_unit_test(the_hero_does_the_damage_that_look_gives),
        cmocka_unit_test(a_monster_does_the_damage_that_look_gives),
    };
    return cmocka_run_group_tests(tests, load_catalog, free_catalog);
}
