/* The wizard's commands, for looking into how the game works. */
#include "rules/act.h"

/* The entry of `list` that a command names, by its id or else by its position; or NULL. */
#define NAMED_BY(command, list)                                                                     \
    (*(command)->id                                             ? CATALOG_FIND(list, (command)->id) \
     : (command)->index >= 0 && (command)->index < (list).count ? &(list).at[(command)->index]      \
                                                                : NULL)

int32_t wizard_begin(GameState *state, const Command *command)
{
    (void)command;
    if (!state->summary.wizard)
        message_add(state, TONE_STORY, "You are a wizard. This run is now unranked.");
    state->summary.wizard = state->summary.unranked = true;
    return FREE_ACTION;
}

int32_t wizard_reveal(GameState *state, const Command *command)
{
    (void)command;
    hero_reveal_level(state);
    return FREE_ACTION;
}

int32_t wizard_spawn(GameState *state, const Command *command)
{
    World *const world = &state->world;
    const MonsterKind *const kind = NAMED_BY(command, world->catalog->monsters);
    if (!kind)
        return message_refuse(state, "There is no such monster.");
    if (!grid_is_inside(&world->level->grid, command->target) ||
        !level_is_free(world->level, command->target, kind->moves) ||
        world->level->monsters.count == LEVEL_MONSTERS_MAX)
        return message_refuse(state, "It cannot stand there.");
    world_spawn(world, world->level, kind, command->target);
    return FREE_ACTION;
}

static Actor *monster_at(const Level *level, Point at)
{
    Actor *const actor = grid_is_inside(&level->grid, at) ? level_occupant(level, at) : NULL;
    return actor && actor->kind ? actor : NULL;
}

int32_t wizard_erase(GameState *state, const Command *command)
{
    Actor *const monster = monster_at(state->world.level, command->target);
    if (!monster)
        return message_refuse(state, "There is no monster there.");
    level_remove(state->world.level, monster);
    return FREE_ACTION;
}

int32_t wizard_set_iq(GameState *state, const Command *command)
{
    Level *const level = state->world.level;
    Actor *const monster = monster_at(level, command->target);
    if (!monster)
        return message_refuse(state, "There is no monster there.");
    if (command->number < 0 || command->number > IQ_MAX)
        return message_refuse(state, "An iq is from 0 to %d.", IQ_MAX);
    monster->iq_shift = (int16_t)(command->number - monster->kind->iq);
    level_refresh(level, monster);
    message_add(state, TONE_MIND, "The %s now thinks on %s.", monster->kind->name,
                level->catalog->buckets.at[monster->bucket].id);
    return FREE_ACTION;
}

int32_t wizard_teleport(GameState *state, const Command *command)
{
    if (!grid_is_inside(&state->world.level->grid, command->target) ||
        !level_is_free(state->world.level, command->target, actor_ways(hero_of(state))))
        return message_refuse(state, "You cannot stand there.");
    move_place(state, hero_of(state), command->target);
    return FREE_ACTION;
}

int32_t wizard_give(GameState *state, const Command *command)
{
    World *const world = &state->world;
    const ItemKind *const kind = NAMED_BY(command, world->catalog->items);
    if (!kind || kind->guise)
        return message_refuse(state, "There is no such item.");
    appearance_identify(state, kind);
    ground_drop(
        state, (FloorItem){world_new_item(world, kind, dice_max(kind->stack)), hero_of(state)->at});
    hero_gather_underfoot(state);
    return FREE_ACTION;
}

int32_t wizard_go_to_depth(GameState *state, const Command *command)
{
    if (command->number < 1 || command->number > state->world.catalog->rules.depths ||
        command->number == state->world.level->depth)
        return message_refuse(state, "Name another depth, from 1 to %d.",
                              state->world.catalog->rules.depths);
    state->travel_to = command->number;
    return FREE_ACTION;
}

int32_t wizard_notarget(GameState *state, const Command *command)
{
    (void)command;
    Hero *const hero = &state->world.hero;
    hero->ignored = !hero->ignored;
    message_add(state, TONE_MIND, "Monsters %s you.",
                hero->ignored ? "ignore" : "no longer ignore");
    return FREE_ACTION;
}
