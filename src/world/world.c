#include "world/world.h"

#include "catalog/fork.h"

#include <assert.h>

void world_refresh_hero(Hero *hero)
{
    const Statuses statuses = actor_statuses(&hero->body);
    hero->bonus = bonus_of_hero(&hero->pack, &hero->talents, &statuses);
    hero->body.conditions = hero->bonus.conditions;
}

void world_take_perk(Hero *hero, const Perk *perk)
{
    assert(hero->talents.count < COUNT_OF(hero->talents.at));
    hero->talents.at[hero->talents.count++] = (Talent){perk};
    hero->body.max_hp = min_i32(hero->body.max_hp + perk->hp, AMOUNT_MAX);
    hero->body.hp = min_i32(hero->body.hp + perk->hp, hero->body.max_hp);
    world_refresh_hero(hero);
}

Bonus world_bonus(const Actor *actor)
{
    return actor_is_hero(actor) ? world_sheet(actor)->bonus : actor_bonus(actor);
}

static void give_kit(World *world, Hero *hero, Kit kit)
{
    Pack *const pack = &hero->pack;
    for (int32_t i = 0; i < kit.count; i++) {
        const Item item = world_new_item(world, kit.at[i].item, kit.at[i].count);
        const int32_t slot = pack_add(pack, &item);
        if (item_is_equipment(item.kind) && !pack_equipped(pack, item.kind->type))
            pack->equipped[item.kind->type] = slot;
    }
}

void world_outfit_hero(World *world, const SceneKind *scene)
{
    Hero *const hero = &world->heroes[0];
    if (scene->bare)
        hero->pack = pack_empty();
    if (scene->hp)
        hero->body.hp = hero->body.max_hp = scene->hp;
    give_kit(world, hero, scene->kit);
    world_refresh_hero(hero);
}

static void make_hero(World *world, Hero *hero, ActorId id, const HeroClass *hero_class)
{
    const Catalog *const catalog = world->catalog;
    *hero = (Hero){
        .body = {.id = id,
                 .hp = hero_class->hp,
                 .max_hp = hero_class->hp,
                 .upkeep_ms = world->upkeep_ms,
                 .side = side_of_faction(catalog, catalog->rules.hero_faction)},
        .hero_class = hero_class,
        .level = 1,
        .food = catalog_has_hunger(catalog) ? catalog->rules.food : catalog->rules.food_max,
        .pack = pack_empty(),
    };
    actor_use_room(&hero->body, &hero->room);
    give_kit(world, hero, hero_class->kit);
    for (int32_t i = 0; i < hero_class->gifts.count; i++)
        world_take_perk(hero, hero_class->gifts.at[i]);
    world_refresh_hero(hero);
}

void world_init(World *world, const Catalog *catalog, uint64_t seed, const HeroClass *hero_class)
{
    *world = (World){.catalog = catalog,
                     .seed = seed,
                     .upkeep_ms = TURN_MS - 1,
                     .rng = rng_stream(seed, STREAM_RULES, 0, 0),
                     .hero_count = 1};
    make_hero(world, &world->heroes[0], (ActorId){++world->last_id}, hero_class);
}

void world_free(World *world)
{
    for (int32_t depth = 0; depth <= DEPTH_MAX; depth++)
        level_free(world->levels[depth]);
}

const Region *world_region(const World *world, int32_t depth)
{
    const Region *const main_way = catalog_region(world->catalog, depth);
    for (int32_t i = 1; i <= DEPTH_MAX; i++)
        if (world->levels[i] && fork_main_way(world->levels[i]->region) == main_way)
            return world->levels[i]->region;
    return fork_at(world->catalog, depth).ways[0] ? NULL : main_way;
}

Item world_new_item(World *world, const ItemKind *kind, int32_t count)
{
    return (Item){
        {++world->last_id}, kind, item_stacks(kind) ? count : 1, 0, dice_max(kind->charges)};
}

/* Spread over a turn by id, so that a crowd's actions do not all land in one frame. */
static GameMs first_action_ms(const World *world, const Actor *monster)
{
    return world->now_ms + 1 + (GameMs)(mix_u64(monster->id.value) % (TURN_MS - 1));
}

static Actor *admit_afresh(const World *world, Level *level, Actor monster, Point at)
{
    monster.at = at;
    monster.ready_ms = monster.upkeep_ms = first_action_ms(world, &monster);
    monster.orders = ORDERS_NONE;
    monster.memory = (Memory){.heard = level->transients.last_noise};
    return level_admit(level, &monster);
}

/* The foes of a larger party are hardier. */
static int32_t health_of(const World *world, const MonsterKind *kind)
{
    const RuleNumbers *const rules = &world->catalog->rules;
    const int64_t percent = 100 + (kind->faction == rules->hero_faction ? 0 : rules->party_health) *
                                      (world->hero_count - 1);
    return (int32_t)min_i64(kind->hp * percent / 100, AMOUNT_MAX);
}

