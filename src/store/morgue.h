/* Files a run that has ended: a morgue file, a line in the scores, and its recording.
 * Main thread only. */
#ifndef STORE_MORGUE_H
#define STORE_MORGUE_H

#include "player/view.h"
#include "store/home.h"

/* Leaves an empty file until the run is filed, so that neither a full disk nor damage to the
 * journal can bring the hero back. */
void morgue_mark_ended(const Home *home, const char *name);
/* Works from the hero's journal alone, and can be run again if it is interrupted. `outcome` says
 * where the files went, or what failed. */
bool morgue_file_run(const Home *home, const char *name, Problem *outcome);

/* The story of a run, as plain text. */
void morgue_write(const View *view, FILE *out);

#endif
