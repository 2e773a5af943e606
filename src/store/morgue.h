/* Files a run that has ended, that is: writes its morgue file, its line in the scores and its
 * recording, and removes its save. Main thread only. */
#ifndef STORE_MORGUE_H
#define STORE_MORGUE_H

#include "base/clock.h"
#include "player/view.h"
#include "store/home.h"

/* Leaves a mark, a file with the run's id, until the run is filed, so that neither a full disk nor
 * damage to the journal can bring the hero back. */
void morgue_mark_ended(const Home *home, const char *name, uint64_t run_id);
/* Sets whether there is a mark of this run, or with NULL of any run. Fails if it cannot be read. */
bool morgue_read_mark(const Home *home, const char *name, const uint64_t *run_id, bool *marked,
                      Error *error);
/* Works from the hero's journal alone, and can be run again if it is interrupted. `patience` is as
 * for scores_add(). `outcome` says where the files went, or what failed. */
bool morgue_file_run(const Home *home, const char *name, Nanos patience, Error *outcome);

/* Writes the text of a morgue file. */
void morgue_write(const View *view, Sources mods, FILE *out);

#endif
