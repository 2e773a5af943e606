/* The hero's commands. Each handler returns the game time that it took: 0 if it was refused. */
#include "rules/act.h"

static int32_t command_wait(Play *play, const Command *command)
{
    (void)command;
    return turn_time(play);
}

static int32_t attack(Play *play, Actor *monster)
{
    const Item *const weapon = pack_equipped(&play->world.hero.pack, ITEM_WEAPON);
    Attack blow = {fighter_of(play, hero_of(play)), "hit", .ambush = 1};
    if (weapon) {
        blow.effects = weapon->kind->effects;
        blow.ambush = weapon->kind->ambush;
    }
    strike(play, hero_of(play), monster, &blow);
    return blow.fighter.attack_ms;
}

static int32_t command_move(Play *play, const Command *command)
{
    Actor *const hero = hero_of(play);
    const Level *const level = play->world.level;
    if (command->dir >= DIR_NONE)
        return refuse(play, "That is no direction.");
    const Point to = point_step(hero->at, command->dir);
    if (level_occupant(level, to) && grid_in_reach(&level->grid, hero->at, to))
        return attack(play, level_occupant(level, to));
    if (!grid_has(&level->grid, to, HERO_WAYS))
        return refuse(play, "The %s blocks the way.", level_terrain(level, to)->name);
    if (!can_step(play, hero, command->dir))
        return refuse(play, "You cannot %s round the corner.",
                      level_occupant(level, to) ? "strike" : "cut");
    if (statuses_have(&hero->statuses, CONDITION_ROOTED)) {
        tell(play, TONE_WARNING, "You struggle, but are held fast.");
        return turn_time(play);
    }
    const Point from = hero->at;
    take_step(play, hero, stray(play, hero, command->dir, 0));
    if (!point_equal(from, hero->at))
        gather_underfoot(play);
    return turn_time(play);
}

static int32_t command_stairs(Play *play, const Command *command)
{
    (void)command;
    const World *const world = &play->world;
    const RuleNumbers *const rules = &world->catalog->rules;
    const Leads leads = level_terrain(world->level, world->hero.body.at)->leads;
    const int32_t depth = world->level->depth + (leads == LEADS_DOWN ? 1 : -1);
    const int32_t prize = pack_find(&world->hero.pack, rules->prize);
    if (leads == LEADS_NOWHERE)
        return refuse(play, "There are no stairs here.");
    if (statuses_have(&world->hero.body.statuses, CONDITION_ROOTED))
        return refuse(play, "You are held fast.");
    if (leads == LEADS_OUT && prize == NO_SLOT)
        return refuse(play, "You will not leave without the %s.", rules->prize->name);
    if (leads == LEADS_OUT)
        end_run(play, OUTCOME_WON, item_name(&world->hero.pack.slots[prize]));
    else if (depth < 1 || depth > rules->depths)
        return refuse(play, "These stairs lead nowhere.");
    else
        play->travel_to = depth;
    return turn_time(play);
}

static int32_t command_close(Play *play, const Command *command)
{
    const Level *const level = play->world.level;
    const Point at =
        point_step(hero_of(play)->at, command->dir < DIR_NONE ? command->dir : DIR_NONE);
    const TerrainKind *const closed = level_terrain(level, at)->closes_to;
    if (!closed || !rect_contains(grid_interior(&level->grid), at))
        return refuse(play, "There is nothing to close there.");
    if (level_occupant(level, at) || chart_item(&play->charts[level->depth], at))
        return refuse(play, "Something is in the doorway.");
    change_terrain(play, at, closed);
    return turn_time(play);
}

static int32_t command_abandon(Play *play, const Command *command)
{
    (void)command;
    end_run(play, OUTCOME_ABANDONED, (Phrase){""});
    return turn_time(play);
}

bool rules_command(Play *play, const Command *command)
{
    static int32_t (*const handlers[COMMAND_KIND_COUNT])(Play *, const Command *) = {
        [COMMAND_WAIT] = command_wait,       [COMMAND_MOVE] = command_move,
        [COMMAND_PICK_UP] = command_pick_up, [COMMAND_DROP] = command_drop,
        [COMMAND_USE] = command_use,         [COMMAND_THROW] = command_throw,
        [COMMAND_STAIRS] = command_stairs,   [COMMAND_CLOSE] = command_close,
        [COMMAND_ABANDON] = command_abandon,
    };
    play->events.fresh_from = play->events.count;
    const int32_t took = handlers[command->kind](play, command);
    if (took > 0)
        hero_of(play)->ready_ms = play->world.now_ms + took;
    return took > 0;
}