Actor *world_spawn(World *world, Level *level, const MonsterKind *kind, Point at)
{
    const int32_t health = health_of(world, kind);
    const Actor monster = {.id = {++world->last_id},
                           .kind = kind,
                           .hp = health,
                           .max_hp = health,
                           .allegiance = side_of_faction(world->catalog, kind->faction),
                           .lurking = kind->lurks};
    return admit_afresh(world, level, monster, at);
}

Actor *world_transfer(World *world, Actor *monster, Level *from, Level *to, Point at)
{
    Actor moved = *monster;
    level_remove(from, monster);
    /* What it knew was of another map. */
    moved.epoch++;
    moved.route = 0;
    moved.waits = moved.runs = false;
    moved.squad = 0;
    moved.leads = false;
    moved.winding_up = false;
    Actor *const arrived = admit_afresh(world, to, moved, at);
    actor_forget(arrived, arrived->senses.last_number);
    return arrived;
}

static Point nearest_free(const Level *level, Point wanted, Ways ways)
{
    const Rect interior = grid_interior(&level->grid);
    for (int32_t radius = 0; radius < interior.width + interior.height; radius++) {
        const Rect near = rect_overlap(rect_around(wanted, radius), interior);
        FOR_EACH_CELL (at, near)
            if (level_is_free(level, at, ways))
                return at;
    }
    return wanted;
}

/* The hero must land on the stairs, which are known to be connected; whoever stands there moves. */
static void make_room(Level *level, Point at)
{
    Actor *const monster = level_occupant(level, at);
    if (!monster)
        return;
    const Point aside = nearest_free(level, at, actor_ways(monster));
    if (point_equal(aside, at))
        level_remove(level, monster);
    else
        level_move(level, monster, aside);
}

/* The nearest free cell that a hero on the level could walk to, off any trap. Returns false if
 * there is none. */
static bool find_room(const World *world, Point *found)
{
    Level *const level = world->level;
    const Hero *beside = world->heroes;
    while (!world_holds_hero(world, beside))
        beside++;
    search_begin(&level->search, &level->grid, GRID_OPEN, beside->body.at);
    search_run(&level->search, NULL, SEARCH_UNBOUNDED, NULL);
    for (int32_t i = 1; i < level->search.reached; i++) {
        *found = search_cell(&level->search, i);
        if (level_is_free(level, *found, WAY_WALK) && !ground_find_trap(&level->traps, *found))
            return true;
    }
    *found = nearest_free(level, beside->body.at, WAY_WALK);
    return !point_equal(*found, beside->body.at);
}

bool world_has_room(const World *world)
{
    Point unused;
    return find_room(world, &unused);
}

/* On a level with no room left, the hero falls, to return like any other. */
static void bring_hero(World *world, Actor *body)
{
    if (find_room(world, &body->at))
        level_set_occupant(world->level, body->at, body);
    else
        body->hp = 0;
}

void world_place_hero(World *world, Hero *hero)
{
    hero->body.ready_ms = world->now_ms;
    bring_hero(world, &hero->body);
}

Hero *world_add_hero(World *world, int32_t index, const HeroClass *hero_class)
{
    Hero *const hero = &world->heroes[index];
    const Point at = hero->body.at;
    make_hero(world, hero, index == 0 ? hero->body.id : (ActorId){++world->last_id}, hero_class);
    hero->body.at = at;
    if (index > 0) {
        hero->body.at = world->level->entry;
        world->hero_count++;
        world_place_hero(world, hero);
    }
    return hero;
}

void world_enter(World *world, Level *level, Point at)
{
    Actor *first = NULL;
    for (Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++) {
        if (world->level && world_holds_hero(world, hero))
            level_set_occupant(world->level, hero->body.at, NULL);
        first = !first && hero->body.hp > 0 ? &hero->body : first;
        hero->body.at = at;
    }
    assert(first);
    if (world->level)
        world->level->left_ms = world->now_ms;
    world->level = world->levels[level->depth] = level;
    make_room(level, at);
    level_set_occupant(level, at, first);
    for (Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++)
        if (hero->body.hp > 0 && &hero->body != first)
            bring_hero(world, &hero->body);
    schedule_clear(&level->schedule);
    transients_clear(&level->transients);
    for (int32_t i = 0; i < level->monsters.count; i++) {
        Actor *const monster = level->monsters.at[i];
        monster->epoch++; /* a late plan may still be in flight from the hero's last visit */
        monster->winding_up = false; /* or the blow would fall before the hero could move */
        monster->upkeep_ms = first_action_ms(world, monster);
        level_schedule(level, monster, monster->upkeep_ms);
    }
}

Actor *world_find(World *world, ActorId id)
{
    for (Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++)
        if (hero->body.id.value == id.value)
            return hero->body.hp > 0 || world_holds_hero(world, hero) ? &hero->body : NULL;
    return level_find(world->level, id);
}

