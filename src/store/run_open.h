/* Locks a hero's save, and resumes the run in it or begins one. Main thread only; private to
 * store/. */
#ifndef STORE_RUN_OPEN_H
#define STORE_RUN_OPEN_H

#include "store/saved_run.h"

/* As saved_run_open(), into a zeroed run and lock. Damaged files are copied aside; nothing else is
 * written for the run. The lock is not held if the folder
 * cannot take a file, and then the folder holds no save either. */
bool run_open(Resumed *run, FileLock *lock, const Home *home, GameHost host, RunRequest request,
              Error *notice);

#endif
