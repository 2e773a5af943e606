/* What the rules share among themselves. Private to rules/. */
#ifndef RULES_ACT_H
#define RULES_ACT_H

#include "rules/rules.h"

enum { FREE_ACTION = -1 }; /* what a command returns if it was carried out in no time */

/* Who or what does something. */
typedef struct {
    Actor *actor; /* NULL for a trap, a cloud, or one who is gone; it may have just died */
    Point at;     /* if there is no actor */
    Side side;
    const char *name;        /* what a death by it is put down to, if it is no monster */
    const MonsterKind *kind; /* if it is, or was, a monster */
} Cause;

/* Where something is directed. */
typedef struct {
    Actor *target; /* may be NULL, or have just died */
    Point at;
} Aim;

static inline Actor *hero_of(GameState *state)
{
    return &state->world.hero.body;
}

static inline bool is_alive(const Actor *actor)
{
    return actor->hp > 0;
}

static inline Cause cause_of(Actor *actor)
{
    return (Cause){actor, actor->at, actor->side, NULL, actor->kind};
}

static inline Cause cause_named(const char *name, Point at)
{
    return (Cause){NULL, at, SIDE_NOBODY, name, NULL};
}

static inline Point cause_at(const Cause *cause)
{
    return cause->actor ? cause->actor->at : cause->at;
}

static inline Aim aim_at(Actor *target)
{
    return (Aim){target, target->at};
}

static inline Aim aim_at_cell(const GameState *state, Point at)
{
    return (Aim){level_occupant(state->world.level, at), at};
}

static inline bool are_enemies(const GameState *state, const Actor *a, const Actor *b)
{
    return a != b && enmity_between(&state->world.level->enmity, a->side, b->side);
}

static inline Rect area_around(const GameState *state, Point centre, int32_t radius)
{
    return grid_around(&state->world.level->grid, centre, radius);
}

/* How long an action that usually takes `usual_ms` takes it now. */
static inline int32_t time_for(const GameState *state, const Actor *actor, int32_t usual_ms)
{
    if (actor->kind && actor->statuses.count == 0)
        return usual_ms;
    const Bonus bonus = world_bonus(&state->world, actor);
    return bonus_pace(&bonus, usual_ms);
}

/* When one who has just spent `took_ms` is ready again, counting any stagger met on the way. */
static inline GameMs ready_after(const GameState *state, const Actor *actor, int32_t took_ms)
{
    const GameMs now_ms = state->world.now_ms;
    return min_i64(max_i64(actor->ready_ms, now_ms) + took_ms, now_ms + SLOWEST_ACTION_MS);
}

static inline int32_t turn_time(GameState *state)
{
    return time_for(state, hero_of(state), TURN_MS);
}

/* message.c */
PRINTF_LIKE(3, 4) void message_add(GameState *state, Tone tone, const char *format, ...);
/* Tells the player why a command cannot be carried out. Returns 0, the time that it took. */
PRINTF_LIKE(2, 3) int32_t message_refuse(GameState *state, const char *format, ...);
/* "You are poisoned." or "The goblin is poisoned.", if the hero can see it. */
void message_about(GameState *state, const Actor *actor, Tone hero_tone, const char *of_hero,
                   const char *of_monster);
/* "you", "the goblin", or "something" if it is unseen. */
Phrase message_noun(const GameState *state, const Actor *actor);
/* Shows it, if the hero can see either end. */
void message_cue(GameState *state, Cue shown);
void message_note_moment(GameState *state, Phrase what);
void rules_end_run(GameState *state, Outcome outcome, Phrase cause);

/* hero_sight.c */
bool hero_sees(const GameState *state, const Actor *actor);
bool hero_sees_cell(const GameState *state, Point at);
bool rules_can_see(const GameState *state, const Actor *viewer, const Actor *other);
/* Works out the field of view afresh. */
void hero_look_about(GameState *state);

/* charting.c */
/* Has the hero look again at the end of the step, if that cell could be in sight. */
void hero_note_change(GameState *state, Point at);
void hero_reveal_level(GameState *state);

/* appearance.c */
void appearance_deal(GameState *state);
/* The item as the hero knows it. */
Item appearance_item(const GameState *state, const Item *item);
Phrase appearance_name(const GameState *state, const Item *item);
/* Returns whether that was news. */
bool appearance_identify(GameState *state, const ItemKind *kind);

/* move.c */
/* Puts it down on a free cell, where the ground and any trap then act on it. */
void move_place(GameState *state, Actor *actor, Point to);
void move_swap(GameState *state, Actor *a, Actor *b);
void ground_change_terrain(GameState *state, Point at, const TerrainKind *terrain);
/* By choice. */
bool move_can_step(const GameState *state, const Actor *actor, Dir dir);
/* Whether its body could be there, however unwisely. Says nothing of who is there now. */
bool move_can_occupy(const GameState *state, const Actor *actor, Point at);
bool move_can_blunder(const GameState *state, const Actor *actor, Dir dir);
/* Steps, or opens the door that is in the way. Returns how long that took. */
int32_t move_step(GameState *state, Actor *actor, Dir dir, int32_t usual_ms);
/* With a chance in percent, turns a step aside to anywhere that it can go. */
Dir move_stray(GameState *state, const Actor *actor, Dir dir, int32_t percent);

/* reachable.c */
/* Reaches all of it, wading included. Valid until the level's search is next used. */
const Search *reachable_flood(GameState *state);
/* The nearest dry cell of it, with nobody there if `vacant`. Returns whether there is any. */
bool reachable_near_shore(GameState *state, Point near, bool vacant, Point *found);
/* A free cell from which the stairs can be reached, at least `steps` from `away` if one is found.
 * Returns whether there is any. */
