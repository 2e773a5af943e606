/* Locks a hero's save, and resumes the run in it or begins one. Main thread only; private to
 * store/. */
#ifndef STORE_RUN_OPEN_H
#define STORE_RUN_OPEN_H

#include "store/saved_run.h"

typedef struct {
    FileLock lock; /* not held if the folder cannot take a file, and then holds no save either */
    Resumed run;
    bool resumed;
} OpenedRun;

/* As saved_run_open(). Damaged files are copied aside; nothing else is written for the run. */
bool run_open(OpenedRun *opened, const Home *home, GameHost host, RunRequest request,
              Error *notice);
void run_open_release(OpenedRun *opened);

#endif
