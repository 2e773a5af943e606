/* The whole field of a war, as a picture: it takes the place of the map and the sidebar. */
#ifndef UI_BATTLEFIELD_H
#define UI_BATTLEFIELD_H

#include "base/mem.h"

enum { BATTLE_ARMIES = 2, BATTLE_PATCHES_A_ROW = 2 /* a cell of the screen shows two, stacked */ };

/* What is in a block of the level's cells. */
typedef struct {
    int32_t cells;
    int32_t soldiers[BATTLE_ARMIES];
    int32_t wounded; /* of those, a moment ago */
} BattlePatch;

typedef struct {
    const char *name;
    int64_t fallen;
} BattleArmy;

/* Its maker owns the patches. */
typedef struct {
    BattleArmy armies[BATTLE_ARMIES];
    int32_t standing;
    int64_t moves, strikes, shots, deaths; /* a second */
    int32_t width, height;                 /* in patches; it is stretched to fit the screen */
    VEC_OF(BattlePatch) patches;           /* by row */
} Battlefield;

#endif
