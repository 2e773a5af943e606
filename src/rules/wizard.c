/* The wizard's commands, for looking into how the game works. */
#include "rules/act.h"

static int32_t spawn(Play *play, const Command *command)
{
    World *const world = &play->world;
    if (command->slot < 0 || command->slot >= world->catalog->monsters.count)
        return refuse(play, "There is no such monster.");
    const MonsterKind *const kind = &world->catalog->monsters.at[command->slot];
    if (!grid_is_inside(&world->level->grid, command->target) ||
        !level_is_free(world->level, command->target, kind->moves) ||
        world->level->monsters.count == LEVEL_MONSTERS_MAX)
        return refuse(play, "It cannot stand there.");
    world_spawn(world, world->level, kind, command->target);
    return FREE_ACTION;
}

static int32_t change_monster(Play *play, const Command *command)
{
    Level *const level = play->world.level;
    Actor *const monster = grid_is_inside(&level->grid, command->target)
                               ? level_occupant(level, command->target)
                               : NULL;
    if (!monster || !monster->kind)
        return refuse(play, "There is no monster there.");
    if (command->kind == COMMAND_WIZARD_ERASE) {
        level_remove(level, monster);
        return FREE_ACTION;
    }
    if (command->slot < 0 || command->slot > IQ_MAX)
        return refuse(play, "An iq is from 0 to %d.", IQ_MAX);
    monster->iq_shift = (int16_t)(command->slot - monster->kind->iq);
    level_refresh(level, monster);
    tell(play, TONE_MIND, "The %s now thinks on %s.", monster->kind->name,
         level->catalog->buckets.at[monster->bucket].id);
    return FREE_ACTION;
}

static int32_t teleport(Play *play, const Command *command)
{
    if (!grid_is_inside(&play->world.level->grid, command->target) ||
        !level_is_free(play->world.level, command->target, actor_ways(hero_of(play))))
        return refuse(play, "You cannot stand there.");
    place(play, hero_of(play), command->target);
    return FREE_ACTION;
}

static int32_t give(Play *play, const Command *command)
{
    World *const world = &play->world;
    if (command->slot < 0 || command->slot >= world->catalog->items.count ||
        world->catalog->items.at[command->slot].guise)
        return refuse(play, "There is no such item.");
    const ItemKind *const kind = &world->catalog->items.at[command->slot];
    identify(play, kind);
    drop_at(play,
            (FloorItem){world_new_item(world, kind, dice_max(kind->stack)), hero_of(play)->at});
    gather_underfoot(play);
    return FREE_ACTION;
}

static int32_t go_to_depth(Play *play, const Command *command)
{
    if (command->slot < 1 || command->slot > play->world.catalog->rules.depths ||
        command->slot == play->world.level->depth)
        return refuse(play, "Name another depth, from 1 to %d.", play->world.catalog->rules.depths);
    play->travel_to = command->slot;
    return FREE_ACTION;
}

int32_t command_wizard(Play *play, const Command *command)
{
    Hero *const hero = &play->world.hero;
    if (command->kind != COMMAND_WIZARD && !play->summary.wizard)
        return refuse(play, "Only a wizard can do that.");
    switch (command->kind) {
    case COMMAND_WIZARD_REVEAL:
        chart_whole_level(play);
        return FREE_ACTION;
    case COMMAND_WIZARD_SPAWN:
        return spawn(play, command);
    case COMMAND_WIZARD_ERASE:
    case COMMAND_WIZARD_SET_IQ:
        return change_monster(play, command);
    case COMMAND_WIZARD_TELEPORT:
        return teleport(play, command);
    case COMMAND_WIZARD_NOTARGET:
        hero->ignored = !hero->ignored;
        tell(play, TONE_MIND, "Monsters %s you.", hero->ignored ? "ignore" : "no longer ignore");
        return FREE_ACTION;
    case COMMAND_WIZARD_GIVE:
        return give(play, command);
    case COMMAND_WIZARD_DEPTH:
        return go_to_depth(play, command);
    default:
        if (!play->summary.wizard)
            tell(play, TONE_STORY, "You are a wizard. This run is now unranked.");
        play->summary.wizard = play->summary.unranked = true;
        return FREE_ACTION;
    }
}
