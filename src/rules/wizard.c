/* The wizard's commands, for looking into how the game works. */
#include "rules/act.h"

static int32_t spawn(GameState *state, const Command *command)
{
    World *const world = &state->world;
    if (command->slot < 0 || command->slot >= world->catalog->monsters.count)
        return message_refuse(state, "There is no such monster.");
    const MonsterKind *const kind = &world->catalog->monsters.at[command->slot];
    if (!grid_is_inside(&world->level->grid, command->target) ||
        !level_is_free(world->level, command->target, kind->moves) ||
        world->level->monsters.count == LEVEL_MONSTERS_MAX)
        return message_refuse(state, "It cannot stand there.");
    world_spawn(world, world->level, kind, command->target);
    return FREE_ACTION;
}

static int32_t change_monster(GameState *state, const Command *command)
{
    Level *const level = state->world.level;
    Actor *const monster = grid_is_inside(&level->grid, command->target)
                               ? level_occupant(level, command->target)
                               : NULL;
    if (!monster || !monster->kind)
        return message_refuse(state, "There is no monster there.");
    if (command->kind == COMMAND_WIZARD_ERASE) {
        level_remove(level, monster);
        return FREE_ACTION;
    }
    if (command->slot < 0 || command->slot > IQ_MAX)
        return message_refuse(state, "An iq is from 0 to %d.", IQ_MAX);
    monster->iq_shift = (int16_t)(command->slot - monster->kind->iq);
    level_refresh(level, monster);
    message_add(state, TONE_MIND, "The %s now thinks on %s.", monster->kind->name,
                level->catalog->buckets.at[monster->bucket].id);
    return FREE_ACTION;
}

static int32_t teleport(GameState *state, const Command *command)
{
    if (!grid_is_inside(&state->world.level->grid, command->target) ||
        !level_is_free(state->world.level, command->target, actor_ways(hero_of(state))))
        return message_refuse(state, "You cannot stand there.");
    move_place(state, hero_of(state), command->target);
    return FREE_ACTION;
}

static int32_t give(GameState *state, const Command *command)
{
    World *const world = &state->world;
    if (command->slot < 0 || command->slot >= world->catalog->items.count ||
        world->catalog->items.at[command->slot].guise)
        return message_refuse(state, "There is no such item.");
    const ItemKind *const kind = &world->catalog->items.at[command->slot];
    appearance_identify(state, kind);
    ground_drop(
        state, (FloorItem){world_new_item(world, kind, dice_max(kind->stack)), hero_of(state)->at});
    hero_gather_underfoot(state);
    return FREE_ACTION;
}

static int32_t go_to_depth(GameState *state, const Command *command)
{
    if (command->slot < 1 || command->slot > state->world.catalog->rules.depths ||
        command->slot == state->world.level->depth)
        return message_refuse(state, "Name another depth, from 1 to %d.",
                              state->world.catalog->rules.depths);
    state->travel_to = command->slot;
    return FREE_ACTION;
}

int32_t wizard_command(GameState *state, const Command *command)
{
    Hero *const hero = &state->world.hero;
    if (command->kind != COMMAND_WIZARD && !state->summary.wizard)
        return message_refuse(state, "Only a wizard can do that.");
    switch (command->kind) {
    case COMMAND_WIZARD_REVEAL:
        hero_reveal_level(state);
        return FREE_ACTION;
    case COMMAND_WIZARD_SPAWN:
        return spawn(state, command);
    case COMMAND_WIZARD_ERASE:
    case COMMAND_WIZARD_SET_IQ:
        return change_monster(state, command);
    case COMMAND_WIZARD_TELEPORT:
        return teleport(state, command);
    case COMMAND_WIZARD_NOTARGET:
        hero->ignored = !hero->ignored;
        message_add(state, TONE_MIND, "Monsters %s you.",
                    hero->ignored ? "ignore" : "no longer ignore");
        return FREE_ACTION;
    case COMMAND_WIZARD_GIVE:
        return give(state, command);
    case COMMAND_WIZARD_DEPTH:
        return go_to_depth(state, command);
    default:
        if (!state->summary.wizard)
            message_add(state, TONE_STORY, "You are a wizard. This run is now unranked.");
        state->summary.wizard = state->summary.unranked = true;
        return FREE_ACTION;
    }
}
