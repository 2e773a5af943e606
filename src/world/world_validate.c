/* Checks what must hold of a world between any two steps. */
#include "base/idmap.h"
#include "world/world.h"

#include <string.h>

typedef struct {
    const World *world;
    IdMap item_ids;
    const char *fault; /* the first found */
} Validator;

static void require(Validator *validator, bool holds, const char *fault)
{
    if (!holds && !validator->fault)
        validator->fault = fault;
}

static void check_item(Validator *validator, const Item *item)
{
    const uint64_t id = item->id.value;
    if (!item->kind)
        return;
    bool was_issued = id > 0 && id <= validator->world->last_id;
    for (int32_t i = 0; i < validator->world->hero_count; i++)
        was_issued &= id != validator->world->heroes[i].body.id.value;
    require(validator, was_issued, "an item's id was not issued to it");
    require(validator, item->count >= 1 && item->count <= (item_stacks(item->kind) ? STACK_MAX : 1),
            "an item's count is out of range");
    require(validator, !idmap_get(&validator->item_ids, id), "an item is in two places");
    if (!validator->fault)
        idmap_put(&validator->item_ids, id, validator);
}

static void check_actor(Validator *validator, const Level *level, const Actor *actor)
{
    require(validator,
            level_occupant(level, actor->at) == actor && level_is_taken(level, actor->at),
            "an actor is not on its cell");
    require(validator, grid_has(&level->grid, actor->at, GRID_OPEN), "an actor is in a wall");
    require(validator, actor->hp >= !actor_is_hero(actor) && actor->hp <= actor->max_hp,
            "an actor's health is out of range");
    require(validator, actor->conditions == world_bonus(actor).conditions,
            "an actor's conditions are stale");
}

static void check_monsters(Validator *validator, const Level *level)
{
    const World *const world = validator->world;
    int32_t population[BUCKET_COUNT] = {0};
    uint32_t sides = 0;
    for (int32_t i = 0; i < level->monsters.count; i++) {
        const Actor *const monster = level->monsters.at[i];
        const GameMs wait_ms = monster->ready_ms - world->now_ms;
        check_actor(validator, level, monster);
        check_item(validator, &monster->extras->loot);
        require(validator,
                level_find(level, monster->id) == monster &&
                    (i == 0 || level->monsters.at[i - 1]->id.value < monster->id.value),
                "the monsters are not indexed by id");
        require(validator, level != world->level || (wait_ms >= 0 && wait_ms <= SLOWEST_ACTION_MS),
                "a monster's next action is overdue or too far off");
        population[actor_bucket(world->catalog, monster, level_quickens(level))]++;
        sides |= UINT32_C(1) << monster->side;
    }
    require(validator, memcmp(population, level->population, sizeof population) == 0,
            "the buckets are miscounted");
    require(validator, sides == level->monster_sides, "the sides are miscounted");
}

static void check_level(Validator *validator, const Level *level)
{
    const World *const world = validator->world;
    const Transients *const transients = &level->transients;
    int32_t occupied = 0;
    check_monsters(validator, level);
    for (int32_t i = 0; i < grid_area(&level->grid); i++)
        occupied += level->occupants[i] != NULL;
    for (int32_t i = 0; i < world->hero_count && level == world->level; i++)
        occupied -= world_holds_hero(world, &world->heroes[i]);
    require(validator, occupied == level->monsters.count, "a cell holds an actor that is gone");
    for (int32_t i = 0; i < level->items.count; i++)
        check_item(validator, &level->items.at[i].item);
    for (int32_t i = 0; i < transients->missile_count; i++)
        check_item(validator, &transients->missiles[i].item);
    for (const Cloud *cloud = transients->clouds;
         cloud < transients->clouds + transients->cloud_count; cloud++)
        require(validator,
                level_cloud(level, cloud->at) == cloud &&
                    grid_has(&level->grid, cloud->at, GRID_OPEN),
                "a cloud is out of place");
}

static void check_hero(Validator *validator, const Hero *hero)
{
    const World *const world = validator->world;
    const Statuses statuses = actor_statuses(&hero->body);
    const Bonus bonus = bonus_of_hero(&hero->pack, &hero->talents, &statuses);
    require(validator, memcmp(&bonus, &hero->bonus, sizeof bonus) == 0, "a hero's bonus is stale");
    if (world->level && (hero->body.hp > 0 || world->hero_count == 1))
        check_actor(validator, world->level, &hero->body);
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        check_item(validator, &hero->pack.slots[slot]);
}

const char *world_validate(const World *world)
{
    Validator validator = {world};
    for (int32_t i = 0; i < world->hero_count; i++)
        check_hero(&validator, &world->heroes[i]);
    for (int32_t depth = 1; depth <= DEPTH_MAX; depth++)
        if (world->levels[depth])
            check_level(&validator, world->levels[depth]);
    idmap_free(&validator.item_ids);
    return validator.fault;
}
