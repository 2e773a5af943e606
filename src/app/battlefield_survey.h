/* Keeps a Battlefield up to date from the game in which a war is being fought. */
#ifndef APP_BATTLEFIELD_SURVEY_H
#define APP_BATTLEFIELD_SURVEY_H

#include "stress/stress.h"
#include "ui/battlefield.h"

/* The running totals from which rates are worked out. */
typedef struct {
    GameMs at_ms;
    int64_t moves, strikes, shots, deaths;
} BattleTotals;

/* All zeroes is a new one. The caller frees `field.patches.at`. */
typedef struct {
    Battlefield field;
    int32_t turn;
    BattleTotals totals; /* when the rates were last worked out */
} BattlefieldSurvey;

/* Call it once a frame. It counts only some rows of patches each time, so that a frame costs little
 * and changes little of the screen; or all of them, if `size` has changed or the game is new. */
void battlefield_survey_update(BattlefieldSurvey *survey, const Game *game, Point size);

#endif
