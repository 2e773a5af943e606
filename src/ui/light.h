/* How each cell of the map is lit, by the hero's lamp and by whatever glows. Light is for the eye
 * only. It is worked out from the View, so it cannot show what the hero does not know. */
#ifndef UI_LIGHT_H
#define UI_LIGHT_H

#include "player/view.h"

typedef struct {
    Shade shade;        /* SHADE_MEMORY exactly when the cell is out of sight */
    const Color *glow;  /* of the strongest light there, or NULL */
    Shade glow_shade;   /* how near that light is */
    bool lamp;          /* that light is the hero's */
    const Color *stain; /* may be NULL */
} Lit;

typedef struct {
    const Color *color;
    int32_t strength;
} Glow;

typedef struct {
    const View *view;
    const Color *lamp; /* may be NULL */
    Rect area;
    Glow *glows; /* for each cell of the area */
} LightMap;

/* The light of known terrain and of clouds in sight, for the cells of `shown`. */
LightMap light_map(const View *view, Rect shown);
void light_add(LightMap *lights, Point at, Light light);
/* `at` must be in `shown`. */
Lit light_at(const LightMap *lights, Point at);
void light_free(LightMap *lights);

#endif
