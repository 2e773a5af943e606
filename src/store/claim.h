/* Takes charge of a hero's files and gets a game from them. Main thread only; private to store/. */
#ifndef STORE_CLAIM_H
#define STORE_CLAIM_H

#include "store/keeper.h"

typedef struct {
    FileLock lock; /* not held if the folder cannot take a file, and then holds no save either */
    Resumed run;
    bool resumed;
} Claim;

/* As keeper_open(). Damaged files are copied aside; nothing else is written for the run. */
bool claim_run(Claim *claim, const Home *home, GameHost host, RunWish wish, Problem *notice);
void claim_release(Claim *claim);

#endif
