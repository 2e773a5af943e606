/* The hero's commands. act.h says what their handlers return. */
#include "rules/act.h"

int32_t hero_wait(GameState *state, const Command *command)
{
    (void)command;
    return turn_time(state);
}

int32_t hero_take_stairs(GameState *state, const Command *command)
{
    (void)command;
    const World *const world = &state->world;
    const RuleNumbers *const rules = &world->catalog->rules;
    const TerrainKind *const stairs = level_terrain(world->level, world->hero.body.at);
    const Leads leads = stairs->leads;
    const int32_t depth = world->level->depth + (leads == LEADS_DOWN ? 1 : -1);
    const int32_t prize = pack_find(&world->hero.pack, rules->prize);
    if (leads == LEADS_NOWHERE)
        return message_refuse(state, "There are no stairs here.");
    if (actor_has(&world->hero.body, CONDITION_ROOTED))
        return message_refuse(state, "You are held fast.");
    if (stairs->key && pack_find(&world->hero.pack, stairs->key) == NO_SLOT)
        return message_refuse(state, "The %s will not open without the %s.", stairs->name,
                              stairs->key->name);
    if (leads == LEADS_OUT && prize == NO_SLOT)
        return message_refuse(state, "You will not leave without the %s.", rules->prize->name);
    if (leads == LEADS_OUT)
        rules_end_run(state, OUTCOME_WON, item_name(&world->hero.pack.slots[prize]));
    else if (depth < 1 || depth > rules->depths)
        return message_refuse(state, "These stairs lead nowhere.");
    else
        state->travel_to = depth;
    return turn_time(state);
}

int32_t hero_close(GameState *state, const Command *command)
{
    const Level *const level = state->world.level;
    const Point at =
        point_step(hero_of(state)->at, command->dir < DIR_NONE ? command->dir : DIR_NONE);
    const TerrainKind *const closed = level_terrain(level, at)->closes_to;
    if (!closed || !grid_is_inside(&level->grid, at))
        return message_refuse(state, "There is nothing to close there.");
    if (level_occupant(level, at) || known_map_item(&state->known_maps[level->depth], at))
        return message_refuse(state, "Something is in the doorway.");
    if (level_cloud(level, at))
        level_clear_cloud(state->world.level, at);
    ground_change_terrain(state, at, closed);
    return turn_time(state);
}

int32_t hero_abandon(GameState *state, const Command *command)
{
    (void)command;
    rules_end_run(state, OUTCOME_ABANDONED, (Phrase){""});
    return turn_time(state);
}

static int32_t carry_out(GameState *state, const Command *command)
{
#define HANDLER(kind, number, verb, takes, flags, handler, help) [number] = (handler),
    static CommandHandler *const handlers[] = {COMMAND_LIST(HANDLER)};
    if (command_has(command, WIZARD_ONLY) && !state->summary.wizard)
        return message_refuse(state, "Only a wizard can do that.");
    if (command_has(command, NO_TIME | ANY_TIME))
        return handlers[command->kind](state, command);
    Actor *const hero = hero_of(state);
    if (actor_has(hero, CONDITION_STUNNED)) {
        message_add(state, TONE_WARNING, "You cannot move a muscle.");
        return turn_time(state);
    }
    hero->dazed = 0;
    return handlers[command->kind](state, command);
}

bool rules_command(GameState *state, const Command *command)
{
    state->events.fresh_from = state->events.count;
    const int32_t took = carry_out(state, command);
    if (took > 0)
        hero_of(state)->ready_ms = ready_after(state, hero_of(state), took);
    state->refused = took == 0;
    return !state->refused;
}
