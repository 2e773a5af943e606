/* Archives a View, in parts that change at different rates. Private to store/. */
#ifndef STORE_PICTURE_H
#define STORE_PICTURE_H

#include "player/view.h"

typedef enum { PICTURE_CHART, PICTURE_KIT, PICTURE_SCENE } PicturePart;

/* `chart` and `summary` are what the view points at. Load the chart before the scene. */
void picture_archive(Archive *archive, PicturePart part, View *view, Chart *chart,
                     Summary *summary);
/* Whether parts that were loaded at different times fit together well enough to be drawn. */
bool picture_is_coherent(const View *view);

#endif
