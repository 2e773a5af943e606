/* Gives a game seeded random commands of every kind, and checks after each that the world is sound.
 * Setting UNDERBROOD_SOAK to a number has the tests that use it play that many times the seeds. */
#ifndef SUPPORT_MONKEY_H
#define SUPPORT_MONKEY_H

#include "support/scene.h"

typedef struct {
    int32_t depth; /* to start at */
    int32_t commands;
    int32_t reload_every; /* commands; 0 for never */
    int32_t newest;       /* it conjures only the last so many monsters and items; 0 for any */
} MonkeyPlan;

/* `newest` is as in a plan. */
Command monkey_command(Rng *rng, const World *world, const Hero *hero, int32_t newest);
/* Plays a generated dungeon, and returns the hash of the game at the end. */
uint64_t monkey_play(SceneSetup setup, MonkeyPlan plan);
int32_t monkey_seeds(int32_t usual);

#endif
