/* A monster's action: its reflexes, which are the same at every iq, and then its orders. */
#include "rules/act.h"

/* What a monster can tell about its foe at this moment. */
typedef struct {
    Actor *foe;
    bool sees, in_reach;
} Bearing;

bool rules_adopt(Play *play, const Plan *plan)
{
    Actor *const monster = level_find(play->world.level, plan->id);
    if (!monster || monster->epoch != plan->epoch)
        return false;
    const bool was_asleep = monster->asleep;
    const Intent before = monster->orders.intent;
    const Path path = steer_choose_path(monster, plan);
    actor_adopt(monster, plan);
    monster->orders.path = path;
    const bool flees = monster->orders.intent == INTENT_FLEE && before != INTENT_FLEE;
    if ((flees || was_asleep != monster->asleep) && hero_sees(play, monster))
        tell(play, flees ? TONE_PLAIN : TONE_WARNING, "The %s %s.", monster->kind->name,
             flees ? "turns to flee" : "wakes");
    return true;
}

/* Returns the turns that have passed since its last action. */
static int32_t catch_up(Play *play, Actor *monster)
{
    int32_t turns = 0;
    for (; monster->upkeep_ms <= play->world.now_ms && is_alive(monster); turns++) {
        monster->upkeep_ms += TURN_MS;
        heal(monster, monster->kind->regeneration);
        statuses_tick(play, monster);
    }
    return turns;
}

static int32_t attack_time(const Actor *monster)
{
    return statuses_pace(&monster->statuses, monster->kind->attack_ms);
}

static int32_t land_blow(Play *play, Actor *monster, Actor *foe)
{
    const MonsterKind *const kind = monster->kind;
    strike(play, monster, foe,
           &(Attack){fighter_of(play, monster), kind->verb, kind->on_hit, 1, kind->winds_up});
    return attack_time(monster);
}

static int32_t finish_blow(Play *play, Actor *monster, const Bearing *bearing)
{
    monster->winding_up = false;
    if (bearing->in_reach && point_equal(bearing->foe->at, monster->blow_at))
        return land_blow(play, monster, bearing->foe);
    tell_of(play, monster, TONE_PLAIN, "", "strikes empty ground");
    return attack_time(monster);
}

static int32_t melee(Play *play, Actor *monster, Actor *foe)
{
    if (!monster->kind->winds_up)
        return land_blow(play, monster, foe);
    monster->winding_up = true;
    monster->blow_at = foe->at;
    tell(play, TONE_WARNING, "%s winds up a heavy blow!", the(play, monster).text);
    /* However slow the foe's last action was, it gets one more before the blow falls. */
    return (int32_t)max_i64(TURN_MS,
                            min_i64(foe->ready_ms + 1 - play->world.now_ms, SLOWEST_ACTION_MS));
}

static bool has_shot(const Play *play, const Actor *monster, const Bearing *bearing)
{
    Point end;
    return bearing->sees && monster->kind->range > 0 &&
           play->world.now_ms >= monster->reloaded_ms &&
           missile_fly(play, monster, bearing->foe->at, monster->kind->range, &end) == bearing->foe;
}

static int32_t shoot(Play *play, Actor *monster, Actor *foe)
{
    const MonsterKind *const kind = monster->kind;
    monster->reloaded_ms = play->world.now_ms + statuses_pace(&monster->statuses, kind->reload_ms);
    strike(play, monster, foe,
           &(Attack){fighter_of_monster(kind, &monster->statuses, true), kind->shot, kind->on_shot,
                     1, false});
    return attack_time(monster);
}

/* The spell was chosen from a snapshot, so whether it still fits is checked again. */
static bool cast(Play *play, Actor *monster, const Bearing *bearing)
{
    if (monster->orders.spell == NO_SPELL)
        return false;
    const Spell *const spell = &monster->kind->spells.at[monster->orders.spell];
    monster->orders.spell = NO_SPELL;
    if (!bearing->sees || play->world.now_ms < monster->spell_ready_ms ||
        !point_within(monster->at, bearing->foe->at, spell->range))
        return false;
    monster->spell_ready_ms = play->world.now_ms + (GameMs)spell->cooldown * TURN_MS;
    tell(play, TONE_WARNING, "%s %s.", the(play, monster).text, spell->says);
    effects_apply(play, spell->effects, monster, bearing->foe);
    return true;
}

/* Following a stale path in plain view would let a sidestepping foe dodge for ever. */
static Dir close_in(const Play *play, Actor *monster, const Bearing *bearing)
{
    const Dir planned = steer_along_path(play, monster);
    if (!bearing->sees || !can_head_straight(play, monster, bearing->foe->at))
        return planned;
    return steer_toward(play, monster, bearing->foe->at);
}

static Dir choose_step(const Play *play, Actor *monster, const Bearing *bearing)
{
    const Point foe_at = bearing->foe->at;
    const Intent intent = monster->orders.intent;
    if (intent == INTENT_IDLE || (!bearing->sees && intent != INTENT_ENGAGE))
        return steer_along_path(play, monster);
    if (intent == INTENT_FLEE ||
        (intent == INTENT_KITE && point_steps(monster->at, foe_at) < monster->kind->keeps_range))
        return steer_away(play, monster, foe_at);
    const bool in_range = bearing->sees && point_within(monster->at, foe_at, monster->kind->range);
    const bool reloading = play->world.now_ms < monster->reloaded_ms;
    return intent == INTENT_KITE && in_range && reloading ? DIR_NONE
                                                          : close_in(play, monster, bearing);
}

/* Returns the time that the action takes. */
static int32_t act(Play *play, Actor *monster, const Bearing *bearing)
{
    const Intent intent = monster->orders.intent;
    if (monster->winding_up)
        return finish_blow(play, monster, bearing);
    if (cast(play, monster, bearing))
        return attack_time(monster);
    if (bearing->in_reach && intent != INTENT_FLEE)
        return melee(play, monster, bearing->foe);
    if ((intent == INTENT_ENGAGE || intent == INTENT_KITE) && has_shot(play, monster, bearing))
        return shoot(play, monster, bearing->foe);
    const Dir dir = statuses_have(&monster->statuses, CONDITION_ROOTED)
                        ? DIR_NONE
                        : choose_step(play, monster, bearing);
    if (dir != DIR_NONE)
        take_step(play, monster, stray(play, monster, dir, monster->kind->erratic));
    else if (bearing->in_reach) /* cornered */
        return melee(play, monster, bearing->foe);
    return statuses_pace(&monster->statuses, monster->kind->move_ms);
}

void rules_monster_act(Play *play, Actor *monster)
{
    Actor *const hero = hero_of(play);
    const int32_t turns = catch_up(play, monster);
    if (!is_alive(monster))
        return;
    const Bearing bearing = {hero, monster_sees(play, monster, hero),
                             grid_in_reach(&play->world.level->grid, monster->at, hero->at)};
    if (bearing.sees)
        senses_add(&monster->senses,
                   (Percept){hero->id, hero->at, .kind = PERCEPT_SAW, .turns = turns});
    const int32_t took = monster->asleep ? TURN_MS : act(play, monster, &bearing);
    if (is_alive(monster))
        level_book(play->world.level, monster, play->world.now_ms + took);
}
