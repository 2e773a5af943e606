#include "world/world.h"

#include "grid/archive.h"

#include <assert.h>

void world_refresh_hero(Hero *hero)
{
    hero->bonus = bonus_of_hero(&hero->pack, &hero->talents, &hero->body.statuses);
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
    return actor_is_hero(actor) ? world_sheet(actor)->bonus
                                : bonus_of_monster(actor->kind, &actor->statuses);
}

static void equip_hero(World *world)
{
    Hero *const hero = &world->hero;
    for (int32_t i = 0; i < hero->hero_class->kit.count; i++) {
        const KitItem *const kit = &hero->hero_class->kit.at[i];
        const Item item = world_new_item(world, kit->item, kit->count);
        const int32_t slot = pack_add(&hero->pack, &item);
        if (item_is_equipment(item.kind) && !pack_equipped(&hero->pack, item.kind->type))
            hero->pack.equipped[item.kind->type] = slot;
    }
    for (int32_t i = 0; i < hero->hero_class->gifts.count; i++)
        world_take_perk(hero, hero->hero_class->gifts.at[i]);
    world_refresh_hero(hero);
}

void world_init(World *world, const Catalog *catalog, uint64_t seed, const HeroClass *hero_class)
{
    *world = (World){.catalog = catalog,
                     .seed = seed,
                     .upkeep_ms = TURN_MS - 1,
                     .rng = rng_stream(seed, STREAM_RULES, 0, 0)};
    world->hero = (Hero){
        .body = {.id = {++world->last_id},
                 .hp = hero_class->hp,
                 .max_hp = hero_class->hp,
                 .upkeep_ms = world->upkeep_ms,
                 .side = side_of_faction(catalog, catalog->rules.hero_faction)},
        .hero_class = hero_class,
        .level = 1,
        .food = catalog_has_hunger(catalog) ? catalog->rules.food : catalog->rules.food_max,
        .pack = pack_empty(),
    };
    equip_hero(world);
}

void world_free(World *world)
{
    for (int32_t depth = 0; depth <= DEPTH_MAX; depth++)
        level_free(world->levels[depth]);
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

Actor *world_spawn(World *world, Level *level, const MonsterKind *kind, Point at)
{
    const Actor monster = {.id = {++world->last_id},
                           .kind = kind,
                           .hp = kind->hp,
                           .max_hp = kind->hp,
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
    moved.squad = 0;
    moved.leads = false;
    moved.winding_up = false;
    senses_forget(&moved.senses, moved.senses.last_number);
    return admit_afresh(world, to, moved, at);
}

static Point nearest_free(const Level *level, Point wanted, Ways ways)
{
    const Rect interior = grid_interior(&level->grid);
    for (int32_t radius = 0; radius < interior.width + interior.height; radius++) {
        const Rect near = rect_overlap(rect_around(wanted, radius), interior);
        for (int32_t i = 0; i < rect_area(near); i++)
            if (level_is_free(level, rect_cell(near, i), ways))
                return rect_cell(near, i);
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

void world_enter(World *world, Level *level, Point at)
{
    Actor *const body = &world->hero.body;
    if (world->level) {
        level_set_occupant(world->level, body->at, NULL);
        world->level->left_ms = world->now_ms;
    }
    world->level = world->levels[level->depth] = level;
    make_room(level, at);
    body->at = at;
    level_set_occupant(level, at, body);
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
    return id.value == world->hero.body.id.value ? &world->hero.body : level_find(world->level, id);
}

static void hero_archive(Archive *archive, const Catalog *catalog, Hero *hero, Rect within)
{
    const int32_t version = archive_version(archive, "hero", 2);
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

/* What the rules take for granted: a clock that nobody is behind, and ids not yet issued. */
static bool is_coherent(const World *world)
{
    const Actor *const body = &world->hero.body;
    const Actors *const near = &world->level->monsters;
    bool coherent = actor_is_hero(body) && !level_occupant(world->level, body->at) &&
                    body->id.value > 0 && body->id.value <= world->last_id &&
                    world->last_id < (uint64_t)INT64_MAX && body->upkeep_ms >= world->now_ms &&
                    body->ready_ms <= world->now_ms + SLOWEST_ACTION_MS;
    for (int32_t i = 0; i < near->count; i++)
        coherent &= near->at[i]->ready_ms >= world->now_ms &&
                    near->at[i]->upkeep_ms >= world->now_ms - SLOWEST_ACTION_MS - TURN_MS;
    for (int32_t i = 0; i < world->level->transients.missile_count; i++)
        coherent &= world->level->transients.missiles[i].next_ms >= world->now_ms;
    for (int32_t depth = 1; depth <= DEPTH_MAX; depth++) {
        const Actors *const all = world->levels[depth] ? &world->levels[depth]->monsters : NULL;
        if (all && all->count > 0)
            coherent &= !level_find(world->levels[depth], body->id) &&
                        all->at[all->count - 1]->id.value <= world->last_id;
    }
    return coherent;
}

void world_archive(Archive *archive, World *world)
{
    const int32_t depths = world->catalog->rules.depths;
    archive_version(archive, "world", 1);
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
    hero_archive(archive, world->catalog, &world->hero, grid_interior(&level->grid));
    if (!archive_loading(archive))
        return;
    world->level = level;
    /* Format 1 did not keep when a level was left, so its time away runs from the load. */
    for (int32_t depth = 1; depth <= depths; depth++) {
        Level *const other = world->levels[depth];
        if (other && other != level && other->left_ms == LEVEL_NOT_LEFT)
            other->left_ms = world->now_ms;
    }
    world->upkeep_ms = world->hero.body.upkeep_ms;
    if (archive_require(archive, is_coherent(world), "its parts do not agree"))
        level_set_occupant(level, world->hero.body.at, &world->hero.body);
}
