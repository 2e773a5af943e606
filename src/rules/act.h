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
} Doer;

/* Where something is directed. */
typedef struct {
    Actor *target; /* may be NULL, or have just died */
    Point at;
} Aim;

static inline Actor *hero_of(Play *play)
{
    return &play->world.hero.body;
}

static inline bool is_alive(const Actor *actor)
{
    return actor->hp > 0;
}

static inline Doer doer_of(Actor *actor)
{
    return (Doer){actor, actor->at, actor->side, NULL, actor->kind};
}

static inline Doer doer_named(const char *name, Point at)
{
    return (Doer){NULL, at, SIDE_NOBODY, name, NULL};
}

static inline Point doer_at(const Doer *doer)
{
    return doer->actor ? doer->actor->at : doer->at;
}

static inline Aim aim_at(Actor *target)
{
    return (Aim){target, target->at};
}

static inline Aim aim_at_cell(const Play *play, Point at)
{
    return (Aim){level_occupant(play->world.level, at), at};
}

static inline bool are_enemies(const Play *play, const Actor *a, const Actor *b)
{
    return a != b && enmity_between(&play->world.level->enmity, a->side, b->side);
}

static inline Rect area_around(const Play *play, Point centre, int32_t radius)
{
    return grid_around(&play->world.level->grid, centre, radius);
}

/* How long an action that usually takes `usual_ms` takes it now. */
static inline int32_t time_for(const Play *play, const Actor *actor, int32_t usual_ms)
{
    if (actor->kind && actor->statuses.count == 0)
        return usual_ms;
    const Bonus bonus = world_bonus(&play->world, actor);
    return bonus_pace(&bonus, usual_ms);
}

/* When one who has just spent `took_ms` is ready again, counting any stagger met on the way. */
static inline GameMs ready_after(const Play *play, const Actor *actor, int32_t took_ms)
{
    const GameMs now_ms = play->world.now_ms;
    return min_i64(max_i64(actor->ready_ms, now_ms) + took_ms, now_ms + SLOWEST_ACTION_MS);
}

static inline int32_t turn_time(Play *play)
{
    return time_for(play, hero_of(play), TURN_MS);
}

/* tell.c */
PRINTF_LIKE(3, 4) void tell(Play *play, Tone tone, const char *format, ...);
/* Tells the player why a command cannot be carried out. Returns 0, the time that it took. */
PRINTF_LIKE(2, 3) int32_t refuse(Play *play, const char *format, ...);
/* "You are poisoned." or "The goblin is poisoned.", if the hero can see it. */
void tell_of(Play *play, const Actor *actor, Tone hero_tone, const char *of_hero,
             const char *of_monster);
/* "you", "the goblin", or "something" if it is unseen. */
Phrase the(const Play *play, const Actor *actor);
/* Shows it, if the hero can see either end. */
void cue(Play *play, Cue shown);
void note_moment(Play *play, Phrase what);
void end_run(Play *play, Outcome outcome, Phrase cause);

/* look.c */
bool hero_sees(const Play *play, const Actor *actor);
bool hero_sees_cell(const Play *play, Point at);
bool actor_sees(const Play *play, const Actor *viewer, const Actor *other);
/* Works out the field of view afresh. */
void hero_look_about(Play *play);

/* charting.c */
/* Has the hero look again at the end of the step, if that cell could be in sight. */
void note_change(Play *play, Point at);
void chart_whole_level(Play *play);

/* guise.c */
void guises_deal(Play *play);
/* The item as the hero knows it. */
Item seeming(const Play *play, const Item *item);
Phrase seeming_name(const Play *play, const Item *item);
/* Returns whether that was news. */
bool identify(Play *play, const ItemKind *kind);

/* move.c */
/* Puts it down on a free cell, where the ground and any trap then act on it. */
void place(Play *play, Actor *actor, Point to);
void swap_places(Play *play, Actor *a, Actor *b);
void change_terrain(Play *play, Point at, const TerrainKind *terrain);
/* By choice. */
bool can_step(const Play *play, const Actor *actor, Dir dir);
/* Whether its body could be there, however unwisely. Says nothing of who is there now. */
bool can_be_put(const Play *play, const Actor *actor, Point at);
bool can_blunder(const Play *play, const Actor *actor, Dir dir);
/* Steps, or opens the door that is in the way. Returns how long that took. */
int32_t take_step(Play *play, Actor *actor, Dir dir, int32_t usual_ms);
/* With a chance in percent, turns a step aside to anywhere that it can go. */
Dir stray(Play *play, const Actor *actor, Dir dir, int32_t percent);

/* mainland.c */
/* Reaches all of it, wading included. Valid until the level's search is next used. */
const Search *survey_mainland(Play *play);
/* The nearest dry cell of it, with nobody there if `vacant`. Returns whether there is any. */
bool find_near_shore(Play *play, Point near, bool vacant, Point *found);
/* A free cell from which the stairs can be reached, at least `steps` from `away` if one is found.
 * Returns whether there is any. */
bool find_far_spot(Play *play, Ways ways, Point away, int32_t steps, Point *found);

