/* The hero's commands. act.h says what their handlers return. */
#include "rules/act.h"

static int32_t command_wait(Play *play, const Command *command)
{
    (void)command;
    return turn_time(play);
}

static int32_t command_stairs(Play *play, const Command *command)
{
    (void)command;
    const World *const world = &play->world;
    const RuleNumbers *const rules = &world->catalog->rules;
    const TerrainKind *const stairs = level_terrain(world->level, world->hero.body.at);
    const Leads leads = stairs->leads;
    const int32_t depth = world->level->depth + (leads == LEADS_DOWN ? 1 : -1);
    const int32_t prize = pack_find(&world->hero.pack, rules->prize);
    if (leads == LEADS_NOWHERE)
        return refuse(play, "There are no stairs here.");
    if (actor_has(&world->hero.body, CONDITION_ROOTED))
        return refuse(play, "You are held fast.");
    if (stairs->key && pack_find(&world->hero.pack, stairs->key) == NO_SLOT)
        return refuse(play, "The %s will not open without the %s.", stairs->name,
                      stairs->key->name);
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
    if (!closed || !grid_is_inside(&level->grid, at))
        return refuse(play, "There is nothing to close there.");
    if (level_occupant(level, at) || chart_item(&play->charts[level->depth], at))
        return refuse(play, "Something is in the doorway.");
    if (level_cloud(level, at))
        level_clear_cloud(play->world.level, at);
    change_terrain(play, at, closed);
    return turn_time(play);
}

static int32_t command_abandon(Play *play, const Command *command)
{
    (void)command;
    end_run(play, OUTCOME_ABANDONED, (Phrase){""});
    return turn_time(play);
}

static int32_t carry_out(Play *play, const Command *command)
{
    static int32_t (*const handlers[COMMAND_KIND_COUNT])(Play *, const Command *) = {
        [COMMAND_WAIT] = command_wait,       [COMMAND_MOVE] = command_move,
        [COMMAND_PICK_UP] = command_pick_up, [COMMAND_DROP] = command_drop,
        [COMMAND_USE] = command_use,         [COMMAND_THROW] = command_throw,
        [COMMAND_STAIRS] = command_stairs,   [COMMAND_CLOSE] = command_close,
        [COMMAND_ABANDON] = command_abandon, [COMMAND_ABILITY] = command_ability,
        [COMMAND_PERK] = command_perk,       [COMMAND_ENCHANT] = command_enchant,
    };
    if (command->kind >= COMMAND_WIZARD)
        return command_wizard(play, command);
    if (command->kind == COMMAND_ABANDON || command->kind >= COMMAND_PERK)
        return handlers[command->kind](play, command);
    Actor *const hero = hero_of(play);
    if (actor_has(hero, CONDITION_STUNNED)) {
        tell(play, TONE_WARNING, "You cannot move a muscle.");
        return turn_time(play);
    }
    hero->dazed = 0;
    return handlers[command->kind](play, command);
}

bool rules_command(Play *play, const Command *command)
{
    play->events.fresh_from = play->events.count;
    const int32_t took = carry_out(play, command);
    if (took > 0)
        hero_of(play)->ready_ms = ready_after(play, hero_of(play), took);
    play->refused = took == 0;
    return !play->refused;
}
