/* Archives a View, in parts that change at different rates. Private to store/. */
#ifndef STORE_VIEW_ARCHIVE_H
#define STORE_VIEW_ARCHIVE_H

#include "player/view.h"

typedef enum {
    VIEW_PART_FLOOR,
    VIEW_PART_HERO,
    VIEW_PART_SUMMARY,
    VIEW_PART_SCENE,
    VIEW_PART_STAINS, /* not in frames of version 1 */
    VIEW_PARTS
} ViewPart;

/* `known_map` and `summary` are what the view points at. The known map must be loaded already. */
void view_archive_part(Archive *archive, ViewPart part, View *view, KnownMap *known_map,
                       Summary *summary);
/* Writes the cells whose terrain differs from `last`, which is brought up to date. Returns whether
 * there were any. */
bool view_archive_put_tiles(Archive *archive, const Catalog *catalog, const KnownMap *known_map,
                            uint8_t *last);
void view_archive_get_tiles(Archive *archive, const Catalog *catalog, KnownMap *known_map);
/* Saves the cues from number `from` on. Loading adds them to the log. */
void view_archive_cues(Archive *archive, const View *view, CueLog *cues, int64_t from);
/* Whether parts that were loaded at different times fit together well enough to be drawn. */
bool view_archive_is_coherent(const View *view);

#endif
