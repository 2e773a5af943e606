/* What the title screen offers. Its maker owns the lists. */
#ifndef UI_TITLE_LISTS_H
#define UI_TITLE_LISTS_H

#include "base/mem.h"
#include "player/summary.h"

enum { TITLE_HEROES_MAX = 64, TITLE_ENTRIES_MAX = 200 };

typedef struct {
    Phrase label, note;
    Phrase lines[4]; /* of a score */
    char file[256];  /* of a recording: its name in its folder */
} TitleEntry;

typedef VEC_OF(TitleEntry) TitleEntries;

typedef struct {
    const Catalog *catalog;
    char heroes[TITLE_HEROES_MAX][HERO_NAME_SIZE]; /* the living, last played first */
    int32_t hero_count;
    TitleEntries scores, recordings;
} TitleLists;

#endif
