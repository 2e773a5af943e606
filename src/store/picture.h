/* Archives a View, in parts that change at different rates. Private to store/. */
#ifndef STORE_PICTURE_H
#define STORE_PICTURE_H

#include "player/view.h"

typedef enum {
    PICTURE_FLOOR,
    PICTURE_KIT,
    PICTURE_SUMMARY,
    PICTURE_SCENE,
    PICTURE_PARTS
} PicturePart;

/* `chart` and `summary` are what the view points at. The chart must be loaded already. */
void picture_archive(Archive *archive, PicturePart part, View *view, Chart *chart,
                     Summary *summary);
/* Writes the cells whose terrain differs from `last`, which is brought up to date. Returns whether
 * there were any. */
bool picture_put_tiles(Archive *archive, const Catalog *catalog, const Chart *chart, uint8_t *last);
void picture_get_tiles(Archive *archive, const Catalog *catalog, Chart *chart);
/* Saves the cues from number `from` on. Loading adds them to the log. */
void picture_archive_cues(Archive *archive, const View *view, CueLog *cues, int64_t from);
/* Whether parts that were loaded at different times fit together well enough to be drawn. */
bool picture_is_coherent(const View *view);

#endif