/* ground.c */
bool has_depth_below(const Play *play);
void fall(Play *play, Actor *actor);
void ground_enter(Play *play, Actor *actor, bool by_choice);
/* Its turn of standing where it is. */
void ground_stay(Play *play, Actor *actor);

/* trap.c */
/* Sets off any that is under it, if that would catch it. */
void spring_trap(Play *play, Actor *actor, bool by_choice);
void notice_traps(Play *play);

/* noise.c */
void make_noise(Play *play, NoiseKind kind, Point at, int32_t loudness, Side side);
void shout(Play *play, Actor *crier, Point about, int32_t loudness);
void make_door_noise(Play *play, const Actor *opener, Point at);
void make_fight_noise(Play *play, const Doer *attacker, Point at);
void make_footfall(Play *play, const Actor *actor, const TerrainKind *terrain);

/* cloud.c */
void cloud_release(Play *play, Cloud cloud);
/* Sets light to a cell, if anything there will burn. */
void ignite(Play *play, Point at);
void clouds_tick(Play *play);

/* steer.c: the path to follow once the plan is adopted. */
Path steer_choose_path(const Actor *monster, const Plan *plan);
/* Whether always taking the step nearest the target would bring it within reach. */
bool can_head_straight(const Play *play, const Actor *monster, Point target);
/* Each returns a step that can be taken now, or DIR_NONE. */
Dir steer_along_path(const Play *play, Actor *monster);
Dir steer_toward(const Play *play, const Actor *monster, Point target);
Dir steer_away(const Play *play, Actor *monster, Point foe);
/* For one that stands in fire, gas or worse. */
Dir steer_to_safety(const Play *play, const Actor *monster);

/* combat.c */
typedef struct {
    Fighter fighter;
    const char *verb;
    Effects effects;
    int32_t ambush;  /* multiplies damage to the unaware */
    int32_t percent; /* of the usual damage */
    bool cannot_miss, is_shot;
} Attack;

bool is_unaware(const Actor *actor);
/* Its ordinary blow. */
Attack blow_of(const Play *play, const Actor *actor);
/* Returns whether it hit. */
bool strike(Play *play, const Doer *attacker, Actor *defender, const Attack *attack);
/* Lets it know that it is under attack, and by whom. */
void provoke(Play *play, Actor *victim, const Doer *doer);
void wound(Play *play, Actor *victim, int32_t damage, const Doer *doer);
void heal(Actor *actor, int32_t amount);

/* death.c: its health is already zero. */
void die(Play *play, Actor *victim, const Doer *killer);

/* missile.c */
/* Of a monster's own shot. */
Missile shot_of_monster(Actor *monster);
/* `means` is the bow, or the missile that is thrown, or NULL. */
Missile shot_of_hero(Play *play, const Item *means);
/* Returns false, and does nothing, if the air is full. */
bool missile_send(Play *play, Missile missile, Point from, Point target, int32_t steps);
/* Drops all that is in flight, as when the hero leaves. */
void missiles_ground(Play *play);

/* effects.c */
void effects_apply(Play *play, Effects effects, const Doer *doer, Aim aim);

/* react.c: runs its rules for an event. Returns false if one of them stands instead of what it
 * would do by nature. `other` may be NULL. */
bool react(Play *play, Actor *actor, Trigger trigger, Actor *other);

/* monster_fight.c */
/* Casts, or begins to if the spell gives warning. Returns how long that takes. */
int32_t monster_cast(Play *play, Actor *monster, int32_t spell, Aim aim);

/* adopt.c */
void monster_wake(Play *play, Actor *monster, Actor *cause);

/* status.c */
void status_give(Play *play, Actor *actor, const StatusKind *kind, int32_t turns);
void status_end(Play *play, Actor *actor, int32_t index);
/* Ends those that end in one of these ways: ENDS_WHEN_HURT and the like. */
void statuses_break(Play *play, Actor *actor, uint32_t ends);
void statuses_tick(Play *play, Actor *actor);
/* Gives a leader's aura to the allies that it sees, or takes it back. */
void aura_shine(Play *play, const Actor *leader, bool shines);

/* Commands. Each returns the time that it took, or FREE_ACTION, or 0 if it was refused. */
/* stride.c */
int32_t command_move(Play *play, const Command *command);
/* pack.c */
int32_t command_pick_up(Play *play, const Command *command);
int32_t command_drop(Play *play, const Command *command);
void drop_at(Play *play, FloorItem lying);
/* What walking onto a cell picks up, and mentions. */
void gather_underfoot(Play *play);
/* NULL, after saying so, if the command names an empty slot. */
const Item *chosen_item(Play *play, const Command *command);
/* Takes from the pack, giving a part of a stack an id of its own. */
Item take_from_pack(Play *play, int32_t slot, int32_t count);
/* use.c */
int32_t command_use(Play *play, const Command *command);
int32_t command_throw(Play *play, const Command *command);
int32_t command_enchant(Play *play, const Command *command);
/* talents.c */
void gain_experience(Play *play, int32_t amount);
int32_t command_ability(Play *play, const Command *command);
int32_t command_perk(Play *play, const Command *command);
/* Says why not, if a wand or ability cannot be aimed there. */
bool can_aim(Play *play, Point target, int32_t range);
/* wizard.c */
int32_t command_wizard(Play *play, const Command *command);

#endif
