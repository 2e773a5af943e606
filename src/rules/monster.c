/* A monster's action: its reflexes, which are the same at every iq, and then its orders. */
#include "rules/act.h"

/* What a monster can tell about its foe at this moment. */
typedef struct {
    Actor *foe; /* its target, if that is still an enemy; may be NULL */
    bool sees;
    Actor *in_reach; /* an enemy that it could strike, its target for choice; may be NULL */
} Bearing;

/* Returns the turns that have passed since its last action. */
static int32_t catch_up(Play *play, Actor *monster)
{
    int32_t turns = 0;
    for (; monster->upkeep_ms <= play->world.now_ms && is_alive(monster); turns++) {
        monster->upkeep_ms += TURN_MS;
        statuses_tick(play, monster);
        if (is_alive(monster))
            ground_stay(play, monster);
    }
    if (monster->kind->aura && turns > 0 && is_alive(monster) && !monster->asleep &&
        !actor_has(monster, CONDITION_SILENCED | CONDITION_STUNNED))
        aura_shine(play, monster, true);
    return turns;
}

static bool would_fight(const Play *play, const Actor *monster, const Actor *other)
{
    if (!other || (actor_is_hero(other) && play->world.hero.ignored))
        return false;
    return other->id.value == monster->quarry.value || are_enemies(play, monster, other);
}

static Actor *enemy_in_reach(Play *play, const Actor *monster, Actor *foe)
{
    const Level *const level = play->world.level;
    Actor *const hero = hero_of(play);
    if (foe && grid_in_reach(&level->grid, monster->at, foe->at))
        return foe;
    /* The unseen are safe from one that does not know they are there. */
    if (grid_in_reach(&level->grid, monster->at, hero->at) && would_fight(play, monster, hero) &&
        !(monster->orders.intent == INTENT_IDLE && actor_is_concealed(hero)))
        return hero;
    const bool at_war = (level->enmity.hates[monster->side] & level->sides_met) != 0;
    for (Dir dir = DIR_N; dir < DIR_NONE && at_war; dir++) {
        Actor *const other = level_occupant(level, point_step(monster->at, dir));
        if (other != hero && would_fight(play, monster, other) &&
            grid_in_reach(&level->grid, monster->at, other->at))
            return other;
    }
    return NULL;
}

static Bearing take_bearing(Play *play, Actor *monster, int32_t turns)
{
    Actor *const hero = hero_of(play);
    const bool sees_hero = actor_sees(play, monster, hero) && would_fight(play, monster, hero);
    Actor *foe =
        monster->orders.target.value ? world_find(&play->world, monster->orders.target) : NULL;
    foe = would_fight(play, monster, foe) ? foe : NULL;
    if (sees_hero)
        senses_add(&monster->senses,
                   (Percept){hero->id, hero->at, .kind = PERCEPT_SAW, .turns = turns});
    return (Bearing){foe, foe == hero ? sees_hero : foe && actor_sees(play, monster, foe),
                     enemy_in_reach(play, monster, foe)};
}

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

