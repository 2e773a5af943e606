/* Fills the title screen's lists from the player's folders. Main thread only. */
#ifndef APP_LOBBY_H
#define APP_LOBBY_H

#include "store/home.h"
#include "ui/lobby.h"

/* What cannot be read is left out. */
/* What cannot be read is added to `notice`. */
Lobby lobby_read(const Home *home, const Catalog *catalog, Problem *notice);
void lobby_free(Lobby *lobby);

#endif
