/* The glyph and colours of terrain under a given light. Pure. */
#ifndef UI_TERRAIN_LOOK_H
#define UI_TERRAIN_LOOK_H

#include "term/theme.h"
#include "ui/light.h"

/* What can be shown. Without shades there is no light, only sight and memory. */
typedef struct {
    bool unicode, shaded;
} Medium;

/* A blank if `terrain` is NULL. The place chooses among the terrain's grain. */
Cell terrain_look(const TerrainKind *terrain, Point at, Lit lit, Medium medium);
/* '#' for a block of wall, which would hide a paper or a cursor behind it; else `rune`. */
Rune terrain_look_unfilled(Rune rune);

#endif
