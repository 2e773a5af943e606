/* The map as the hero knows it, in ASCII: for morgue files and outside players. */
#ifndef STORE_SKETCH_H
#define STORE_SKETCH_H

#include "player/view.h"

/* A row is as wide as the level, with a space for each unknown cell, and is ended by a NUL. */
typedef struct {
    char *text; /* the caller frees it */
    int32_t width, height;
} Sketch;

Sketch sketch_of(const View *view);

static inline char *sketch_row(const Sketch *sketch, int32_t y)
{
    return sketch->text + y * (sketch->width + 1);
}

#endif
