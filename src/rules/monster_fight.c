/* A monster's blows, spells and shots. */
#include "rules/monster.h"

static int32_t attack_time(const Play *play, const Actor *monster)
{
    return time_for(play, monster, monster->kind->attack_ms);
}

/* However slow the foe's last action was, it gets one more before the blow falls. */
static int32_t wind_up(Play *play, Actor *monster, int32_t spell, Point at)
{
    const GameMs wait_ms = hero_of(play)->ready_ms + 1 - play->world.now_ms;
    monster->winding_up = true;
    monster->warned_spell = (int8_t)spell;
    monster->blow_at = at;
    return (int32_t)max_i64(TURN_MS, min_i64(wait_ms, SLOWEST_ACTION_MS));
}

static int32_t land_blow(Play *play, Actor *monster, Actor *foe)
{
    const Doer doer = doer_of(monster);
    Attack blow = blow_of(play, monster);
    blow.cannot_miss = monster->kind->winds_up;
    strike(play, &doer, foe, &blow);
    return attack_time(play, monster);
}

int32_t monster_melee(Play *play, Actor *monster, Actor *foe)
{
    if (monster->orders.intent == INTENT_IDLE)
        senses_add(&monster->senses, (Percept){foe->id, foe->at, .kind = PERCEPT_ALARM});
    if (!monster->kind->winds_up)
        return land_blow(play, monster, foe);
    if (hero_sees(play, monster) || actor_is_hero(foe))
        tell(play, actor_is_hero(foe) ? TONE_WARNING : TONE_PLAIN, "%s winds up a heavy blow!",
             the(play, monster).text);
    return wind_up(play, monster, NO_SPELL, foe->at);
}

static void announce(Play *play, const Actor *caster, Aim aim, const char *words, char mark)
{
    if (hero_sees(play, caster) || (aim.target && actor_is_hero(aim.target)))
        tell(play, are_enemies(play, caster, hero_of(play)) ? TONE_WARNING : TONE_PLAIN,
             "%s %s%.*s", the(play, caster).text, words, !text_ends_sentence(words), &mark);
}

static int32_t loose_spell(Play *play, Actor *monster, const Spell *spell, Aim aim)
{
    const Doer doer = doer_of(monster);
    announce(play, monster, aim, spell->says, '.');
    if (!point_equal(monster->at, aim.at))
        cue(play, (Cue){CUE_BOLT, monster->at, aim.at, 0, monster->kind->color});
    effects_apply(play, spell->effects, &doer, aim);
    return attack_time(play, monster);
}

int32_t monster_cast(Play *play, Actor *monster, int32_t spell, Aim aim)
{
    const Spell *const chosen = &monster->kind->spells.at[spell];
    const Bonus bonus = world_bonus(&play->world, monster);
    monster->spell_ready_ms =
        play->world.now_ms + (GameMs)talent_cooldown(chosen->cooldown, &bonus, false) * TURN_MS;
    aim = chosen->at == SPELL_AT_SELF ? aim_at(monster) : aim;
    if (!*chosen->warns)
        return loose_spell(play, monster, chosen, aim);
    announce(play, monster, aim, chosen->warns, '!');
    return wind_up(play, monster, spell, aim.at);
}

/* It falls on the cell that was marked, whoever is there now. */
int32_t monster_finish_wind_up(Play *play, Actor *monster)
{
    const Aim aim = aim_at_cell(play, monster->blow_at);
    monster->winding_up = false;
    if (monster->warned_spell != NO_SPELL)
        return actor_has(monster, CONDITION_SILENCED)
                   ? attack_time(play, monster)
                   : loose_spell(play, monster, &monster->kind->spells.at[monster->warned_spell],
                                 aim);
    if (aim.target && aim.target != monster)
        return land_blow(play, monster, aim.target);
    tell_of(play, monster, TONE_PLAIN, "", "strikes empty ground");
    return attack_time(play, monster);
}

/* The spell was chosen from a snapshot, so whether it still fits is checked again. */
int32_t monster_try_spell(Play *play, Actor *monster, const Bearing *bearing)
{
    const int32_t index = (uint8_t)monster->orders.spell;
    const Spell *const spell = &monster->kind->spells.at[index];
    Actor *const target = spell->at == SPELL_AT_WOUNDED
                              ? world_find(&play->world, monster->orders.patient)
                              : bearing->foe;
    monster->orders.spell = NO_SPELL;
    if (!target || play->world.now_ms < monster->spell_ready_ms ||
        actor_has(monster, CONDITION_SILENCED) || !actor_sees(play, monster, target) ||
        !point_within(monster->at, target->at, spell->range))
        return 0;
    return monster_cast(play, monster, index, aim_at(target));
}

/* Only its own side is spared, so it may well hit somebody else. */
int32_t monster_try_shot(Play *play, Actor *monster, const Bearing *bearing)
{
    const MonsterKind *const kind = monster->kind;
    if (!bearing->sees || play->world.now_ms < monster->reloaded_ms ||
        !point_within(monster->at, bearing->foe->at, kind->range) ||
        !missile_send(play, shot_of_monster(monster), monster->at, bearing->foe->at, kind->range))
        return 0;
    monster->reloaded_ms = play->world.now_ms + time_for(play, monster, kind->reload_ms);
    return attack_time(play, monster);
}