static int32_t melee(Play *play, Actor *monster, Actor *foe)
{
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
static int32_t finish_wind_up(Play *play, Actor *monster)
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

/* The spell was chosen from a snapshot, so whether it still fits is checked again. Returns 0 if
 * it does not. */
static int32_t try_spell(Play *play, Actor *monster, const Bearing *bearing)
{
    const int32_t index = monster->orders.spell;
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
static int32_t try_shot(Play *play, Actor *monster, const Bearing *bearing)
{
    const MonsterKind *const kind = monster->kind;
    if (!bearing->sees || play->world.now_ms < monster->reloaded_ms ||
        !point_within(monster->at, bearing->foe->at, kind->range) ||
        !missile_send(play, shot_of_monster(monster), monster->at, bearing->foe->at, kind->range))
        return 0;
    monster->reloaded_ms = play->world.now_ms + time_for(play, monster, kind->reload_ms);
    return attack_time(play, monster);
}

static int32_t call_for_help(Play *play, Actor *monster)
{
    const bool after_hero = monster->memory.foe.value == hero_of(play)->id.value;
    monster->orders.shouts = false;
    if (hero_sees(play, monster))
        tell(play, TONE_WARNING, "The %s calls for help.", monster->kind->name);
    else if (point_within(monster->at, hero_of(play)->at, monster->kind->shouts))
        tell(play, TONE_PLAIN, "You hear a call for help.");
    shout(play, monster, after_hero ? monster->memory.goal : monster->at, monster->kind->shouts);
    return 0; /* it can shout as it goes */
}

/* A way round is worth keeping to only while it still ends beside the foe. */
static bool is_manoeuvring(const Play *play, const Actor *monster, const Bearing *bearing)
{
    const Path *const path = &monster->orders.path;
    const Tactic tactic = (Tactic)monster->orders.tactic;
    if (tactic == TACTIC_SURROUND || tactic == TACTIC_FLANK)
        return path->length == PATH_STEPS_MAX ||
               (path->length > 0 && grid_in_reach(&play->world.level->grid,
                                                  path_cell(path, path->length), bearing->foe->at));
    return tactic == TACTIC_WAIT || tactic == TACTIC_HEAD_OFF || tactic == TACTIC_FETCH ||
           tactic == TACTIC_TEND;
}

/* Following a stale path in plain view would let a sidestepping foe dodge for ever. */
static Dir close_in(const Play *play, Actor *monster, const Bearing *bearing)
{
    const Dir planned = steer_along_path(play, monster);
    if (!can_head_straight(play, monster, bearing->foe->at))
        return planned;
    return steer_toward(play, monster, bearing->foe->at);
}

static Dir choose_step(const Play *play, Actor *monster, const Bearing *bearing)
{
    const MonsterKind *const kind = monster->kind;
    const Intent intent = monster->orders.intent;
    if (!bearing->sees || monster->orders.tactic == TACTIC_RETREAT ||
        is_manoeuvring(play, monster, bearing))
        return steer_along_path(play, monster);
    const Point foe_at = bearing->foe->at;
    if (intent == INTENT_FLEE ||
        (intent == INTENT_KITE && point_steps(monster->at, foe_at) < kind->keeps_range))
        return steer_away(play, monster, foe_at);
    const bool in_range =
        point_within(monster->at, foe_at, max_i32(kind->range, kind->keeps_range + 1));
    return intent == INTENT_KITE && in_range ? DIR_NONE : close_in(play, monster, bearing);
}

/* Beside a waypoint will do, if somebody is standing on it. */
static void mind_patrol(Play *play, Actor *monster)
{
    const Level *const level = play->world.level;
    const Point waypoint = level_waypoint(level, monster);
    const int32_t near = level_is_free(level, waypoint, actor_ways(monster)) ? 0 : 1;
    if (point_steps(monster->at, waypoint) <= near && level_pass_waypoint(level, monster))
        react(play, monster, TRIGGER_REACHED_WAYPOINT, NULL);
}

static int32_t walk(Play *play, Actor *monster, const Bearing *bearing)
{
    const bool patrols = monster->route && monster->orders.tactic == TACTIC_PATROL;
    const int32_t pace = patrols && monster->role ? monster->role->patrol_pace : 100;
    const int32_t usual_ms = max_i32(monster->kind->move_ms * pace / 100, FASTEST_ACTION_MS);
    const Dir dir =
        actor_has(monster, CONDITION_ROOTED) ? DIR_NONE : choose_step(play, monster, bearing);
    const bool held_up = dir == DIR_NONE && monster->orders.path.length > 0;
    monster->blocked = (uint8_t)(held_up ? min_i32(monster->blocked + 1, UINT8_MAX) : 0);
    if (dir == DIR_NONE && bearing->in_reach) /* cornered */
        return melee(play, monster, bearing->in_reach);
    const int32_t took =
        dir == DIR_NONE
            ? time_for(play, monster, usual_ms)
            : take_step(play, monster, stray(play, monster, dir, monster->kind->erratic), usual_ms);
    if (patrols && is_alive(monster))
        mind_patrol(play, monster);
    return took;
}

/* Returns 0 if it is not in fire, gas or worse, or can do nothing about it. */
static int32_t leave_hazard(Play *play, Actor *monster)
{
    if (grid_has(&play->world.level->grid, monster->at, actor_ways(monster)) ||
        actor_has(monster, CONDITION_ROOTED))
        return 0;
    const Dir dir = steer_to_safety(play, monster);
    return dir == DIR_NONE ? 0 : take_step(play, monster, dir, monster->kind->move_ms);
}

/* Returns the time that the action takes. */
static int32_t act(Play *play, Actor *monster, const Bearing *bearing)
{
    const Intent intent = monster->orders.intent;
    if (monster->winding_up)
        return finish_wind_up(play, monster);
    int32_t took = leave_hazard(play, monster);
    if (!took && monster->orders.shouts)
        took = call_for_help(play, monster);
    if (!took && monster->orders.spell != NO_SPELL)
        took = try_spell(play, monster, bearing);
    if (!took && bearing->in_reach && intent != INTENT_FLEE)
        took = melee(play, monster, bearing->in_reach);
    if (!took && monster->kind->range && (intent == INTENT_ENGAGE || intent == INTENT_KITE))
        took = try_shot(play, monster, bearing);
    return took ? took : walk(play, monster, bearing);
}

/* It shows itself a turn before it strikes. */
static void spring_ambush(Play *play, Actor *monster)
{
    monster->lurking = monster->asleep = false;
    tell_of(play, monster, TONE_WARNING, "", "springs from hiding");
}

void rules_monster_act(Play *play, Actor *monster)
{
    const int32_t turns = catch_up(play, monster);
    if (!is_alive(monster))
        return;
    const Bearing bearing = take_bearing(play, monster, turns);
    int32_t took = TURN_MS;
    if (monster->lurking && bearing.in_reach)
        spring_ambush(play, monster);
    else if (!monster->asleep && !monster->lurking && !actor_has(monster, CONDITION_STUNNED))
        took = act(play, monster, &bearing);
    if (is_alive(monster))
        level_book(play->world.level, monster,
                   max_i64(play->world.now_ms + took, monster->ready_ms));
}
