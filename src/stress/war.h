/* A war between two of the game's own factions, on open ground. This places the armies, replaces
 * their dead and tells them where the enemy is; the rules and the minds do the rest. */
#ifndef STRESS_WAR_H
#define STRESS_WAR_H

#include "stress/harness.h"

/* Where an enemy was when the scouts last passed it. */
typedef struct {
    ActorId who; /* none if nobody was seen */
    Point at;
} Sighting;

/* The field is divided into square sectors, and each array here has a place for each. */
typedef struct {
    Side side;
    int32_t strength;  /* that it is kept at */
    int64_t recruits;  /* so far, the first ranks included */
    Sighting *seen;    /* one of its own in that sector, in this round */
    Sighting *targets; /* the enemy nearest to that sector, in the last round */
    ActorId newest_enemy;
} Army;

typedef struct {
    Army armies[ARMY_COUNT];
    Level *level;
    Rect sectors;
    GameMs scouted_ms;
} War;

/* war_armies.c */
/* Picks one of the faction's kinds that can march, by how often it is met. */
const MonsterKind *war_draw_kind(const Catalog *catalog, const Faction *faction, Rng *rng);

/* war_ground.c */
/* The size of a field for that many, its walls included. */
Rect war_field_for(int32_t monsters);
/* How far the cell is within the first army's homeland, or if negative the second's, up to 100. */
int32_t war_homeland(uint64_t seed, Rect field, Point at);

/* war.c */
/* Begins a game in which each frame also tends the war. Returns false, and begins none, if the
 * catalog has no two factions to fight it. */
bool war_begin(War *war, Harness *harness, int32_t monsters);
/* The game goes on without reinforcements. */
void war_end(War *war, Harness *harness);

/* phase_war.c */
/* Adds the checks of a war that has been fought, with these counts since warm-up. */
void phase_war_check(const War *war, const WarCounts *counts, GameMs duration_ms,
                     PhaseResult *result);

#endif
