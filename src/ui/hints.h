/* Hints, each shown once, when its subject first comes up. Main thread only. */
#ifndef UI_HINTS_H
#define UI_HINTS_H

#include "player/view.h"

/* All zeroes is a player who has seen none. */
typedef struct {
    uint64_t seen;
    const char *shown; /* for pen_prose(), or NULL */
    int32_t keys_left; /* before the next may come */
} Hints;

/* Shows the first that is called for and unseen, unless one is showing. */
void hints_observe(Hints *hints, const View *view);
void hints_count_key(Hints *hints);
/* NULL past the last. */
const char *hints_text(int32_t index);

/* Those seen, by name, to keep between games. Unknown names are passed over. */
Error hints_seen_text(uint64_t seen);
uint64_t hints_parse_seen(const char *text);

#endif
