/* A monster's blows, spells and shots. */
#include "rules/belief.h"
#include "rules/combat.h"
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/monster.h"

static int32_t attack_time(const Actor *monster)
{
    return time_for(monster, monster->kind->attack_ms);
}

/* However slow a hero's last action was, each gets one more before the blow falls. */
static int32_t wind_up(GameState *state, Actor *monster, int32_t spell, Point at)
{
    const GameMs wait_ms = party_ready_ms(state) + 1 - state->world.now_ms;
    monster->winding_up = true;
    actor_edit_extras(monster)->warned_spell = (int8_t)spell;
    actor_edit_extras(monster)->blow_at = at;
    return (int32_t)max_i64(TURN_MS, min_i64(wait_ms, SLOWEST_ACTION_MS));
}

static int32_t land_blow(GameState *state, Actor *monster, Actor *foe)
{
    const Cause cause = cause_of(monster);
    Attack blow = combat_blow_of(monster);
    blow.cannot_miss = monster->kind->winds_up;
    state->fights.attacks++;
    combat_strike(state, &cause, foe, &blow);
    return attack_time(monster);
}

static int32_t strike_at_nothing(GameState *state, Actor *monster)
{
    belief_fail(state, monster);
    return attack_time(monster) + state->world.catalog->rules.wrong_footed_ms;
}

/* The blow is for whoever is in the cell. */
int32_t monster_try_blow(GameState *state, Actor *monster, const FoeContact *contact)
{
    const Level *const level = state->world.level;
    if (!contact->aims || point_equal(monster->at, contact->at) ||
        !grid_in_reach(&level->grid, monster->at, contact->at) ||
        (!contact->found && belief_sees_through(state, monster, contact->foe)))
        return 0;
    Actor *const victim = level_occupant(level, contact->at);
    monster->fooled |= !contact->found;
    if (!monster->kind->winds_up)
        return victim ? land_blow(state, monster, victim) : strike_at_nothing(state, monster);
    EMIT(state, EVENT_WINDS_UP, monster, victim);
    return wind_up(state, monster, NO_SPELL, contact->at);
}

static int32_t loose_spell(GameState *state, Actor *monster, const Spell *spell, Aim aim)
{
    const Cause cause = cause_of(monster);
    state->fights.attacks += spell->at == SPELL_AT_FOE;
    EMIT(state, EVENT_CASTS, monster, aim.target, .thing = spell->says);
    if (!point_equal(monster->at, aim.at))
        event_cue(state, (Cue){CUE_BOLT, monster->at, aim.at, 1, monster->kind->color});
    effect_apply_all(state, spell->effects, &cause, aim);
    return attack_time(monster);
}

static bool is_restrained(const GameState *state, const Actor *monster, const Spell *spell,
                          Point at)
{
    if (combat_dares_not_attack(state, monster) && effect_list_attacks(spell->effects))
        return true;
    return effect_list_moves_user(spell->effects) &&
           (actor_has(monster, CONDITION_ROOTED) ||
            !sight_is_open(&state->world.level->grid, monster->at, at));
}

int32_t monster_cast(GameState *state, Actor *monster, int32_t spell, Aim aim)
{
    assert(spell >= 0 && spell < monster->kind->spells.count);
    const Spell *const chosen = &monster->kind->spells.at[spell];
    aim = chosen->at == SPELL_AT_SELF ? aim_at(monster) : aim;
    if (is_restrained(state, monster, chosen, aim.at))
        return 0;
    const Bonus bonus = world_bonus(monster);
    actor_edit_extras(monster)->spell_ready_ms =
        state->world.now_ms + (GameMs)talents_cooldown(chosen->cooldown, &bonus, false) * TURN_MS;
    if (!*chosen->warns)
        return loose_spell(state, monster, chosen, aim);
    EMIT(state, EVENT_BEGINS_SPELL, monster, aim.target, .thing = chosen->warns);
    return wind_up(state, monster, spell, aim.at);
}

/* It falls on the cell that was marked, whoever is there now. */
int32_t monster_finish_wind_up(GameState *state, Actor *monster, const FoeContact *contact)
{
    const Aim aim = aim_at_cell(state, monster->extras->blow_at);
    monster->winding_up = false;
    if (monster->extras->warned_spell != NO_SPELL)
        return actor_has(monster, CONDITION_SILENCED)
                   ? attack_time(monster)
                   : loose_spell(state, monster,
                                 &monster->kind->spells.at[monster->extras->warned_spell], aim);
    if (aim.target && aim.target != monster)
        return land_blow(state, monster, aim.target);
    if (contact->aims && !contact->found && !belief_sees_through(state, monster, contact->foe))
        return strike_at_nothing(state, monster);
    EMIT(state, EVENT_STRIKES_GROUND, monster);
    return attack_time(monster);
}

static bool has_line_to(const GameState *state, const Actor *monster, Point at, int32_t range)
{
    return !point_equal(monster->at, at) && effect_in_range(state, monster->at, at, range) &&
           sight_between(&state->world.level->grid, monster->at, at, range);
}

/* The spell was chosen from a snapshot, so whether it still fits is checked again. */
int32_t monster_try_spell(GameState *state, Actor *monster, const FoeContact *contact)
{
    const int32_t index = (uint8_t)monster->orders.spell;
    const Spell *const spell = &monster->kind->spells.at[index];
    monster->orders.spell = NO_SPELL;
    if (state->world.now_ms < monster->extras->spell_ready_ms ||
        actor_has(monster, CONDITION_SILENCED))
        return 0;
    if (spell->at != SPELL_AT_WOUNDED)
        return contact->aims && has_line_to(state, monster, contact->at, spell->range)
                   ? monster_cast(state, monster, index, aim_at_cell(state, contact->at))
                   : 0;
    Actor *const patient = world_find(&state->world, monster->orders.patient);
    return patient && rules_can_see(state, monster, patient) &&
                   point_within(monster->at, patient->at, spell->range)
               ? monster_cast(state, monster, index, aim_at(patient))
               : 0;
}

/* A shot spares only its own side, so it may well hit somebody else. */
int32_t monster_try_shot(GameState *state, Actor *monster, const FoeContact *contact)
{
    const MonsterKind *const kind = monster->kind;
    if (!contact->aims || state->world.now_ms < monster->extras->reloaded_ms ||
        !has_line_to(state, monster, contact->at, kind->range) ||
        !missile_send(state, missile_of_monster(monster), monster->at, contact->at, kind->range))
        return 0;
    state->fights.attacks++;
    state->fights.shots++;
    monster->fooled |= !contact->found;
    actor_edit_extras(monster)->reloaded_ms =
        state->world.now_ms + time_for(monster, kind->reload_ms);
    return attack_time(monster);
}
