/* A monster's blows, spells and shots. */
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
    monster->warned_spell = (int8_t)spell;
    monster->blow_at = at;
    return (int32_t)max_i64(TURN_MS, min_i64(wait_ms, SLOWEST_ACTION_MS));
}

static int32_t land_blow(GameState *state, Actor *monster, Actor *foe)
{
    const Cause cause = cause_of(monster);
    Attack blow = combat_blow_of(monster);
    blow.cannot_miss = monster->kind->winds_up;
    combat_strike(state, &cause, foe, &blow);
    return attack_time(monster);
}

int32_t monster_melee(GameState *state, Actor *monster, Actor *foe)
{
    if (monster->orders.intent == INTENT_IDLE)
        senses_add(&monster->senses, (Percept){foe->id, foe->at, .kind = PERCEPT_ALARM});
    if (!monster->kind->winds_up)
        return land_blow(state, monster, foe);

    EMIT(state, EVENT_WINDS_UP, monster, foe);
    return wind_up(state, monster, NO_SPELL, foe->at);
}

static int32_t loose_spell(GameState *state, Actor *monster, const Spell *spell, Aim aim)
{
    const Cause cause = cause_of(monster);
    EMIT(state, EVENT_CASTS, monster, aim.target, .thing = spell->says);
    if (!point_equal(monster->at, aim.at))
        event_cue(state, (Cue){CUE_BOLT, monster->at, aim.at, 0, monster->kind->color});
    effect_apply_all(state, spell->effects, &cause, aim);
    return attack_time(monster);
}

int32_t monster_cast(GameState *state, Actor *monster, int32_t spell, Aim aim)
{
    assert(spell >= 0 && spell < monster->kind->spells.count);
    const Spell *const chosen = &monster->kind->spells.at[spell];
    const Bonus bonus = world_bonus(monster);
    monster->spell_ready_ms =
        state->world.now_ms + (GameMs)talents_cooldown(chosen->cooldown, &bonus, false) * TURN_MS;
    aim = chosen->at == SPELL_AT_SELF ? aim_at(monster) : aim;
    if (!*chosen->warns)
        return loose_spell(state, monster, chosen, aim);
    EMIT(state, EVENT_BEGINS_SPELL, monster, aim.target, .thing = chosen->warns);
    return wind_up(state, monster, spell, aim.at);
}

/* The blow or spell falls on the cell that was marked, whoever is there now. */
int32_t monster_finish_wind_up(GameState *state, Actor *monster)
{
    const Aim aim = aim_at_cell(state, monster->blow_at);
    monster->winding_up = false;
    if (monster->warned_spell != NO_SPELL)
        return actor_has(monster, CONDITION_SILENCED)
                   ? attack_time(monster)
                   : loose_spell(state, monster, &monster->kind->spells.at[monster->warned_spell],
                                 aim);
    if (aim.target && aim.target != monster)
        return land_blow(state, monster, aim.target);
    EMIT(state, EVENT_STRIKES_GROUND, monster);
    return attack_time(monster);
}

/* The spell was chosen from a snapshot, so whether it still fits is checked again. */
int32_t monster_try_spell(GameState *state, Actor *monster, const FoeContact *contact)
{
    const int32_t index = (uint8_t)monster->orders.spell;
    const Spell *const spell = &monster->kind->spells.at[index];
    Actor *const target = spell->at == SPELL_AT_WOUNDED
                              ? world_find(&state->world, monster->orders.patient)
                              : contact->foe;
    monster->orders.spell = NO_SPELL;
    if (!target || state->world.now_ms < monster->spell_ready_ms ||
        actor_has(monster, CONDITION_SILENCED) || !rules_can_see(state, monster, target) ||
        !point_within(monster->at, target->at, spell->range))
        return 0;
    return monster_cast(state, monster, index, aim_at(target));
}

/* A shot spares only its own side, so it may well hit somebody else. */
int32_t monster_try_shot(GameState *state, Actor *monster, const FoeContact *contact)
{
    const MonsterKind *const kind = monster->kind;
    if (!contact->sees || state->world.now_ms < monster->reloaded_ms ||
        !point_within(monster->at, contact->foe->at, kind->range) ||
        !missile_send(state, missile_of_monster(monster), monster->at, contact->foe->at,
                      kind->range))
        return 0;
    monster->reloaded_ms = state->world.now_ms + time_for(monster, kind->reload_ms);
    return attack_time(monster);
}
