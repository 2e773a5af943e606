/* What must hold of a game between any two steps, beyond scene_check(). */
#ifndef SUPPORT_SOUNDNESS_H
#define SUPPORT_SOUNDNESS_H

#include "support/scene.h"

/* The world is valid, and the view and the latest messages are fit to be shown. */
void soundness_check(Scene *scene);
/* The slower checks: the grid follows from the tiles, and keys and relics can be reached. */
void soundness_check_ground(const Scene *scene);
/* Wherever they are. */
int32_t soundness_count_relics(const Scene *scene);

#endif
