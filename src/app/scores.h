/* A score as a line of text, for the command and the title screen alike. */
#ifndef APP_SCORES_H
#define APP_SCORES_H

#include "store/scores.h"

Problem score_line(const Score *score, int32_t rank);

#endif