bool reachable_far_spot(GameState *state, Ways ways, Point away, int32_t steps, Point *found);

/* ground.c */
bool ground_has_depth_below(const GameState *state);
void ground_fall(GameState *state, Actor *actor);
void ground_enter(GameState *state, Actor *actor, bool by_choice);
/* Its turn of standing where it is. */
void ground_stay(GameState *state, Actor *actor);

/* trap.c */
/* Sets off any that is under it, if that would catch it. */
void trap_spring(GameState *state, Actor *actor, bool by_choice);
void trap_notice(GameState *state);

/* noise.c */
void noise_make(GameState *state, NoiseKind kind, Point at, int32_t loudness, Side side);
void noise_shout(GameState *state, Actor *crier, Point about, int32_t loudness);
void noise_door(GameState *state, const Actor *opener, Point at);
void noise_fight(GameState *state, const Cause *attacker, Point at);
void noise_footstep(GameState *state, const Actor *actor, const TerrainKind *terrain);

/* cloud.c */
void cloud_release(GameState *state, Cloud cloud);
/* Sets light to a cell, if anything there will burn. */
void cloud_ignite(GameState *state, Point at);
void cloud_tick_all(GameState *state);

/* steer.c: the path to follow once the plan is adopted. */
Path steer_choose_path(const Actor *monster, const Plan *plan);
/* Whether always taking the step nearest the target would bring it within reach. */
bool steer_can_head_straight(const GameState *state, const Actor *monster, Point target);
/* Each returns a step that can be taken now, or DIR_NONE. */
Dir steer_along_path(const GameState *state, Actor *monster);
Dir steer_toward(const GameState *state, const Actor *monster, Point target);
Dir steer_away(const GameState *state, Actor *monster, Point foe);
/* For one that stands in fire, gas or worse. */
Dir steer_to_safety(const GameState *state, const Actor *monster);

/* combat.c */
typedef struct {
    Fighter fighter;
    const char *verb;
    Effects effects;
    int32_t ambush;  /* multiplies damage to the unaware */
    int32_t percent; /* of the usual damage */
    bool cannot_miss, is_shot;
} Attack;

bool combat_is_unaware(const Actor *actor);
/* Its ordinary blow. */
Attack combat_blow_of(const GameState *state, const Actor *actor);
/* Returns whether it hit. */
bool combat_strike(GameState *state, const Cause *attacker, Actor *defender, const Attack *attack);
/* Lets it know that it is under attack, and by whom. */
void combat_provoke(GameState *state, Actor *victim, const Cause *cause);
void combat_wound(GameState *state, Actor *victim, int32_t damage, const Cause *cause);
void combat_heal(Actor *actor, int32_t amount);

/* death.c: its health is already zero. */
void death_resolve(GameState *state, Actor *victim, const Cause *killer);

/* missile.c */
/* Of a monster's own shot. */
Missile missile_of_monster(Actor *monster);
/* `means` is the bow, or the missile that is thrown, or NULL. */
Missile missile_of_hero(GameState *state, const Item *means);
/* Returns false, and does nothing, if the air is full. */
bool missile_send(GameState *state, Missile missile, Point from, Point target, int32_t steps);
/* Drops all that is in flight, as when the hero leaves. */
void missile_drop_all(GameState *state);

/* effect.c */
void effect_apply_all(GameState *state, Effects effects, const Cause *cause, Aim aim);

/* reaction.c: runs its rules for an event. Returns false if one of them stands instead of what it
 * would do by nature. `other` may be NULL. */
bool reaction_run(GameState *state, Actor *actor, Trigger trigger, Actor *other);

/* monster_fight.c */
/* Casts, or begins to if the spell gives warning. Returns how long that takes. */
int32_t monster_cast(GameState *state, Actor *monster, int32_t spell, Aim aim);

/* monster_plan.c */
void monster_wake(GameState *state, Actor *monster, Actor *cause);

/* status.c */
void status_give(GameState *state, Actor *actor, const StatusKind *kind, int32_t turns);
void status_end(GameState *state, Actor *actor, int32_t index);
/* Ends those that end in one of these ways: ENDS_WHEN_HURT and the like. */
void status_break(GameState *state, Actor *actor, uint32_t ends);
void status_tick(GameState *state, Actor *actor);
/* Gives a leader's aura to the allies that it sees, or takes it back. */
void status_spread_aura(GameState *state, const Actor *leader, bool shines);

/* Commands. Each returns the time that it took, or FREE_ACTION, or 0 if it was refused. */
typedef int32_t CommandHandler(GameState *state, const Command *command);
#define DECLARE_HANDLER(kind, number, verb, takes, flags, handler, help) CommandHandler handler;
COMMAND_LIST(DECLARE_HANDLER)
/* hero_pack.c */
void ground_drop(GameState *state, FloorItem lying);
/* What walking onto a cell picks up, and mentions. */
void hero_gather_underfoot(GameState *state);
/* NULL, after saying so, if the command names an empty slot. */
const Item *hero_chosen_item(GameState *state, const Command *command);
/* Takes from the pack, giving a part of a stack an id of its own. */
Item hero_take_from_pack(GameState *state, int32_t slot, int32_t count);
/* hero_talents.c */
void hero_gain_experience(GameState *state, int32_t amount);
/* Says why not, if a wand or ability cannot be aimed there. */
bool hero_can_aim(GameState *state, Point target, int32_t range);

#endif
