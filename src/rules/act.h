/* What the rules share among themselves. Private to rules/. */
#ifndef RULES_ACT_H
#define RULES_ACT_H

#include "rules/rules.h"

static inline Actor *hero_of(Play *play)
{
    return &play->world.hero.body;
}

static inline bool is_alive(const Actor *actor)
{
    return actor->hp > 0;
}

/* How long an ordinary action takes the hero now. */
static inline int32_t turn_time(Play *play)
{
    return statuses_pace(&hero_of(play)->statuses, TURN_MS);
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
void note_moment(Play *play, Phrase what);
void end_run(Play *play, Outcome outcome, Phrase cause);

/* look.c */
bool hero_sees(const Play *play, const Actor *actor);
bool monster_sees(const Play *play, const Actor *monster, const Actor *other);
void chart_whole_level(Play *play);

/* move.c */
void place(Play *play, Actor *actor, Point to);
void change_terrain(Play *play, Point at, const TerrainKind *terrain);
bool can_step(const Play *play, const Actor *actor, Dir dir);
/* Steps, or opens the door that is in the way. can_step() must hold. */
void take_step(Play *play, Actor *actor, Dir dir);
/* With a chance in percent, turns a step aside to anywhere that it can go. */
Dir stray(Play *play, const Actor *actor, Dir dir, int32_t percent);
void drop_at(Play *play, FloorItem lying);

/* steer.c: the path to follow once the plan is adopted. */
Path steer_choose_path(const Actor *monster, const Plan *plan);
/* Whether always taking the step nearest the target would bring it within reach. */
bool can_head_straight(const Play *play, const Actor *monster, Point target);
/* Each returns a step that can be taken now, or DIR_NONE. */
Dir steer_along_path(const Play *play, Actor *monster);
Dir steer_toward(const Play *play, const Actor *monster, Point target);
Dir steer_away(const Play *play, Actor *monster, Point foe);

/* combat.c */
typedef struct {
    Fighter fighter;
    const char *verb;
    Effects effects;
    int32_t ambush; /* multiplies damage to the unaware */
    bool cannot_miss;
} Attack;

Fighter fighter_of(const Play *play, const Actor *actor);
/* Returns whether it hit. */
bool strike(Play *play, Actor *attacker, Actor *defender, const Attack *attack);
/* `source` may be NULL, and `cause` is then what a death is put down to. */
void wound(Play *play, Actor *victim, int32_t damage, const Actor *source, const char *cause);
void heal(Actor *actor, int32_t amount);
/* Follows a missile until something stops it. Returns whom it meets, and sets where it ends. */
Actor *missile_fly(const Play *play, const Actor *shooter, Point target, int32_t range, Point *end);

/* effect.c */
void effects_apply(Play *play, Effects effects, Actor *source, Actor *target);

/* upkeep.c */
void status_give(Play *play, Actor *actor, const StatusKind *kind, int32_t turns);
void status_end(Play *play, Actor *actor, int32_t index);
void statuses_tick(Play *play, Actor *actor);
void gain_experience(Play *play, int32_t amount);

/* pack.c: commands on items. Each returns the time that it took. */
int32_t command_pick_up(Play *play, const Command *command);
int32_t command_drop(Play *play, const Command *command);
int32_t command_use(Play *play, const Command *command);
int32_t command_throw(Play *play, const Command *command);
/* What walking onto a cell picks up, and mentions. */
void gather_underfoot(Play *play);

#endif