static void hero_archive(Archive *archive, const Catalog *catalog, Hero *hero, Rect within)
{
    const int32_t version = archive_version(archive, "hero", 2);
    if (archive_loading(archive))
        actor_use_room(&hero->body, &hero->room);
    actor_archive(archive, catalog, &hero->body, within);
    CATALOG_ARCHIVE(archive, catalog->classes, hero->hero_class, false);
    archive_i32(archive, &hero->level, 1, HERO_LEVEL_MAX);
    archive_i32(archive, &hero->experience, 0, AMOUNT_MAX);
    archive_i32(archive, &hero->food, 0, AMOUNT_MAX);
    archive_i32(archive, &hero->mending, 0, AMOUNT_MAX);
    archive_i32(archive, &hero->gold, 0, AMOUNT_MAX);
    archive_i32(archive, &hero->enchants, 0, AMOUNT_MAX);
    archive_bool(archive, &hero->ignored);
    if (version >= 2)
        archive_bool(archive, &hero->immortal);
    pack_archive(archive, catalog, &hero->pack);
    talents_archive(archive, catalog, &hero->talents);
    if (archive_loading(archive) && !archive->failed) {
        hero->body.side = side_of_faction(catalog, catalog->rules.hero_faction);
        world_refresh_hero(hero);
    }
}

/* Puts the heroes that were loaded on the level. Returns false if they do not fit the world. */
static bool stand_heroes(World *world)
{
    bool fits = true;
    bool any_alive = false;
    for (int32_t i = 0; i < world->hero_count; i++) {
        Actor *const body = &world->heroes[i].body;
        const bool stands = body->hp > 0 || (i == world->hero_count - 1 && !any_alive);
        any_alive |= body->hp > 0;
        fits &= actor_is_hero(body) && body->id.value <= world->last_id &&
                body->id.value > (i > 0 ? world->heroes[i - 1].body.id.value : 0) &&
                body->upkeep_ms == world->upkeep_ms &&
                body->ready_ms <= world->now_ms + SLOWEST_ACTION_MS;
        for (int32_t depth = 1; depth <= DEPTH_MAX; depth++)
            fits &= !world->levels[depth] || !level_find(world->levels[depth], body->id);
        const bool vacant = !level_occupant(world->level, body->at);
        fits &= vacant || body->hp == 0;
        if (stands && vacant)
            level_set_occupant(world->level, body->at, body);
    }
    return fits;
}

/* What the rules take for granted: a clock that nobody is behind, and ids not yet issued. */
static bool is_coherent(const World *world)
{
    const Actors *const near = &world->level->monsters;
    bool coherent = world->last_id < (uint64_t)INT64_MAX && world->upkeep_ms >= world->now_ms;
    for (int32_t i = 0; i < near->count; i++)
        coherent &= near->at[i]->ready_ms >= world->now_ms &&
                    near->at[i]->upkeep_ms >= world->now_ms - SLOWEST_ACTION_MS - TURN_MS;
    for (int32_t i = 0; i < world->level->transients.missile_count; i++)
        coherent &= world->level->transients.missiles[i].next_ms >= world->now_ms;
    for (int32_t depth = 1; depth <= DEPTH_MAX; depth++) {
        const Actors *const all = world->levels[depth] ? &world->levels[depth]->monsters : NULL;
        if (all && all->count > 0)
            coherent &= all->at[all->count - 1]->id.value <= world->last_id;
    }
    return coherent;
}

void world_archive(Archive *archive, World *world)
{
    const int32_t depths = world->catalog->rules.depths;
    const int32_t version = archive_version(archive, "world", 2);
    archive_u64(archive, &world->seed);
    archive_i64(archive, &world->now_ms, 0, GAME_MS_MAX);
    archive_u64(archive, &world->last_id);
    archive_u64(archive, &world->rng.state);
    for (int32_t depth = 1; depth <= depths; depth++)
        if (archive_number(archive, world->levels[depth] != NULL, 0, 1))
            level_archive(archive, world->catalog, depth, &world->levels[depth]);
    Level *const level =
        world->levels[archive_number(archive, world->level ? world->level->depth : 0, 1, depths)];
    if (!archive_require(archive, level != NULL, "the hero's level is missing") || !level)
        return;
    world->hero_count = version >= 2 ? archive_number(archive, world->hero_count, 1, PARTY_MAX) : 1;
    for (int32_t i = 0; i < world->hero_count; i++)
        hero_archive(archive, world->catalog, &world->heroes[i], grid_interior(&level->grid));
    if (!archive_loading(archive))
        return;
    world->level = level;
    /* Format 1 did not keep when a level was left, so its time away runs from the load. */
    for (int32_t depth = 1; depth <= depths; depth++) {
        Level *const other = world->levels[depth];
        if (other && other != level && other->left_ms == LEVEL_NOT_LEFT)
            other->left_ms = world->now_ms;
    }
    world->upkeep_ms = world->heroes[0].body.upkeep_ms;
    archive_require(archive, is_coherent(world) && stand_heroes(world), "its parts do not agree");
}
