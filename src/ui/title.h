/* The title screen: continue a hero, or begin a new one. Main thread only. */
#ifndef UI_TITLE_H
#define UI_TITLE_H

#include "player/summary.h"
#include "ui/edit.h"

enum { TITLE_HEROES_MAX = 64, TITLE_SCORES_MAX = 15 };

typedef enum { TITLE_MENU, TITLE_ASKS_NAME, TITLE_ASKS_SEED, TITLE_SCORES } TitlePage;

/* The caller fills in the catalog, the heroes and the scores, and leaves the rest zero. */
typedef struct {
    const Catalog *catalog;
    char heroes[TITLE_HEROES_MAX][HERO_NAME_SIZE]; /* the living, last played first */
    int32_t hero_count;
    Phrase scores[TITLE_SCORES_MAX];
    int32_t score_count;
    Problem notice;

    TitlePage page;
    int32_t row;
    EditLine name, seed;
} Title;

typedef enum { TITLE_UNDECIDED, TITLE_QUIT, TITLE_CONTINUE, TITLE_BEGIN } TitleChoice;

/* With a choice to play, `name` holds the hero's, and `seed` a number or nothing. */
TitleChoice title_key(Title *title, Key key);
void title_draw(const Title *title, Canvas *canvas);

#endif
