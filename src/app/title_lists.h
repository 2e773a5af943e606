/* Fills the title screen's lists from the player's folders. Main thread only. */
#ifndef APP_TITLE_LISTS_H
#define APP_TITLE_LISTS_H

#include "store/home.h"
#include "ui/ui.h"

/* What cannot be read is left out, and named in `notice`. */
TitleLists title_lists_read(const Home *home, const Catalog *catalog, Error *notice);
void title_lists_free(TitleLists *lists);

#endif
