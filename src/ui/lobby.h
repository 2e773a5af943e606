/* What the title screen offers. Its maker owns the lists. */
#ifndef UI_LOBBY_H
#define UI_LOBBY_H

#include "base/mem.h"
#include "player/summary.h"

enum { LOBBY_HEROES_MAX = 64, LOBBY_ENTRIES_MAX = 200 };

typedef struct {
    Phrase label, note;
    Phrase lines[4]; /* of a score */
    char file[256];  /* of a recording: its name in its folder */
} LobbyEntry;

typedef VEC_OF(LobbyEntry) LobbyEntries;

typedef struct {
    const Catalog *catalog;
    char heroes[LOBBY_HEROES_MAX][HERO_NAME_SIZE]; /* the living, last played first */
    int32_t hero_count;
    LobbyEntries scores, recordings;
} Lobby;

#endif
