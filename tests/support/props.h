/* Scenes for the tests of the rules, with ground, statuses and items of their own.
 *
 * Maps are as in scene.h, but `= ~ :` are a pool, magma and a pit, and `, " % _ | & $` are a
 * puddle, reeds, a snare, gloom, bars, a lock and an altar. `s` is a straw man, which has 100
 * health, starts asleep so that a first blow cannot miss, and never acts. */
#ifndef SUPPORT_PROPS_H
#define SUPPORT_PROPS_H

#include "support/scene.h"

#define NO_MOD "{}"

/* The mod is formatted as by printf. */
PRINTF_LIKE(2, 3) Scene props_open(const char *map, const char *mod, ...);
/* In which the brew and the rod both have these effects. */
Scene props_with_effects(const char *effects, const char *map);
void props_redraw(Scene *scene, const char *map);

/* Gives the hero a rod, and zaps it at a cell. */
void props_zap(Scene *scene, int32_t x, int32_t y);
/* Has the hero send effects at a cell in no time, even if a command to do so would be refused. */
void props_force(Scene *scene, Effects effects, Point target);
/* The same, with the rod's effects. */
void props_force_zap(Scene *scene, int32_t x, int32_t y);
/* Gives the hero an item, or the perk that teaches an ability, and returns the command for it. */
Command props_aimed(Scene *scene, CommandKind kind, const char *item, Point target);
Command props_ability(Scene *scene, const char *ability, Point target);
void props_identify_all(Scene *scene);
/* Leaves the hero knowing only what is in sight now. */
void props_forget_map(Scene *scene);
/* Who is there, or NULL. */
Actor *props_at(const Scene *scene, int32_t x, int32_t y);
/* Lets a monster know where the hero is. */
void props_alert(const Scene *scene, Actor *monster);
/* The turns left of a status; 0 without it. */
int32_t props_turns_of(const Actor *actor, const char *status);
/* The id of the cloud there, or "". */
const char *props_cloud(const Scene *scene, int32_t x, int32_t y);
/* Of the loudest of that kind that is in the air; 0 if there is none. */
int32_t props_loudness(const Scene *scene, NoiseKind kind);

static inline Command on_slot(CommandKind kind, int32_t slot)
{
    return (Command){.kind = kind, .slot = slot};
}

static inline Command on_index(CommandKind kind, int32_t index)
{
    return (Command){.kind = kind, .index = index};
}

#endif
