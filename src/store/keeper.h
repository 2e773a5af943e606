/* Keeps a run that is being played safe: it holds the hero's lock, records the journal, has the
 * storage worker write checkpoints, and files the run when it ends.
 *
 * No failure here stops play; keeper_trouble() says what is wrong. Main thread only. */
#ifndef STORE_KEEPER_H
#define STORE_KEEPER_H

#include "store/recorder.h"
#include "store/resume.h"

enum { CHECKPOINT_TURNS = 300 };
#define CHECKPOINT_IDLE (2 * NANOS_PER_SECOND)
/* The longest that a record waits before the storage worker is asked to sync it. */
#define JOURNAL_SYNC_DELAY (500 * NANOS_PER_MS)
/* How often to look whether the storage worker has finished. */
#define STORAGE_POLL (50 * NANOS_PER_MS)

typedef struct Keeper Keeper;

typedef struct {
    const char *name;
    const uint64_t *seed; /* NULL: any */
    const char *class_id; /* NULL: any */
    bool must_be_new;
    bool wizard;            /* it is to be unranked, so a ranked run is refused */
    const char *no_new_run; /* why only a saved run will do, or NULL */
} RunWish;

/* Continues the hero's run if there is one, and otherwise begins one with the host's catalog.
 * Returns NULL, having changed no save, if it is refused. Either way `notice` is for the player.
 * `home` and what the host points at are borrowed. */
Keeper *keeper_open(const Home *home, GameHost host, RunWish wish, Problem *notice);
/* Does not save; call keeper_save() first. */
void keeper_close(Keeper *keeper);

Game *keeper_game(const Keeper *keeper);
bool keeper_resumed(const Keeper *keeper);

/* Records what the hero sees, and files the run if it is over. Call it before drawing. */
void keeper_record(Keeper *keeper);
/* Checks that the files are still there, and starts a sync or a checkpoint if one is due. Returns
 * when to call again, if nothing else happens. */
Nanos keeper_tend(Keeper *keeper, Nanos now);
/* Writes a checkpoint and waits for it. Returns whether everything is safely stored. */
bool keeper_save(Keeper *keeper);
/* The same, within two seconds, for when the terminal is lost. */
void keeper_save_in_haste(Keeper *keeper);

/* NULL while all is well. */
const char *keeper_trouble(Keeper *keeper);
/* What leaving now would lose, such as "the last 12 turns"; empty if nothing. */
Phrase keeper_at_risk(const Keeper *keeper);
/* Sets `notice`, once, if another program changed the journal and a copy had to be kept. */
void keeper_take_notice(Keeper *keeper, Problem *notice);
/* Where the run was filed, once it has been; else NULL. */
const char *keeper_epilogue(const Keeper *keeper);

#endif
