/* The hero's commands. hero.h says what their handlers return. */
#include "catalog/fork.h"
#include "player/futility.h"
#include "rules/event.h"
#include "rules/ground.h"
#include "rules/hero.h"
#include "rules/monster.h"

enum { PARTING_RADIUS = 15 }; /* the longest range of a spell */

/* A peek is not saved, so it must have no bearing on what is refused. */
static void view_without_peek(GameState *state, const Hero *hero, View *view)
{
    Player *const player = party_player(state, &hero->body);
    const bool peeks = player->peeks;
    player->peeks = false;
    rules_view(state, player, view);
    player->peeks = peeks;
}

bool hero_refuse_futile(GameState *state, Hero *hero, const Command *command)
{
    View view;
    view_without_peek(state, hero, &view);
    const Phrase why = futility_of(&view, command);
    if (*why.text)
        REFUSE(state, hero, EVENT_FUTILE, .thing = why.text);
    return *why.text != '\0';
}

void hero_tell_if_in_vain(GameState *state, Hero *hero, Effects effects, Point target)
{
    View view;
    view_without_peek(state, hero, &view);
    const Phrase why = futility_of_effects(&view, effects, target);
    if (*why.text)
        EMIT(state, EVENT_IN_VAIN, &hero->body, .thing = why.text);
}

Aim hero_aim(const GameState *state, const Hero *hero, Point target)
{
    const Point from = hero->body.at;
    const Point end = sight_furthest(&state->world.level->grid, from, target, false);
    return point_equal(end, from) && !point_equal(target, from) ? (Aim){NULL, from}
                                                                : aim_at_cell(state, end);
}

int32_t hero_wait(GameState *state, Hero *hero, const Command *command)
{
    (void)state;
    (void)command;
    return turn_time(hero);
}

/* The stairs take the hero's action, so whatever has been announced falls first. Returns whether
 * the hero can still take them. */
static bool weather_parting_blows(GameState *state, const Actor *hero)
{
    const Point stairs = hero->at;
    const Rect near = area_around(state, stairs, PARTING_RADIUS);
    for (int32_t i = 0; i < rect_area(near) && is_alive(hero) && !state->travel_to; i++) {
        Actor *const monster = level_occupant(state->world.level, rect_cell(near, i));
        if (!monster || actor_is_hero(monster) || !monster->winding_up)
            continue;
        const FoeContact contact = monster_contact(state, monster);
        monster_finish_wind_up(state, monster, &contact);
    }
    return is_alive(hero) && !state->travel_to && point_equal(hero->at, stairs) &&
           !actor_has(hero, CONDITION_ROOTED);
}

int32_t hero_take_stairs(GameState *state, Hero *hero, const Command *command)
{
    (void)command;
    const World *const world = &state->world;
    const RuleNumbers *const rules = &world->catalog->rules;
    const TerrainKind *const stairs = level_terrain(world->level, hero->body.at);
    const Leads leads = stairs->leads;
    const int32_t depth = world->level->depth + (leads == LEADS_DOWN ? 1 : -1);
    const Hero *const carrier = party_carrier(state, rules->prize);
    if (leads == LEADS_NOWHERE)
        return REFUSE(state, hero, EVENT_NO_STAIRS);
    if (actor_has(&hero->body, CONDITION_ROOTED))
        return REFUSE(state, hero, EVENT_HELD_FAST);
    if (stairs->key && !party_carrier(state, stairs->key))
        return REFUSE(state, hero, EVENT_STAIRS_LOCKED, .thing = stairs->name,
                      .other = stairs->key->name);
    if (world->level->scene) {
        if (weather_parting_blows(state, &hero->body))
            party_end_run(state, OUTCOME_WON, (Phrase){""});
        return turn_time(hero);
    }
    if (leads == LEADS_OUT && !carrier)
        return REFUSE(state, hero, EVENT_NO_PRIZE, .thing = rules->prize->name);
    if (leads != LEADS_OUT && (depth < 1 || depth > rules->depths))
        return REFUSE(state, hero, EVENT_DEAD_END);
    if (leads == LEADS_OUT) {
        EMIT(state, EVENT_STORY, .thing = rules->victory);
        party_end_run(state, OUTCOME_WON,
                      item_name(&carrier->pack.slots[pack_find(&carrier->pack, rules->prize)]));
    } else if (weather_parting_blows(state, &hero->body)) {
        state->travel_to = depth;
        state->travel_way = fork_way_down(world->catalog, world->level->depth, stairs);
    }
    return turn_time(hero);
}

int32_t hero_close(GameState *state, Hero *hero, const Command *command)
{
    const Level *const level = state->world.level;
    const Point at = point_step(hero->body.at, command->dir < DIR_NONE ? command->dir : DIR_NONE);
    const TerrainKind *const closed = level_terrain(level, at)->closes_to;
    if (!closed || !grid_is_inside(&level->grid, at))
        return REFUSE(state, hero, EVENT_NO_DOOR);
    if (level_occupant(level, at) || known_map_item(&state->party.known_maps[level->depth], at))
        return REFUSE(state, hero, EVENT_DOORWAY_BLOCKED);
    if (level_cloud(level, at))
        level_clear_cloud(state->world.level, at);
    ground_change_terrain(state, at, closed);
    return turn_time(hero);
}

int32_t hero_abandon(GameState *state, Hero *hero, const Command *command)
{
    (void)command;
    party_end_run(state, OUTCOME_ABANDONED, (Phrase){""});
    return turn_time(hero);
}

static int32_t carry_out(GameState *state, Hero *hero, const Command *command)
{
#define HANDLER(kind, number, verb, takes, flags, handler, help) [number] = (handler),
    static CommandHandler *const handlers[] = {COMMAND_LIST(HANDLER)};
    if (command_has(command, WIZARD_ONLY) && !party_player(state, &hero->body)->summary.wizard)
        return REFUSE(state, hero, EVENT_NOT_WIZARD);
    if (!is_alive(&hero->body) && !command_has(command, ANY_TIME))
        return REFUSE(state, hero, EVENT_HAS_FALLEN);
    if (command_has(command, NO_TIME | ANY_TIME))
        return handlers[command->kind](state, hero, command);
    Actor *const body = &hero->body;
    if (actor_has(body, CONDITION_STUNNED)) {
        EMIT(state, EVENT_PARALYSED, body);
        return turn_time(hero);
    }
    body->dazed = 0;
    return handlers[command->kind](state, hero, command);
}

/* The clever lead a hero who has stepped the same way twice running. */
static void note_stride(Actor *body, Point from)
{
    const Dir dir = point_steps(from, body->at) == 1 ? dir_toward(from, body->at) : DIR_NONE;
    body->strides = dir == DIR_NONE ? 0 : (dir == body->heading ? 2 : 1);
    body->heading = (uint8_t)dir;
}

void rules_command(GameState *state, Player *player, const Command *command)
{
    assert(state->effect_depth == 0 && state->reaction_depth == 0);
    Actor *const body = &player->hero->body;
    const Point from = body->at;
    player->messages.fresh_from = player->messages.count;
    const int32_t took = carry_out(state, player->hero, command);
    if (took > 0) {
        body->ready_ms = ready_after(state, body, took);
        note_stride(body, from);
        player->peeks &= command->kind == COMMAND_PEEK;
    }
    player->refused = took == 0;
}
