/* The save of a run that is being played. It holds the hero's lock, records the journal, has the
 * storage worker write checkpoints, and files the run when it ends. No failure here stops play:
 * saved_run_trouble() says what is wrong. Main thread only. */
#ifndef STORE_SAVED_RUN_H
#define STORE_SAVED_RUN_H

#include "store/recorder.h"
#include "store/resume.h"

enum { CHECKPOINT_TURNS = 300 };
#define CHECKPOINT_IDLE (2 * NANOS_PER_SECOND)
/* The longest that a record waits before the storage worker is asked to sync it. */
#define JOURNAL_SYNC_DELAY (500 * NANOS_PER_MS)
/* How often to look whether the storage worker has finished. */
#define STORAGE_POLL (50 * NANOS_PER_MS)

typedef struct SavedRun SavedRun;

typedef struct {
    const char *name;
    const uint64_t *seed; /* NULL: any */
    const char *class_id; /* NULL: any */
    bool must_be_new;
    bool wizard;            /* it is to be unranked, so a ranked run is refused */
    const char *no_new_run; /* why only a saved run will do, or NULL */
    Variant variant;        /* what it leaves open may be anything; a daily run brings its seed */
} RunRequest;

/* Continues the hero's run if there is one, and otherwise begins one with the host's catalog.
 * Returns NULL, having changed no save, if it is refused. Either way `notice` is for the player.
 * `home` and what the host points at are borrowed. */
SavedRun *saved_run_open(const Home *home, GameHost host, RunRequest request, Error *notice);
/* Does not save; call saved_run_save() first. */
void saved_run_close(SavedRun *saved);
/* From now on inputs and frames wait for saved_run_tend(), which writes them in one go. The caller
 * must call that before it shows anything. */
void saved_run_gather_writes(SavedRun *saved);

Game *saved_run_game(const SavedRun *saved);
bool saved_run_resumed(const SavedRun *saved);

/* Records what the hero sees, and files the run if it is over. Call it before drawing. */
void saved_run_record(SavedRun *saved);
/* Records the present moment even if the hero sees no change, since another may. */
void saved_run_pin(SavedRun *saved);
/* Checks the files, writes what they lack, and starts a sync or a checkpoint if one is due. Returns
 * when to call again, if nothing else happens. */
Nanos saved_run_tend(SavedRun *saved, Nanos now);
/* Writes a checkpoint and waits for it. Returns whether everything is safely stored. */
bool saved_run_save(SavedRun *saved);
/* The same, within two seconds, for when the terminal is lost. */
void saved_run_save_in_haste(SavedRun *saved);

/* NULL while all is well. */
const char *saved_run_trouble(SavedRun *saved);
/* What leaving now would lose, such as "the last 12 turns"; empty if nothing. */
Phrase saved_run_at_risk(const SavedRun *saved);
/* Sets `notice`, once, if another program changed the journal and a copy had to be kept. */
void saved_run_take_notice(SavedRun *saved, Error *notice);
/* Where the run was filed, once it has been; else NULL. */
const char *saved_run_filed_note(const SavedRun *saved);

#endif
